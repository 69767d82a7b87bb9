import { isFields, parseIfJson, sliceText } from './fields.ts'

/**
 * Cuts the middle out of a text longer than `maxLength`. `headShare` is how much of what is kept comes from its start.
 */
export function clip(text: string, maxLength: number, headShare = 2 / 3): string {
  if (text.length <= maxLength) return text
  const start = Math.floor(maxLength * headShare)
  return `${sliceText(text, 0, start)}[CUT]${sliceText(text, text.length - (maxLength - start), text.length)}`
}

const MAX_DEPTH = 32

/** Copies a value with `change` applied to each string. Anything nested deeper than `MAX_DEPTH` becomes `[CUT]`. */
export function mapStrings(
  value: unknown,
  change: (text: string, key: string) => string,
  key = '',
  depth = 0,
): unknown {
  if (typeof value === 'string') return change(value, key)
  if (depth > MAX_DEPTH) return '[CUT]'
  if (Array.isArray(value)) return value.map((each) => mapStrings(each, change, key, depth + 1))
  if (!isFields(value)) return value
  return Object.fromEntries(
    Object.entries(value).map(([name, each]) => [name, mapStrings(each, change, name, depth + 1)]),
  )
}

export function asText(value: unknown): string {
  if (typeof value === 'string') return value
  return value === undefined || value === null ? '' : JSON.stringify(value)
}

/** Reads a value as a list, parsing the JSON text in which a CSV holds one. A single value gives a list of one. */
export function asList(value: unknown): unknown[] {
  const parsed = parseIfJson(value)
  if (Array.isArray(parsed)) return parsed
  return parsed === undefined || parsed === null || parsed === '' ? [] : [parsed]
}
