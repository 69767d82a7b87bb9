import type { DuckDBConnection } from '@duckdb/node-api'
import type { ColumnType } from '../../stages/item/original.ts'
import { describeDuckDbType, streamRows } from './values.ts'

export interface TypedColumn {
  name: string
  type: ColumnType
  /** Stands in for the name in a CSV's or a sheet's header, where names may repeat. */
  heading?: string
}

/** What a writer takes. A cell is a JSON value, a bigint, `JsonText` or `FormattedNumber`. It is undefined where a record lacks the field. */
export interface Table {
  columns: TypedColumn[]
  chunks: AsyncIterable<unknown[][]> | Iterable<unknown[][]>
}

/** The queries of a list must have the same columns. Their rows come one after another. */
export type Query = string | string[]

export async function queryTable(db: DuckDBConnection, query: Query): Promise<Table> {
  const [first, ...rest] = [query].flat()
  const result = await db.stream(first as string)
  async function* chunks(): AsyncGenerator<unknown[][]> {
    yield* streamRows(result)
    for (const next of rest) yield* streamRows(await db.stream(next))
  }
  const columns = result.deduplicatedColumnNames().map((name, at) => ({
    name,
    heading: result.columnName(at),
    type: describeDuckDbType(result.columnType(at)),
  }))
  return { columns, chunks: chunks() }
}
