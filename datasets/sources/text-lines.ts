import { isUtf8 } from 'node:buffer'
import type { Entry } from '../../stages/item/entry.ts'
import { findWhyNotText } from './binary.ts'
import { type InputFile, LARGEST_RECORD, NOT_UTF8, type ReaderOptions, TOO_LARGE } from './input.ts'
import { toUtf8Input } from './utf8-input.ts'

const LF = 0x0a
const CR = 0x0d

/** Reads each line as `{ text }`, as soon as it ends. It splits bytes, so that one bad byte fails only its own line. */
export async function* readTextLines(input: InputFile, options: ReaderOptions): AsyncGenerator<Entry> {
  const notText = findWhyNotText(input.head, input.name, options.encoding)
  if (notText) throw new Error(`it is not lines of text (${notText.detail ?? notText.reason})`)
  const { head, bytes } = toUtf8Input(input, options)
  // Elsewhere a lone CR redraws a line, as a progress bar does, and ends none.
  const ending = input.file && head.includes(CR) && !head.includes(LF) ? CR : LF
  let number = 0
  for await (const line of splitBytes(bytes, ending)) {
    const place = `${input.name}:${++number}`
    if (!line || !isUtf8(line)) {
      yield { kind: 'broken', place, cause: line ? NOT_UTF8 : TOO_LARGE }
      continue
    }
    const raw = line.toString()
    const text = raw.replace(/^\ufeff|\r?\n$|\r$|\0/g, '')
    yield { kind: 'record', place, fields: { text }, raw: options.keepsRaw ? { text: raw } : undefined }
  }
}

/** Yields each line with its ending, or undefined for one that is too long to hold. */
async function* splitBytes(chunks: AsyncIterable<Buffer>, ending: number): AsyncGenerator<Buffer | undefined> {
  let pieces: Buffer[] = []
  let size = 0
  for await (const chunk of chunks) {
    for (let start = 0; start < chunk.length; ) {
      const end = chunk.indexOf(ending, start) + 1
      const piece = chunk.subarray(start, end || undefined)
      start += piece.length
      size += piece.length
      if (size <= LARGEST_RECORD) pieces.push(piece)
      if (end === 0) break
      yield size <= LARGEST_RECORD ? Buffer.concat(pieces) : undefined
      pieces = []
      size = 0
    }
  }
  if (size > 0) yield size <= LARGEST_RECORD ? Buffer.concat(pieces) : undefined
}
