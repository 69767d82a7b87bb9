import { existsSync, statSync } from 'node:fs'
import { globSync } from 'tinyglobby'
import type { Redactor } from '../../policy/redaction.ts'
import type { Entry, Skip } from '../../stages/item/entry.ts'
import { type Fields, isFields } from '../../util/fields.ts'
import { isTypedByUser } from '../logs/typed-prompts.ts'
import type { EntrySource } from './index.ts'
import { decodeText, openInput } from './input.ts'
import { parseJsonEntry } from './jsonl.ts'
import { splitLines } from './lines.ts'
import { toUnreadableSkip } from './walk.ts'

export interface TranscriptOptions {
  since?: Date
  /** Whether the hook would have looked at a call. */
  isGated(tool: string, permissionMode?: string): boolean
  onSkip(skip: Skip): void
}

/** The tool calls in Claude Code's transcripts, newest file first, as the lines that the gate set reads. */
export function openTranscripts(paths: string[], { since, isGated, onSkip }: TranscriptOptions): EntrySource {
  const files = paths
    .flatMap(listTranscripts)
    .map((path) => ({ path, changed: statSync(path).mtimeMs }))
    .filter(({ changed }) => !since || changed >= since.getTime())
    .sort((a, b) => b.changed - a.changed)
  // A resumed conversation repeats the calls of the one it came from.
  const seenIds = new Set<unknown>()
  let done = 0

  async function* readCalls(path: string): AsyncGenerator<Entry> {
    let permission_mode: string | undefined
    for await (const { place, row } of readMatchingLines(path, /"(?:tool_use|permissionMode)"/, onSkip)) {
      if (typeof row.permissionMode === 'string') permission_mode = row.permissionMode
      if (row.type !== 'assistant' || (since && new Date(row.timestamp as string) < since)) continue
      const blocks = isFields(row.message) && Array.isArray(row.message.content) ? row.message.content : []
      for (const { type, id, name: tool, input } of blocks.filter(isFields)) {
        if (type !== 'tool_use' || !isGated(String(tool), permission_mode) || (id && seenIds.has(id))) continue
        seenIds.add(id)
        const meta = { session_id: row.sessionId, ts: row.timestamp, cwd: row.cwd }
        yield { kind: 'record', place, fields: { id, tool, input, cwd: row.cwd, permission_mode, meta } }
      }
    }
  }

  return {
    progress: () => done / files.length,
    async *[Symbol.asyncIterator](): AsyncGenerator<Entry> {
      for (const { path } of files) {
        try {
          yield* readCalls(path)
        } catch (error) {
          onSkip(toUnreadableSkip(path, error))
        }
        done++
      }
    },
  }
}

export interface TypedPrompt {
  ts: string
  text: string
}

/** Reads what the user typed in one conversation, in order. Returns undefined if the transcript is gone. */
export async function readTypedPrompts(path: string, redact: Redactor): Promise<TypedPrompt[] | undefined> {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return undefined
  const prompts: TypedPrompt[] = []
  for await (const { row } of readMatchingLines(path, /"user"/, () => {})) {
    const { type, isMeta, isSidechain, isCompactSummary, origin, message, timestamp: ts } = row
    if (type !== 'user' || isMeta || isSidechain || isCompactSummary || (isFields(origin) && origin.kind !== 'human'))
      continue
    const content = isFields(message) ? message.content : undefined
    const blocks = Array.isArray(content) ? content.filter(isFields) : [{ type: 'text', text: content }]
    const text = blocks.flatMap((block) => (typeof block.text === 'string' ? block.text : [])).join('\n')
    const isTyped =
      isTypedByUser(text) &&
      !/^(?:<command-|\[Request interrupted)/.test(text) &&
      blocks.every((block) => block.type !== 'tool_result')
    if (isTyped && typeof ts === 'string') prompts.push({ ts, text: redact(text) })
  }
  return prompts
}

function listTranscripts(path: string): string[] {
  if (!existsSync(path)) throw new Error(`cannot read ${path}: there is no such file or folder`)
  return statSync(path).isDirectory() ? globSync('**/*.jsonl', { cwd: path, absolute: true, dot: true }) : [path]
}

/** Parses only the lines that match `wanted`, because most of a transcript is tool output. */
async function* readMatchingLines(
  path: string,
  wanted: RegExp,
  onSkip: (skip: Skip) => void,
): AsyncGenerator<{ place: string; row: Fields }> {
  const input = await openInput(path, statSync(path).size, () => {})
  try {
    // A transcript is known to be UTF-8, so a line that was cut inside a character must spoil no other.
    for await (const lines of splitLines(decodeText(input, { encoding: 'utf-8' }))) {
      for (const { number, text } of lines) {
        if (text !== undefined && !wanted.test(text)) continue
        const entry = parseJsonEntry(text, `${path}:${number}`)
        if (entry.kind === 'broken') onSkip({ place: entry.place, reason: 'unreadable line', detail: entry.cause })
        else yield { place: entry.place, row: entry.fields }
      }
    }
  } finally {
    input.close()
  }
}
