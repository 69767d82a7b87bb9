import type { Entry } from '../../stages/item/entry.ts'
import type { InputColumn } from '../../stages/item/original.ts'
import { splitJsonObject } from '../../util/json-text.ts'
import { isFloatType } from './column-types.ts'
import { FormattedNumber, JsonText, spellAsFraction, toExactJson } from './values.ts'

export interface OriginalCell extends InputColumn {
  value: unknown
  /** The cell holds the text of a broken record, and belongs to no column of the input. */
  isUnread?: true
}

/** An entry's cells as the input had them: in its order, under its names, and not redacted. */
export function listOriginalCells(entry: Entry): OriginalCell[] {
  const { columns = [], json = '', cells: values, unread } = entry.original?.() ?? {}
  const fields = new Map<string, unknown>(entry.kind === 'broken' ? [] : Object.entries(entry.fields))
  const cells: OriginalCell[] = [...splitJsonObject(json)].map(([name, text]) => ({ name, value: toValue(text) }))
  for (const [at, column] of columns.entries()) {
    const value = values ? values[at] : fields.get(column.name)
    const stored = entry.kind === 'record' ? entry.storedNumbers?.get(column.name) : undefined
    cells.push({ ...column, value: stored ? new FormattedNumber(value as string | number, stored) : value })
  }
  for (const { name } of cells) fields.delete(name)
  for (const [name, value] of fields) cells.push({ name, value })
  if (unread !== undefined) cells.push({ name: '', value: unread, isUnread: true })
  return cells
}

/** Writes cells as one JSON object, in their order. A cell with no value is left out. */
export function formatCellsAsJson(cells: OriginalCell[]): string {
  const members = cells
    .filter(({ value }) => value !== undefined)
    .map(
      ({ name, value, type }) =>
        `${JSON.stringify(name)}:${toExactJson(isFloatType(type) ? spellAsFraction(value) : value)}`,
    )
  return `{${members.join(',')}}`
}

function toValue(json: string): unknown {
  return /^["tfn]/.test(json) ? JSON.parse(json) : new JsonText(json)
}
