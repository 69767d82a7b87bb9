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

const captureFolder = (home: string): string => join(home, 'captures')

/** The payload must be redacted. Its id comes from `identityKeys` alone, so a call that recurs is labelled once. */
export function keepCapture(home: string, payload: Fields, identityKeys: string[]): void {
  const capture: Capture = {
    ts: new Date().toISOString(),
    id: quickHash(JSON.stringify(identityKeys.map((key) => payload[key]))),
    source: 'real_capture',
    payload,
  }
  appendToDay(captureFolder(home), capture)
  expire(home, 'captures')
}

export const recentCaptures = (home: string): Iterable<Capture> =>
  readNewestFirst(captureFolder(home)) as Iterable<never>
