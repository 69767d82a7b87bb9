import { readWhole } from '../../datasets/store/read-whole.ts'
import { findStoredRun } from '../../datasets/store/recording.ts'
import { LEARNER_ALONE } from '../../models/backend.ts'
import { loadPolicy } from '../../policy/load.ts'
import type { Price } from '../../policy/types.ts'
import { Calibration } from '../calibrate/calibration.ts'
import { isPipe } from '../calibrate/input.ts'
import type { LabelledInput, ScoringOptions } from '../calibrate/settings.ts'
import type { Plan } from '../run/dry-run.ts'
import { describeUnanswered } from '../run/unanswered.ts'
import { type Session, withSession } from '../session.ts'
import type { ReasoningSettings } from '../settings.ts'
import { type Measurement, scoreMeasurement } from './measurement.ts'

export interface MeasureOptions extends ScoringOptions, Omit<ReasoningSettings, 'target'> {
  /** A stored measurement to score again: its id, or `last`. */
  from?: string
}

export interface MeasurementReport extends Measurement {
  /** What to bear in mind about the judge, such as that it is a mock. */
  caveat?: string
  stopped_because: string | null
  /** Why the scores cannot be relied on: no item was answered, or more went unanswered than `maxFailed` allows. */
  error?: string
}

/** Puts every labelled item to the judge and to a reasoning model, and scores each of them and their cascade. */
export function measure(input: LabelledInput, options: MeasureOptions): Promise<MeasurementReport> {
  const { from } = options
  return withSession(options, async (session) => {
    if (from && input) throw new Error('--from scores a stored run with its own labels, so it takes no path')
    const prices = loadPrices(options)
    const { runName, stopped, caveat } = from ? { runName: from } : await askBothModels(session, input, options)
    const measured = await readWhole(session.store, async (db) => {
      const run = await findStoredRun(db, runName, { set: from && options.set, commands: ['measure'] })
      return scoreMeasurement(db, run, prices)
    })
    warnOfUnusedPrices(measured, options)

    const { judge_failed, reasoning_failed, first_fault } = measured.left_out
    const unanswered = judge_failed + reasoning_failed
    const report = { ...measured, caveat, stopped_because: stopped ?? null }
    if (measured.rows === 0)
      return { ...report, error: `no labelled item was answered by both models: ${first_fault ?? 'the run has none'}` }
    if (from || stopped) return report
    const items = measured.items + unanswered
    return { ...report, error: describeUnanswered({ items, unanswered, first_fault }, options.maxFailed) }
  })
}

/** Counts what `measure` would send and cost, and sends nothing. */
export function planMeasurement(input: LabelledInput, options: Omit<MeasureOptions, 'from'>): Promise<Plan> {
  return withSession(options, async (session) => {
    const calibration = await Calibration.open(session, input, { ...options, dryRun: true })
    if (!isPipe(calibration.input)) await calibration.readLabels()
    const { reasoning, reasoningModel } = options
    return calibration.plan(await calibration.openJudge({ strict: false }), { reasoning, reasoningModel })
  })
}

/** The policy's prices, overridden by `price`. */
export function loadPrices({ policy, price, home }: ScoringOptions): Record<string, Price> {
  if (price?.['*']) throw new Error('--price: say whose it is, as judge=0.04 or reasoning=3/15')
  const { prices } = typeof policy === 'object' ? policy : loadPolicy({ path: policy, home })
  return { ...prices, ...price }
}

async function askBothModels(
  session: Session,
  input: LabelledInput,
  options: ScoringOptions & ReasoningSettings,
): Promise<{ runName: string; stopped?: string; caveat?: string }> {
  const { reasoning, reasoningModel, reasoningConcurrency, reasoningTimeoutMs, blind, batch } = options
  if (!reasoning) throw new TypeError('measure needs "reasoning", or a stored run as "from"')
  if (options.backend === LEARNER_ALONE.name)
    throw new Error('measure needs a judge as its backend, such as embedded; the learner gets a row beside any judge')
  const calibration = await Calibration.open(session, input, options)
  if (!isPipe(calibration.input)) await calibration.readLabels()
  const judge = await calibration.openJudge({ strict: false })
  const cascade = { reasoning, reasoningModel, reasoningConcurrency, reasoningTimeoutMs, blind, batch }
  const { sql, run_id } = await calibration.ask('judge', judge, { cascade })
  // A pipe's labels could not be read beforehand, so they are checked as the run stored them.
  if (isPipe(calibration.input)) await calibration.checkLabels(sql, 'the input')
  return { runName: run_id as string, stopped: calibration.stopped?.because, caveat: judge.caveat }
}

function warnOfUnusedPrices({ judge, reasoning }: Measurement, options: MeasureOptions): void {
  const { price = {}, model, reasoningModel, warn } = options
  const answering = [judge, reasoning].flatMap(({ backend, models }) => [backend, ...models])
  const priceable = ['judge', 'reasoning', model, reasoningModel, ...answering]
  for (const key of Object.keys(price)) {
    if (!priceable.includes(key)) warn?.(`--price: no pass, backend or model is named "${key}"`)
  }
}
