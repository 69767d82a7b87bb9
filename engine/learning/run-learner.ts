import { isDeepStrictEqual } from 'node:util'
import { hashKey } from '../../datasets/store/disk-map.ts'
import {
  findExampleRuns,
  findFirstRunOfBatch,
  mergeExamples,
  readCorrectedExamples,
  readExamples,
} from '../../datasets/store/examples.ts'
import { literal } from '../../datasets/store/sql.ts'
import { isBackend } from '../../models/backend.ts'
import type { Stop } from '../../models/stop.ts'
import type { RunModels } from '../run/run-models.ts'
import type { RunOptions } from '../run/types.ts'
import type { LearnerSetting, Memory } from './types.ts'

/** For DuckDB, which gets more if that is too little. */
const MEMORY_MB = 128

/** What the learner needs to know of its run. */
export interface LearningRun {
  id: string
  job: string
  options: RunOptions
  models: RunModels
  stop: Stop
  /** Resolves when the run's batch is safely on record. */
  recordBatch(key: string): Promise<void> | undefined
  /** Whether the run has met this corrected text. */
  isCorrectedHere(stateKey: string): boolean
}

/** Connects the learner to a run's store, embedding model and host. */
export function connectLearner(run: LearningRun): LearnerSetting {
  const { options, stop } = run
  const { say, warn } = options.session.host
  return {
    hasJudge: isBackend(options.judge),
    asksPerson: options.cascade?.backend.isPerson,
    recall: (batchKey, most, knownUntil) => recall(run, batchKey, most, knownUntil),
    async embed(texts) {
      const { embedTexts } = await import('../../models/learned/embedding.ts')
      return embedTexts(texts, { signal: stop.requested, say })
    },
    say,
    warn,
  }
}

/**
 * Reads the job's answers from before the first run on this batch. Leaving out that run's own makes a resume repeat its
 * steps, each of which the cache then answers. It leaves out the corrections after `knownUntil` for the same reason.
 */
async function recall(
  { id, job, options, models, recordBatch, isCorrectedHere }: LearningRun,
  batchKey: string,
  most: number,
  knownUntil: number,
): Promise<Memory[]> {
  const { session, asking, judge, fresh } = options
  const { set } = asking
  // What the user answered as the reasoning model is remembered like any reasoning model's answers.
  const isNotAsked = options.cascade?.backend.isPerson ? "picked IS DISTINCT FROM 'asked'" : 'true'
  const test = `${isNotAsked} AND epoch_ms(ts) <= ${knownUntil}`
  return session.store.readRepeatably(
    async (db) => {
      const corrected = (await readCorrectedExamples(db, set, job, test)).filter(
        ({ is_of_job, state_key }) => is_of_job || isCorrectedHere(state_key),
      )
      const key = hashKey(`${job}:${batchKey}${corrected.map(({ state_key, labels }) => state_key + labels)}`)
      await recordBatch(key)
      const first = (await findFirstRunOfBatch(db, key)) ?? id
      const runs = await findExampleRuns(db, set, `job = ${literal(job)} AND run_id < ${literal(first)}`)
      const byId = new Map(runs.map((each) => [each.run_id, each]))
      return mergeExamples(fresh ? [] : await readExamples(db, runs, most), corrected).map((example) => {
        const run = byId.get(example.run_id as string)
        const sameJudge = run?.backend === judge.name && run.model === judge.model
        const sameReasoner = run?.models_key === models.key && isDeepStrictEqual(run.reasoning, models.namedReasoner)
        const isCached = sameJudge && sameReasoner && run.questions.length === Object.keys(set.questions).length
        return { ...example, judged: sameJudge ? example.judged : {}, isCached }
      })
    },
    { copyIfHeld: true, memoryMb: MEMORY_MB },
  )
}
