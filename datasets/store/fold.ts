// A run appends its records to a journal file. To fold a journal is to copy its new lines into the DuckDB store.

import { existsSync, statSync } from 'node:fs'
import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import type { DuckDBConnection } from '@duckdb/node-api'
import type { OwnerState } from '../../util/owner.ts'
import { LABEL_KEY } from '../labels/given.ts'
import { updateCorrections } from './corrections.ts'
import { assignMissingJobs } from './jobs.ts'
import { HELD_SUFFIX, RECORD_KINDS, type RecordKind, splitByKind } from './journal.ts'
import { foldFiles, type Range, readFoldedOffsets, removeFolded, type SaveLines } from './segments.ts'
import { filePathSql, identifier, literal, readColumnTypes, select } from './sql.ts'
import { insertJudgmentsSql } from './texts.ts'
import { preparePrivateLog } from './write-ahead-log.ts'

export interface FoldOptions {
  journals: string
  scratch: string
  /** Says whether the process that writes a journal is still alive. */
  checkWriter(name: string): OwnerState
  /** Removes no journal. A fold into a copy of the store sets it, since the real store still needs them. */
  keepJournals?: boolean
}

/** DuckDB takes a segment for a small table, and would copy all its rows into the hash table of a join. */
const KEEP_JOIN_SIDES = "SET disabled_optimizers = 'build_side_probe_side'"

/** Moves every whole line of every run's journal into the attached store, each exactly once. */
export async function foldJournals(
  db: DuckDBConnection,
  { journals, scratch, checkWriter, keepJournals: keep }: FoldOptions,
): Promise<void> {
  const names = (await readdir(journals)).filter((name) => name.endsWith('.jsonl')).sort()
  if (names.length === 0) return
  const offsets = await readFoldedOffsets(db)
  const finished: JournalRange[] = []

  async function foldTogether(group: string[], isHeld: boolean): Promise<void> {
    const ranges = group.map((name): JournalRange => {
      const path = join(journals, name)
      // The writer is checked before the size is read: if it has ended by now, that size is final.
      const writer = checkWriter(name)
      return { name, path, writer, from: offsets.get(name) ?? 0, to: statSync(path).size }
    })
    await foldFiles(db, ranges, scratch, (segment, save, sources) =>
      buildSegmentSql(db, segment, save, { runIds: sources.map(toRunId), isHeld }),
    )
    await assignMissingJobs(db)
    const abandoned = ranges.filter(({ writer }) => writer !== 'alive')
    await markKilled(
      db,
      abandoned.map(({ name }) => toRunId(name)),
    )
    // An `unknown` writer may be alive, so its journal stays. If it later ends its run, that end replaces `killed`.
    if (!keep) finished.push(...abandoned.filter(({ writer }) => writer !== 'unknown'))
  }

  await db.run(KEEP_JOIN_SIDES)
  await foldTogether(
    names.filter((name) => !isHeldJournal(name)),
    false,
  )
  // A held journal has the rows that wait for a target's cuts. A run that ends writes their final form and removes it,
  // so it is folded only if it is still there after the run's end, as when the run was killed.
  for (const name of names.filter(isHeldJournal))
    if ((await hasEnded(db, toRunId(name))) && existsSync(join(journals, name))) await foldTogether([name], true)
  await db.run('RESET disabled_optimizers')
  // The journals go last. While one is left, the next reader folds again, and so finishes an update that was cut short.
  await db.run('BEGIN')
  await updateCorrections(db, scratch, names.map(toRunId))
  await db.run('COMMIT')
  await preparePrivateLog(db)
  await removeFolded(db, finished)
}

interface JournalRange extends Range {
  writer: OwnerState
}

const toRunId = (journal: string): string => journal.slice(0, journal.indexOf('.'))
const isHeldJournal = (journal: string): boolean => journal.startsWith(toRunId(journal) + HELD_SUFFIX)

interface SegmentOrigin {
  runIds: string[]
  isHeld: boolean
}

/** Gives the SQL that inserts one segment. Each kind of record gets a file, since DuckDB reads a mixture slowly. */
async function buildSegmentSql(
  db: DuckDBConnection,
  segment: Buffer,
  save: SaveLines,
  origin: SegmentOrigin,
): Promise<string> {
  const byKind = splitByKind(segment)
  let inserts = ''
  for (const kind of RECORD_KINDS.filter((each) => byKind[each].length > 0)) {
    const lines = byKind[kind]
    const longest = lines.reduce((most, { length }) => Math.max(most, length), 1)
    const types = await readColumnTypes(db, `store.${kind}`)
    const columns = types.map(({ name, type }) => `${identifier(name)}: ${literal(type)}`)
    // A column that an older journal lacks is read as null. So are all of a damaged line's, but no record lacks the first.
    const rows = `(
      FROM read_json(
        ${filePathSql(await save(Buffer.concat(lines)))}, format = 'newline_delimited', columns = {${columns}},
        maximum_object_size = ${longest}, ignore_errors = true
      ) WHERE #1 IS NOT NULL
    )`
    inserts += buildInsertSql(kind, rows, origin)
  }
  return inserts
}

function buildInsertSql(kind: RecordKind, rows: string, { runIds, isHeld }: SegmentOrigin): string {
  switch (kind) {
    case 'run_end':
      return `
        DELETE FROM store.run_end WHERE status = 'killed' AND run_id IN (SELECT run_id FROM ${rows});
        INSERT INTO store.run_end ${rows};`
    case 'judgment': {
      // A held row is left out if its final form is already stored.
      const written = `SELECT seq FROM store.judgment WHERE run_id IN (${runIds.map(literal)})`
      return `
        WITH given AS MATERIALIZED (FROM ${rows} ${isHeld ? `WHERE seq NOT IN (${written})` : ''})
        ${insertJudgmentsSql('given', runIds)}`
    }
    case 'label':
      // A label takes the key of its row, which also covers what was cut from the state, and the job of its run.
      return `
        CREATE OR REPLACE TEMP TABLE new_label AS
        SELECT l.* REPLACE (coalesce(j.state_key, l.state_key, sha256(l.state)[:32]::UUID) AS state_key, coalesce(l.job, s.job) AS job)
        FROM ${rows} l LEFT JOIN (
          SELECT run_id, seq, ${LABEL_KEY} AS state_key FROM store.judgment SEMI JOIN ${rows} USING (run_id, seq)
        ) j USING (run_id, seq) LEFT JOIN store.run_start s ON s.run_id = l.run_id;
        INSERT INTO store.label FROM new_label;
        INSERT INTO store.relabelled SELECT DISTINCT state_key FROM new_label;`
    default:
      return `INSERT INTO store.${kind} ${rows};`
  }
}

async function hasEnded(db: DuckDBConnection, runId: string): Promise<boolean> {
  return (await select(db, 'SELECT 1 FROM store.run_end WHERE run_id = $1', [runId])).length > 0
}

/** Does nothing to a run that has recorded its own end. */
async function markKilled(db: DuckDBConnection, runIds: string[]): Promise<void> {
  if (runIds.length === 0) return
  await db.run(
    `INSERT INTO store.run_end (run_id, status)
     SELECT run_id, 'killed' FROM store.run_start ANTI JOIN store.run_end USING (run_id)
     WHERE run_id IN (${runIds.map(literal)})`,
  )
}
