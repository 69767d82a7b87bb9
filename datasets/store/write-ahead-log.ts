// DuckDB makes its write-ahead log, which holds items' text, as readable as the umask allows. It appends to a log that
// is already there, so an empty private one is put in place first. Only the holder of the write lock may call these.
import { chmodSync, rmSync, statSync, writeFileSync } from 'node:fs'
import type { DuckDBConnection } from '@duckdb/node-api'
import { selectOne } from './sql.ts'

async function findLog(db: DuckDBConnection): Promise<string> {
  const query = 'SELECT path FROM duckdb_databases() WHERE database_name = current_database()'
  const { path } = await selectOne<{ path: string }>(db, query)
  return `${path}.wal`
}

/** A checkpoint removes the log, so this is called again after each commit that is large enough to cause one. */
export async function preparePrivateLog(db: DuckDBConnection): Promise<void> {
  const path = await findLog(db)
  writeFileSync(path, '', { flag: 'a', mode: 0o600 })
  if (statSync(path).mode & 0o077) chmodSync(path, 0o600)
}

/** Moves the log's content into the database, and leaves no log. */
export async function checkpoint(db: DuckDBConnection): Promise<void> {
  await db.run('CHECKPOINT')
  const path = await findLog(db)
  if (statSync(path, { throwIfNoEntry: false })?.size === 0) rmSync(path)
}
