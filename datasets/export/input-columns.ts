import type { ColumnType, InputColumn } from '../../stages/item/original.ts'
import { findType, isNumberType, isTimeType, widenType } from './column-types.ts'
import type { OriginalCell } from './original-row.ts'
import { findTimeType } from './times.ts'
import { FormattedNumber, JsonText } from './values.ts'

export interface MetColumn extends InputColumn {
  /** Its place among the columns, from 0. */
  index: number
}

/** The columns of a run's input in the order met, each with the narrowest type that holds its values. */
export class InputColumns {
  readonly byName = new Map<string, MetColumn>()

  add(cell: OriginalCell): MetColumn {
    const { name, heading } = cell
    let column = this.byName.get(name)
    if (!column) {
      column = { name, heading, index: this.byName.size }
      this.byName.set(name, column)
    }
    if (column.type !== 'VARCHAR') column.type = widenType(column.type, findCellType(cell))
    return column
  }
}

function findCellType({ value, type }: OriginalCell): ColumnType | undefined {
  if (value instanceof FormattedNumber) return findTimeType(String(value.plain)) ?? findType(value.plain)
  if (value instanceof JsonText) return findType(value.parse())
  return type !== undefined && fits(value, type) ? type : findType(value)
}

/** A reader gives a time, and a number that a double would round, as text. */
function fits(value: unknown, type: ColumnType): boolean {
  if (value === null || value === undefined) return true
  if (typeof type === 'object') return typeof value === 'object'
  return isTimeType(type) || isNumberType(type)
}
