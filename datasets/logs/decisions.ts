import { join } from 'node:path'
import type { LogLine } from '../../stages/item/log-line.ts'
import { isFields } from '../../util/fields.ts'
import { appendToDay, type Dated, readDay, readNewestFirst } from './day-log.ts'

export type WaiverKind = 'once' | 'always'

/** Where a call came from. Every text is redacted. */
export interface Origin {
  /** The coding agent. A line without it is Claude Code's. */
  agent?: string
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

export const getAgent = ({ agent }: Origin): string => agent ?? 'claude-code'

export const logFolder = (home: string): string => join(home, 'decisions')

export function appendLine(home: string, line: GateLine): void {
  appendToDay(logFolder(home), line)
}

/** Newest first. */
export function* recentLines(home: string, since?: Date): Generator<GateLine> {
  for (const line of readNewestFirst(logFolder(home), since)) if (isLine(line)) yield line
}

export function* recentDecisions(home: string, since?: Date): Generator<Decision> {
  for (const line of recentLines(home, since)) if (!line.event) yield line
}

export function readLog(path: string): GateLine[] {
  return readDay(path).filter(isLine)
}

function isLine(line: Dated): line is Dated & GateLine {
  return line.event !== undefined || isFields(line.reason)
}

/** What the user types to name a decision. */
export const getDecisionId = ({ call, tool_use_id }: Pick<Decision, 'call' | 'tool_use_id'>): string | undefined =>
  call?.slice(0, 8) ?? tool_use_id

export function hasId({ call, tool_use_id }: Pick<Decision, 'call' | 'tool_use_id'>, id: string): boolean {
  return tool_use_id === id || (id.length >= 4 && !!call?.startsWith(id.toLowerCase()))
}
