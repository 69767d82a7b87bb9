// A run appends its records to a journal file. To fold a journal is to copy its new lines into the DuckDB store.

import { existsSync } from 'node:fs'
import { readdir, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import type { DuckDBConnection } from '@duckdb/node-api'
import type { OwnerState } from '../../util/owner.ts'
import { updateCorrections } from './corrections.ts'
import { assignMissingJobs } from './jobs.ts'
import { HELD_SUFFIX, RECORD_KINDS } from './journal.ts'
import { deleteFoldedOffset, foldFile, readFoldedOffsets } from './segments.ts'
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
  const types = await readRecordTypes(db)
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
    await foldFile(db, range, scratch, (segment, bytes) => buildInsertSql(segment, bytes, { types, runId, isHeld }))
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

const selectRecords = (kind: string): string => `(SELECT ${kind}.* FROM segment WHERE ${kind} IS NOT NULL)`

/** A label takes the key of its row, which also covers what was cut from the state, and the job of its run. */
const KEYED_LABELS = `
  SELECT l.* REPLACE (coalesce(j.state_key, l.state_key, sha256(l.state)[:32]::UUID) AS state_key, coalesce(l.job, s.job) AS job)
  FROM ${selectRecords('label')} l LEFT JOIN (
    SELECT run_id, seq, state_key FROM store.judgment SEMI JOIN ${selectRecords('label')} USING (run_id, seq)
  ) j USING (run_id, seq) LEFT JOIN store.run_start s ON s.run_id = l.run_id`

/** Gives the SQL that inserts one segment of a journal. A held row is left out if its final form is already stored. */
function buildInsertSql(
  path: string,
  bytes: number,
  journal: { types: string; runId: string; isHeld: boolean },
): string {
  const { types, runId, isHeld } = journal
  const written = `SELECT seq FROM store.judgment WHERE run_id = ${literal(runId)}`
  const inserts = RECORD_KINDS.map((kind) => {
    if (kind === 'judgment') return insertJudgmentsSql(selectRecords(kind), runId)
    return `INSERT INTO store.${kind} ${kind === 'label' ? KEYED_LABELS : selectRecords(kind)};`
  })
  return `
    CREATE TEMP TABLE segment AS FROM read_json(
      ${filePathSql(path)}, format = 'newline_delimited', columns = {${types}},
      maximum_object_size = ${bytes}, ignore_errors = true
    ) ${isHeld ? `WHERE judgment.seq NOT IN (${written})` : ''};
    DELETE FROM store.run_end WHERE status = 'killed' AND run_id IN (SELECT run_id FROM ${selectRecords('run_end')});
    ${inserts.join('\n')}
    DROP TABLE segment;`
}

/** Gives `read_json` each kind of record as its table's columns. A column that an older journal lacks is read as null. */
async function readRecordTypes(db: DuckDBConnection): Promise<string> {
  const types: string[] = []
  for (const kind of RECORD_KINDS) {
    const fields = (await readColumnTypes(db, `store.${kind}`)).map(({ name, type }) => `${identifier(name)} ${type}`)
    types.push(`${kind}: ${literal(`STRUCT(${fields.join(', ')})`)}`)
  }
  return types.join(', ')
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
