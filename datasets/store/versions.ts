import type { DuckDBConnection } from '@duckdb/node-api'
import type { Adoption, Backend, Judge } from '../../models/backend.ts'
import { select } from './sql.ts'
import type { Unfolded } from './unfolded.ts'

/** Where each role's names, calls and answers are, in `store.run_start`, a run's summary and `store.judgment`. */
const ROLE_PATHS = {
  judge: { column: '', summary: '$.calls' },
  reasoning: { column: 'reasoning.', summary: '$.reasoning.calls' },
}

/** A run that was killed or failed may hold no answer, so a few are searched. */
const RUNS_SEARCHED = 5

const REASONING_RUNS = `SELECT epoch_ms(started_at)::DOUBLE AS started, epoch_ms(ended_at)::DOUBLE AS ended
  FROM store.run_start JOIN store.run_end USING (run_id) WHERE reasoning IS NOT NULL`

/** Asks a backend what now gives its answers. Stored runs' times let it tell the files that it reads from those it wrote. */
export async function findPresentGiver(db: DuckDBConnection, backend: Backend): Promise<Adoption | undefined> {
  if (!backend.adopt) return undefined
  const runs = await select<{ started: number; ended: number }>(db, REASONING_RUNS)
  return backend.adopt((time) => runs.some(({ started, ended }) => started <= time && time <= ended))
}

/** Finds the version that last answered a call to this backend and model, about any item and question. */
export async function findLastVersion(
  db: DuckDBConnection,
  role: keyof typeof ROLE_PATHS,
  { name, model }: Judge,
): Promise<string | undefined> {
  const { column, summary } = ROLE_PATHS[role]
  const [found] = await select<{ version: string | null }>(
    db,
    `SELECT arg_max([a.model FOR a IN map_values(${column}answers) IF NOT a.cached][1], ts) AS version
     FROM store.judgment WHERE ${column}calls > 0 AND run_id IN (
       SELECT run_id FROM store.run_start LEFT JOIN store.run_end USING (run_id)
       WHERE ${column}backend = $1 AND ${column}model = $2 AND json_extract_string(summary, '${summary}') IS DISTINCT FROM '0'
       ORDER BY run_id DESC LIMIT ${RUNS_SEARCHED}
     )`,
    [name, model],
  )
  return found?.version ?? undefined
}

/** As `findLastVersion` for the judge, among the runs that are still in journals. */
export function findLastUnfoldedVersion({ run_start, judgment }: Unfolded, { name, model }: Judge): string | undefined {
  const runs = new Set(run_start.filter((run) => run.backend === name && run.model === model).map((run) => run.run_id))
  return judgment
    .filter(({ run_id, calls }) => runs.has(run_id) && calls > 0)
    .flatMap(({ answers }) => Object.values(answers ?? {}))
    .findLast(({ cached }) => !cached)?.model
}

/** Says when a run's answers are not all from the version that now answers to the model's name. */
export function describeVersionChange(
  { model, models, calls }: { model: string; models: string[]; calls: number },
  lastVersion?: string,
): string | undefined {
  if (models.length > 1)
    return `${model} has answered as several versions (${models.join(', ')}), and this run mixes them`
  const [cached] = models
  if (calls > 0 || !cached || !lastVersion || cached === lastVersion) return undefined
  return `these cached answers are from ${cached}, and ${model} has since answered as another version, ${lastVersion}`
}
