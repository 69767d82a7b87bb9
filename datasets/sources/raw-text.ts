// Gives the records of a CSV or JSON lines file their text as it was written, by the line that each one's place names.
import { StringDecoder } from 'node:string_decoder'
import type { Entry, Skip } from '../../stages/item/entry.ts'
import type { Fields } from '../../util/fields.ts'
import { type InputFile, LARGEST_RECORD, type Reader, type ReaderOptions } from './input.ts'
import { toUtf8Input } from './utf8-input.ts'

const AFTER_LINE_END = /(?<=\n|\r(?!\n))/

/** Wraps the reader of a format whose records are whole lines. Any other reader is given back as it is. */
export function keepRawText(read: Reader, format: string): Reader {
  if (!['csv', 'tsv', 'jsonl'].includes(format)) return read
  return async function* (given: InputFile, options: ReaderOptions): AsyncGenerator<Entry | Skip> {
    const input = toUtf8Input(given, options)
    const tape = new LineTape()
    const isTable = format !== 'jsonl'
    let header: string | undefined
    for await (const entry of read(
      { ...input, bytes: tape.record(input.bytes) },
      { ...options, encoding: undefined },
    )) {
      const line = Number(/:(\d+)$/.exec(entry.place)?.[1])
      const skipped = tape.takeBefore(line)
      if (isTable) header ??= skipped
      if (!('kind' in entry) || entry.kind !== 'record' || !line) {
        yield entry
        continue
      }
      const text = isTable ? tape.takeBefore(line + 1 + countLineBreaks(entry.fields)) : takeJsonValue(tape, line)
      yield text ? { ...entry, raw: { text, header } } : entry
    }
  }
}

function countLineBreaks(fields: Fields): number {
  return Object.values(fields).join('').split('\n').length - 1
}

/** Gives nothing for a line that is not one whole value. */
function takeJsonValue(tape: LineTape, line: number): string | undefined {
  const text = tape.takeBefore(line + 1)
  let depth = 0
  for (const [mark] of text.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"?|[{}[\]]/g)) {
    if (mark === '{' || mark === '[') depth++
    if (mark === '}' || mark === ']') depth--
  }
  return depth === 0 ? text : undefined
}

/** Holds the lines that a reader has been given, with their endings, until they are taken. */
class LineTape {
  private readonly lines = new Map<number, string>()
  /** The first line that has not been taken. */
  private first = 1
  /** The line that is being read. */
  private last = 1

  async *record(bytes: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    const decoder = new StringDecoder()
    let endedInCarriageReturn = false
    for await (const chunk of bytes) {
      const text = decoder.write(chunk)
      const pieces = text.split(AFTER_LINE_END)
      // A chunk may end between CR and LF.
      if (endedInCarriageReturn && text.startsWith('\n')) this.append(this.last - 1, pieces.shift() as string)
      for (const piece of pieces) {
        this.append(this.last, piece)
        if (/[\r\n]/.test(piece.slice(-1))) this.last++
      }
      if (text) endedInCarriageReturn = text.endsWith('\r')
      yield chunk
    }
  }

  takeBefore(line: number): string {
    let text = ''
    for (; this.first < line; this.first++) {
      text += this.lines.get(this.first) ?? ''
      this.lines.delete(this.first)
    }
    return text
  }

  /** A line past the limit is a broken record, whose text nobody needs. */
  private append(line: number, piece: string): void {
    const held = this.lines.get(line) ?? ''
    if (line >= this.first && held.length <= LARGEST_RECORD) this.lines.set(line, held + piece)
  }
}
