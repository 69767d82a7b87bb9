import { isUtf8 } from 'node:buffer'
import { readFileSync, statSync } from 'node:fs'
import { basename } from 'node:path'
import { decodeBuffer } from 'encoding-sniffer'
import type { Entry, Skip } from '../../stages/item/entry.ts'
import { findWhyNotText } from './binary.ts'
import { findDocumentFormat } from './documents/formats.ts'
import type { DocumentText } from './documents/messages.ts'
import {
  COMPRESSED,
  type InputFile,
  isTakenAsUtf8,
  LARGEST_RECORD,
  NOT_UTF8,
  openInput,
  type ReaderOptions,
  toDecodeOptions,
  toUnread,
} from './input.ts'
import { NotOneFileError } from './packed/not-one-file.ts'
import { toUnreadableSkip } from './walk.ts'

/** Up to this size a file is read in one call, which is quicker than a stream. */
const SMALL_FILE = 1024 * 1024

/** Reads a file as one item, or returns the reason to skip it. */
export async function readWholeFile(path: string, id: string, options: ReaderOptions): Promise<Entry | Skip> {
  let input: InputFile | undefined
  try {
    const { size } = statSync(path)
    const bytes = size <= SMALL_FILE && !COMPRESSED.test(path) ? readFileSync(path) : undefined
    if (bytes && !findDocumentFormat(path, bytes, options.format)) return await toEntry(bytes, id, path, options)
    input = await openInput(path, size, () => {})
    return await readAsOneItem(input, id, options)
  } catch (error) {
    if (error instanceof NotOneFileError) return { place: path, reason: 'binary', detail: 'a zip archive' }
    return toUnreadableSkip(path, error)
  } finally {
    input?.close()
  }
}

/** The reader of a file that holds no records. */
export async function* readText(input: InputFile, options: ReaderOptions): AsyncGenerator<Entry | Skip> {
  yield readAsOneItem(input, input.name, options)
}

async function readAsOneItem(input: InputFile, id: string, options: ReaderOptions): Promise<Entry | Skip> {
  const name = input.innerName ?? input.name
  const format = findDocumentFormat(name, input.head, options.format)
  if (format) return (await import('./documents/index.ts')).readDocument(input, format, id, options)
  return toEntry(await readPastLimit(input), id, input.name, options, name)
}

/** Reads all the bytes, or stops just past the limit for one record. */
async function readPastLimit({ bytes }: InputFile): Promise<Buffer> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of bytes) {
    chunks.push(chunk)
    size += chunk.length
    if (size > LARGEST_RECORD) break
  }
  return Buffer.concat(chunks)
}

async function toEntry(
  bytes: Buffer,
  id: string,
  place: string,
  options: ReaderOptions,
  name = id,
): Promise<Entry | Skip> {
  // A binary file is `binary` at any size, since `too large` and `unreadable` mean that text went unjudged.
  const notText = findWhyNotText(bytes, name, options.encoding)
  if (notText) return { place, ...notText }
  if (bytes.length > LARGEST_RECORD) return { place, reason: 'too large', detail: 'over 16 MiB' }
  const isEmail = options.format ? options.format === 'email' : /\.eml$/i.test(name.replace(COMPRESSED, ''))
  if (!isEmail && isTakenAsUtf8(bytes, options) && !isUtf8(bytes))
    return { place, reason: 'unreadable', detail: NOT_UTF8 }
  const { text, lacks }: DocumentText = isEmail
    ? await (await import('./email.ts')).extractEmailText(bytes, options.encoding)
    : { text: decodeBuffer(bytes, toDecodeOptions(options.encoding)).replaceAll('\0', '') }
  return { kind: 'file', place, fields: { path: id, name: basename(id), text }, unread: toUnread(lacks) }
}
