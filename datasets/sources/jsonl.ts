import { isSafeNumber, parse } from 'lossless-json'
import type { Entry } from '../../stages/item/entry.ts'
import { type Fields, isFields } from '../../util/fields.ts'
import { isConversation } from './conversation.ts'
import { parseDecimal } from './decimal.ts'
import { decodeText, type InputFile, type ReaderOptions, TOO_LARGE } from './input.ts'
import { LineJoiner } from './json-lines.ts'
import { Unwrapper } from './json-unwrap.ts'
import { type Line, splitLines } from './lines.ts'

/** A fence around JSON that was copied from Markdown counts as a comment. */
export const BLANK_OR_COMMENT = /^\s*(?:\/\/|```\w*\s*$|$)/

const STRING_OR_NON_FINITE = /"[^"\\]*(?:\\.[^"\\]*)*"?|NaN|-?Infinity/g
const JSONL_NAME = /\.(?:jsonl|ndjson)(?:\.\w+)?$/i
/** A number whose exponent or digits may be too long for a double. */
const LONG_NUMBER = /[:,[]\s*(-?[\d.]+[eE][+-]?\d{3,}|-?[\d.]{16,})/g

/** Reads a JSON value from each line, or from several lines where one is laid out over them. */
export async function* readJsonl(input: InputFile, options: ReaderOptions): AsyncGenerator<Entry> {
  const joiner = new LineJoiner()
  // One line of a `.jsonl` file is a record. A pipe, or an object laid out over several lines, may be a whole table.
  const mayBeTable = !JSONL_NAME.test(input.name) || /^\s*\{\s*\n/.test(input.head.toString('latin1', 0, 16))
  const isAsGiven = options.asOneItem || options.format !== undefined
  const unwrapper = isAsGiven ? undefined : new Unwrapper(mayBeTable)
  const parseLine = ({ number, text }: Line): Entry => parseJsonEntry(text?.trim(), `${input.name}:${number}`)
  const unwrap = (entry: Entry): Entry[] => unwrapper?.push(entry) ?? [entry]

  for await (const lines of splitLines(decodeText(input, options))) {
    for (const line of lines) {
      if (line.text !== undefined && BLANK_OR_COMMENT.test(line.text)) continue
      const whole = joiner.isOpen ? undefined : parseLine(line)
      const entries = whole?.kind === 'record' ? unwrap(whole) : [...joiner.push(line)].map(parseLine).flatMap(unwrap)
      for (const entry of entries) yield entry
    }
  }
  yield* [...joiner.end()].map(parseLine).flatMap(unwrap)
  yield* unwrapper?.end() ?? []
}

/** Parses one JSON object. `text` is absent when it was too long to hold. */
export function parseJsonEntry(text: string | undefined, place: string): Entry {
  if (text === undefined) return { kind: 'broken', place, cause: TOO_LARGE }
  try {
    const value = parseValue(text)
    const fields = Array.isArray(value) ? nameElements(value) : value
    if (isFields(fields)) return { kind: 'record', place, fields, original: () => ({ json: text }) }
    return { kind: 'broken', place, cause: 'is not an object', original: () => ({ unread: text }) }
  } catch (error) {
    // The parser's own message quotes the text, which may hold a secret.
    const position = /at position (\d+)/.exec((error as Error).message)?.[1]
    const where = position ? ` at character ${Number(position) + 1}` : ''
    return { kind: 'broken', place, cause: `is not valid JSON${where}`, original: () => ({ unread: text }) }
  }
}

/** Python writes `NaN` for a missing number, and `Infinity`, although JSON has neither. */
function parseValue(text: string): unknown {
  const strict =
    text.includes('NaN') || text.includes('Infinity') ? text.replace(STRING_OR_NON_FINITE, replaceNonFinite) : text
  return hasLongNumber(strict) ? parse(strict, null, KEEP_LONG_NUMBERS) : JSON.parse(strict)
}

function hasLongNumber(text: string): boolean {
  // `matchAll` copies its pattern on every call, and few lines have a match.
  if (text.search(LONG_NUMBER) < 0) return false
  for (const [, number] of text.matchAll(LONG_NUMBER)) if (!isSafeNumber(number as string)) return true
  return false
}

function replaceNonFinite(token: string): string {
  if (token.startsWith('"')) return token
  return token === 'NaN' ? 'null' : `"${token}"`
}

/** A list is a conversation, or a row with no names for its cells, as pandas saves with `orient="values"`. */
function nameElements(list: unknown[]): Fields | undefined {
  // Records with ids are no turns of one conversation.
  if (list.every(isFields))
    return isConversation(list) || (list.length > 0 && !list.some((each) => 'id' in each))
      ? { messages: list }
      : undefined
  if (list.length === 1 && typeof list[0] === 'number') return undefined
  return Object.fromEntries(list.map((value, at) => [`column_${at + 1}`, value]))
}

/** A number that a double would round stays as it was typed. */
const KEEP_LONG_NUMBERS: Parameters<typeof parse>[2] = {
  parseNumber: parseDecimal,
  onDuplicateKey: ({ newValue }) => newValue,
}
