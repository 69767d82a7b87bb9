import type { DuckDBConnection } from '@duckdb/node-api'
import { readProgress } from '../../datasets/store/progress.ts'
import type { StoredRun } from '../../datasets/store/recording.ts'
import { select } from '../../datasets/store/sql.ts'
import type { Store } from '../../datasets/store/store.ts'
import type { Progress } from '../../engine/session.ts'
import type { Questions } from '../../policy/types.ts'
import { type ListedRun, listRuns } from '../runs/list.ts'

const MOST_RUNS = 500

export interface ShownRun extends ListedRun {
  questions: Questions
  inputs: string[] | null
  reasoner: string | null
  /** Only a run that is still going has it. */
  progress?: Progress
}

/** The newest runs, newest first. */
export async function listRunsWithProgress(db: DuckDBConnection, store: Store): Promise<ShownRun[]> {
  return addDetails(db, store, await listRuns(db, MOST_RUNS, {}))
}

export async function describeRun(db: DuckDBConnection, store: Store, { run_id }: StoredRun): Promise<ShownRun> {
  return (await addDetails(db, store, await listRuns(db, 1, { run_id })))[0] as ShownRun
}

async function addDetails(db: DuckDBConnection, store: Store, runs: ListedRun[]): Promise<ShownRun[]> {
  const details = await select<Pick<ShownRun, 'run_id' | 'inputs' | 'reasoner'> & { questions: string | null }>(
    db,
    `SELECT run_id, inputs, reasoner, definition->>'questions' AS questions FROM runs
     WHERE list_contains(string_split($1, ','), run_id)`,
    [runs.map(({ run_id }) => run_id).join(',')],
  )
  return runs.map((run) => {
    const { inputs = null, reasoner = null, questions } = details.find(({ run_id }) => run_id === run.run_id) ?? {}
    const progress = run.status === 'running' ? readProgress<Progress>(store, run.run_id) : undefined
    return { ...run, inputs, reasoner, questions: JSON.parse(questions ?? '{}'), progress }
  })
}
