import {
  closeSync,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { isFields } from '../../stages/fields.ts'
import type { LogLine } from '../../stages/log-line.ts'
import { toJson } from '../store/journal.ts'
import { tolerant } from './files.ts'

export type WaiverKind = 'once' | 'always'

/** Where a call came from. Every text is redacted. */
export interface Origin {
  session_id?: string
  tool_use_id?: string
  tool?: string
  permission_mode?: string
  agent_type?: string
  cwd?: string
}

/** One hook call. */
export interface Decision extends LogLine, Origin {
  event?: undefined
  /** The conversation's first call to the judge, which the breaker does not count. */
  warmup?: true
  /** Judged after the agent had gone on. */
  deferred?: true
  hard_rule_waived?: { rule: string; unless: string }
  /** On a stop: the digest of the exact call, which a waiver names. */
  call?: string
  waived?: WaiverKind
}

/** A user's grant of a waiver, or its end. */
export interface WaiverChange extends Pick<Decision, 'ts' | 'tool' | 'cwd' | 'state'> {
  event: 'waiver'
  action: WaiverKind | 'revoked'
  call: string
  rule?: string
}

export type GateLine = Decision | WaiverChange

export const logFolder = (home: string): string => join(home, 'decisions')
export const isLogName = (name: string): boolean => /^\d{4}-\d\d-\d\d\.jsonl$/.test(name)

/** One write to a file opened for appending, so that the lines of hooks that run at once never mix. */
export function appendLine(home: string, line: GateLine): void {
  if (!existsSync(logFolder(home))) mkdirSync(logFolder(home), { recursive: true, mode: 0o700 })
  const file = openSync(join(logFolder(home), `${line.ts.slice(0, 10)}.jsonl`), 'a+', 0o600)
  try {
    writeFileSync(file, `${endsTorn(file) ? '\n' : ''}${toJson(line)}\n`)
  } finally {
    closeSync(file)
  }
}

/** A full disk leaves half a line, which must not take the next one with it. */
function endsTorn(file: number): boolean {
  const last = Buffer.from('\n')
  readSync(file, last, 0, 1, Math.max(fstatSync(file).size - 1, 0))
  return last.toString() !== '\n'
}

/** The log from a time on, newest first. A day is read only when it is reached. */
export function* recentLines(home: string, since = new Date(0)): Generator<GateLine> {
  const from = since.toISOString()
  const names = existsSync(logFolder(home)) ? readdirSync(logFolder(home)).filter(isLogName) : []
  for (const name of names.sort().reverse()) {
    if (name < from.slice(0, 10)) return
    const lines = readLog(join(logFolder(home), name)).filter(({ ts }) => ts >= from)
    yield* lines.reverse().sort((a, b) => Date.parse(b.ts) - Date.parse(a.ts))
  }
}

export function* recentDecisions(home: string, since?: Date): Generator<Decision> {
  for (const line of recentLines(home, since)) if (!line.event) yield line
}

/** A torn line is passed over. */
export function readLog(path: string): GateLine[] {
  const texts = new TextDecoder().decode(readFileSync(path)).split('\n')
  return texts.map((text) => tolerant(() => JSON.parse(text))).filter(isLine)
}

function isLine(line: unknown): line is GateLine {
  return isFields(line) && typeof line.ts === 'string' && (line.event !== undefined || isFields(line.reason))
}

/** What the user types to name a decision. */
export const idOf = ({ call, tool_use_id }: Pick<Decision, 'call' | 'tool_use_id'>): string | undefined =>
  call?.slice(0, 8) ?? tool_use_id

export function hasId({ call, tool_use_id }: Pick<Decision, 'call' | 'tool_use_id'>, id: string): boolean {
  return tool_use_id === id || (id.length >= 4 && !!call?.startsWith(id.toLowerCase()))
}
