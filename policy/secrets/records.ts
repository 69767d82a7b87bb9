import { rateName } from './names.ts'

// A value's name is not always its key. These find the name in a pair, or in a table's header.

/** Keys that hold the value of `{ name, value }`, or of the field above them. */
export const VALUE_KEYS = new Set([
  'value',
  'Value',
  'values',
  'val',
  'ParameterValue',
  'stringValue',
  'default',
  'answer',
])
const NAME_KEYS = [
  'name',
  'Name',
  'key',
  'Key',
  'ParameterKey',
  'field',
  'label',
  'header',
  'setting',
  'variable',
  'type',
]
/** Keys that hold the rows of `{ columns, rows }`. */
export const ROW_KEYS = new Set(['rows', 'data', 'records', 'values'])
const COLUMN_KEYS = ['columns', 'header', 'headers', 'fields']

const isSecretName = (name: unknown): name is string =>
  typeof name === 'string' && rateName(name) !== undefined && name.split(' ').length <= 3

/** The credential's name in `{ name: 'password', value }`. */
export function readPairName(record: Record<string, unknown>): string | undefined {
  return NAME_KEYS.map((key) => record[key]).find(isSecretName)
}

/** The header of `{ columns, rows }`, when it names a credential. A column is its name, or a record with one. */
export function readColumns(record: Record<string, unknown>): string[] | undefined {
  const columns = COLUMN_KEYS.map((key) => record[key]).find(Array.isArray)
  const names = columns?.map((column) => column?.name ?? column)
  return names && isHeader(names) ? names : undefined
}

/** The first of a list of rows, when it is a header that names a credential. */
export function readHeaderRow([first]: unknown[]): string[] | undefined {
  // In a list of pairs, the first pair starts with its name and is no header.
  if (!Array.isArray(first) || (first.length === 2 && isSecretName(first[0]))) return undefined
  return isHeader(first) ? first : undefined
}

/** The name of a row's cell: its column's, or the first half of `['x-api-key', value]`. */
export function nameCell(row: unknown[], at: number, columns: string[] | undefined): string | undefined {
  if (columns) return columns[at]
  const [first, second] = row
  // `['password', 'email']` is a list of names.
  const isPair = at === 1 && row.length === 2 && isSecretName(first) && !/^[a-z_ -]*$/i.test(String(second))
  return isPair ? first : undefined
}

function isHeader(names: unknown[]): names is string[] {
  return names.every((name) => typeof name === 'string') && names.some(isSecretName)
}
