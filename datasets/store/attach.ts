import { statSync } from 'node:fs'
import type { DuckDBConnection } from '@duckdb/node-api'
import { createEngine } from './engine.ts'
import { literal } from './sql.ts'
import { checkpoint, preparePrivateLog } from './write-ahead-log.ts'

/** Another process has the file. `holder` names it, where DuckDB could tell. */
export class HeldError extends Error {
  constructor(readonly holder: string) {
    super(`${holder} is holding the database`)
  }
}

// Small row groups keep a fold's checkpoint short. The storage version lets DuckDB 1.2 and later open the file.
export const ATTACH_OPTIONS = {
  read: 'READ_ONLY',
  write: 'ROW_GROUP_SIZE 16384',
  create: "ROW_GROUP_SIZE 16384, STORAGE_VERSION 'v1.2.0'",
}

/** With this optimizer, DuckDB 2.0.0 drops a LIMIT over a left join whose right side it knows to be empty, as the corrections often are. */
const KEEP_LIMITS = "SET disabled_optimizers = 'statistics_propagation'"

const queues = new Map<string, Promise<unknown>>()

/**
 * Opens a database file while `use` runs. Each use gets its own engine, because a failed write invalidates an engine.
 * File locks do not apply within a process, so this process's uses of one file are queued.
 */
export function withDatabase<T>(
  path: string,
  mode: keyof typeof ATTACH_OPTIONS,
  settings: Record<string, string>,
  use: (db: DuckDBConnection) => Promise<T>,
): Promise<T> {
  async function turn(): Promise<T> {
    const engine = await createEngine(settings)
    const db = await engine.connect()
    try {
      const before = readInode(path)
      await db.run(`ATTACH ${literal(path)} AS bouncer (${ATTACH_OPTIONS[mode]}); USE bouncer`).catch(explainLock)
      // `prune` replaces the file, and what was opened just before that is no longer the store.
      if (before !== undefined && before !== readInode(path)) throw new HeldError('bouncer prune')
      if (mode === 'write') await preparePrivateLog(db)
      if (mode === 'read') await db.run(KEEP_LIMITS)
      const result = await use(db)
      // Closing would do this too, but on the main thread.
      if (mode === 'write') await checkpoint(db)
      return result
    } finally {
      db.closeSync()
      engine.closeSync()
    }
  }
  const result = (queues.get(path) ?? Promise.resolve()).then(turn, turn)
  queues.set(path, result)
  return result
}

const readInode = (path: string): number | undefined => statSync(path, { throwIfNoEntry: false })?.ino

function explainLock(error: Error): never {
  if (!/Could not set lock|used by another process|File is already open/.test(error.message)) throw error
  throw new HeldError(/(?:held|open) in\s+(.+?\(PID \d+\))/s.exec(error.message)?.[1] ?? 'another program')
}
