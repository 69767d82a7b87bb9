import { isFields } from '../util/fields.ts'
import { tryOrIgnore } from '../util/files.ts'

/** A state for reading: a lone field's value, or a line for each field. It is not yet safe to show. */
export function itemText(state: string, longest: number): string {
  const fields = tryOrIgnore(() => JSON.parse(state))
  const written = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value))
  const entries = isFields(fields) ? Object.entries(fields) : []
  const lines = entries.map(([name, value]) => (entries.length > 1 ? `${name}: ${written(value)}` : written(value)))
  const text = (lines.join('\n') || state).replaceAll('\r\n', '\n').replaceAll('\t', '  ')
  return text.length > longest ? `${text.slice(0, longest).toWellFormed()}…` : text
}
