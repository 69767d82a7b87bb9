import { DataType, Precision } from 'apache-arrow'
import type { ColumnType } from '../../stages/item/original.ts'

/** DuckDB's timestamps, by Arrow's `TimeUnit`. */
const TIMESTAMPS = ['TIMESTAMP_S', 'TIMESTAMP_MS', 'TIMESTAMP', 'TIMESTAMP_NS']
const MAX_DECIMAL_DIGITS = 38

/** The DuckDB type for what the reader makes of an Arrow type. Any other type is text. */
export function describeArrowType(type: DataType): ColumnType {
  if (DataType.isDictionary(type)) return describeArrowType(type.dictionary)
  if (DataType.isBool(type)) return 'BOOLEAN'
  if (DataType.isInt(type)) return type.bitWidth === 64 && !type.isSigned ? 'UBIGINT' : 'BIGINT'
  if (DataType.isFloat(type)) return type.precision === Precision.DOUBLE ? 'DOUBLE' : 'FLOAT'
  if (DataType.isDate(type)) return 'DATE'
  if (DataType.isTimestamp(type)) return type.timezone ? 'TIMESTAMP WITH TIME ZONE' : (TIMESTAMPS[type.unit] as string)
  if (
    DataType.isDecimal(type) &&
    type.scale >= 0 &&
    type.scale <= type.precision &&
    type.precision <= MAX_DECIMAL_DIGITS
  )
    return `DECIMAL(${type.precision},${type.scale})`
  if (DataType.isStruct(type))
    return { struct: new Map(type.children.map((child) => [child.name, describeArrowType(child.type)])) }
  const isList = DataType.isList(type) || DataType.isLargeList(type) || DataType.isFixedSizeList(type)
  return isList ? { list: describeArrowType(type.valueType) } : 'VARCHAR'
}
