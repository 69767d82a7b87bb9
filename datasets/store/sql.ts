import { type DuckDBConnection, type DuckDBValue, quotedString } from '@duckdb/node-api'

export { quotedIdentifier as identifier, quotedString as literal } from '@duckdb/node-api'

/** Reads a small result as JavaScript values. Cast counts to DOUBLE to get numbers. */
export async function select<Row>(db: DuckDBConnection, query: string, values?: DuckDBValue[]): Promise<Row[]> {
  return (await db.runAndReadAll(query, values)).getRowObjectsJS() as Row[]
}

/** Reads the row of a query that always gives one, such as an aggregate. */
export async function selectOne<Row>(db: DuckDBConnection, query: string): Promise<Row> {
  return (await select<Row>(db, query))[0] as Row
}

/** `map[key]`, in a form that DuckDB runs three times as fast on a map of structs. */
export const mapEntrySql = (map: string, key: string): string =>
  `(map_values(${map})[list_position(map_keys(${map}), ${quotedString(key)})])`

/** Arguments that make `read_json` and the like read just one file, with no globbing and no columns from folder names. */
export const filePathSql = (path: string): string =>
  `${quotedString(path.replace(/[*?[]/g, '[$&]'))}, hive_partitioning = false`

export function readColumnTypes(db: DuckDBConnection, table: string): Promise<{ name: string; type: string }[]> {
  return select(db, `SELECT column_name AS name, column_type AS type FROM (DESCRIBE ${table})`)
}
