import type { Entry } from '../../stages/item/entry.ts'
import { extractEmailText } from './email.ts'
import { type InputFile, LARGEST_RECORD, type ReaderOptions, TOO_LARGE, toUnread } from './input.ts'
import { splitLines } from './lines.ts'

/** `From`, then a sender and a time, a sender alone or nothing. A sentence that starts with the word does not match. */
const SEPARATOR = /^From (?:\S.{0,200} \d\d?:\d\d\b.{0,40}|\S*) *$/
const HEADER = /^[\w-]+:/

interface Message {
  line: number
  lines: string[]
  size: number
}

/** Streams a mailbox. Each message is a record, `{text}`, placed at its first line. */
export async function* readMbox({ name, bytes }: InputFile, { encoding }: ReaderOptions): AsyncGenerator<Entry> {
  let message: Message | undefined
  let previous = ''
  for await (const lines of splitLines(decodeAsBytes(bytes))) {
    for (const { number, text } of lines) {
      // Not every program escapes a body's `From` lines, so a separator counts only when a header follows it.
      if (SEPARATOR.test(previous) && HEADER.test(text ?? '')) {
        message?.lines.pop()
        if (message) yield await toEntry(message, name, encoding)
        message = { line: number - 1, lines: [], size: 0 }
      }
      previous = number === 1 ? (text ?? '').replace(/^\xef\xbb\xbf/, '') : (text ?? '')
      if (message) addLine(message, text)
      else if (previous.trim() !== '' && !SEPARATOR.test(previous)) {
        throw new Error('it does not start with the "From" line of an mbox; --input-format email reads one message')
      }
    }
  }
  if (message) yield await toEntry(message, name, encoding)
}

/** Each message names its own encoding, so a character here stands for one byte. */
async function* decodeAsBytes(bytes: AsyncIterable<Buffer>): AsyncGenerator<string> {
  for await (const chunk of bytes) yield chunk.toString('latin1')
}

function addLine(message: Message, text: string | undefined): void {
  message.size += (text?.length ?? LARGEST_RECORD) + 1
  if (text !== undefined && message.size <= LARGEST_RECORD) message.lines.push(text.replace(/^>(?=>*From )/, ''))
}

async function toEntry({ line, lines, size }: Message, name: string, encoding?: string): Promise<Entry> {
  const place = `${name}:${line}`
  if (size > LARGEST_RECORD) return { kind: 'broken', place, cause: TOO_LARGE }
  try {
    const { text, lacks } = await extractEmailText(Buffer.from(lines.join('\n'), 'latin1'), encoding)
    return { kind: 'record', place, fields: { text }, unread: toUnread(lacks) }
  } catch (error) {
    return { kind: 'broken', place, cause: `cannot be read: ${(error as Error).message}` }
  }
}
