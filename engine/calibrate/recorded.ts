// The answers that `from` names, which are scored without asking a model.
import { existsSync } from 'node:fs'
import { basename } from 'node:path'
import pLimit from 'p-limit'
import { spoolLog } from '../../datasets/labels/log.ts'
import {
  findStoredRun,
  hasOnlyLearner,
  isRunName,
  type Recording,
  type StoredRun,
} from '../../datasets/store/recording.ts'
import type { Store } from '../../datasets/store/store.ts'
import { type ArmName, parseArmNames } from './arm-names.ts'
import type { Calibration } from './calibration.ts'
import type { Answered } from './scoring/arm.ts'
import type { CalibrateOptions } from './settings.ts'

/** A stored run, or without `run` a log. */
export interface RecordedArm extends ArmName {
  run?: StoredRun
}

export async function findRecordedArms(store: Store, { from = [], set }: CalibrateOptions): Promise<RecordedArm[]> {
  const arms: RecordedArm[] = parseArmNames(from, (value) => basename(value).replace(/\.jsonl?(?:\.gz)?$/i, ''))
  for (const arm of arms.filter(({ value }) => isRunName(value) && !existsSync(value))) {
    arm.run = await store.read((db) => findStoredRun(db, arm.value, { set }), { copyIfHeld: true })
  }
  // Wordings are compared on the same labels, whichever of them a label was given for.
  const rivals = arms.flatMap(({ run }) => run ?? [])
  if (new Set(arms.map(({ run }) => run?.wordings[0]).filter(Boolean)).size < 2) return arms
  for (const arm of arms) {
    const id = arm.run?.run_id
    if (id) arm.run = await store.read((db) => findStoredRun(db, id, { rivals }), { copyIfHeld: true })
  }
  return arms
}

/** A stored run is scored against its own labels, unless items are named. A log always takes the items' labels. */
export async function readRecordedArms(calibration: Calibration, arms: RecordedArm[]): Promise<Answered[]> {
  const { session, asking, input } = calibration
  if (arms.length === 0) return []
  if (asking.reading.labels && input.isDefault) throw new Error('--label needs the data file that holds the column')
  const hasOwnLabels = ({ run }: RecordedArm): boolean => !!run && !!input.isDefault
  // DuckDB reads the logs while this thread reads the labels.
  const [truth, recordings] = await Promise.allSettled([
    arms.every(hasOwnLabels) ? undefined : calibration.readLabels({ needsUniqueIds: true }),
    pLimit(1).map(
      arms,
      ({ run, value }) => run ?? spoolLog(session.store.scratch, value, asking.set.name, calibration.warn),
    ),
  ])
  if (recordings.status === 'rejected') throw recordings.reason
  if (truth.status === 'rejected') throw truth.reason

  const answered: Answered[] = []
  for (const [at, arm] of arms.entries()) {
    const recording = recordings.value[at] as Recording
    if (arm.run && hasOnlyLearner(arm.run))
      session.host.say?.(
        `The run ${arm.run.run_id} had no judge, so its final answers are scored: the learner's and the reasoning model's`,
      )
    if (hasOwnLabels(arm)) {
      await calibration.checkLabels(recording.sql, `the run ${recording.run_id}`, { ignoresOtherQuestions: true })
    }
    answered.push({ ...recording, name: arm.name, truth: hasOwnLabels(arm) ? undefined : truth.value })
  }
  return answered
}
