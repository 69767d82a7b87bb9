// What a job's stored runs say about each item, for `--new`.
import { isDeepStrictEqual } from 'node:util'
import type { DuckDBConnection } from '@duckdb/node-api'
import type { QuestionSet, Verdict } from '../../policy/types.ts'
import type { Backend } from '../../stages/backends/backend.ts'
import type { Item } from '../../stages/item/item.ts'
import type { Judgment } from '../../stages/item/judgment.ts'
import type { Guaranteed } from '../cascade/guarantee.ts'
import { DiskMap, digest } from '../store/disk-map.ts'
import type { JobFiles } from '../store/job-files.ts'
import { literal, select } from '../store/sql.ts'
import type { RunHeader } from './recorder.ts'

/** Everything but an item's own content that bears on its verdict. */
export interface Method {
  set: QuestionSet
  backend: string
  model: string
  reasoning?: RunHeader['reasoning']
  /** Changes with what really answers, such as a reasoning script's content. */
  modelsKey: string
  /** They say whether the versions that answered a run are still the ones that would. */
  backends?: { judge: Backend; reasoning?: Backend }
  guarantee?: Pick<Guaranteed, 'targets' | 'delta'>
}

/** The job's newest row for an item whose content has not changed since. */
export interface EarlierRow {
  verdict: Verdict | null
  /** The row has a verdict on the whole item, and no call for it failed. */
  finished: boolean
  /** The row's run used today's method and completed, and its results reached the user. */
  delivered: boolean
}

interface StoredMethod {
  run_id: string
  definition: string
  backend: string
  model: string
  reasoning: Method['reasoning'] | null
  models_key: string | null
  guarantee: string | null
  judge_versions: string[] | null
  reasoning_versions: string[] | null
}

/** `FINISHED_SQL` is the same test on a stored row. */
export function isFinished({ status, reasoning }: Judgment): boolean {
  return status === 'ok' && !reasoning?.error
}

const FINISHED_SQL = "status = 'ok' AND reasoning.error.kind IS NULL"

/** A row's `state_key`. For a state that was cut it covers the rest too, which a reasoning model reads. */
export function digestContent({ state = '', wholeState, stateKey }: Item): string {
  return wholeState === undefined ? (stateKey ?? digest(state)) : digest(state + wholeState)
}

export class EarlierRows {
  private readonly rows: DiskMap

  constructor(path: string) {
    this.rows = new DiskMap(path)
  }

  async load(db: DuckDBConnection, job: string, method: Method, files: JobFiles): Promise<void> {
    const ofJob = `job = ${literal(job)} AND "set" = ${literal(method.set.name)}`
    const completed = await select<StoredMethod>(
      db,
      `SELECT run_id, definition, backend, model, reasoning, models_key, summary->'guarantee' AS guarantee,
         summary->>'$.models[*]' AS judge_versions, summary->>'$.reasoning.models[*]' AS reasoning_versions
       FROM store.run_start JOIN store.run_end USING (run_id)
       WHERE ${ofJob} AND command IN ('judge', 'library') AND (status = 'complete' OR stopped_because = 'limit')`,
    )
    const delivered = completed
      .filter((run) => usedMethod(run, method) && !files.isUndelivered(run.run_id))
      .map(({ run_id }) => run_id)
    await this.rows.load(
      db,
      `SELECT sha256(occurrence || ':' || item)[:32] || json_array(
         coalesce(replace(state_key::VARCHAR, '-', ''), hashed), facts, verdict, finished,
         run_id IN (${['', ...delivered].map(literal)})
       )
       FROM (
         SELECT run_id, item, state_key, facts, verdict, ${FINISHED_SQL} AS finished,
           CASE WHEN state_key IS NULL THEN sha256(state)[:32] END AS hashed,
           coalesce(occurrence, row_number() OVER (PARTITION BY run_id, item ORDER BY seq)) AS occurrence
         FROM store.judgment
         WHERE run_id IN (SELECT run_id FROM store.run_start WHERE ${ofJob} AND command IN ('judge', 'library'))
       )
       QUALIFY row_number() OVER (PARTITION BY item, occurrence ORDER BY run_id DESC) = 1`,
    )
  }

  /** Gives nothing for an item that has no row, or whose state or facts differ from its newest row's. */
  find(item: Item): EarlierRow | undefined {
    const { id, occurrence, facts } = item
    const [stored] = this.rows.get(digest(`${occurrence}:${id}`))
    if (stored === undefined) return undefined
    const [storedKey, storedFacts, verdict, finished, delivered] = JSON.parse(stored)
    if (storedKey !== digestContent(item) || !isDeepStrictEqual(storedFacts ?? {}, facts ?? {})) return undefined
    return { verdict, finished, delivered }
  }

  close(): void {
    this.rows.close()
  }
}

function usedMethod(run: StoredMethod, method: Method): boolean {
  const guarantee: Guaranteed | null = JSON.parse(run.guarantee ?? 'null')
  if (guarantee && !guarantee.holds) return false
  const { judge, reasoning } = method.backends ?? {}
  if (hasMovedOn(judge, run.judge_versions) || hasMovedOn(reasoning, run.reasoning_versions)) return false
  const stored: Method = {
    ...run,
    set: JSON.parse(run.definition),
    reasoning: run.reasoning ?? undefined,
    modelsKey: run.models_key ?? method.modelsKey,
    guarantee: guarantee ?? undefined,
  }
  return isDeepStrictEqual(comparableParts(stored), comparableParts(method))
}

function hasMovedOn(backend: Backend | undefined, versions: string[] | null): boolean {
  return versions?.some((model) => backend?.isCurrent?.({ model }) === false) ?? false
}

/** A set's other settings only shape an item's state, which is compared for each item. */
function comparableParts({ set, backend, model, reasoning, modelsKey, guarantee }: Method): unknown {
  const { redact, state, storeState, baselines, builder, ...deciding } = set
  const promise = guarantee && [guarantee.targets, guarantee.delta]
  return JSON.parse(JSON.stringify({ deciding, backend, model, reasoning, modelsKey, promise }))
}
