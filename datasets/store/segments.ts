import { createReadStream } from 'node:fs'
import { rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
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
  for await (const { lines, end } of readSegments(path, from, to)) {
    await writeFile(file, lines, { mode: 0o600 })
    await db.run(`
      BEGIN;
      ${buildInsertSql(file, countBytes(lines))}
      DELETE FROM store.folded WHERE journal = ${literal(name)};
      INSERT INTO store.folded VALUES (${literal(name)}, ${end});
      COMMIT`)
    await preparePrivateLog(db)
    await rm(file)
  }
}

/** Yields whole lines from a range of a file. A last line with no line break is left, in case its writer finishes it. */
async function* readSegments(path: string, from: number, to: number): AsyncGenerator<{ lines: Buffer[]; end: number }> {
  if (from >= to) return
  let held: Buffer[] = []
  let heldBytes = 0
  let position = from
  for await (const chunk of createReadStream(path, { start: from, end: to - 1, highWaterMark: 1024 * 1024 })) {
    const buffer = chunk as Buffer
    position += buffer.length
    held.push(buffer)
    heldBytes += buffer.length
    if (heldBytes < SEGMENT_BYTES && position < to) continue
    const last = held.findLastIndex((each) => each.includes('\n'))
    const split = held[last]
    if (!split) continue
    const cut = split.lastIndexOf('\n') + 1
    const lines = [...held.slice(0, last), split.subarray(0, cut)]
    held = [split.subarray(cut), ...held.slice(last + 1)]
    heldBytes = countBytes(held)
    yield { lines, end: position - heldBytes }
  }
}

function countBytes(buffers: Buffer[]): number {
  return buffers.reduce((sum, { length }) => sum + length, 0)
}
