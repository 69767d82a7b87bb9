import { basename } from 'node:path'
import { decodeBuffer } from 'encoding-sniffer'
import type { Entry, Skip } from '../../stages/item/entry.ts'
import { decoding, type Input, type ReaderOptions } from './input.ts'

export const LARGEST_FILE = 1024 * 1024

export function tooLarge(place: string): Skip {
  return { place, reason: 'too large', detail: 'over 1 MiB' }
}

/** A whole file as one item, or why it cannot be one. */
export async function textFile(
  bytes: Buffer,
  id: string,
  place: string,
  options: ReaderOptions,
): Promise<Entry | Skip> {
  const decoded = decodeBuffer(bytes, decoding(options.encoding))
  // A PDF's first pages can be free of zero bytes.
  if (decoded.startsWith('%PDF-')) return { place, reason: 'binary', detail: 'a PDF; --extract names a converter' }
  if (decoded.slice(0, 4096).includes('\0')) return { place, reason: 'binary' }
  const isEmail = options.format ? options.format === 'email' : /\.eml$/i.test(id)
  const text = isEmail ? await (await import('./email.ts')).emailText(bytes) : decoded
  return { kind: 'file', place, fields: { path: id, name: basename(id), text } }
}

/** The reader of a file that holds no records. */
export async function* text({ name, bytes }: Input, options: ReaderOptions): AsyncGenerator<Entry | Skip> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of bytes) {
    size += chunk.length
    if (size > LARGEST_FILE) return yield tooLarge(name)
    chunks.push(chunk)
  }
  yield textFile(Buffer.concat(chunks), name, name, options)
}
