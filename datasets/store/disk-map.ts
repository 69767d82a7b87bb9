import { hash } from 'node:crypto'
import type { DuckDBConnection } from '@duckdb/node-api'
import { SpillFile } from './spill-file.ts'

/** Chains stay short up to tens of millions of entries. Pages that are never touched take no memory. */
const BUCKETS = 2 ** 21
const KEY_LENGTH = 32
/** In front of each entry: where the bucket's previous entry starts, and its length. */
const [POSITION_BYTES, LENGTH_BYTES] = [6, 4]
const LINK_BYTES = POSITION_BYTES + LENGTH_BYTES

/** Texts by digest, in a scratch file and a fixed amount of memory. A key may be given several texts. */
export class DiskMap {
  private readonly file: SpillFile
  /** By bucket, the link to its newest entry. */
  private readonly heads = Buffer.alloc(BUCKETS * LINK_BYTES)

  constructor(path: string) {
    this.file = new SpillFile(path)
  }

  /** `key` is `KEY_LENGTH` hexadecimal digits. */
  add(key: string, text: string): void {
    const head = findBucketOffset(key)
    const [place, length] = [this.file.size, LINK_BYTES + KEY_LENGTH + Buffer.byteLength(text)]
    const [bytes, at] = this.file.extend(length)
    for (let byte = 0; byte < LINK_BYTES; byte++) bytes[at + byte] = this.heads[head + byte] as number
    bytes.write(key + text, at + LINK_BYTES)
    this.heads.writeUIntLE(place, head, POSITION_BYTES)
    this.heads.writeUIntLE(length, head + POSITION_BYTES, LENGTH_BYTES)
  }

  /** Oldest first. */
  get(key: string): string[] {
    const texts: string[] = []
    for (
      let [link, at] = [this.heads as Buffer, findBucketOffset(key)];
      link.readUIntLE(at + POSITION_BYTES, LENGTH_BYTES) > 0;
      at = 0
    ) {
      link = this.file.read(link.readUIntLE(at, POSITION_BYTES), link.readUIntLE(at + POSITION_BYTES, LENGTH_BYTES))
      if (link.toString('latin1', LINK_BYTES, LINK_BYTES + KEY_LENGTH) === key)
        texts.unshift(link.toString('utf8', LINK_BYTES + KEY_LENGTH))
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
}

const findBucketOffset = (key: string): number => (Number.parseInt(key.slice(0, 6), 16) % BUCKETS) * LINK_BYTES

export const hashKey = (text: string): string => hash('sha256', text).slice(0, KEY_LENGTH)
