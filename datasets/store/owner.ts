import { readdirSync, rmSync } from 'node:fs'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { fingerprint } from '../../policy/fingerprint.ts'

// A working file carries its process in its name, so that what a killed process left can be recognised.

const HOST = fingerprint(hostname()).slice(-8)
let made = 0

/** A name that no other file of any living process has. */
export function ownedName(stem: string): string {
  return `${stem}.${made++}.${HOST}-${process.pid}`
}

/** False for a file with no owner, and for an owner on another machine, which cannot be seen from here. */
export function ownerHasEnded(name: string): boolean {
  const [, host, pid] = /\.([0-9a-f]{8})-(\d+)(?:\.\w+)?$/.exec(name) ?? []
  if (host !== HOST) return false
  try {
    return !process.kill(Number(pid), 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH'
  }
}

export function removeOrphans(folder: string, prefix = ''): void {
  for (const name of readdirSync(folder)) {
    if (name.startsWith(prefix) && ownerHasEnded(name)) rmSync(join(folder, name), { recursive: true, force: true })
  }
}
