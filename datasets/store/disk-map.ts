import { hash } from 'node:crypto'
import type { DuckDBConnection } from '@duckdb/node-api'
import { SpillFile } from './spill-file.ts'

/** Chains stay short up to tens of millions of entries. Pages that are never touched take no memory. */
const BUCKETS = 2 ** 21
const KEY_LENGTH = 32
/** Each entry starts with a link to the bucket's previous entry: its position in the file, then its length. */
const POSITION_BYTES = 6
const LENGTH_BYTES = 4
const LINK_BYTES = POSITION_BYTES + LENGTH_BYTES

/** A hash table from `hashKey` keys to texts, kept in a scratch file with fixed memory. A key may have several texts. */
export class DiskMap {
  private readonly file: SpillFile
  /** For each bucket, the link to its newest entry. */
  private readonly heads = Buffer.alloc(BUCKETS * LINK_BYTES)

  constructor(path: string) {
    this.file = new SpillFile(path)
  }

  /** `key` is `KEY_LENGTH` hexadecimal digits. */
  add(key: string, text: string): void {
    const head = findBucketOffset(key)
    const position = this.file.size
    const length = LINK_BYTES + KEY_LENGTH + Buffer.byteLength(text)
    const [bytes, at] = this.file.extend(length)
    for (let byte = 0; byte < LINK_BYTES; byte++) bytes[at + byte] = this.heads[head + byte] as number
    bytes.write(key + text, at + LINK_BYTES)
    this.heads.writeUIntLE(position, head, POSITION_BYTES)
    this.heads.writeUIntLE(length, head + POSITION_BYTES, LENGTH_BYTES)
  }

  /** Returns a key's texts, oldest first. */
  get(key: string): string[] {
    const texts: string[] = []
    let entry = this.readLinkedEntry(this.heads, findBucketOffset(key))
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

const findBucketOffset = (key: string): number => (Number.parseInt(key.slice(0, 6), 16) % BUCKETS) * LINK_BYTES

export const hashKey = (text: string): string => hash('sha256', text).slice(0, KEY_LENGTH)
