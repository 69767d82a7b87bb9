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

/** Folds a range of a file, a segment at a time. Each segment's rows commit together with the offset that they reach. */
export async function foldFile(
  db: DuckDBConnection,
  { name, path, from, to }: { name: string; path: string; from: number; to: number },
  scratch: string,
  buildInsertSql: (file: string, bytes: number) => string,
): Promise<void> {
  const file = join(scratch, 'segment.jsonl')
  for await (const { bytes, end } of copySegments(path, from, to, file)) {
    await db.run(`
      BEGIN;
      ${buildInsertSql(file, bytes)}
      DELETE FROM store.folded WHERE journal = ${literal(name)};
      INSERT INTO store.folded VALUES (${literal(name)}, ${end});
      COMMIT`)
    await preparePrivateLog(db)
    await rm(file)
  }
}

/**
 * Copies whole lines from a range of a file to `target`, and yields after each segment. A last line with no line break
 * is left, in case its writer finishes it.
 */
async function* copySegments(
  path: string,
  from: number,
  to: number,
  target: string,
): AsyncGenerator<{ bytes: number; end: number }> {
  if (from >= to) return
  const source = await open(path)
  try {
    let buffer = Buffer.allocUnsafe(Math.min(to - from, SEGMENT_BYTES))
    for (let end = from; end < to; ) {
      const { bytesRead } = await source.read(buffer, 0, Math.min(buffer.length, to - end), end)
      const bytes = buffer.subarray(0, bytesRead).lastIndexOf('\n') + 1
      if (bytes === 0 && bytesRead < buffer.length) return
      if (bytes === 0) {
        buffer = Buffer.allocUnsafe(2 * buffer.length)
        continue
      }
      // One write, since each call waits for a turn of a busy event loop.
      await promisify(writeFile)(target, buffer.subarray(0, bytes), { mode: 0o600 })
      end += bytes
      yield { bytes, end }
    }
  } finally {
    await source.close()
  }
}
