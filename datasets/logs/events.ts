// The log of everything beside the gate's decisions. Every text in it is redacted.
import { join } from 'node:path'
import type { Fault } from '../../models/fault.ts'
import type { Check } from '../../stages/item/check.ts'
import { appendToDay, readNewestFirst } from './day-log.ts'
import type { Origin } from './decisions.ts'

/** One set's check of one moment of an agent's work. */
export interface CheckLine extends Partial<Check>, Origin {
  ts: string
  event: 'check'
  /** A name from the policy's `hooks`, or `library`. */
  hook: string
  hook_event?: string
  mode?: string
  status: Check['status']
  /** What the agent was told. */
  emitted?: 'allow' | 'ask' | 'deny' | 'context' | 'message' | 'continue'
  backend?: string
  deferred?: true
}

/** In the original Bouncer's shape, with `event` added. */
export interface StopLine extends Pick<Origin, 'session_id' | 'cwd' | 'permission_mode'> {
  ts: string
  event: 'stop'
  prompt_id?: string
  transcript_path?: string
  stop_hook_active: boolean
  backend: string
  policy: { file: string; questions: string }
  latency_ms: number
  skipped?: string
  error?: Fault
  model?: string
  would?: 'continue' | 'leave'
  decided_by?: string
  answers?: Record<string, number>
  state?: string
  redacted_kinds?: string[]
}

/** A command's own record of its result. */
export interface CommandLine {
  ts: string
  event: 'ready' | 'command'
  command?: string
}

export type EventLine = CheckLine | StopLine | CommandLine

export const eventFolder = (home: string): string => join(home, 'events')

export function createCheckLine(fields: Omit<CheckLine, 'ts' | 'event'>): CheckLine {
  return { ts: new Date().toISOString(), event: 'check', ...fields }
}

export function appendEvent(home: string, line: EventLine): void {
  appendToDay(eventFolder(home), line)
}

/** Newest first. */
export function* recentEvents<Kind extends EventLine['event']>(
  home: string,
  kind: Kind,
  since?: Date,
): Generator<Extract<EventLine, { event: Kind }>> {
  for (const line of readNewestFirst(eventFolder(home), since)) if (line.event === kind) yield line as never
}
