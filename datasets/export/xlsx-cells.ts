import type { StoredNumber } from '../../stages/item/entry.ts'
import type { ColumnType } from '../../stages/item/original.ts'
import { isTimeType } from './column-types.ts'
import { findTimeType, parseNanoseconds } from './times.ts'
import { FormattedNumber, formatValue, JsonText } from './values.ts'
import { STYLE, type Styles } from './xlsx-styles.ts'

export const MAX_CELL_CHARACTERS = 32_767
/** Excel keeps this many digits of a number. */
const MAX_DIGITS = 15
/** Excel counts days from the end of 1899, and wrongly has a 29 February 1900, so it agrees with others only from day 61. */
const DAYS = { before1970: 25_569, first: 61 }
const TIME_FORMATS = { DATE: 'yyyy-mm-dd', TIMESTAMP: 'yyyy-mm-dd hh:mm:ss', TIME: 'hh:mm:ss' }

/** What XML cannot hold is written as `_x0001_`, so text that already looks like that has its underscore escaped. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is escaped
const NEEDS_ESCAPE = /[&<>\0-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[\da-fA-F]{4}_)/g
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '\r': '&#13;' }

/** Gives a cell's XML, or undefined when its text is too long. What Excel would round or cannot date is written as text. */
export function formatXlsxCell(place: string, value: unknown, type: ColumnType, styles: Styles): string | undefined {
  if (value === null || value === undefined || value === '') return ''
  if (typeof value === 'boolean') return `<c r="${place}" t="b"><v>${Number(value)}</v></c>`
  const stored = value instanceof FormattedNumber ? value.stored : isTimeType(type) && toStoredTime(String(value))
  if (stored) return `<c r="${place}" s="${styles.findFormat(stored.format)}"><v>${stored.number}</v></c>`
  const text = formatValue(value)
  if ((typeof value === 'number' || value instanceof JsonText) && isExactInExcel(text))
    return `<c r="${place}"><v>${text}</v></c>`
  return formatTextCell(place, text, /^\s*[=+\-@\d']/.test(text) ? STYLE.quoted : STYLE.plain)
}

export function toHeaderCell(place: string, heading: string): string | undefined {
  return formatTextCell(place, heading, STYLE.header)
}

function isExactInExcel(text: string): boolean {
  return Number.isFinite(Number(text)) && !(/^-?\d+$/.test(text) && text.replace(/^-|0+$/g, '').length > MAX_DIGITS)
}

function toStoredTime(text: string): StoredNumber | undefined {
  const type = findTimeType(text)
  const nanoseconds = parseNanoseconds(text)
  if (!type || nanoseconds === undefined) return undefined
  const number = Number(nanoseconds / 1000n) / 86_400e6 + (type === 'TIME' ? 0 : DAYS.before1970)
  return type === 'TIME' || number >= DAYS.first ? { number, format: TIME_FORMATS[type] } : undefined
}

function formatTextCell(place: string, text: string, style: number): string | undefined {
  if (text.length > MAX_CELL_CHARACTERS) return undefined
  const escaped = text.replace(
    NEEDS_ESCAPE,
    (character) => ENTITIES[character] ?? `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  )
  return `<c r="${place}" s="${style}" t="inlineStr"><is><t xml:space="preserve">${escaped}</t></is></c>`
}
