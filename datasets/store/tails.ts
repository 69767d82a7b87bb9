// DuckDB starts a new row group for each table that a fold adds to, and a row group takes at least 256 KiB of the file.
// DuckDB's own merging counts rows and not bytes, so it may rewrite gigabytes after a small run. It is switched off, and
// a small fold instead writes its rows again together with the table's tail, which is the last, small row group.
import type { DuckDBConnection } from '@duckdb/node-api'
import { identifier, literal, select } from './sql.ts'

export const NO_MERGING = { max_vacuum_tasks: '0' }

/** A tail is left as it is once it would have more rows than this, or more bytes of journals. */
const MAX_TAIL_ROWS = 8192
const MAX_TAIL_BYTES = 4 * 1024 * 1024

interface Tail {
  name: string
  first_row: number
  bytes: number
}

/**
 * Gives the SQL that adds a segment's size to every tail. Run it in the transaction that stores the segment, so that a
 * kill cannot leave a large tail that counts as small.
 */
export const countFoldedBytesSql = (bytes: number): string => `UPDATE store.tail SET bytes = bytes + ${bytes};`

/** Runs `fold`, and merges what it added to each table into that table's tail. Where that does not fit, a new tail starts after it. */
export async function withMergedTails(db: DuckDBConnection, fold: () => Promise<void>): Promise<void> {
  const before = await countRows(db)
  await fold()
  const grown = [...(await countRows(db))].filter(([name, rows]) => rows !== before.get(name))
  if (grown.length === 0) return
  const stored = await select<Tail>(
    db,
    'SELECT name, first_row::DOUBLE AS first_row, bytes::DOUBLE AS bytes FROM store.tail',
  )
  const tails = new Map(stored.map((tail) => [tail.name, tail]))
  let moves = ''
  for (const [name, rows] of grown) {
    const tail = tails.get(name)
    // A tail lies beyond its table's end when earlier rows were deleted, since the later ones then get lower ids.
    const isInTable = tail && tail.first_row <= (before.get(name) ?? 0)
    if (isInTable && tail.bytes <= MAX_TAIL_BYTES && rows - tail.first_row <= MAX_TAIL_ROWS) moves += buildMoveSql(tail)
    else tails.set(name, { name, first_row: rows, bytes: 0 })
  }
  const values = [...tails.values()].map(({ name, first_row, bytes }) => `(${literal(name)}, ${first_row}, ${bytes})`)
  await db.run(`BEGIN; ${moves} DELETE FROM store.tail; INSERT INTO store.tail VALUES ${values}; COMMIT`)
}

/**
 * Gives the SQL that deletes a tail's rows and appends them again. The checkpoint drops the emptied row group, and the
 * new one takes over its row ids, so `first_row` stays right.
 */
function buildMoveSql({ name, first_row }: Tail): string {
  const rows = `store.${identifier(name)} WHERE rowid >= ${first_row}`
  return `CREATE OR REPLACE TEMP TABLE moved AS FROM ${rows}; DELETE FROM ${rows}; INSERT INTO store.${identifier(name)} FROM moved;`
}

/** A table's count includes its deleted rows, so it is also the id of its next row. */
async function countRows(db: DuckDBConnection): Promise<Map<string, number>> {
  const tables = await select<{ name: string; rows: number }>(
    db,
    `SELECT table_name AS name, estimated_size::DOUBLE AS rows FROM duckdb_tables()
     WHERE database_name = current_database() AND schema_name = 'store'`,
  )
  return new Map(tables.map(({ name, rows }) => [name, rows]))
}
