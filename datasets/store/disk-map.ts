import { hash } from 'node:crypto'
import type { DuckDBConnection } from '@duckdb/node-api'
import { SpillFile } from './spill-file.ts'

/** Chains stay short up to tens of millions of entries. */
const BUCKETS = 2 ** 21
const BUCKETS_PER_PAGE = 2 ** 12
const KEY_LENGTH = 32
/** Each entry starts with a link to the bucket's previous entry: its position in the file, then its length. */
const POSITION_BYTES = 6
const LENGTH_BYTES = 4
const LINK_BYTES = POSITION_BYTES + LENGTH_BYTES

/** A hash table from `hashKey` keys to texts, kept in a scratch file with fixed memory. A key may have several texts. */
export class DiskMap {
  private readonly file: SpillFile
  /** For each bucket, the link to its newest entry. A page is made on first use, so a small run allocates little. */
  private readonly pages: (Buffer | undefined)[] = new Array(BUCKETS / BUCKETS_PER_PAGE)

  constructor(path: string) {
    this.file = new SpillFile(path)
  }

  /** `key` is `KEY_LENGTH` hexadecimal digits. */
  add(key: string, text: string): void {
    const { page, offset } = findBucket(key)
    this.pages[page] ??= Buffer.alloc(BUCKETS_PER_PAGE * LINK_BYTES)
    const heads = this.pages[page]
    const position = this.file.size
    const length = LINK_BYTES + KEY_LENGTH + Buffer.byteLength(text)
    const [bytes, at] = this.file.extend(length)
    for (let byte = 0; byte < LINK_BYTES; byte++) bytes[at + byte] = heads[offset + byte] as number
    bytes.write(key + text, at + LINK_BYTES)
    heads.writeUIntLE(position, offset, POSITION_BYTES)
    heads.writeUIntLE(length, offset + POSITION_BYTES, LENGTH_BYTES)
  }

  /** Returns a key's texts, oldest first. */
  get(key: string): string[] {
    const { page, offset } = findBucket(key)
    const heads = this.pages[page]
    const texts: string[] = []
    let entry = heads && this.readLinkedEntry(heads, offset)
    while (entry) {
      const textStart = LINK_BYTES + KEY_LENGTH
      if (entry.toString('latin1', LINK_BYTES, textStart) === key) texts.unshift(entry.toString('utf8', textStart))
      entry = this.readLinkedEntry(entry, 0)
    }
    return texts
  }

  /** Adds a query's rows. Its one column is a key followed by a text. */
  async load(db: DuckDBConnection, query: string): Promise<void> {
    const result = await db.stream(query)
    for await (const chunk of result) {
      for (const line of chunk.getColumnValues(0) as string[])
        this.add(line.slice(0, KEY_LENGTH), line.slice(KEY_LENGTH))
    }
  }

  close(): void {
    this.file.close()
  }

  /** Follows the link at an offset of `bytes`. A length of zero ends the chain. */
  private readLinkedEntry(bytes: Buffer, offset: number): Buffer | undefined {
    const length = bytes.readUIntLE(offset + POSITION_BYTES, LENGTH_BYTES)
    return length > 0 ? this.file.read(bytes.readUIntLE(offset, POSITION_BYTES), length) : undefined
  }
}

function findBucket(key: string): { page: number; offset: number } {
  const bucket = Number.parseInt(key.slice(0, 6), 16) % BUCKETS
  return { page: Math.floor(bucket / BUCKETS_PER_PAGE), offset: (bucket % BUCKETS_PER_PAGE) * LINK_BYTES }
}

export const hashKey = (text: string): string => hash('sha256', text).slice(0, KEY_LENGTH)
