import { isFields, parseIfJson, sliceText } from './fields.ts'

/** Keeps both ends of a long text. `head` is the share that comes from its start. */
export function clip(text: string, most: number, head = 2 / 3): string {
  if (text.length <= most) return text
  const start = Math.floor(most * head)
  return `${sliceText(text, 0, start)}[CUT]${sliceText(text, text.length - (most - start), text.length)}`
}

const DEEPEST = 32

/** A value with each of its strings changed. What lies too deep is dropped. */
export function mapStrings(
  value: unknown,
  change: (text: string, key: string) => string,
  key = '',
  depth = 0,
): unknown {
  if (typeof value === 'string') return change(value, key)
  if (depth > DEEPEST) return '[CUT]'
  if (Array.isArray(value)) return value.map((each) => mapStrings(each, change, key, depth + 1))
  if (!isFields(value)) return value
  return Object.fromEntries(
    Object.entries(value).map(([name, each]) => [name, mapStrings(each, change, name, depth + 1)]),
  )
}

export function asText(value: unknown): string {
  return typeof value === 'string' ? value : value === undefined || value === null ? '' : JSON.stringify(value)
}

/** A list, which a CSV holds as JSON text. Any other value is a list of one. */
export function asList(value: unknown): unknown[] {
  const parsed = parseIfJson(value)
  return Array.isArray(parsed) ? parsed : parsed === undefined || parsed === null || parsed === '' ? [] : [parsed]
}
