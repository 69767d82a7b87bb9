import { isUtf8 } from 'node:buffer'
import { readFileSync, statSync } from 'node:fs'
import { basename } from 'node:path'
import { decodeBuffer } from 'encoding-sniffer'
import type { Entry, Skip } from '../../stages/item/entry.ts'
import { findWhyNotText } from './binary.ts'
import {
  COMPRESSED,
  type InputFile,
  isTakenAsUtf8,
  LARGEST_RECORD,
  NOT_UTF8,
  openInput,
  type ReaderOptions,
  toDecodeOptions,
} from './input.ts'
import { toUnreadableSkip } from './walk.ts'

/** Up to this size a file is read in one call, which is quicker than a stream. */
const SMALL_FILE = 1024 * 1024

/** Reads a file as one item, or returns the reason to skip it. */
export async function readWholeFile(path: string, id: string, options: ReaderOptions): Promise<Entry | Skip> {
  let input: InputFile | undefined
  try {
    const { size } = statSync(path)
    if (size <= SMALL_FILE && !COMPRESSED.test(path)) return await toEntry(readFileSync(path), id, path, options)
    input = await openInput(path, size, () => {})
    return await toEntry(await readPastLimit(input), id, path, options)
  } catch (error) {
    return toUnreadableSkip(path, error)
  } finally {
    input?.close()
  }
}

/** The reader of a file that holds no records. */
export async function* readText(input: InputFile, options: ReaderOptions): AsyncGenerator<Entry | Skip> {
  yield toEntry(await readPastLimit(input), input.name, input.name, options)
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

async function toEntry(bytes: Buffer, id: string, place: string, options: ReaderOptions): Promise<Entry | Skip> {
  // A binary file is `binary` at any size, since `too large` and `unreadable` mean that text went unjudged.
  const notText = findWhyNotText(bytes, id, options.encoding)
  if (notText) return { place, ...notText }
  if (bytes.length > LARGEST_RECORD) return { place, reason: 'too large', detail: 'over 16 MiB' }
  const isEmail = options.format ? options.format === 'email' : /\.eml$/i.test(id.replace(COMPRESSED, ''))
  if (!isEmail && isTakenAsUtf8(bytes, options) && !isUtf8(bytes))
    return { place, reason: 'unreadable', detail: NOT_UTF8 }
  const text = isEmail
    ? await (await import('./email.ts')).extractEmailText(bytes, options.encoding)
    : decodeBuffer(bytes, toDecodeOptions(options.encoding)).replaceAll('\0', '')
  return { kind: 'file', place, fields: { path: id, name: basename(id), text } }
}
