import {
  type DuckDBResult,
  type DuckDBType,
  DuckDBTypeId,
  type DuckDBValue,
  type DuckDBValueConverter,
  JsonDuckDBValueConverter,
} from '@duckdb/node-api'
import { parse, parseNumberAndBigInt, stringify } from 'lossless-json'
import type { StoredNumber } from '../../stages/item/entry.ts'
import type { ColumnType } from '../../stages/item/original.ts'
import { spellNonFinite } from '../../util/fields.ts'
import { isNumberType, isTimeType } from './column-types.ts'

/** A number, list or object that is written exactly as it is spelled. */
export class JsonText {
  constructor(readonly text: string) {}

  /** Each number in the result is a `LosslessNumber`. */
  parse(): unknown {
    return parse(this.text, null, { onDuplicateKey: ({ newValue }) => newValue })
  }
}

/** A workbook's cell that has a number format. A workbook gets it back as `stored`, and any other file gets `plain`. */
export class FormattedNumber {
  constructor(
    readonly plain: string | number,
    readonly stored: StoredNumber,
  ) {}
}

/** Only a type whose values come back whole from their JSON is named. Any other, such as a map or an interval, is text. */
export function describeDuckDbType(type: DuckDBType): ColumnType {
  if (type.typeId === DuckDBTypeId.LIST || type.typeId === DuckDBTypeId.ARRAY)
    return { list: describeDuckDbType(type.valueType) }
  if (type.typeId === DuckDBTypeId.STRUCT) {
    const types = type.entryTypes.map(describeDuckDbType)
    return { struct: new Map(type.entryNames.map((name, at) => [name, types[at]])) }
  }
  const name = String(type)
  return name === 'BOOLEAN' || isNumberType(name) || isTimeType(name) ? name : 'VARCHAR'
}

/** Spells a whole number in a column of fractions as `1.0`, so that a reader of CSV or JSON takes the column for what it is. */
export function spellAsFraction(value: unknown): unknown {
  return Number.isSafeInteger(value) ? new JsonText(`${value}.0`) : value
}

/** Converts a DuckDB value to a JSON value, keeping finite numbers as numbers. An integer too large for a double is a bigint. */
export const toPlainValue: DuckDBValueConverter<unknown> = (value: DuckDBValue, type: DuckDBType, nested): unknown => {
  if (value === null || typeof value === 'boolean') return value
  if (typeof value === 'number') return spellNonFinite(value)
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
export const CHUNK_CHARACTERS = 4 * 1024 * 1024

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
  if (value instanceof JsonText) return value.text
  return stringify(value instanceof FormattedNumber ? value.plain : value) as string
}

export function formatValue(value: unknown): string {
  if (value instanceof FormattedNumber) return String(value.plain)
  return typeof value === 'object' ? toExactJson(value) : String(value)
}
