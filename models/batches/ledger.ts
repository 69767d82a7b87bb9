import { closeSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { createLockedFile, removeIfUnlocked } from '../../util/file-lock.ts'
import { tryOrIgnore } from '../../util/files.ts'
import { makeUniqueName } from '../../util/owner.ts'
import { writeWholeFile } from '../../util/whole-file.ts'
import type { Reply } from '../backend.ts'

/** What is known of one batch. It is saved before the batch is submitted, and again after each step. It holds no item's text. */
export interface BatchRecord {
  version: typeof RECORD_VERSION
  /** A random name, which starts each line's id. */
  label: string
  startedAt: number
  keyCheck: string
  /** The key of each line's request, in the order of the lines. */
  requests: string[]
  /** Present once the provider is known to have accepted the batch. */
  batchId?: string
  /** By request key. Present once the results have been fetched. */
  replies?: Record<string, Reply>
  /** The provider's copy has been deleted. */
  isRemoved?: boolean
}

export const RECORD_VERSION = 1
const LOCK = 'lock'

/** The records of one job's batches, in a folder that one run at a time may use. */
export class BatchLedger {
  private readonly lock: { path: string; file: number }

  constructor(private readonly folder: string) {
    mkdirSync(folder, { recursive: true, mode: 0o700 })
    this.lock = createLockedFile(() => join(folder, makeUniqueName(LOCK)), 0o600)
    const locks = this.listFiles((name) => name.startsWith(LOCK))
    const held = locks.find((path) => path !== this.lock.path && !removeIfUnlocked(path))
    if (!held) return
    this.close()
    throw new Error(`another run of this job is waiting for its batches, and holds ${held}`)
  }

  load(): BatchRecord[] {
    return this.listFiles((name) => /^\w+\.json$/.test(name)).map((path) => {
      const record = tryOrIgnore(() => JSON.parse(readFileSync(path, 'utf8')) as BatchRecord)
      if (record?.version === RECORD_VERSION) return record
      throw new Error(`${path} is damaged or from a newer release, and it may stand for a paid batch`)
    })
  }

  locate({ label }: BatchRecord): string {
    return join(this.folder, `${label}.json`)
  }

  save(record: BatchRecord): Promise<void> {
    return writeWholeFile(this.locate(record), [JSON.stringify(record)], 0o600)
  }

  remove(record: BatchRecord): void {
    rmSync(this.locate(record), { force: true })
  }

  close(): void {
    closeSync(this.lock.file)
    rmSync(this.lock.path, { force: true })
    // A folder that still holds records stays.
    tryOrIgnore(() => rmdirSync(this.folder))
  }

  private listFiles(isWanted: (name: string) => boolean): string[] {
    return readdirSync(this.folder)
      .filter(isWanted)
      .map((name) => join(this.folder, name))
  }
}
