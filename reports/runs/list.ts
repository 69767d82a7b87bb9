import type { DuckDBConnection } from '@duckdb/node-api'
import type { StoredRun } from '../../datasets/calibration/recording.ts'
import { select } from '../../datasets/store/sql.ts'
import { table } from '../table.ts'

const COUNTS = ['items', 'judged', 'escalated', 'calls'] as const

export interface Listed extends Record<(typeof COUNTS)[number], number | null> {
  run_id: string
  started_at: Date
  command: string
  set: string
  backend: string
  model: string
  status: string
  stopped_because: string | null
}

/** Newest first. The counts come from the rows, so a run that was killed has them too. */
export function listRuns(db: DuckDBConnection, most: number, set?: string): Promise<Listed[]> {
  return select(
    db,
    `WITH newest AS (FROM runs WHERE $1::VARCHAR IS NULL OR "set" = $1 ORDER BY run_id DESC LIMIT ${most})
     SELECT run_id, started_at, command, "set", backend, model, status, stopped_because, ${COUNTS.map((key) => `coalesce(${key}, 0)::DOUBLE AS ${key}`)}
     FROM newest LEFT JOIN (
       SELECT run_id, count(*) AS items, count(verdict) AS judged, count_if(escalated) AS escalated, sum(calls) AS calls
       FROM store.judgment WHERE run_id IN (SELECT run_id FROM newest) GROUP BY ALL
     ) USING (run_id) ORDER BY run_id DESC`,
    [set ?? null],
  )
}

export function renderRuns(runs: Listed[]): string {
  if (runs.length === 0) return 'There is no stored run.'
  const rows = runs.map((run) => [
    run.run_id,
    run.command,
    run.set,
    run.backend,
    run.stopped_because ?? run.status,
    ...COUNTS.map((key) => run[key]),
  ])
  return table(['run', 'command', 'set', 'backend', 'status', ...COUNTS], rows, 32)
}

export async function runBefore(db: DuckDBConnection, { run_id, set }: StoredRun): Promise<string> {
  const [found] = await select<{ id: string | null }>(
    db,
    'SELECT max(run_id) AS id FROM runs WHERE "set" = $1 AND run_id < $2',
    [set.name, run_id],
  )
  if (!found?.id)
    throw new Error(`${run_id} is the first run of the set "${set.name}"; name another to compare it with`)
  return found.id
}
