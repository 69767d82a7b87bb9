import {
  type DuckDBResult,
  type DuckDBType,
  DuckDBTypeId,
  type DuckDBValue,
  type DuckDBValueConverter,
  JsonDuckDBValueConverter,
} from '@duckdb/node-api'
import { parse, parseNumberAndBigInt, stringify } from 'lossless-json'

/** JSON values, with numbers as numbers. An integer that a double cannot hold is a bigint. */
const plain: DuckDBValueConverter<unknown> = (value: DuckDBValue, type: DuckDBType): unknown => {
  if (value === null || typeof value === 'boolean') return value
  if (typeof value === 'number') return Number.isFinite(value) ? value : null
  if (typeof value === 'bigint') return whole(value)
  if (typeof value === 'string') return type.alias === 'JSON' ? parseJson(value) : value
  if (type.typeId === DuckDBTypeId.DECIMAL) return type.scale > 0 ? Number(String(value)) : whole(BigInt(String(value)))
  const json = JsonDuckDBValueConverter(value, type, plain as typeof JsonDuckDBValueConverter)
  if (type.typeId !== DuckDBTypeId.MAP) return json
  return Object.fromEntries(
    (json as { key: unknown; value: unknown }[]).map((entry) => [textOf(entry.key), entry.value]),
  )
}

export function whole(value: bigint): number | bigint {
  return Number.isSafeInteger(Number(value)) ? Number(value) : value
}

function parseJson(text: string): unknown {
  return /\d{16}/.test(text) ? parse(text, null, parseNumberAndBigInt) : JSON.parse(text)
}

/** A result's rows, a chunk at a time. */
export async function* rowChunks(result: DuckDBResult): AsyncGenerator<unknown[][]> {
  // Only the result's types tell JSON from text; a chunk's do not.
  const types = result.columnTypes()
  for await (const chunk of result) {
    const rows = chunk.getRows().map((row) => row.map((value, at) => plain(value, types[at] as DuckDBType, plain)))
    // The garbage collector does not see how much a chunk holds.
    chunk.reset()
    yield rows
  }
}

export function toJson(value: unknown): string {
  return stringify(value) as string
}

export function textOf(value: unknown): string {
  return typeof value === 'object' ? toJson(value) : String(value)
}
