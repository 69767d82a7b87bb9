import { readdirSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { tryOrIgnore } from '../../util/files.ts'

const DAY_MS = 24 * 60 * 60 * 1000
/** The hooks' own folders, and the days that a file lasts after it was last written to. */
const KEPT_DAYS = { captures: 30, turns: 7, conversations: 7 }

type Kept = keyof typeof KEPT_DAYS

export function expire(home: string, kept: Kept): void {
  const folder = join(home, kept)
  for (const name of tryOrIgnore(() => readdirSync(folder)) ?? []) {
    const path = join(folder, name)
    tryOrIgnore(() => Date.now() - statSync(path).mtimeMs > KEPT_DAYS[kept] * DAY_MS && rmSync(path))
  }
}

/** For files whose hook has been turned off, and so no longer clears them. */
export function expireAll(home: string): void {
  for (const kept of Object.keys(KEPT_DAYS)) expire(home, kept as Kept)
}
