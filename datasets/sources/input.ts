import { createReadStream, createWriteStream } from 'node:fs'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pipeline, type Transform } from 'node:stream'
import { pipeline as copy } from 'node:stream/promises'
import { createGunzip } from 'node:zlib'
import { DecodeStream } from 'encoding-sniffer'
import type { Entry, Skip } from '../../stages/item/entry.ts'
import { checkUnpackedSize } from './packed/limit.ts'

export interface ReaderOptions {
  /** Overrides the format that a file's name or content suggests. */
  format?: string
  /** A CSV's separator, in place of the one found. */
  delimiter?: string
  /** The line of a CSV's header, in place of the one found. */
  headerRow?: number
  /** False for a CSV with no header. Its columns are then `column_1`, `column_2` and so on. */
  header?: boolean
  /** The name or position of a workbook's sheet, in place of the first. */
  sheet?: string
  /** The caller wants one item, so a JSON object or a text is never taken for a table. */
  asOneItem?: boolean
  /** The encoding of text that has no byte-order mark. */
  encoding?: string
  /** Columns that are expected, which helps to find a CSV's header. */
  columns?: string[]
  /** A record that is made of whole lines also gets `raw`. */
  keepsRaw?: boolean
  /** A table's blank rows are records too. */
  keepsBlankRows?: boolean
  warn?(message: string): void
}

export interface InputFile {
  /** The path, or `stdin`. Each entry's `place` begins with it. */
  name: string
  /** The name of the file inside a zip archive, which tells the format in place of `name`. */
  innerName?: string
  /** The whole content, uncompressed. */
  bytes: AsyncIterable<Buffer>
  /** The start of `bytes`, for detecting the format. */
  head: Buffer
  /** The path of a regular file that holds exactly `bytes`. Absent for a pipe or a compressed file. */
  file?: string
  /** For gzip: the file's size, or how much of a pipe has been read. */
  packedSize?(): number
  /** Tells how much has been read, for a reader that does not go through `bytes`. */
  reached(share: number): void
  close(): void
}

/** Throws only when the rest of the input cannot be read. */
export type Reader = (input: InputFile, options: ReaderOptions) => AsyncIterable<Entry | Skip>

/** The limit for one record, in characters. */
export const LARGEST_RECORD = 16 * 1024 * 1024
export const TOO_LARGE = 'is over the limit of 16 MiB for one record'

export const NOT_UTF8 = 'it has bytes that are not UTF-8; name its encoding, such as --encoding windows-1252'
export const COMPRESSED = /\.(?:gz|zst|zip)$/i

const GZIP = '1f8b'
const ZIP = '504b0304'
/** A frame of content, or the skippable frame that `pzstd` starts with. */
const ZSTD = /^(?:28b52ffd|5.2a4d18)/

/** `size` is given for a regular file. The path `-` is standard input. */
export async function openInput(
  path: string,
  size: number | undefined,
  reached: InputFile['reached'],
  { isLines = false } = {},
): Promise<InputFile> {
  if (size !== undefined && /\.zip$/i.test(path)) return openZipped(path, reached)
  const stream = path === '-' ? process.stdin : createReadStream(path)
  let read = 0
  async function* readChunks(): AsyncGenerator<Buffer> {
    for await (const chunk of stream) {
      read += chunk.length
      if (size) reached(read / size)
      yield chunk
    }
  }
  const common = { name: path === '-' ? 'stdin' : path, reached, close: () => void stream.destroy() }
  const plain = await peekHead(readChunks(), isLines)
  const magic = plain.head.toString('hex', 0, 4)
  if (magic.startsWith(GZIP)) {
    return { ...(await peekHead(pipeThrough(plain.bytes, createGunzip()))), ...common, packedSize: () => size ?? read }
  }
  if (ZSTD.test(magic)) {
    const { unpackZstd } = await import('./packed/zstd.ts')
    return { ...(await peekHead(unpackZstd(plain.bytes, size)).catch(closeAndThrow(common))), ...common }
  }
  return { ...plain, ...common, file: size === undefined ? undefined : path }
}

/** Makes a gzipped input throw once it has unpacked past the limit. The other kinds of packing always do. */
export function limitUnpackedSize(input: InputFile): InputFile {
  const { bytes, packedSize } = input
  async function* readWithinLimit(measurePacked: () => number): AsyncGenerator<Buffer> {
    let size = 0
    for await (const chunk of bytes) {
      size += chunk.length
      checkUnpackedSize(size, measurePacked())
      yield chunk
    }
  }
  return packedSize ? { ...input, bytes: readWithinLimit(packedSize) } : input
}

async function openZipped(path: string, reached: InputFile['reached']): Promise<InputFile> {
  const file = await (await import('./packed/only-file.ts')).openOnlyFile(path, reached)
  const content = await peekHead(file.bytes).catch(closeAndThrow(file))
  return { ...content, name: path, innerName: file.name, reached, close: file.close }
}

function closeAndThrow(input: Pick<InputFile, 'close'>): (error: unknown) => never {
  return (error) => {
    input.close()
    throw error
  }
}

/** In an input of lines, a short first line does not wait for a second. */
async function peekHead(chunks: AsyncIterable<Buffer>, isLines = false): Promise<Pick<InputFile, 'head' | 'bytes'>> {
  const isEnough = (head: Buffer): boolean => head.length >= 8 || (isLines && head.includes('\n'))
  const [first, bytes] = await peek(chunks, (seen) => isEnough(Buffer.concat(seen)))
  return { head: Buffer.concat(first), bytes }
}

/** Reads values until there are `enough`. Returns them, and the whole sequence from its start. */
export async function peek<T>(
  values: AsyncIterable<T>,
  enough: (seen: T[]) => boolean,
): Promise<[T[], AsyncIterable<T>]> {
  const iterator = values[Symbol.asyncIterator]()
  const seen: T[] = []
  while (!enough(seen)) {
    const next = await iterator.next()
    if (next.done) break
    seen.push(next.value)
  }
  async function* replay(): AsyncGenerator<T> {
    try {
      yield* seen
      yield* { [Symbol.asyncIterator]: () => iterator }
    } finally {
      await iterator.return?.()
    }
  }
  return [seen, replay()]
}

export function toDecodeOptions(encoding = 'utf-8'): { userEncoding: string; maxBytes: number } {
  return { userEncoding: encoding, maxBytes: 4 }
}

/** Whether UTF-8 is only assumed, since neither the user nor a byte-order mark of UTF-16 says otherwise. */
export function isTakenAsUtf8(head: Buffer, { encoding }: ReaderOptions): boolean {
  return encoding === undefined && !['fffe', 'feff'].includes(head.toString('hex', 0, 2))
}

/** Throws at bytes that are not the assumed UTF-8. Under an encoding that the user named, they become U+FFFD. */
export async function* decodeText({ head, bytes }: InputFile, options: ReaderOptions): AsyncGenerator<string> {
  if (head.toString('hex', 0, 4) === ZIP)
    throw new Error('it is a zip archive, such as an xlsx workbook; name it .xlsx or .zip')
  if (!isTakenAsUtf8(head, options))
    return yield* pipeThrough<string>(bytes, new DecodeStream(toDecodeOptions(options.encoding)))
  // An ASCII character in UTF-16 has a zero byte, which is also valid UTF-8.
  if (head.subarray(0, 2).includes(0))
    throw new Error('it is not UTF-8; for UTF-16, add --encoding utf-16le or utf-16be')
  const decoder = new TextDecoder('utf-8', { fatal: true })
  function decode(chunk?: Buffer): string {
    try {
      return decoder.decode(chunk, { stream: chunk !== undefined })
    } catch {
      throw new Error(NOT_UTF8)
    }
  }
  for await (const chunk of bytes) yield decode(chunk)
  yield decode()
}

/** The callback can ignore errors, because they also reach whoever iterates the result. */
function pipeThrough<T = Buffer>(bytes: AsyncIterable<Buffer>, transform: Transform): AsyncIterable<T> {
  return pipeline(bytes, transform, () => {})
}

/** For a format whose index is at its end: a pipe or a gzipped file is first copied to a private temporary file. */
export async function* readAsRegularFile<T>(
  input: Pick<InputFile, 'bytes' | 'file'>,
  read: (path: string) => AsyncIterable<T>,
): AsyncGenerator<T> {
  if (input.file) return yield* read(input.file)
  const folder = await mkdtemp(join(tmpdir(), 'bouncer-'))
  try {
    await copy(input.bytes, createWriteStream(join(folder, 'input')))
    yield* read(join(folder, 'input'))
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
}

/** Marks an item's `text` as partly unread, when there is a cause. */
export function toUnread(because: string | undefined): Entry['unread'] {
  return because ? { fields: ['text'], because } : undefined
}
