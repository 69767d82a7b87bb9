import { isInteger, LosslessNumber } from 'lossless-json'
import type { ColumnType, InputColumn } from '../../stages/item/original.ts'

/** An object with more names than this is a dictionary, and stays JSON text. So does what is nested deeper. */
const MAX_STRUCT_FIELDS = 200
const MAX_DEPTH = 12

const INTEGER = /^U?(?:TINYINT|SMALLINT|INTEGER|BIGINT|HUGEINT)$/
const FRACTION = /^(?:FLOAT|DOUBLE|DECIMAL\(\d+,\d+\))$/

export function isIntegerType(type: ColumnType | undefined): boolean {
  return typeof type === 'string' && INTEGER.test(type)
}

export function isFloatType(type: ColumnType | undefined): boolean {
  return type === 'DOUBLE' || type === 'FLOAT'
}

export function isNumberType(type: ColumnType | undefined): boolean {
  return typeof type === 'string' && (INTEGER.test(type) || FRACTION.test(type))
}

export function isTimeType(type: ColumnType | undefined): boolean {
  return typeof type === 'string' && /^(?:DATE|TIME|TIMESTAMP.*)$/.test(type)
}

/** An entry's `timeTypes`, for a file that declares its columns. */
export function listTimeTypes(columns: InputColumn[]): Map<string, string> {
  return new Map(columns.filter(({ type }) => isTimeType(type)).map(({ name, type }) => [name, type as string]))
}

/** The type of a JSON value. A number that is spelled `1.0` is a DOUBLE. */
export function findType(value: unknown, depth = 0): ColumnType | undefined {
  if (value === null || value === undefined) return undefined
  if (typeof value === 'boolean') return 'BOOLEAN'
  if (typeof value === 'number') return Number.isSafeInteger(value) ? 'BIGINT' : 'DOUBLE'
  if (typeof value === 'bigint') return BigInt.asIntN(64, value) === value ? 'BIGINT' : 'VARCHAR'
  if (value instanceof LosslessNumber) return isInteger(value.value) ? findType(BigInt(value.value)) : 'DOUBLE'
  if (typeof value !== 'object' || depth > MAX_DEPTH) return 'VARCHAR'
  if (Array.isArray(value)) return { list: value.map((each) => findType(each, depth + 1)).reduce(widenType, undefined) }
  return toStructType(new Map(Object.entries(value).map(([name, each]) => [name, findType(each, depth + 1)])))
}

/** The narrowest type that holds the values of both. VARCHAR holds anything, as its JSON text. */
export function widenType(known: ColumnType | undefined, other: ColumnType | undefined): ColumnType | undefined {
  if (known === undefined || other === undefined || known === other) return known ?? other
  if (typeof known === 'string' || typeof other === 'string') {
    const both = [known, other]
    if (both.every(isIntegerType)) return 'BIGINT'
    if (both.every(isNumberType)) return 'DOUBLE'
    return both.every((type) => isTimeType(type) && type !== 'TIME') ? 'TIMESTAMP' : 'VARCHAR'
  }
  if ('list' in known && 'list' in other) return { list: widenType(known.list, other.list) }
  if (!('struct' in known && 'struct' in other)) return 'VARCHAR'
  const fields = new Map(known.struct)
  for (const [name, type] of other.struct) fields.set(name, widenType(fields.get(name), type))
  return toStructType(fields)
}

function toStructType(struct: Map<string, ColumnType | undefined>): ColumnType {
  return struct.size > MAX_STRUCT_FIELDS ? 'VARCHAR' : { struct }
}

/**
 * Gives a type that can be written. A struct becomes JSON text when it has no field, or a name that `isUsable` refuses or
 * that DuckDB could not tell from another.
 */
export function settleType(type: ColumnType | undefined, isUsable = (_name: string): boolean => true): ColumnType {
  if (typeof type !== 'object') return type ?? 'VARCHAR'
  if ('list' in type) return { list: settleType(type.list, isUsable) }
  const names = [...type.struct.keys()]
  const distinct = new Set(names.filter((name) => name !== '' && isUsable(name)).map((name) => name.toLowerCase()))
  if (names.length === 0 || distinct.size < names.length) return 'VARCHAR'
  return { struct: new Map(names.map((name) => [name, settleType(type.struct.get(name), isUsable)])) }
}
