import { join } from 'node:path'
import type { DuckDBConnection } from '@duckdb/node-api'
import { makeUniqueName } from '../../util/owner.ts'
import { createEngine } from '../store/engine.ts'
import { filePathSql, literal } from '../store/sql.ts'

/** Keeps a query's rows in a scratch file, since they are read several times, a few columns at a time. */
export async function keepRows<T>(
  scratch: string,
  query: string,
  then: (sql: string, db: DuckDBConnection) => T | Promise<T>,
): Promise<T> {
  const path = join(scratch, makeUniqueName('rows'))
  const engine = await createEngine({ temp_directory: join(scratch, makeUniqueName('spill')) })
  const db = await engine.connect()
  try {
    await db.run(`COPY (${query}) TO ${literal(path)} (FORMAT parquet, ROW_GROUP_SIZE 16384)`)
    return await then(`read_parquet(${filePathSql(path)})`, db)
  } finally {
    db.closeSync()
    engine.closeSync()
  }
}
