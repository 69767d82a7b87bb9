import { createReadStream } from 'node:fs'
import { readdir, rm, stat, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { DuckDBConnection } from '@duckdb/node-api'
import { RECORD_KINDS } from './journal.ts'
import { identifier, literal, select } from './sql.ts'

export const SEGMENT_BYTES = 16 * 1024 * 1024

export interface FoldOptions {
  journals: string
  scratch: string
  /** Whether a journal can no longer grow. */
  isClosed(name: string): boolean
  /** Leaves closed journals in place, for a fold into a copy of the store. */
  keep?: boolean
}

/** Moves every whole line of every journal into the attached store, each exactly once. */
export async function fold(db: DuckDBConnection, { journals, scratch, isClosed, keep }: FoldOptions): Promise<void> {
  const names = (await readdir(journals)).filter((name) => name.endsWith('.jsonl')).sort()
  const rows = await select<{ journal: string; bytes: bigint }>(db, 'FROM store.folded')
  const offsets = new Map(rows.map(({ journal, bytes }) => [journal, Number(bytes)]))

  for (const name of names) {
    const path = join(journals, name)
    // Asked first: a writer that is gone by now cannot add to what is measured next.
    const closed = isClosed(name)
    const { size } = await stat(path)
    for await (const { lines, end } of segments(path, offsets.get(name) ?? 0, size)) {
      const file = join(scratch, 'segment.jsonl')
      await writeFile(file, lines)
      await insert(db, file, lines, name, end)
      await rm(file)
    }
    if (!closed) continue
    await markKilled(db, name.slice(0, name.indexOf('.')))
    if (keep) continue
    await rm(path)
    await db.run('DELETE FROM store.folded WHERE journal = $1', [name])
  }
}

/** Whole lines from a range of a file. A torn last line is left for later, or for good. */
async function* segments(path: string, from: number, to: number): AsyncGenerator<{ lines: Buffer[]; end: number }> {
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
    heldBytes = byteCount(held)
    yield { lines, end: position - heldBytes }
  }
}

function byteCount(buffers: Buffer[]): number {
  return buffers.reduce((sum, { length }) => sum + length, 0)
}

/** The rows and the offset they reach commit together. */
async function insert(
  db: DuckDBConnection,
  file: string,
  lines: Buffer[],
  journal: string,
  end: number,
): Promise<void> {
  await db.run(`
    BEGIN;
    CREATE TEMP TABLE segment AS FROM read_json(
      ${literal(file)}, format = 'newline_delimited', columns = {${await recordTypes(db)}},
      maximum_object_size = ${byteCount(lines)}, ignore_errors = true
    );
    ${RECORD_KINDS.map((kind) => `INSERT INTO store.${kind} SELECT ${kind}.* FROM segment WHERE ${kind} IS NOT NULL;`).join('\n')}
    DROP TABLE segment;
    DELETE FROM store.folded WHERE journal = ${literal(journal)};
    INSERT INTO store.folded VALUES (${literal(journal)}, ${end});
    COMMIT`)
}

/** A record has its table's columns, so a journal from before a column was added still folds. */
async function recordTypes(db: DuckDBConnection): Promise<string> {
  const types: string[] = []
  for (const kind of RECORD_KINDS) {
    const columns = await select<{ column_name: string; column_type: string }>(db, `DESCRIBE store.${kind}`)
    const fields = columns.map((column) => `${identifier(column.column_name)} ${column.column_type}`)
    types.push(`${kind}: ${literal(`STRUCT(${fields.join(', ')})`)}`)
  }
  return types.join(', ')
}

async function markKilled(db: DuckDBConnection, runId: string): Promise<void> {
  await db.run(
    `INSERT INTO store.run_end (run_id, status)
     SELECT run_id, 'killed' FROM store.run_start ANTI JOIN store.run_end USING (run_id) WHERE run_id = $1`,
    [runId],
  )
}
