import { isFields } from '../util/fields.ts'
import { tryOrIgnore } from '../util/files.ts'

/** Shows a state as its only field's value, or as a line for each field. The caller must escape the result. */
export function formatItemText(state: string, longest: number): string {
  const fields = tryOrIgnore(() => JSON.parse(state))
  const formatValue = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value))
  const entries = isFields(fields) ? Object.entries(fields) : []
  const lines = entries.map(([name, value]) =>
    entries.length > 1 ? `${name}: ${formatValue(value)}` : formatValue(value),
  )
  const text = (lines.join('\n') || state).replaceAll('\r\n', '\n').replaceAll('\t', '  ')
  return text.length > longest ? `${text.slice(0, longest).toWellFormed()}…` : text
}
