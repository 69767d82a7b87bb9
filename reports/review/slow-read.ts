import { constants, copyFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import type { DuckDBConnection } from '@duckdb/node-api'
import { readWhole } from '../../datasets/store/read-whole.ts'
import { literal, selectOne } from '../../datasets/store/sql.ts'
import { Store } from '../../datasets/store/store.ts'
import { makeUniqueName } from '../../util/owner.ts'

/** Up to this many items, going through a whole run takes about a second. */
const MOST_READ_IN_PLACE = 100_000

/**
 * For work that goes through every row of a run. A large run is read from a copy of the store, so that neither the
 * other requests nor a job wait for the work.
 */
export async function readSlowly<T>(
  store: Store,
  runId: string,
  use: (db: DuckDBConnection) => Promise<T>,
): Promise<T> {
  const copy = new Store(join(store.scratch, makeUniqueName('copy')))
  async function readOrCopy(db: DuckDBConnection): Promise<[T] | undefined> {
    const sql = `SELECT count(*)::DOUBLE AS items FROM store.judgment WHERE run_id = ${literal(runId)}`
    const { items } = await selectOne<{ items: number }>(db, sql)
    if (items <= MOST_READ_IN_PLACE) return [await use(db)]
    await copyFile(store.path, copy.path, constants.COPYFILE_FICLONE)
  }
  try {
    const inPlace = await readWhole(store, readOrCopy, { failIfHeld: true })
    return inPlace ? inPlace[0] : await readWhole(copy, use)
  } finally {
    copy.close()
    await rm(copy.home, { recursive: true, force: true })
  }
}
