import { writeFile } from 'node:fs'
import { open, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'
import type { DuckDBConnection } from '@duckdb/node-api'
import { literal, select } from './sql.ts'
import { countFoldedBytesSql } from './tails.ts'
import { preparePrivateLog } from './write-ahead-log.ts'

export const SEGMENT_BYTES = 16 * 1024 * 1024
/** Files share a segment up to this size. */
const SHARED_BYTES = 1024 * 1024

/** Reads how many bytes of each journal are already in the store. */
export async function readFoldedOffsets(db: DuckDBConnection): Promise<Map<string, number>> {
  const rows = await select<{ journal: string; bytes: bigint }>(db, 'FROM store.folded')
  return new Map(rows.map(({ journal, bytes }) => [journal, Number(bytes)]))
}

/** Removes files whose lines are all in the store. A file goes before its offset, or a kill would have it folded again. */
export async function removeFolded(db: DuckDBConnection, files: Range[]): Promise<void> {
  if (files.length === 0) return
  for (const { path } of files) await rm(path)
  await db.run(`DELETE FROM store.folded WHERE journal IN (${files.map(({ name }) => literal(name))})`)
}

/** Writes JSON lines to a scratch file that lasts until the segment is folded, and gives its path. */
export type SaveLines = (lines: Buffer) => Promise<string>

/** The part of a file that is not yet in the store. `name` is its key in `store.folded`. */
export interface Range {
  name: string
  path: string
  from: number
  to: number
}

/**
 * Folds ranges of files, a segment at a time. Each segment's rows commit together with the offsets that they reach. Small
 * files share a segment, since planning its inserts takes far longer than a few rows do.
 */
export async function foldFiles(
  db: DuckDBConnection,
  ranges: Range[],
  scratch: string,
  buildInsertSql: (segment: Buffer, save: SaveLines, names: string[]) => Promise<string>,
): Promise<void> {
  const files: string[] = []
  async function save(lines: Buffer): Promise<string> {
    const file = join(scratch, `segment-${files.length}.jsonl`)
    files.push(file)
    // The `writeFile` of `fs/promises` writes in small pieces, each of which would wait for a turn of a busy event loop.
    await promisify(writeFile)(file, lines, { mode: 0o600 })
    return file
  }
  for await (const pieces of readSegments(ranges)) {
    const segment = pieces.length > 1 ? Buffer.concat(pieces.map(({ lines }) => lines)) : (pieces[0] as Piece).lines
    const names = pieces.map(({ name }) => name)
    await db.run(`
      BEGIN;
      ${await buildInsertSql(segment, save, names)}
      DELETE FROM store.folded WHERE journal IN (${names.map(literal)});
      INSERT INTO store.folded VALUES ${pieces.map(({ name, end }) => `(${literal(name)}, ${end})`)};
      ${countFoldedBytesSql(segment.length)}
      COMMIT`)
    await preparePrivateLog(db)
    await Promise.all(files.splice(0).map((file) => rm(file)))
  }
}

/** Whole lines of one file, and the offset after them. */
interface Piece {
  name: string
  lines: Buffer
  end: number
}

async function* readSegments(ranges: Range[]): AsyncGenerator<Piece[]> {
  let shared: Piece[] = []
  let sharedBytes = 0
  for (const range of ranges) {
    const bytes = range.to - range.from
    if (shared.length > 0 && sharedBytes + bytes > SHARED_BYTES) {
      yield shared
      shared = []
      sharedBytes = 0
    }
    for await (const piece of readPieces(range)) {
      if (bytes > SHARED_BYTES) yield [piece]
      else shared.push(piece)
    }
    if (bytes <= SHARED_BYTES) sharedBytes += bytes
  }
  if (shared.length > 0) yield shared
}

/**
 * Yields whole lines from a range of a file, in a buffer that is used again. A last line with no line break is left, in
 * case its writer finishes it.
 */
async function* readPieces({ name, path, from, to }: Range): AsyncGenerator<Piece> {
  if (from >= to) return
  const file = await open(path)
  try {
    let buffer = Buffer.allocUnsafe(Math.min(to - from, SEGMENT_BYTES))
    for (let end = from; ; ) {
      const { bytesRead } = await file.read(buffer, 0, Math.min(buffer.length, to - end), end)
      const isLast = bytesRead < buffer.length || end + bytesRead === to
      const length = buffer.subarray(0, bytesRead).lastIndexOf('\n') + 1
      end += length
      if (length > 0) yield { name, lines: buffer.subarray(0, length), end }
      if (isLast) return
      if (length === 0) buffer = Buffer.allocUnsafe(2 * buffer.length)
    }
  } finally {
    await file.close()
  }
}
