import { closeSync, existsSync, fstatSync, openSync, readSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type { ToolUse } from '../../stages/state/builders/tool-use.ts'
import type { Fields } from '../../util/fields.ts'
import { quickHash } from '../../util/fingerprint.ts'
import { appendJson, parseWholeLines } from './day-log.ts'
import { expire } from './expiry.ts'
import type { TestRun } from './test-run.ts'

/** Only the end of a file is read, so a long conversation costs no more than a short one. */
const TAIL_BYTES = 256 * 1024
/** A turn's end reads further back, once. */
const TURN_BYTES = 16 * 1024 * 1024

export type RememberedCall = ToolUse & { tests?: TestRun[] }

/** What is to be said of a subagent's report. The latest for a subagent and source stands, and one with no text withdraws it. */
export interface ReportWarning {
  subagent: string
  source: 'end' | 'handback'
  text?: string
}

/** A conversation's redacted prompts and tool calls. An agent's transcript lags, so the hooks keep their own. */
export class Turns {
  private readonly folder: string
  private readonly names: { prompts: string; calls: string; warnings: string }

  /** A subagent has calls of its own, and the user's prompts. */
  constructor(
    private readonly home: string,
    session = '',
    agent = '',
  ) {
    this.folder = join(home, 'turns')
    this.names = {
      prompts: `${quickHash(session)}.prompts.jsonl`,
      warnings: `${quickHash(session)}.warnings.jsonl`,
      calls: `${quickHash(`${session} ${agent}`)}.calls.jsonl`,
    }
  }

  /** A prompt that the user did not type has no text. */
  addPrompt(prompt: { id: string; text?: string }): void {
    if (!existsSync(join(this.folder, this.names.prompts))) expire(this.home, 'turns')
    appendJson(this.folder, this.names.prompts, { ...prompt, calls_offset: this.measureCalls() })
  }

  addCall(call: RememberedCall): void {
    appendJson(this.folder, this.names.calls, call)
  }

  /** Oldest first, as are the calls. */
  readPrompts(): string[] {
    return this.readTail(this.names.prompts).flatMap(({ text }) => (typeof text === 'string' ? text : []))
  }

  /** False for a prompt that was submitted while the hooks were off. */
  hasPrompt(id: unknown): boolean {
    return id === undefined || this.readTail(this.names.prompts).some((prompt) => prompt.id === id)
  }

  readCalls(): RememberedCall[] {
    return this.readTail(this.names.calls) as unknown as RememberedCall[]
  }

  /** The main agent's calls since the user's latest prompt. `isCut` says that the first of them were too far back. */
  readTurn(): { calls: RememberedCall[]; isCut: boolean } {
    const typed = this.readTail(this.names.prompts).filter(({ text }) => typeof text === 'string')
    const latest = typed.at(-1)
    // A prompt that arrives during a turn has the id of the one that began it.
    const first = latest?.id ? typed.find(({ id }) => id === latest.id) : latest
    const length = Math.max(this.measureCalls() - Number(first?.calls_offset ?? 0), 0)
    const calls = this.readTail(this.names.calls, Math.min(length, TURN_BYTES)) as unknown as RememberedCall[]
    return { calls, isCut: length > TURN_BYTES }
  }

  setWarning(warning: ReportWarning): void {
    if (warning.text || this.readWarnings().length > 0) appendJson(this.folder, this.names.warnings, warning)
  }

  /** Those that stand, for all of the conversation's subagents. */
  readWarnings(): ReportWarning[] {
    const lines = this.readTail(this.names.warnings) as unknown as ReportWarning[]
    const latest = new Map(lines.map((line) => [`${line.source} ${line.subagent}`, line]))
    return [...latest.values()].filter(({ text }) => text)
  }

  private measureCalls(): number {
    return statSync(join(this.folder, this.names.calls), { throwIfNoEntry: false })?.size ?? 0
  }

  private readTail(name: string, mostBytes = TAIL_BYTES): Fields[] {
    const path = join(this.folder, name)
    if (!existsSync(path)) return []
    const file = openSync(path, 'r')
    try {
      const { size } = fstatSync(file)
      const bytes = Buffer.alloc(Math.min(size, mostBytes))
      readSync(file, bytes, 0, bytes.length, size - bytes.length)
      return parseWholeLines(bytes)
    } finally {
      closeSync(file)
    }
  }
}
