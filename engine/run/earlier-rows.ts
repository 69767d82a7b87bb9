// What a job's stored runs say about each item, for `--new`.

import { isDeepStrictEqual } from 'node:util'
import type { DuckDBConnection } from '@duckdb/node-api'
import { DiskMap, hashKey } from '../../datasets/store/disk-map.ts'
import type { JobFiles } from '../../datasets/store/job-files.ts'
import { literal, select } from '../../datasets/store/sql.ts'
import type { Backend } from '../../models/backend.ts'
import type { QuestionSet, Verdict } from '../../policy/types.ts'
import { joinContent } from '../../stages/item/content.ts'
import type { Item } from '../../stages/item/item.ts'
import type { Judgment } from '../../stages/item/judgment.ts'
import type { Guaranteed } from '../cascade/guarantee.ts'
import type { NamedReasoner } from './types.ts'

/** Everything but an item's own content that bears on its verdict. */
export interface Method {
  set: QuestionSet
  backend: string
  model: string
  reasoning?: NamedReasoner
  /** A digest of what the models' names do not show, such as a reasoning script's content. */
  modelsKey: string
  /** Today's backends, which can tell whether a version that answered an earlier run is still current. */
  backends?: { judge?: Backend; reasoning?: Backend }
  guarantee?: Pick<Guaranteed, 'targets' | 'delta'>
}

/** The job's newest row for an item whose content has not changed since. */
export interface EarlierRow {
  verdict: Verdict | null
  /** The row has a verdict on the whole item, and no call for it failed. */
  finished: boolean
  runFate: RunFate
}

/**
 * What became of a row's run.
 * - `delivered`: it completed under today's method, and its results reached the user.
 * - `missed-target`: it completed, but the guarantee of its `--target` does not hold.
 * - `stopped`: it did not complete, or its results did not reach the user.
 * - `outdated`: it used another method than today's.
 */
export type RunFate = 'delivered' | 'missed-target' | 'stopped' | 'outdated'

interface StoredMethod {
  run_id: string
  completed: boolean
  definition: string
  backend: string
  model: string
  reasoning: Method['reasoning'] | null
  models_key: string | null
  guarantee: string | null
  judge_versions: string[] | null
  reasoning_versions: string[] | null
}

/** Whether a row is empty, or has a verdict on the whole item with no failed call. `FINISHED_SQL` tests a stored row likewise. */
export function isFinished({ status, reasoning }: Judgment): boolean {
  return (status === 'ok' || status === 'empty') && !reasoning?.error
}

const FINISHED_SQL = "status IN ('ok', 'empty') AND reasoning.error.kind IS NULL"

/**
 * Gives a row's `state_key`, a hash of all that the models are asked about the item: its state, the uncut state if it was
 * cut, and the names of the questions that were dropped because the item lacks a field.
 */
export function digestContent(item: Item, set: QuestionSet): string {
  const content = joinContent(item, set)
  return content === item.state && item.stateKey ? item.stateKey : hashKey(content)
}

export class EarlierRows {
  /** The model versions that answered the delivered runs. */
  readonly versions = { judge: new Set<string>(), reasoning: new Set<string>() }
  private readonly rows: DiskMap
  private readonly fates = new Map<string, RunFate>()

  constructor(
    path: string,
    private readonly set: QuestionSet,
  ) {
    this.rows = new DiskMap(path)
  }

  async load(db: DuckDBConnection, job: string, method: Method, files: JobFiles): Promise<void> {
    const ofJob = `job = ${literal(job)} AND "set" = ${literal(method.set.name)} AND command IN ('judge', 'library')`
    const runs = await select<StoredMethod>(
      db,
      `SELECT run_id, definition, backend, model, reasoning, models_key, summary->'guarantee' AS guarantee,
         (status = 'complete' OR stopped_because = 'limit') IS TRUE AS completed,
         summary->>'$.models[*]' AS judge_versions, summary->>'$.reasoning.models[*]' AS reasoning_versions
       FROM store.run_start LEFT JOIN store.run_end USING (run_id) WHERE ${ofJob}`,
    )
    for (const run of runs) {
      const fate = findFate(run, method, files)
      this.fates.set(run.run_id, fate)
      if (fate !== 'delivered') continue
      for (const version of run.judge_versions ?? []) this.versions.judge.add(version)
      for (const version of run.reasoning_versions ?? []) this.versions.reasoning.add(version)
    }
    // Each line is the key that `find` computes, and then a JSON array. Rows from before `state_key` and `occurrence`
    // were stored get them from their state and their order.
    await this.rows.load(
      db,
      `SELECT sha256(occurrence || ':' || item)[:32] || json_array(
         coalesce(replace(state_key::VARCHAR, '-', ''), hashed), facts, verdict, finished, run_id, corrected_with
       )
       FROM (
         SELECT run_id, item, state_key, corrected_with, facts, verdict, ${FINISHED_SQL} AS finished,
           CASE WHEN state_key IS NULL THEN sha256(state)[:32] END AS hashed,
           coalesce(occurrence, row_number() OVER (PARTITION BY run_id, item ORDER BY seq)) AS occurrence
         FROM store.corrected
         WHERE run_id IN (SELECT run_id FROM store.run_start WHERE ${ofJob})
       )
       QUALIFY row_number() OVER (PARTITION BY item, occurrence ORDER BY run_id DESC) = 1`,
    )
  }

  /** Gives nothing for an item that has no row, or whose state, facts or corrections differ from its newest row's. */
  find(item: Item): EarlierRow | undefined {
    const { id, occurrence, facts } = item
    const [stored] = this.rows.get(hashKey(`${occurrence}:${id}`))
    if (stored === undefined) return undefined
    const [storedKey, storedFacts, verdict, finished, runId, labels] = JSON.parse(stored)
    if (labels !== (item.correction ? JSON.stringify(item.correction.labels) : null)) return undefined
    if (storedKey !== digestContent(item, this.set) || !isDeepStrictEqual(storedFacts ?? {}, facts ?? {}))
      return undefined
    return { verdict, finished, runFate: this.fates.get(runId) ?? 'outdated' }
  }

  close(): void {
    this.rows.close()
  }
}

function findFate(run: StoredMethod, method: Method, files: JobFiles): RunFate {
  const guarantee: Guaranteed | null = JSON.parse(run.guarantee ?? 'null')
  if (!usedSameMethod(run, guarantee, method)) return 'outdated'
  if (!run.completed || files.isUndelivered(run.run_id)) return 'stopped'
  return guarantee && !guarantee.holds ? 'missed-target' : 'delivered'
}

function usedSameMethod(run: StoredMethod, guarantee: Guaranteed | null, method: Method): boolean {
  const { judge, reasoning } = method.backends ?? {}
  if (hasNewerVersion(judge, run.judge_versions) || hasNewerVersion(reasoning, run.reasoning_versions)) return false
  // Only a reasoning command has `adopt`. A run from before `models_key` does not say what that command's script held.
  if (run.models_key === null && reasoning?.adopt) return false
  const stored: Method = {
    ...run,
    set: JSON.parse(run.definition),
    reasoning: run.reasoning ?? undefined,
    modelsKey: run.models_key ?? method.modelsKey,
    guarantee: guarantee ?? undefined,
  }
  return isDeepStrictEqual(selectComparableParts(stored), selectComparableParts(method))
}

function hasNewerVersion(backend: Backend | undefined, versions: string[] | null): boolean {
  return versions?.some((model) => backend?.isCurrent?.({ model }) === false) ?? false
}

/**
 * Leaves out the settings that only shape an item's state, since the states are compared item by item. The round trip
 * through JSON drops undefined values, as storing a run did.
 */
function selectComparableParts({ set, backend, model, reasoning, modelsKey, guarantee }: Method): unknown {
  const { redact, state, storeState, baselines, builder, ...deciding } = set
  const promise = guarantee && [guarantee.targets, guarantee.delta]
  return JSON.parse(JSON.stringify({ deciding, backend, model, reasoning, modelsKey, promise }))
}
