import type { DuckDBConnection } from '@duckdb/node-api'
import type { ReadOptions, Store } from './store.ts'

/** The first memory limit to try. DuckDB spills to disk what it can. */
const SCORING_MEMORY_MB = 192
const SCORING = { threads: '2', preserve_insertion_order: 'false' }

/** Reads the store for a report, which would mislead if rows were missing. `use` must be safe to repeat. */
export function readWhole<T>(
  store: Store,
  use: (db: DuckDBConnection) => Promise<T>,
  options?: ReadOptions,
): Promise<T> {
  return store.readRepeatably(
    (db) => (store.behind ? Promise.reject(new Error('the database could not be brought up to date')) : use(db)),
    { copyIfHeld: true, settings: SCORING, memoryMb: SCORING_MEMORY_MB, ...options },
  )
}
