import { readWhole } from '../../datasets/store/read-whole.ts'
import { findStoredRun } from '../../datasets/store/recording.ts'
import { type Measurement, scoreMeasurement } from '../../engine/measure/measure.ts'
import { loadQuestions } from '../../engine/questions.ts'
import { type Session, withSession } from '../../engine/session.ts'
import { renderMeasurement } from '../../reports/cascade/render.ts'
import { renderPlan } from '../../reports/runs/summary.ts'
import { print, say, warn } from '../io.ts'
import { HOST } from '../running/host.ts'
import { pricesOf, toQuestionSettings, toReasoningSettings } from '../running/settings.ts'
import { describeUnanswered } from '../running/unanswered.ts'
import { Calibration } from './calibration.ts'
import type { MeasureFlags } from './measure.ts'

export async function runMeasure(paths: string[], flags: MeasureFlags): Promise<void> {
  if (flags.from && paths.length > 0)
    throw new Error('--from scores a stored run with its own labels, so it takes no path')
  const prices = pricesOf(flags)
  await withSession(HOST, async (session) => {
    const { store } = session
    if (flags.dryRun) return await printPlan(session, paths, flags)
    const { name, stopped, caveat } = flags.from ? { name: flags.from } : await askBoth(session, paths, flags)
    const measured = await readWhole(store, async (db) => {
      const run = await findStoredRun(db, name, { set: flags.from && flags.set, commands: ['measure'] })
      return scoreMeasurement(db, run, prices)
    })
    warnOfIdlePrices(measured, flags)
    const { rows, left_out } = measured
    const error =
      rows > 0
        ? undefined
        : `no labelled item was answered by both models: ${left_out.first_fault ?? 'the run has none'}`
    const unanswered = left_out.judge_failed + left_out.reasoning_failed
    const coverage = { items: measured.items + unanswered, unanswered, first_fault: left_out.first_fault }
    const failure = error ?? (flags.from || stopped ? undefined : describeUnanswered(coverage, flags.maxFailed))
    if (flags.json) print(JSON.stringify({ ...measured, caveat, stopped_because: stopped ?? null, error: failure }))
    else if (!error) print(renderMeasurement(measured))
    if (failure) say(`error: ${failure}`)
    if (failure || stopped) process.exitCode = 1
  })
}

async function printPlan(session: Session, paths: string[], flags: MeasureFlags): Promise<void> {
  const calibration = new Calibration(
    session,
    loadQuestions(toQuestionSettings(flags), HOST),
    { ...flags, from: undefined },
    paths,
  )
  if (calibration.rereadable) await calibration.truth(false)
  const plan = await calibration.plan(await calibration.open(undefined, { strict: false }))
  print(flags.json ? JSON.stringify(plan) : renderPlan(plan))
  say('These are the calls to the judge. The reasoning model would get the same items.')
}

async function askBoth(
  session: Session,
  paths: string[],
  flags: MeasureFlags,
): Promise<{ name: string; stopped?: string; caveat?: string }> {
  const calibration = new Calibration(
    session,
    loadQuestions(toQuestionSettings(flags), HOST),
    { ...flags, from: undefined },
    paths,
  )
  const cascade = toReasoningSettings(flags)
  if (cascade.reasoning === undefined)
    throw new Error('name the reasoning model with --reasoning, or in BOUNCER_REASONING_CMD')
  if (calibration.rereadable) await calibration.truth(false)
  const backend = await calibration.open(undefined, { strict: false })
  const { sql, run_id } = await calibration.ask('judge', backend, { cascade })
  if (!calibration.rereadable) await calibration.check(sql, 'the input', false, false)
  return { name: run_id as string, stopped: calibration.stopped?.because, caveat: backend.caveat }
}

function warnOfIdlePrices(
  { judge, reasoning }: Measurement,
  { price = {}, model, reasoningModel }: MeasureFlags,
): void {
  const known = [
    'judge',
    'reasoning',
    model,
    reasoningModel,
    ...[judge, reasoning].flatMap((each) => [each.backend, ...each.models]),
  ]
  for (const key of Object.keys(price))
    if (!known.includes(key)) warn(`--price: no pass, backend or model is named "${key}"`)
}
