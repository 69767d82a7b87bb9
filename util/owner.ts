// A journal or scratch folder carries its owner's id in its name, and the owner holds a lock on a file of that name.
import { randomBytes } from 'node:crypto'
import { closeSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import { createLockedFile, removeIfUnlocked } from './file-lock.ts'

/** `unknown` is a file of release 0.1.0, which took no lock, while it is recent enough to be still in use. */
export type OwnerState = 'alive' | 'ended' | 'unknown'

const OWNER_ID = /\.([0-9a-f]{16})(?:\.\w+)?$/
/** Release 0.1.0 named a host and a process id, which prove nothing across containers. */
const HOST_AND_PID = /\.[0-9a-f]{8}-\d+(?:\.\w+)?$/
const UNLOCKED_FILE_KEPT_MS = 24 * 60 * 60 * 1000

const randomId = (): string => randomBytes(8).toString('hex')

/** A name that no other file has, in this process or another. */
export function makeUniqueName(stem: string): string {
  return `${stem}.${randomId()}`
}

/** One user of a data folder. Others see it as alive until `release`, or until its process ends. */
export class Owner {
  private lock: { path: string; file: number } | undefined
  private readonly id: string
  private named = 0

  constructor(private readonly locks: string) {
    mkdirSync(locks, { recursive: true, mode: 0o700 })
    for (const name of readdirSync(locks)) removeIfUnlocked(join(locks, name))
    this.lock = createLockedFile(() => join(locks, randomId()), 0o600)
    this.id = basename(this.lock.path)
  }

  /** An unused name that marks a file as this owner's. */
  nameFile(stem: string): string {
    return `${stem}.${this.named++}.${this.id}`
  }

  /** Whether the owner of a file, which may be another process, can still write to it. */
  checkOwner(path: string): OwnerState {
    const id = OWNER_ID.exec(path)?.[1]
    if (id) return removeIfUnlocked(join(this.locks, id)) ? 'ended' : 'alive'
    // Bouncer did not name this file, so it is left alone.
    if (!HOST_AND_PID.test(path)) return 'alive'
    const modified = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0
    return Date.now() - modified > UNLOCKED_FILE_KEPT_MS ? 'ended' : 'unknown'
  }

  /** Removes from a folder what owners that have ended left in it. */
  removeOrphans(folder: string): void {
    for (const name of readdirSync(folder)) {
      const path = join(folder, name)
      if (this.checkOwner(path) === 'ended') rmSync(path, { recursive: true, force: true })
    }
  }

  release(): void {
    if (!this.lock) return
    closeSync(this.lock.file)
    rmSync(this.lock.path, { force: true })
    this.lock = undefined
  }
}
