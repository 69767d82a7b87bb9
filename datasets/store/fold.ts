// A run appends its records to a journal file. To fold a journal is to copy its new lines into the DuckDB store.

import { existsSync } from 'node:fs'
import { readdir, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import type { DuckDBConnection } from '@duckdb/node-api'
import type { OwnerState } from '../../util/owner.ts'
import { LABEL_KEY } from '../labels/given.ts'
import { updateCorrections } from './corrections.ts'
import { assignMissingJobs } from './jobs.ts'
import { HELD_SUFFIX, RECORD_KINDS, type RecordKind, splitByKind } from './journal.ts'
import { deleteFoldedOffset, foldFile, readFoldedOffsets, type SaveLines } from './segments.ts'
import { filePathSql, identifier, literal, readColumnTypes, select } from './sql.ts'
import { insertJudgmentsSql } from './texts.ts'

export interface FoldOptions {
  journals: string
  scratch: string
  /** Says whether the process that writes a journal is still alive. */
  checkWriter(name: string): OwnerState
  /** Removes no journal. A fold into a copy of the store sets it, since the real store still needs them. */
  keepJournals?: boolean
}

/** Moves every whole line of every run's journal into the attached store, each exactly once. */
export async function foldJournals(
  db: DuckDBConnection,
  { journals, scratch, checkWriter, keepJournals: keep }: FoldOptions,
): Promise<void> {
  const names = (await readdir(journals)).filter((name) => name.endsWith('.jsonl')).sort()
  if (names.length === 0) return
  const offsets = await readFoldedOffsets(db)
  const columns = await readRecordColumns(db)
  const finished: string[] = []

  for (const name of names) {
    const path = join(journals, name)
    const runId = name.slice(0, name.indexOf('.'))
    const isHeld = name.startsWith(runId + HELD_SUFFIX)
    // A held journal has the rows that wait for a target's cuts. A run that ends writes their final form and removes it,
    // so it is folded only if it is still there after the run's end, as when the run was killed.
    if (isHeld && !((await hasEnded(db, runId)) && existsSync(path))) continue
    // The writer is checked before the size is read: if it has ended by now, that size is final.
    const writer = checkWriter(name)
    const { size } = await stat(path)
    const range = { name, path, from: offsets.get(name) ?? 0, to: size }
    await foldFile(db, range, scratch, (segment, save) => buildSegmentSql(segment, save, { columns, runId, isHeld }))
    await assignMissingJobs(db)
    if (writer === 'alive') continue
    await markKilled(db, runId)
    // An `unknown` writer may be alive, so its journal stays. If it later ends its run, that end replaces `killed`.
    if (!keep && writer !== 'unknown') finished.push(name)
  }
  // The journals go last. While one is left, the next reader folds again, and so finishes an update that was cut short.
  await db.run('BEGIN')
  await updateCorrections(db, scratch)
  await db.run('COMMIT')
  for (const name of finished) {
    await rm(join(journals, name))
    await deleteFoldedOffset(db, name)
  }
}

interface FoldedJournal {
  columns: Record<RecordKind, { name: string; type: string }[]>
  runId: string
  isHeld: boolean
}

/** Gives the SQL that inserts one segment of a journal. Each kind of record gets a file, since DuckDB reads a mixture slowly. */
async function buildSegmentSql(segment: Buffer, save: SaveLines, journal: FoldedJournal): Promise<string> {
  const byKind = splitByKind(segment)
  const inserts = RECORD_KINDS.filter((kind) => byKind[kind].length > 0).map(async (kind) => {
    const lines = byKind[kind]
    const longest = lines.reduce((most, { length }) => Math.max(most, length), 1)
    const columns = journal.columns[kind].map(({ name, type }) => `${identifier(name)}: ${literal(type)}`)
    // A column that an older journal lacks is read as null. So are all of a damaged line's, but no record lacks the first.
    const rows = `(
      FROM read_json(
        ${filePathSql(await save(Buffer.concat(lines)))}, format = 'newline_delimited', columns = {${columns}},
        maximum_object_size = ${longest}, ignore_errors = true
      ) WHERE #1 IS NOT NULL
    )`
    return buildInsertSql(kind, rows, journal)
  })
  return (await Promise.all(inserts)).join('\n')
}

function buildInsertSql(kind: RecordKind, rows: string, { runId, isHeld }: FoldedJournal): string {
  switch (kind) {
    case 'run_end':
      return `
        DELETE FROM store.run_end WHERE status = 'killed' AND run_id IN (SELECT run_id FROM ${rows});
        INSERT INTO store.run_end ${rows};`
    case 'judgment': {
      // A held row is left out if its final form is already stored.
      const written = `SELECT seq FROM store.judgment WHERE run_id = ${literal(runId)}`
      return `
        WITH given AS MATERIALIZED (FROM ${rows} ${isHeld ? `WHERE seq NOT IN (${written})` : ''})
        ${insertJudgmentsSql('given', runId)}`
    }
    case 'label':
      // A label takes the key of its row, which also covers what was cut from the state, and the job of its run.
      return `
        INSERT INTO store.label
        SELECT l.* REPLACE (coalesce(j.state_key, l.state_key, sha256(l.state)[:32]::UUID) AS state_key, coalesce(l.job, s.job) AS job)
        FROM ${rows} l LEFT JOIN (
          SELECT run_id, seq, ${LABEL_KEY} AS state_key FROM store.judgment SEMI JOIN ${rows} USING (run_id, seq)
        ) j USING (run_id, seq) LEFT JOIN store.run_start s ON s.run_id = l.run_id;`
    default:
      return `INSERT INTO store.${kind} ${rows};`
  }
}

async function readRecordColumns(db: DuckDBConnection): Promise<FoldedJournal['columns']> {
  const columns = {} as FoldedJournal['columns']
  for (const kind of RECORD_KINDS) columns[kind] = await readColumnTypes(db, `store.${kind}`)
  return columns
}

async function hasEnded(db: DuckDBConnection, runId: string): Promise<boolean> {
  return (await select(db, 'SELECT 1 FROM store.run_end WHERE run_id = $1', [runId])).length > 0
}

/** Does nothing to a run that has recorded its own end. */
async function markKilled(db: DuckDBConnection, runId: string): Promise<void> {
  await db.run(
    `INSERT INTO store.run_end (run_id, status)
     SELECT run_id, 'killed' FROM store.run_start ANTI JOIN store.run_end USING (run_id) WHERE run_id = $1`,
    [runId],
  )
}
