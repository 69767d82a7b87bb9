import { statSync } from 'node:fs'
import type { DuckDBConnection } from '@duckdb/node-api'
import { JobFiles } from './job-files.ts'
import { findStoredRun } from './recording.ts'
import { literal, select, selectOne } from './sql.ts'
import type { Store } from './store.ts'
import { insertJudgmentsSql } from './texts.ts'

export interface PruneCriteria {
  /** A run is removed when it meets every given one of `runs`, `olderThan`, `job` and `keep`. With none given, all stay. */
  runs?: string[]
  olderThan?: Date
  job?: string
  /** How many of each job's newest runs stay, for each command. One that stopped early or gave no verdict does not count. */
  keep?: number
  cacheOlderThan?: Date
}

export interface PrunePlan {
  runs: string[]
  /** The jobs of the removed runs. */
  jobs: string[]
  /** The number of cached answers to remove. */
  answers: number
  /** The number of items whose newest row is in a removed run. */
  newest_rows: number
}

const keptAnswerSql = ({ cacheOlderThan }: PruneCriteria): string => `paid_at >= ${cacheOlderThan?.getTime() ?? 0}`

function countNewerSql(test: string): string {
  return `count_if(${test}) OVER (PARTITION BY job, "set", command ORDER BY run_id DESC) - (${test})::INT`
}

export interface Pruned extends PrunePlan {
  bytes_before: number
  bytes_after: number
}

/** Removes what meets the criteria, and rewrites the file so that the disk is freed. A run may be named by the start of its id. */
export async function pruneStore(store: Store, criteria: PruneCriteria & { dryRun?: boolean }): Promise<Pruned> {
  const plan = await store.read(async (db) => {
    const runs: string[] = []
    for (const name of criteria.runs ?? []) runs.push((await findStoredRun(db, name)).run_id)
    return planPruning(db, { ...criteria, runs: runs.length > 0 ? runs : undefined })
  })
  const bytes_before = statSync(store.path).size
  if (!criteria.dryRun) {
    await store.rewrite((db) => copyKept(db, criteria, plan))
    await store.read((db) => removeJobFiles(db, store.home, plan))
  }
  return { ...plan, bytes_before, bytes_after: statSync(store.path).size }
}

/**
 * Finds what to remove. A run that is still going always stays. So does a run with an item's newest row while a `--new`
 * run of its job stays, because that run passed over the item and relies on the row. Naming the run's id overrides this.
 */
async function planPruning(db: DuckDBConnection, pruning: PruneCriteria): Promise<PrunePlan> {
  const { runs, olderThan, keep, job } = pruning
  const tests = [
    runs && `run_id IN (${runs.map(literal)})`,
    job !== undefined && `job = ${literal(job)}`,
    olderThan && `epoch_ms(started_at) < ${olderThan.getTime()}`,
    // A trial (a run with --limit) counts against older trials only, so it never displaces a run over the whole input.
    keep !== undefined &&
      `if(is_trial, ${countNewerSql('counts')}, ${countNewerSql('counts AND NOT is_trial')}) >= ${keep}`,
  ].filter(Boolean)
  const found = await select<{ run_id: string; job: string }>(
    db,
    `WITH weighed AS (
       SELECT *, run_id IN (SELECT DISTINCT run_id FROM store.judgment WHERE verdict IS NOT NULL)
         AND (status = 'complete' OR stopped_because = 'limit') IS TRUE AS counts,
         (stopped_because = 'limit' AND (summary->>'unchanged') IS NULL) IS TRUE AS is_trial
       FROM runs
     ), marked AS (SELECT *, ${tests.join(' AND ') || 'false'} AS goes FROM weighed)
     SELECT run_id, job FROM marked WHERE goes AND status <> 'running' AND NOT (
       ${runs === undefined} AND run_id IN (SELECT DISTINCT run_id FROM latest)
       AND job IN (SELECT job FROM marked WHERE NOT goes AND (summary->>'unchanged')::BIGINT > 0)
     ) ORDER BY 1`,
  )
  const { answers } = await selectOne<PrunePlan>(
    db,
    `SELECT count(*)::DOUBLE AS answers FROM store.answer WHERE NOT ${keptAnswerSql(pruning)}`,
  )
  const ids = found.map(({ run_id }) => run_id)
  const { newest_rows } = await selectOne<PrunePlan>(
    db,
    `SELECT count(*)::DOUBLE AS newest_rows FROM latest WHERE run_id IN (${['', ...ids].map(literal)})`,
  )
  return { runs: ids, jobs: [...new Set(found.map((run) => run.job))], answers, newest_rows }
}

/** Removes the manifests of the pruned runs, and the folder of a job that has no run left. */
async function removeJobFiles(db: DuckDBConnection, home: string, { runs, jobs }: PrunePlan): Promise<void> {
  const remaining = await select<{ job: string }>(db, 'SELECT DISTINCT job FROM store.run_start')
  const alive = new Set(remaining.map(({ job }) => job))
  const pruned = new Set(runs)
  for (const job of jobs) {
    const files = new JobFiles(home, job)
    if (alive.has(job)) files.removeRuns(pruned)
    else files.removeAll()
  }
}

/** Copies what stays from the attached `bouncer` into the current, empty store. */
async function copyKept(db: DuckDBConnection, pruning: PruneCriteria, { runs }: PrunePlan): Promise<void> {
  const stays = `run_id NOT IN (${['', ...runs].map(literal)})`
  const tests: Record<string, string> = {
    run_start: stays,
    run_end: stays,
    skip: stays,
    cut: stays,
    batch: stays,
    correction: stays,
    answer: keptAnswerSql(pruning),
  }
  const tables = await select<{ name: string }>(
    db,
    `SELECT table_name AS name FROM duckdb_tables()
     WHERE database_name = 'bouncer' AND schema_name = 'store' AND name NOT IN ('migration', 'judgment', 'tail')`,
  )
  for (const { name } of tables)
    await db.run(`INSERT INTO store.${name} FROM bouncer.store.${name} WHERE ${tests[name] ?? 'true'}`)
  // Runs are copied oldest first, so that a text whose first run is removed is stored with the oldest run that stays.
  const kept = await select<{ id: string }>(
    db,
    `SELECT DISTINCT run_id AS id FROM bouncer.store.judgment WHERE ${stays} ORDER BY id`,
  )
  for (const { id } of kept)
    await db.run(insertJudgmentsSql(`(FROM bouncer.store.with_text WHERE run_id = ${literal(id)})`, [id]))
}
