import { statSync } from 'node:fs'
import { basename, resolve } from 'node:path'
import type { Entry } from '../../../stages/item/entry.ts'
import { type InputFile, LARGEST_RECORD, type ReaderOptions, readAsRegularFile } from '../input.ts'
import { isLfsPointer, LFS_POINTER } from '../misnamed.ts'
import { checkOfficeFile } from '../packed/office.ts'
import type { DocumentFormat } from './formats.ts'
import type { DocumentText } from './messages.ts'
import { extractApart } from './reader-process.ts'

const MIB = 1024 * 1024
const LARGEST_FILE = { pdf: 128 * MIB, docx: 128 * MIB, html: 16 * MIB, xlsx: 128 * MIB }

/** Reads a document's text as one item. A document that gives none gets a failed row with the cause. */
export async function readDocument(
  input: InputFile,
  format: DocumentFormat,
  id: string,
  options: ReaderOptions,
): Promise<Entry> {
  const place = input.name
  async function* extract(path: string): AsyncGenerator<DocumentText> {
    checkSize(statSync(path).size, format)
    if (format === 'xlsx') return yield* (await import('../xlsx/as-text.ts')).streamWorkbookText(path, options.sheet)
    yield await extractApart({ path: resolve(path), format, encoding: options.encoding })
  }
  try {
    if (isLfsPointer(input.head)) throw new Error(LFS_POINTER)
    if (format === 'docx' || format === 'xlsx') checkOfficeFile(input.head, format)
    let text = ''
    let lacks: string | undefined
    for await (const piece of readAsRegularFile({ ...input, bytes: limitSize(input.bytes, format) }, extract)) {
      text += piece.text
      lacks ??= piece.lacks
      if (text.length > LARGEST_RECORD) throw new Error('its text is over the limit of 16 MiB for one item')
    }
    if (lacks) options.warn?.(`${place}: ${lacks}`)
    const unread = lacks ? { fields: ['text'], because: lacks } : undefined
    return { kind: 'file', place, fields: { path: id, name: basename(id), text }, unread }
  } catch (error) {
    return { kind: 'broken', place, cause: `cannot be read: ${(error as Error).message}` }
  }
}

async function* limitSize(bytes: AsyncIterable<Buffer>, format: DocumentFormat): AsyncGenerator<Buffer> {
  let size = 0
  for await (const chunk of bytes) {
    size += chunk.length
    checkSize(size, format)
    yield chunk
  }
}

function checkSize(size: number, format: DocumentFormat): void {
  const limit = LARGEST_FILE[format]
  if (size > limit) throw new Error(`it is over the limit of ${limit / MIB} MiB for one ${format} document`)
}
