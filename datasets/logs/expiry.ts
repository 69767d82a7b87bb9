import { readdirSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { tryOrIgnore } from '../../util/files.ts'

const DAY_MS = 24 * 60 * 60 * 1000
/** The hooks' own folders, and the days that a file lasts after it was last written to. */
const KEPT_DAYS = { captures: 30, turns: 7, conversations: 7 }

type ExpiringFolder = keyof typeof KEPT_DAYS

export function expire(home: string, folderName: ExpiringFolder): void {
  const folder = join(home, folderName)
  for (const name of tryOrIgnore(() => readdirSync(folder)) ?? []) {
    const path = join(folder, name)
    tryOrIgnore(() => Date.now() - statSync(path).mtimeMs > KEPT_DAYS[folderName] * DAY_MS && rmSync(path))
  }
}

/** Expires every folder's files, since a hook that has been turned off no longer clears its own. */
export function expireAll(home: string): void {
  for (const folderName of Object.keys(KEPT_DAYS)) expire(home, folderName as ExpiringFolder)
}
