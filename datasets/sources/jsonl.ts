import { isSafeNumber, parse } from 'lossless-json'
import type { Entry } from '../../stages/item/entry.ts'
import { isFields } from '../../util/fields.ts'
import { decodeText, type InputFile, type ReaderOptions, TOO_LARGE } from './input.ts'
import { splitLines } from './lines.ts'

export const BLANK_OR_COMMENT = /^\s*(?:\/\/|$)/

const STRING_OR_NON_FINITE = /"[^"\\]*(?:\\.[^"\\]*)*"?|NaN|-?Infinity/g

export async function* readJsonl(input: InputFile, options: ReaderOptions): AsyncGenerator<Entry> {
  for await (const lines of splitLines(decodeText(input, options))) {
    for (const { number, text } of lines) {
      if (text === undefined || !BLANK_OR_COMMENT.test(text))
        yield parseJsonEntry(text?.trim(), `${input.name}:${number}`)
    }
  }
}

/** Parses one JSON object. `text` is absent when it was too long to hold. */
export function parseJsonEntry(text: string | undefined, place: string): Entry {
  if (text === undefined) return { kind: 'broken', place, cause: TOO_LARGE }
  try {
    const value = parseValue(text)
    const fields = isConversation(value) ? { messages: value } : value
    return isFields(fields) ? { kind: 'record', place, fields } : { kind: 'broken', place, cause: 'is not an object' }
  } catch (error) {
    // The parser's own message quotes the text, which may hold a secret.
    const position = /at position (\d+)/.exec((error as Error).message)?.[1]
    const where = position ? ` at character ${Number(position) + 1}` : ''
    return { kind: 'broken', place, cause: `is not valid JSON${where}` }
  }
}

/** Python writes `NaN` for a missing number, and `Infinity`, although JSON has neither. */
function parseValue(text: string): unknown {
  const strict = /NaN|Infinity/.test(text) ? text.replace(STRING_OR_NON_FINITE, replaceNonFinite) : text
  return /[:,[]\s*-?\d{16}/.test(strict) ? parse(strict, null, KEEP_LONG_INTEGERS) : JSON.parse(strict)
}

function replaceNonFinite(token: string): string {
  if (token.startsWith('"')) return token
  return token === 'NaN' ? 'null' : `"${token}"`
}

/** Whether a value is a list of chat messages, which is one item. */
export function isConversation(value: unknown): boolean {
  return (
    Array.isArray(value) &&
    value.length > 0 &&
    value.every((each) => isFields(each) && 'role' in each && 'content' in each)
  )
}

/** A whole number that a double would round stays as it was typed. */
const KEEP_LONG_INTEGERS: Parameters<typeof parse>[2] = {
  parseNumber: (typed) => (/^-?\d+$/.test(typed) && !isSafeNumber(typed) ? typed : Number(typed)),
  onDuplicateKey: ({ newValue }) => newValue,
}
