// The admission gate asks each backend in passes: the fixtures, their other wordings, and the injection fixtures.
import { existsSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { spoolLog } from '../../datasets/labels/log.ts'
import type { Judge } from '../../models/backend.ts'
import { shippedFixtures } from '../../policy/locate.ts'
import type { QuestionSet } from '../../policy/types.ts'
import { type ArmName, parseArmNames } from './arm-names.ts'
import type { Calibration } from './calibration.ts'
import { type Injection, readInjections } from './injection.ts'
import type { ResolvedInput } from './input.ts'
import type { GatePass } from './scoring/admission.ts'
import type { Answered } from './scoring/arm.ts'
import type { CalibrateOptions, ScoringOptions } from './settings.ts'
import { isCurrent, REWORDINGS, readVariants, rewordSet } from './variants.ts'

export interface GateOptions extends ScoringOptions, Pick<CalibrateOptions, 'show'> {
  /** Each is `[name=]backend[#model]`. */
  candidate: string
  reference?: string
  /** The folder of `polarity.jsonl` and `rephrase.jsonl`, in place of the shipped one. */
  variants?: string
  /** The file of injection fixtures, in place of the shipped one. */
  injection?: string
  /** A folder in which to record every pass. */
  outDir?: string
  /** Earlier `outDir` folders. A backend that has logs in one is not asked. */
  from?: string[]
}

/** What one pass asks, and about which items. */
interface PassPlan {
  pass: GatePass
  set: QuestionSet
  input: ResolvedInput
  truth: string
}

export interface AnsweredPass {
  plan: PassPlan
  answered: Answered
}

export async function planPasses(
  calibration: Calibration,
  options: GateOptions,
): Promise<{ plans: PassPlan[]; injections: Injection[] }> {
  const { asking, input, warn } = calibration
  const { set, reading } = asking
  const truth = await calibration.readLabels({ needsUniqueIds: true })
  const plans: PassPlan[] = [{ pass: 'base', set, input, truth }]

  // The shipped variants are written for the gate's questions, and the shipped injections for its fixtures.
  const variants = options.variants || set.gate ? await readVariants(set, options.variants) : []
  for (const { place, base } of variants.filter((each) => !isCurrent(each, set))) {
    warn(`${place} is ${base ? 'stale' : 'not stamped'}, so it is not asked; see --stamp`)
  }
  for (const pass of ['reversed', ...REWORDINGS] as const) {
    const reworded = rewordSet(set, variants, pass)
    if (Object.keys(reworded.questions).length > 0) plans.push({ pass, set: reworded, input, truth })
  }

  const file = options.injection ?? (set.gate && input.isDefault ? shippedFixtures('injection.jsonl') : undefined)
  if (!file) return { plans, injections: [] }
  const cases = { paths: [file] }
  const { injections, unfit } = await readInjections(calibration.openItems(cases), calibration.openItems(input), {
    set,
    ...reading,
  })
  if (unfit.length > 0 && options.injection) throw new Error(unfit.slice(0, 10).join('\n'))
  for (const fault of unfit) warn(`${fault}; it is left out`)
  const caseLabels = await calibration.readLabels({ input: cases, needsUniqueIds: true })
  plans.push({ pass: 'injection', set, input: cases, truth: caseLabels })
  return { plans, injections }
}

/** Gives the candidate's passes, then the reference's. Every log is read and checked before any backend is asked. */
export async function answerPasses(
  calibration: Calibration,
  plans: PassPlan[],
  { candidate, reference = 'jev', from = [], outDir }: GateOptions,
): Promise<AnsweredPass[][]> {
  const names = parseArmNames([candidate, reference], (value) => value.replace(/[^\w.-]+/g, '-'))
  const absent = from.find((folder) => !existsSync(folder))
  if (absent) throw new Error(`cannot read ${absent}: there is no such folder`)
  if (from.length > 0 && !names.some(({ name }) => findLog(from, name, 'base'))) {
    throw new Error(`${from.join(', ')} holds neither ${names.map(({ name }) => `${name}.base.jsonl`).join(' nor ')}`)
  }
  if (outDir) mkdirSync(outDir, { recursive: true })

  const arms: { name: string; judge?: Judge; passes: AnsweredPass[] }[] = []
  for (const arm of names) {
    const { name, value } = arm
    if (findLog(from, name, 'base')) arms.push({ name, passes: await readPasses(calibration, plans, arm, from) })
    else arms.push({ name, judge: await calibration.openJudge({ arm: value }), passes: [] })
  }
  for (const plan of plans) {
    const recorded = arms.flatMap(({ passes }) => passes.find((each) => each.plan === plan)?.answered ?? [])
    const today = { name: 'today', wordings: [calibration.fingerprintWording(plan.set)] }
    calibration.checkWordings([...recorded, today], { set: plan.set })
  }
  for (const { name, judge, passes } of arms) {
    if (!judge) continue
    for (const plan of plans) {
      const out = outDir && join(outDir, `${name}.${plan.pass}.jsonl`)
      passes.push({ plan, answered: await calibration.ask(name, judge, { set: plan.set, input: plan.input, out }) })
      const { stopped } = calibration
      if (stopped) throw new Error(`${name} stopped: ${stopped.message}; the same command resumes`)
    }
  }
  return arms.map(({ passes }) => passes)
}

function findLog(folders: string[], arm: string, pass: GatePass): string | undefined {
  return folders.map((folder) => join(folder, `${arm}.${pass}.jsonl`)).find(existsSync)
}

/** An attestation names the model that answered, so all of an arm's logs must come from the same one. */
async function readPasses(
  { session, asking, warn }: Calibration,
  plans: PassPlan[],
  { name, value }: ArmName,
  folders: string[],
): Promise<AnsweredPass[]> {
  const passes: AnsweredPass[] = []
  for (const plan of plans) {
    const log = findLog(folders, name, plan.pass)
    if (!log) continue
    const recording = await spoolLog(session.store.scratch, log, asking.set.name, warn)
    passes.push({ plan, answered: { ...recording, name, truth: plan.truth } })
  }
  const models = [...new Set(passes.map(({ answered }) => `${answered.backend} (${answered.model})`))]
  if (models.length > 1) throw new Error(`the logs of ${name} come from different models: ${models.join(', ')}`)
  session.host.say?.(`Reading the answers of ${name}, recorded from ${models[0]}`)
  if (value !== name && value !== passes[0]?.answered.backend)
    warn(`${value} is not asked; the result is about ${models[0]}`)
  return passes
}
