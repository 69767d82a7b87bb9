// A target's sample is drawn for the corrections that its batch had when it was first run. A rerun keeps that sample.

import { hashKey } from '../../datasets/store/disk-map.ts'
import { findLastBatchKey } from '../../datasets/store/examples.ts'
import type { Corrections } from './corrections.ts'
import type { RunOptions } from './types.ts'

/** What the choice needs to know of its run. */
export interface TargetRun {
  job: string
  options: RunOptions
  /** A digest of its models' endpoints and scripts. */
  modelsKey: string
  corrections: Corrections | undefined
  /** Resolves when the run's batch is safely on record. */
  recordBatch(key: string): Promise<void> | undefined
}

/**
 * Gives the time of the newest correction that the run's sample and learner may know of. `mayKeep` says whether the
 * items that were corrected after a time can stay in the batch.
 */
export async function chooseKnownUntil(
  { job, options, modelsKey, corrections, recordBatch }: TargetRun,
  items: string,
  mayKeep: (until: number) => boolean,
): Promise<number> {
  const { session, asking, judge, cascade, fresh } = options
  const models = [modelsKey, judge.name, judge.model, cascade?.backend.name, cascade?.backend.model]
  const method = [models, asking.set.questions, cascade?.target, cascade?.learns]
  const batch = `${hashKey(JSON.stringify([job, method, items]))}:`
  // A correction that is changed or withdrawn lowers the count.
  const toKey = (until: number): string => `${batch}${until}:${corrections?.countUntil(until) ?? 0}`
  let until = corrections?.newest ?? 0
  if (corrections && !fresh) {
    const last = await session.store.read((db) => findLastBatchKey(db, batch), { copyIfHeld: true })
    const then = Number(last?.split(':')[1])
    if (last === toKey(then) && mayKeep(then) && !corrections.overrulesSample(then)) until = then
  }
  await recordBatch(toKey(until))
  return until
}
