// Values that give a language model nothing to read: blanks, and bytes or long lists of numbers, which would cost many tokens.
import { type Fields, isFields, isNonFiniteText } from '../../util/fields.ts'

/** A shorter list may be readings that a question is about. A longer one is an embedding, token ids or audio. */
const FEWEST_IN_VECTOR = 64
const SHORTEST_ENCODED = 128

const PLACEHOLDER = /^\[not text: \d+ (?:bytes|numbers)\]$/
/** A data URL, or the start of a PNG, JPEG, GIF, RIFF or PDF file in base64. */
const ENCODED_FILE = /^(?:data:(?:image|audio|video)\/[\w.+-]+;base64,|(?=iVBORw0KGgo|\/9j\/|R0lGOD|UklGR|JVBERi0))/
const NUMBER = /^-?\d+(?:\.\d*)?(?:e[+-]?\d+)?$/i

/** Gives the text that stands for a value which is left out. */
export function toPlaceholder(count: number, unit: 'bytes' | 'numbers'): string {
  return `[not text: ${count} ${unit}]`
}

/**
 * Leaves out the fields that are not text, and puts a placeholder for such values inside other fields. When no other
 * field remains, the placeholders do. Gives the same object when all of it is text.
 */
export function omitNonText(fields: Fields): Fields {
  const replaced = replaceNonText(fields) as Fields
  if (!Object.values(replaced).some(isPlaceholder)) return replaced
  const kept = Object.entries(replaced).filter(([, value]) => !isPlaceholder(value))
  return kept.length > 0 ? Object.fromEntries(kept) : replaced
}

/** Whether a value holds only white space, nulls, NaN and placeholders. A number or a boolean is something to judge. */
export function isBlank(value: unknown): boolean {
  if (typeof value === 'string') return !/[^\s\u200b]/.test(value) || value === 'NaN' || isPlaceholder(value)
  if (value === null || value === undefined) return true
  return typeof value === 'object' && !(value instanceof Date) && Object.values(value).every(isBlank)
}

function isPlaceholder(value: unknown): boolean {
  return typeof value === 'string' && PLACEHOLDER.test(value)
}

function replaceNonText(value: unknown): unknown {
  if (typeof value === 'string') return value.length < SHORTEST_ENCODED ? value : replaceEncoded(value)
  if (Array.isArray(value)) {
    if (isVector(value)) return toPlaceholder(value.length, 'numbers')
    const replaced = value.map(replaceNonText)
    return replaced.every((each, at) => Object.is(each, value[at])) ? value : replaced
  }
  if (!isFields(value)) return value
  let replaced = value
  for (const key of Object.keys(value)) {
    const each = replaceNonText(value[key])
    if (Object.is(each, value[key])) continue
    if (replaced === value) replaced = { ...value }
    replaced[key] = each
  }
  return replaced
}

/** CSV and JSON hold a file as base64, and a CSV cell holds a vector as `[0.1, 0.2]` or `[0.1 0.2]`. */
function replaceEncoded(text: string): string {
  const prefix = ENCODED_FILE.exec(text)?.[0]
  if (prefix !== undefined && !/[^A-Za-z\d+/=]/.test(text.slice(prefix.length)))
    return toPlaceholder(Buffer.byteLength(text.slice(prefix.length), 'base64'), 'bytes')
  if (!text.startsWith('[') || /[^\d\s.,eE+[\]-]/.test(text)) return text
  const numbers = text.match(/[^\s,[\]]+/g) ?? []
  return isVector(numbers) ? toPlaceholder(numbers.length, 'numbers') : text
}

/** A number with more digits than a double holds is read as text, so such text counts. */
function isVector(values: unknown[]): boolean {
  const isNumber = (each: unknown): boolean =>
    typeof each === 'number' || isNonFiniteText(each) || (typeof each === 'string' && NUMBER.test(each))
  return values.length >= FEWEST_IN_VECTOR && values.every(isNumber)
}

const ID_NAME = /(?:^|[\s_-])(?:id|ID|Id)$|[a-z]I[dD]$/
const DATE =
  /^\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}(?:[T ,]{1,2}\d{1,2}:[\d:.]{2,15} ?(?:[AP]M)? ?(?:Z|UTC|(?:GMT)?[+-][\d:]{1,5})?)?$/i

/** Whether a record's fields are blank but for its ids and dates, as in a survey's row with no answer. */
export function isBlankRecord(record: Fields): boolean {
  let hasBlank = false
  for (const name of Object.keys(record)) {
    const value = record[name]
    if (isBlank(value)) hasBlank = true
    else if (!ID_NAME.test(name) && !(value instanceof Date) && !(typeof value === 'string' && DATE.test(value)))
      return false
  }
  return hasBlank
}
