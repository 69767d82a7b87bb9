import { statSync } from 'node:fs'
import { basename, resolve } from 'node:path'
import type { Entry } from '../../../stages/item/entry.ts'
import { type InputFile, LARGEST_RECORD, type ReaderOptions, readAsRegularFile, toUnread } from '../input.ts'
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
  try {
    const { text, lacks } = await extractDocument(input, format, options)
    if (lacks) options.warn?.(`${place}: ${lacks}`)
    return { kind: 'file', place, fields: { path: id, name: basename(id), text }, unread: toUnread(lacks) }
  } catch (error) {
    return { kind: 'broken', place, cause: `cannot be read: ${(error as Error).message}` }
  }
}

/** Throws with the cause when the document gives no text. */
export async function extractDocument(
  { bytes, head, file }: Pick<InputFile, 'bytes' | 'head' | 'file'>,
  format: DocumentFormat,
  { sheet, encoding }: ReaderOptions,
): Promise<DocumentText> {
  async function* extract(path: string): AsyncGenerator<DocumentText> {
    checkSize(statSync(path).size, format)
    if (format === 'xlsx') return yield* (await import('../xlsx/as-text.ts')).streamWorkbookText(path, sheet)
    yield await extractApart({ path: resolve(path), format, encoding })
  }
  if (isLfsPointer(head)) throw new Error(LFS_POINTER)
  if (format === 'docx' || format === 'xlsx') checkOfficeFile(head, format)
  const whole: DocumentText = { text: '' }
  for await (const piece of readAsRegularFile({ file, bytes: limitSize(bytes, format) }, extract)) {
    whole.text += piece.text
    whole.lacks ??= piece.lacks
    if (whole.text.length > LARGEST_RECORD) throw new Error('its text is over the limit of 16 MiB for one item')
  }
  return whole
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
