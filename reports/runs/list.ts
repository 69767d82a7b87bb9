import type { DuckDBConnection } from '@duckdb/node-api'
import type { RunFilter, StoredRun } from '../../datasets/store/recording.ts'
import { select } from '../../datasets/store/sql.ts'
import { renderTable } from '../table.ts'

const COUNTS = ['items', 'judged', 'escalated', 'calls', 'reasoning_calls'] as const

export interface ListedRun extends Record<(typeof COUNTS)[number], number | null> {
  run_id: string
  started_at: Date
  job: string
  command: string
  set: string
  backend: string
  model: string
  status: string
  stopped_because: string | null
}

/** Newest first. The counts come from the rows, so a run that was killed has them too. */
export function listRuns(
  db: DuckDBConnection,
  most: number,
  { set, job, run_id }: RunFilter & { run_id?: string },
): Promise<ListedRun[]> {
  return select(
    db,
    `WITH newest AS (
       FROM runs WHERE "set" = coalesce($1, "set") AND job = coalesce($2, job) AND run_id = coalesce($3, run_id)
       ORDER BY run_id DESC LIMIT ${most}
     )
     SELECT run_id, started_at, job, command, "set", backend, model, status, stopped_because, ${COUNTS.map((key) => `coalesce(${key}, 0)::DOUBLE AS ${key}`)}
     FROM newest LEFT JOIN (
       SELECT run_id, count(*) AS items, count(verdict) AS judged, count_if(escalated) AS escalated, sum(calls) AS calls,
         sum(reasoning.calls) AS reasoning_calls
       FROM store.corrected WHERE run_id IN (SELECT run_id FROM newest) GROUP BY ALL
     ) USING (run_id) ORDER BY run_id DESC`,
    [set ?? null, job ?? null, run_id ?? null],
  )
}

export function renderRuns(runs: ListedRun[]): string {
  if (runs.length === 0) return 'There is no stored run.'
  const rows = runs.map((run) => [
    run.run_id,
    run.command,
    run.job,
    run.backend,
    run.stopped_because ?? run.status,
    ...COUNTS.map((key) => run[key]),
  ])
  return renderTable(['run', 'command', 'job', 'backend', 'status', ...COUNTS], rows, 72)
}

/** The job's previous run that has rows. One of the same command that did not stop early is preferred. */
export async function findPreviousRun(db: DuckDBConnection, { run_id, job, command }: StoredRun): Promise<string> {
  const [found] = await select<{ run_id: string }>(
    db,
    `SELECT run_id FROM runs SEMI JOIN store.judgment USING (run_id) WHERE job = $1 AND run_id < $2
     ORDER BY command = $3 DESC, (status = 'complete' OR stopped_because = 'limit') IS TRUE DESC, run_id DESC LIMIT 1`,
    [job, run_id, command],
  )
  if (!found) throw new Error(`${run_id} is the first run of the job "${job}"; name another to compare it with`)
  return found.run_id
}
