import { existsSync } from 'node:fs'
import { basename } from 'node:path'
import pLimit from 'p-limit'
import { spoolLog } from '../../datasets/labels/log.ts'
import { findStoredRun, isRunName, type Recording, type StoredRun } from '../../datasets/store/recording.ts'
import type { Answered } from '../../engine/calibrate/scoring/arm.ts'
import { buildScores } from '../../engine/calibrate/scoring/report.ts'
import type { Goal } from '../../engine/calibrate/scoring/suggest.ts'
import { loadQuestions } from '../../engine/questions.ts'
import type { Plan } from '../../engine/run/dry-run.ts'
import { withSession } from '../../engine/session.ts'
import type { Judge } from '../../models/backend.ts'
import { policyFingerprints } from '../../policy/fingerprint.ts'
import { renderCalibration } from '../../reports/calibration/render.ts'
import { renderComparison } from '../../reports/calibration/render-arms.ts'
import { renderPlan } from '../../reports/runs/summary.ts'
import { print, say, warn } from '../io.ts'
import { HOST } from '../running/host.ts'
import { toQuestionSettings } from '../running/settings.ts'
import { describeUnanswered } from '../running/unanswered.ts'
import type { CalibrateFlags } from './calibrate.ts'
import { type ArmName, armNames, Calibration } from './calibration.ts'
import { checkWritable } from './judge-outputs.ts'

export async function runCalibrate(paths: string[], flags: CalibrateFlags): Promise<void> {
  await withSession(HOST, async (session) => {
    const { store } = session
    const from = armNames(flags.from ?? [], (value) => basename(value).replace(/\.jsonl?(?:\.gz)?$/i, ''))
    const runs = new Map<ArmName, StoredRun>()
    for (const arm of from.filter(({ value }) => isRunName(value) && !existsSync(value))) {
      runs.set(arm, await store.read((db) => findStoredRun(db, arm.value, { set: flags.set }), { copyIfHeld: true }))
    }
    const calibration = new Calibration(
      session,
      loadQuestions(toQuestionSettings(flags), HOST, [...runs.values()][0]?.set),
      flags,
      paths,
    )
    const recorded = await recordings(calibration, from, runs, paths.length > 0)
    await report(calibration, recorded)
  })
}

/** A stored run has its own labels, unless items are named. A log never has. */
async function recordings(
  calibration: Calibration,
  from: ArmName[],
  runs: Map<ArmName, StoredRun>,
  named: boolean,
): Promise<Answered[]> {
  const { store, asking, flags } = calibration
  if (from.length === 0) return []
  if (flags.label && !named) throw new Error('--label needs the data file that holds the column')
  // DuckDB reads the logs while this thread reads the labels.
  const [labelling, reading] = await Promise.allSettled([
    named || runs.size < from.length ? calibration.truth(true) : undefined,
    pLimit(1).map(from, (arm) => runs.get(arm) ?? spoolLog(store.scratch, arm.value, asking.set.name, warn)),
  ])
  if (reading.status === 'rejected') throw reading.reason
  if (labelling.status === 'rejected') throw labelling.reason
  const truth = labelling.value
  const answered: Answered[] = []
  for (const [at, arm] of from.entries()) {
    const run = runs.get(arm)
    if (run && !named) await calibration.check(run.sql, `the run ${run.run_id}`, false, true)
    const recording = reading.value[at] as Recording
    answered.push({ ...recording, name: arm.name, truth: run && !named ? undefined : truth })
  }
  return answered
}

async function report(calibration: Calibration, recorded: Answered[]): Promise<void> {
  const { flags, asking, paths } = calibration
  const { compare = [], repeat = 1, out } = flags
  const primary = recorded.length === 0 && compare.length < 2
  const arms = armNames(compare)
  if (primary || arms.length > 0) {
    const once = primary && arms.length === 0 && repeat === 1
    if (!calibration.rereadable && !once) throw new Error('a pipe can be read only once; save it to a file')
    if (calibration.rereadable) await calibration.truth(false)
    checkWritable([out], paths, flags)
  }

  const backends = primary ? [{ name: '', backend: await calibration.open() }] : []
  for (const { name, value } of arms) backends.push({ name, backend: await calibration.open(value) })
  if (flags.dryRun) return printPlans(calibration, backends)
  const today = [policyFingerprints(asking.policy, asking.set).questions]
  calibration.checkWordings([...recorded, ...backends.map(({ name }) => ({ name, wordings: today }))])

  const answered = [...recorded]
  for (const { name, backend } of backends) {
    const own = name || (arms.some((arm) => arm.name === backend.name) ? 'primary' : backend.name)
    for (let turn = 0; turn < repeat; turn++) answered.push(await calibration.ask(own, backend, { out }))
  }
  if (!calibration.rereadable && backends.length > 0)
    await calibration.check((answered[0] as Answered).sql, 'the input', false, false)

  const bar: Goal = { metric: 'precision', target: asking.policy.calibration.accuracy_bar as number }
  const wanted = { prices: calibration.prices, goal: flags.suggest === true ? bar : flags.suggest, repeats: repeat > 1 }
  const scored = await calibration.score((scoring) => buildScores(scoring, answered, wanted))
  const scoredArms = scored.arms ?? [scored]
  const priced = answered.flatMap(({ name, backend, model }) => [name, backend, model, '*'])
  for (const key of Object.keys(flags.price ?? {})) {
    const known = priced.includes(key) || scoredArms.some(({ models }) => models.includes(key))
    if (!known) warn(`--price: no arm, backend or model is named "${key}"`)
  }
  const silent = scoredArms.some(({ accuracy }) => accuracy === null)
  const cause = scoredArms.map(({ first_fault }) => first_fault).find(Boolean)
  const error = silent
    ? `no labelled item has an answer to score: ${cause ?? 'do the recorded ids and questions match? An item with no id is named by its path as typed'}`
    : undefined
  const { stopped } = calibration
  // A recording may cover only some of the items, so only the arms that were asked just now can fail the command.
  const askedArms = scoredArms.slice(recorded.length)
  const unfinished = askedArms
    .map((arm) => describeUnanswered({ ...arm, items: arm.items - arm.unlabelled }, flags.maxFailed))
    .find(Boolean)
  const failure = error ?? (stopped ? undefined : unfinished)
  const full = {
    ...scored,
    passes: scored.passes && !stopped && !unfinished,
    caveat: primary ? backends[0]?.backend.caveat : undefined,
    stopped_because: stopped?.because ?? null,
    error: failure,
  }
  if (flags.json) print(JSON.stringify(full))
  else if (!error)
    print(full.arms ? renderComparison(full.arms, full.comparisons ?? []) : renderCalibration(full, asking.set))
  if (failure) say(`error: ${failure}`)
  if (failure || stopped) process.exitCode = 1
}

async function printPlans(calibration: Calibration, backends: { backend: Judge }[]): Promise<void> {
  const { repeat = 1, json } = calibration.flags
  const plans: Plan[] = []
  for (const { backend } of backends) {
    const plan = await calibration.plan(backend)
    plans.push({ ...plan, calls: plan.calls * repeat, estimated_tokens: plan.estimated_tokens * repeat })
  }
  print(
    json
      ? JSON.stringify({ ...plans[0], arms: plans.length > 1 ? plans : undefined })
      : plans.map(renderPlan).join('\n\n'),
  )
}
