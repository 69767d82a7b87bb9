import { join } from 'node:path'
import type { Fields } from '../../util/fields.ts'
import { quickHash } from '../../util/fingerprint.ts'
import { appendToDay, readNewestFirst } from './day-log.ts'
import { expire } from './expiry.ts'

/** A line of a corpus for `score-hook`, less its label. */
export interface Capture {
  ts: string
  id: string
  source: 'real_capture'
  payload: Fields
}

export const captureFolder = (home: string): string => join(home, 'captures')

/** The payload must be redacted. The same call has the same id in any conversation, so it is labelled once. */
export function keepCapture(home: string, payload: Fields): void {
  const { hook_event_name, cwd, tool_name, tool_input, tool_response, error, prompt, last_assistant_message } = payload
  const gist = [hook_event_name, cwd, tool_name, tool_input, tool_response, error, prompt, last_assistant_message]
  const capture: Capture = {
    ts: new Date().toISOString(),
    id: quickHash(JSON.stringify(gist)),
    source: 'real_capture',
    payload,
  }
  appendToDay(captureFolder(home), capture)
  expire(home, 'captures')
}

export const recentCaptures = (home: string): Iterable<Capture> =>
  readNewestFirst(captureFolder(home)) as Iterable<never>
