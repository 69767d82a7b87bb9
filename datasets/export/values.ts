import {
  type DuckDBResult,
  type DuckDBType,
  DuckDBTypeId,
  type DuckDBValue,
  type DuckDBValueConverter,
  JsonDuckDBValueConverter,
} from '@duckdb/node-api'
import { parse, parseNumberAndBigInt, stringify } from 'lossless-json'

/** Converts a DuckDB value to a JSON value, keeping numbers as numbers. An integer too large for a double is a bigint. */
export const toPlainValue: DuckDBValueConverter<unknown> = (value: DuckDBValue, type: DuckDBType, nested): unknown => {
  if (value === null || typeof value === 'boolean') return value
  if (typeof value === 'number') return Number.isFinite(value) ? value : null
  if (typeof value === 'bigint') return narrowBigInt(value)
  if (typeof value === 'string') return type.alias === 'JSON' ? parseJson(value) : value
  if (type.typeId === DuckDBTypeId.DECIMAL)
    return type.scale > 0 ? Number(String(value)) : narrowBigInt(BigInt(String(value)))
  const json = JsonDuckDBValueConverter(value, type, nested as typeof JsonDuckDBValueConverter)
  if (type.typeId !== DuckDBTypeId.MAP) return json
  return Object.fromEntries(
    (json as { key: unknown; value: unknown }[]).map((entry) => [formatValue(entry.key), entry.value]),
  )
}

/** Returns a number where a double holds the value exactly. */
export function narrowBigInt(value: bigint): number | bigint {
  return Number.isSafeInteger(Number(value)) ? Number(value) : value
}

function parseJson(text: string): unknown {
  return /\d{16}/.test(text) ? parse(text, null, parseNumberAndBigInt) : JSON.parse(text)
}

/** Roughly the characters in one chunk of rows. A writer makes one string of a chunk, and strings have a limit. */
const CHUNK_CHARACTERS = 4 * 1024 * 1024

/** Yields a result's rows as plain values, a chunk at a time. */
export async function* streamRows(result: DuckDBResult, convert = toPlainValue): AsyncGenerator<unknown[][]> {
  // Only the result's types tell JSON from text; a chunk's do not.
  const types = result.columnTypes()
  for await (const chunk of result) {
    let rows: unknown[][] = []
    let weight = 0
    for (let index = 0; index < chunk.rowCount; index++) {
      const row = chunk.getRowValues(index)
      rows.push(row.map((value, at) => convert(value, types[at] as DuckDBType, convert)))
      for (const value of row) weight += typeof value === 'string' ? 8 + value.length : 8
      if (weight < CHUNK_CHARACTERS) continue
      yield rows
      rows = []
      weight = 0
    }
    // The garbage collector does not see how much a chunk holds.
    chunk.reset()
    if (rows.length > 0) yield rows
  }
}

/** Unlike `JSON.stringify`, this writes a bigint, with all its digits. */
export function toExactJson(value: unknown): string {
  return stringify(value) as string
}

export function formatValue(value: unknown): string {
  return typeof value === 'object' ? toExactJson(value) : String(value)
}
