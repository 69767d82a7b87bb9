import { createReadStream, createWriteStream } from 'node:fs'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pipeline, type Transform } from 'node:stream'
import { pipeline as copy } from 'node:stream/promises'
import { createGunzip } from 'node:zlib'
import { DecodeStream } from 'encoding-sniffer'
import type { Entry, Skip } from '../../stages/item/entry.ts'

export interface ReaderOptions {
  /** In place of the format that a file's name or content suggests. */
  format?: string
  /** A CSV's separator, in place of the one found. */
  delimiter?: string
  /** The line of a CSV's header, in place of the one found. */
  headerRow?: number
  /** For text without a byte-order mark. */
  encoding?: string
  /** Columns that are expected, which helps to find a CSV's header. */
  columns?: string[]
  warn?(message: string): void
}

export interface Input {
  /** What places begin with. */
  name: string
  /** Uncompressed. */
  bytes: AsyncIterable<Buffer>
  head: Buffer
  /** Set when `bytes` are exactly this regular file's. */
  file?: string
  /** Tells how much has been read, for a reader that does not go through `bytes`. */
  reached(share: number): void
  close(): void
}

/** Throws only when the rest of the input cannot be read. */
export type Reader = (input: Input, options: ReaderOptions) => AsyncIterable<Entry | Skip>

/** In characters. */
export const LARGEST_RECORD = 16 * 1024 * 1024
export const TOO_LARGE = 'is over the limit of 16 MiB for one record'

const GZIP = 0x1f8b

/** `size` is given for a regular file. The path `-` is standard input. */
export async function openInput(path: string, size: number | undefined, reached: Input['reached']): Promise<Input> {
  const stream = path === '-' ? process.stdin : createReadStream(path)
  async function* raw(): AsyncGenerator<Buffer> {
    let read = 0
    for await (const chunk of stream) {
      read += chunk.length
      if (size) reached(read / size)
      yield chunk
    }
  }
  const common = { name: path === '-' ? 'stdin' : path, reached, close: () => void stream.destroy() }
  const plain = await withHead(raw())
  if (plain.head.length < 2 || plain.head.readUInt16BE() !== GZIP) {
    return { ...plain, ...common, file: size === undefined ? undefined : path }
  }
  return { ...(await withHead(through(plain.bytes, createGunzip()))), ...common }
}

async function withHead(chunks: AsyncIterable<Buffer>): Promise<Pick<Input, 'head' | 'bytes'>> {
  const [first, bytes] = await peek(chunks, (seen) => Buffer.concat(seen).length >= 8)
  return { head: Buffer.concat(first), bytes }
}

/** The first values, and a sequence that still begins with them. */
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
  async function* all(): AsyncGenerator<T> {
    try {
      yield* seen
      yield* { [Symbol.asyncIterator]: () => iterator }
    } finally {
      await iterator.return?.()
    }
  }
  return [seen, all()]
}

export function decoding(encoding = 'utf-8'): { userEncoding: string; maxBytes: number } {
  return { userEncoding: encoding, maxBytes: 4 }
}

export async function* textOf({ name, bytes }: Input, { encoding, warn }: ReaderOptions): AsyncGenerator<string> {
  for await (const text of through<string>(bytes, new DecodeStream(decoding(encoding)))) {
    if (text.includes('\ufffd')) warn?.(`${name} has characters that could not be read; --encoding names its encoding`)
    yield text
  }
}

/** An error on the way reaches whoever iterates the result. */
function through<T = Buffer>(bytes: AsyncIterable<Buffer>, transform: Transform): AsyncIterable<T> {
  return pipeline(bytes, transform, () => {})
}

/** For a format whose index is at its end: a pipe or a gzipped file is first copied to a private temporary file. */
export async function* seekable<T>(input: Input, read: (path: string) => AsyncIterable<T>): AsyncGenerator<T> {
  if (input.file) return yield* read(input.file)
  const folder = await mkdtemp(join(tmpdir(), 'bouncer-'))
  try {
    await copy(input.bytes, createWriteStream(join(folder, 'input')))
    yield* read(join(folder, 'input'))
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
}
