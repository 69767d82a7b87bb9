import { writeFile } from 'node:fs'
import { open, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'
import type { DuckDBConnection } from '@duckdb/node-api'
import { literal, select } from './sql.ts'
import { preparePrivateLog } from './write-ahead-log.ts'

export const SEGMENT_BYTES = 16 * 1024 * 1024

/** Reads how many bytes of each journal are already in the store. */
export async function readFoldedOffsets(db: DuckDBConnection): Promise<Map<string, number>> {
  const rows = await select<{ journal: string; bytes: bigint }>(db, 'FROM store.folded')
  return new Map(rows.map(({ journal, bytes }) => [journal, Number(bytes)]))
}

export async function deleteFoldedOffset(db: DuckDBConnection, journal: string): Promise<void> {
  await db.run('DELETE FROM store.folded WHERE journal = $1', [journal])
}

/** Writes JSON lines to a scratch file that lasts until the segment is folded, and gives its path. */
export type SaveLines = (lines: Buffer) => Promise<string>

/** Folds a range of a file, a segment at a time. Each segment's rows commit together with the offset that they reach. */
export async function foldFile(
  db: DuckDBConnection,
  { name, path, from, to }: { name: string; path: string; from: number; to: number },
  scratch: string,
  buildInsertSql: (segment: Buffer, save: SaveLines) => Promise<string>,
): Promise<void> {
  const files: string[] = []
  async function save(lines: Buffer): Promise<string> {
    const file = join(scratch, `segment-${files.length}.jsonl`)
    files.push(file)
    // The `writeFile` of `fs/promises` writes in small pieces, each of which would wait for a turn of a busy event loop.
    await promisify(writeFile)(file, lines, { mode: 0o600 })
    return file
  }
  for await (const { segment, end } of readSegments(path, from, to)) {
    await db.run(`
      BEGIN;
      ${await buildInsertSql(segment, save)}
      DELETE FROM store.folded WHERE journal = ${literal(name)};
      INSERT INTO store.folded VALUES (${literal(name)}, ${end});
      COMMIT`)
    await preparePrivateLog(db)
    await Promise.all(files.splice(0).map((file) => rm(file)))
  }
}

/**
 * Yields whole lines from a range of a file, in a buffer that is used again. A last line with no line break is left, in
 * case its writer finishes it.
 */
async function* readSegments(path: string, from: number, to: number): AsyncGenerator<{ segment: Buffer; end: number }> {
  if (from >= to) return
  const file = await open(path)
  try {
    let buffer = Buffer.allocUnsafe(Math.min(to - from, SEGMENT_BYTES))
    for (let end = from; end < to; ) {
      const { bytesRead } = await file.read(buffer, 0, Math.min(buffer.length, to - end), end)
      const length = buffer.subarray(0, bytesRead).lastIndexOf('\n') + 1
      end += length
      if (length > 0) yield { segment: buffer.subarray(0, length), end }
      else if (bytesRead < buffer.length) return
      else buffer = Buffer.allocUnsafe(2 * buffer.length)
    }
  } finally {
    await file.close()
  }
}
