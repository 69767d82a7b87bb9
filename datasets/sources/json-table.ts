import { type Fields, isFields } from '../../util/fields.ts'
import { isConversation } from './jsonl.ts'

/** The names under which an API describes a page of records. */
const PAGING =
  /^(?:count|total_?(?:count|results|size)|next|prev(?:ious)?|has_?more|offset|limit|meta|links|object|ok)$|pag(?:e|in)|cursor/i

/** The records of an object that is only a table's wrapping. Undefined for an object that is itself a record. */
export function findRecords(fields: Fields): Fields[] | undefined {
  return findPagedList(fields) ?? transposeColumns(fields)
}

/** Finds the list in an API's page, such as `{"tickets": [{…}, {…}], "next_page": null}`. */
function findPagedList(fields: Fields): Fields[] | undefined {
  const [list, ...others] = Object.entries(fields)
    .filter(([name, value]) => !PAGING.test(name) || isRecordList(value))
    .map(([, value]) => value)
  return others.length === 0 && isRecordList(list) && !isConversation(list) ? list : undefined
}

function isRecordList(value: unknown): value is Fields[] {
  return Array.isArray(value) && value.length > 0 && value.every(isFields)
}

/** Makes rows of `{"text": {"0": "a", "1": "b"}}`, which is how pandas saves a table unless it is told otherwise. */
function transposeColumns(fields: Fields): Fields[] | undefined {
  const columns = Object.values(fields)
  if (!columns.every(isFields)) return undefined
  const rows = Object.keys(columns[0] ?? {})
  const isColumn = (column: Fields): boolean => String(Object.keys(column)) === String(rows)
  if (rows.length === 0 || !rows.every((row) => /^\d+$/.test(row)) || !columns.every(isColumn)) return undefined
  return rows.map((row) => Object.fromEntries(Object.keys(fields).map((name, at) => [name, columns[at]?.[row]])))
}
