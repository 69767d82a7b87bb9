import type { Entry } from '../../stages/item/entry.ts'
import type { InputColumn } from '../../stages/item/original.ts'
import { isFloatType } from './column-types.ts'
import { FormattedNumber, JsonText, spellAsFraction, toExactJson } from './values.ts'

export interface OriginalCell extends InputColumn {
  value: unknown
  /** The cell holds the text of a broken record, and belongs to no column of the input. */
  isUnread?: true
}

const JSON_TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[[\]{}:,]|[^\s"[\]{}:,]+/g

/** An entry's cells as the input had them: in its order, under its names, and not redacted. */
export function listOriginalCells(entry: Entry): OriginalCell[] {
  const { columns = [], json, cells: values, unread } = entry.original?.() ?? {}
  const fields = new Map<string, unknown>(entry.kind === 'broken' ? [] : Object.entries(entry.fields))
  const cells: OriginalCell[] = json === undefined ? [] : splitJsonObject(json)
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

/** Splits valid JSON into its members. Parsing it would reorder names such as `2024`, and turn `1.0` into `1`. */
function splitJsonObject(json: string): OriginalCell[] {
  if (!json.startsWith('{')) return []
  const members = new Map<string, unknown>()
  let tokens: string[] = []
  let depth = 0
  for (const token of json.slice(1).match(JSON_TOKEN) ?? []) {
    if (depth > 0 || (token !== ',' && token !== '}')) {
      if (token === '{' || token === '[') depth++
      if (token === '}' || token === ']') depth--
      tokens.push(replaceNonFinite(token))
    } else if (tokens.length > 0) {
      members.set(JSON.parse(tokens[0] as string), toValue(tokens.slice(2).join('')))
      tokens = []
    }
  }
  return [...members].map(([name, value]) => ({ name, value }))
}

/** Python writes `NaN` and `Infinity`, which JSON lacks. They become what the reader makes of them. */
function replaceNonFinite(token: string): string {
  if (token === 'NaN') return 'null'
  return token === 'Infinity' || token === '-Infinity' ? `"${token}"` : token
}

function toValue(json: string): unknown {
  return /^["tfn]/.test(json) ? JSON.parse(json) : new JsonText(json)
}
