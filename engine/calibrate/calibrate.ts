import { checkWritable } from '../../datasets/export/output-files.ts'
import type { Judge } from '../../models/backend.ts'
import type { Plan } from '../run/dry-run.ts'
import { describeUnanswered } from '../run/unanswered.ts'
import { withSession } from '../session.ts'
import { parseArmNames } from './arm-names.ts'
import { Calibration } from './calibration.ts'
import { isPipe, refusePipe } from './input.ts'
import { findRecordedArms, readRecordedArms } from './recorded.ts'
import { expandRecordedFolders } from './recorded-folder.ts'
import type { Answered } from './scoring/arm.ts'
import type { ArmRow } from './scoring/compare.ts'
import { buildScores, type Scores } from './scoring/report.ts'
import type { Goal } from './scoring/suggest.ts'
import type { CalibrateOptions, LabelledInput } from './settings.ts'

export interface CalibrationReport extends Scores {
  /** What to bear in mind about the backend, such as that it is a mock. */
  caveat?: string
  stopped_because: string | null
  /** Why the scores cannot be relied on: no item was answered, or more went unanswered than `maxFailed` allows. */
  error?: string
}

/** An arm that is asked now, and not read from a recording. */
interface LiveArm {
  name: string
  judge: Judge
  /** It is the backend that `backend` or the policy names, and not one from `compare`. */
  isPrimary?: boolean
}

const CONFLICTS = [
  ['out', 'compare'],
  ['out', 'from'],
  ['out', 'repeat'],
  ['suggest', 'compare'],
  ['repeat', 'compare'],
  ['repeat', 'from'],
] as const

/** Scores a judge's answers against the items' labels. Answers are cached, so a second call pays only for what is missing. */
export async function calibrate(
  givenInput: LabelledInput,
  givenOptions: CalibrateOptions = {},
): Promise<CalibrationReport> {
  const { input, options } = await expandRecordedFolders(givenInput, givenOptions)
  return withSession(options, async (session) => {
    checkOptions(options)
    const recordedArms = await findRecordedArms(session.store, options)
    const calibration = await Calibration.open(session, input, options, recordedArms.find(({ run }) => run)?.run?.set)
    const recorded = await readRecordedArms(calibration, recordedArms)
    const live = await openLiveArms(calibration, options)
    const wordings = [calibration.fingerprintWording()]
    calibration.checkWordings([...recorded, ...live.map(({ name }) => ({ name, wordings }))], {
      mayDiffer: live.length === 0,
    })
    const answered = [...recorded, ...(await askLiveArms(calibration, live, options))]

    const scores = await scoreAnswers(calibration, answered, options)
    const arms = scores.arms ?? [scores]
    const { stopped } = calibration
    // A recording may cover only some of the items, so only the arms that were asked just now count as unfinished.
    const unfinished = arms
      .slice(recorded.length)
      .map((arm) => describeUnanswered({ ...arm, items: arm.items - arm.unlabelled }, options.maxFailed))
      .find(Boolean)
    return {
      ...scores,
      passes: scores.passes && !stopped && !unfinished,
      caveat: live.find(({ isPrimary }) => isPrimary)?.judge.caveat,
      stopped_because: stopped?.because ?? null,
      error: describeEmptyArm(arms) ?? (stopped ? undefined : unfinished),
    }
  })
}

/** Counts what `calibrate` would send to each backend, and sends nothing. */
export function planCalibration(input: LabelledInput, options: CalibrateOptions): Promise<Plan[]> {
  const { repeat = 1 } = options
  return withSession(options, async (session) => {
    checkOptions(options)
    const calibration = await Calibration.open(session, input, { ...options, dryRun: true })
    const plans: Plan[] = []
    for (const { judge } of await openLiveArms(calibration, options)) {
      const plan = await calibration.plan(judge)
      plans.push({ ...plan, calls: plan.calls * repeat, estimated_tokens: plan.estimated_tokens * repeat })
    }
    return plans
  })
}

function checkOptions(options: CalibrateOptions): void {
  const { model, compare = [], from, limit, repeat } = options
  for (const [one, other] of CONFLICTS) {
    if (options[one] && options[other]) throw new TypeError(`"${one}" cannot be used with "${other}"`)
  }
  if (repeat !== undefined && !(Number.isInteger(repeat) && repeat > 1))
    throw new TypeError(`"repeat" must be a whole number of 2 or more, and not ${repeat}`)
  if (model && compare.length > 0 && !asksPrimary(options))
    throw new Error('--model is for --backend; give an arm its model as backend#model')
  if (limit && from) throw new Error('--from scores every recorded answer, so it takes no --limit')
}

function asksPrimary({ from = [], compare = [] }: CalibrateOptions): boolean {
  return from.length === 0 && compare.length < 2
}

/** Checks the labels and the output first, so that a fault in them costs nothing. */
async function openLiveArms(calibration: Calibration, options: CalibrateOptions): Promise<LiveArm[]> {
  const { input, session } = calibration
  const rivals = parseArmNames(options.compare ?? [])
  if (!asksPrimary(options) && rivals.length === 0) return []
  if (rivals.length > 0 || options.repeat) refusePipe(input)
  if (!isPipe(input)) await calibration.readLabels()
  checkWritable(session.home, [options.out], { paths: input.paths, options })

  const arms: LiveArm[] = []
  if (asksPrimary(options)) {
    const judge = await calibration.openJudge()
    const isNameTaken = rivals.some(({ name }) => name === judge.name)
    arms.push({ name: isNameTaken ? 'primary' : judge.name, judge, isPrimary: true })
  }
  for (const { name, value } of rivals) arms.push({ name, judge: await calibration.openJudge({ arm: value }) })
  return arms
}

async function askLiveArms(
  calibration: Calibration,
  arms: LiveArm[],
  { repeat = 1, out }: CalibrateOptions,
): Promise<Answered[]> {
  const answered: Answered[] = []
  for (const { name, judge } of arms) {
    for (let turn = 0; turn < repeat; turn++) answered.push(await calibration.ask(name, judge, { out }))
  }
  // A pipe's labels could not be read beforehand, so they are checked as the run stored them.
  if (answered[0] && isPipe(calibration.input)) await calibration.checkLabels(answered[0].sql, 'the input')
  return answered
}

async function scoreAnswers(
  calibration: Calibration,
  answered: Answered[],
  { suggest, repeat, price = {} }: CalibrateOptions,
): Promise<Scores> {
  const { prices, asking } = calibration
  const defaultGoal: Goal = { metric: 'precision', target: asking.policy.calibration.accuracy_bar as number }
  const goal = suggest === true ? defaultGoal : suggest
  const scores = await calibration.score((scoring) =>
    buildScores(scoring, answered, { prices, goal, repeats: !!repeat }),
  )

  const priceable = [
    '*',
    ...answered.flatMap(({ name, backend, model }) => [name, backend, model]),
    ...(scores.arms ?? [scores]).flatMap(({ models }) => models),
  ]
  for (const key of Object.keys(price)) {
    if (!priceable.includes(key)) calibration.warn(`--price: no arm, backend or model is named "${key}"`)
  }
  return scores
}

function describeEmptyArm(arms: ArmRow[]): string | undefined {
  if (arms.every(({ accuracy }) => accuracy !== null)) return undefined
  const cause =
    arms.map(({ first_fault }) => first_fault).find(Boolean) ??
    'do the recorded ids and questions match? An item with no id is named by its path as typed'
  return `no labelled item has an answer to score: ${cause}`
}
