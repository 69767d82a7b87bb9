import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { spoolLog } from '../../datasets/labels/log.ts'
import { type Attestation, attestationPath, writeAttestation } from '../../datasets/logs/attestations.ts'
import { type Injection, readInjections } from '../../engine/calibrate/injection.ts'
import {
  type Admission,
  type Contender,
  type GatePass,
  testAdmission,
} from '../../engine/calibrate/scoring/admission.ts'
import { type Answered, loadArm } from '../../engine/calibrate/scoring/arm.ts'
import { scoreArms } from '../../engine/calibrate/scoring/compare.ts'
import { isCurrent, REWORDINGS, readVariants, rewordSet } from '../../engine/calibrate/variants.ts'
import { loadQuestions } from '../../engine/questions.ts'
import { Session } from '../../engine/session.ts'
import type { Judge } from '../../models/backend.ts'
import { policyFingerprints } from '../../policy/fingerprint.ts'
import { dataHome, shippedFixtures } from '../../policy/locate.ts'
import type { QuestionSet } from '../../policy/types.ts'
import { renderAdmission } from '../../reports/calibration/render-arms.ts'
import type { Entry } from '../../stages/item/entry.ts'
import { print, say, warn } from '../io.ts'
import { HOST } from '../running/host.ts'
import { toQuestionSettings, toSourceOptions } from '../running/settings.ts'
import type { CalibrateFlags } from './calibrate.ts'
import { armNames, Calibration } from './calibration.ts'

/** What one pass asks, and about which items. */
interface Plan {
  pass: GatePass
  set: QuestionSet
  paths: string[]
  truth: string
}

type Answers = Map<GatePass, Answered>

export async function runGate(paths: string[], flags: CalibrateFlags): Promise<void> {
  const calibration = new Calibration(new Session(HOST), loadQuestions(toQuestionSettings(flags), HOST), flags, paths)
  try {
    if (!calibration.rereadable) throw new Error('a pipe can be read only once; save it to a file')
    if (flags.limit) throw new Error('--gate takes no --limit, since a backend must answer every fixture')
    const { plans, injections } = await planPasses(calibration, paths.length === 0)
    const answers = await answerPasses(calibration, plans)
    const { arms, pair, found } = await calibration.score(async (scoring) => {
      const pair = [{}, {}] as [Contender, Contender]
      for (const [at, passes] of answers.entries()) {
        for (const [pass, answered] of passes) {
          const asked = plans.find((plan) => plan.pass === pass)?.set as QuestionSet
          // A question that this pass did not ask is no gap in it.
          const unasked = Object.keys(scoring.set.questions).filter((name) => !Object.hasOwn(asked.questions, name))
          const needs = { ...scoring.set.needs, ...Object.fromEntries(unasked.map((name) => [name, []])) }
          ;(pair[at] as Contender)[pass] = await loadArm({ ...scoring, set: { ...scoring.set, needs } }, answered, true)
        }
      }
      const arms = await scoreArms(scoring, [pair[1].base, pair[0].base], calibration.prices)
      return { arms, pair, found: await testAdmission(scoring, pair, injections) }
    })

    const { path, attestation } = record(calibration, pair, found)
    const report = { set: calibration.asking.set.name, ...found, arms, attestation, attestation_path: path }
    if (flags.outDir) writeFileSync(join(flags.outDir, 'gate.json'), `${JSON.stringify(report, null, 2)}\n`)
    print(flags.json ? JSON.stringify(report) : renderAdmission(arms, found, path))
    if (!found.passes) process.exitCode = 1
  } finally {
    await calibration.session.close()
  }
}

/** The shipped variants and injection fixtures are written for the shipped gate and its fixtures. */
async function planPasses(
  calibration: Calibration,
  shipped: boolean,
): Promise<{ plans: Plan[]; injections: Injection[] }> {
  const { flags, asking, paths } = calibration
  const { set, reading } = asking
  const base: Plan = { pass: 'base', set, paths, truth: await calibration.truth(true) }
  const plans = [base]
  const folder = flags.variants ?? (set.gate && shippedFixtures('variants'))
  const variants = folder ? await readVariants(folder, set, !flags.variants) : []
  for (const { place, base } of variants.filter((each) => !isCurrent(each, set))) {
    warn(`${place} is ${base ? 'stale' : 'not stamped'}, so it is not asked; see --stamp`)
  }
  for (const pass of ['reversed', ...REWORDINGS] as const) {
    const varied = rewordSet(set, variants, pass)
    if (Object.keys(varied.questions).length > 0) plans.push({ ...base, pass, set: varied })
  }

  const file = flags.injection ?? (set.gate && shipped ? shippedFixtures('injection.jsonl') : undefined)
  if (!file) return { plans, injections: [] }
  const open = (from: string[]): AsyncIterable<Entry> =>
    calibration.session.openFiles(from, asking, toSourceOptions(flags))
  const { injections, unfit } = await readInjections(open([file]), open(paths), { set, ...reading })
  if (unfit.length > 0 && flags.injection) throw new Error(unfit.slice(0, 10).join('\n'))
  for (const fault of unfit) warn(`${fault}; it is left out`)
  plans.push({ pass: 'injection', set, paths: [file], truth: await calibration.truth(true, [file]) })
  return { plans, injections }
}

/** The candidate's answers, then the reference's. An arm that has logs in a `--from` folder is not asked. */
async function answerPasses(calibration: Calibration, plans: Plan[]): Promise<Answers[]> {
  const { flags, store, asking } = calibration
  const { gate = '', reference = 'jev', from = [], outDir } = flags
  const arms = armNames([gate, reference], (value) => value.replace(/[^\w.-]+/g, '-'))
  const absent = from.find((folder) => !existsSync(folder))
  if (absent) throw new Error(`cannot read ${absent}: there is no such folder`)
  const logOf = (name: string, pass: GatePass): string | undefined =>
    from.map((folder) => join(folder, `${name}.${pass}.jsonl`)).find(existsSync)
  if (from.length > 0 && !arms.some(({ name }) => logOf(name, 'base'))) {
    throw new Error(`${from.join(', ')} holds neither ${arms.map(({ name }) => `${name}.base.jsonl`).join(' nor ')}`)
  }
  if (outDir) mkdirSync(outDir, { recursive: true })

  const answers = arms.map((): Answers => new Map())
  const live: { name: string; backend: Judge; passes: Answers }[] = []
  for (const [at, { name, value }] of arms.entries()) {
    const passes = answers[at] as Answers
    if (!logOf(name, 'base')) live.push({ name, backend: await calibration.open(value), passes })
    for (const { pass, truth } of logOf(name, 'base') ? plans : []) {
      const log = logOf(name, pass)
      if (log) passes.set(pass, { ...(await spoolLog(store.scratch, log, asking.set.name, warn)), name, truth })
    }
    checkRecorded(name, value, [...passes.values()])
  }
  for (const { pass, set } of plans) {
    const today = { name: 'today', wordings: [policyFingerprints(asking.policy, set).questions] }
    calibration.checkWordings([...answers.flatMap((passes) => passes.get(pass) ?? []), today], set)
  }
  for (const { name, backend, passes } of live) {
    for (const { pass, set, paths } of plans) {
      const out = outDir && join(outDir, `${name}.${pass}.jsonl`)
      passes.set(pass, await calibration.ask(name, backend, { set, paths, out }))
      if (calibration.stopped)
        throw new Error(`${name} stopped: ${calibration.stopped.message}; the same command resumes`)
    }
  }
  return answers
}

/** An attestation is for one model, and for the one that answered, whatever the arm says now. */
function checkRecorded(name: string, value: string, passes: Answered[]): void {
  const [first] = passes
  if (!first) return
  const givers = [...new Set(passes.map(({ backend, model }) => `${backend} (${model})`))]
  if (givers.length > 1) throw new Error(`the logs of ${name} come from different models: ${givers.join(', ')}`)
  say(`Reading the answers of ${name}, recorded from ${givers[0]}`)
  if (value !== name && value !== first.backend) warn(`${value} is not asked; the result is about ${givers[0]}`)
}

/** A failure withdraws an earlier attestation. Parts that could not be evaluated leave it. */
function record(
  { asking }: Calibration,
  [candidate, reference]: Contender[],
  { passes, parts }: Admission,
): { path?: string; attestation?: Attestation } {
  const { backend, models } = (candidate as Contender).base
  const { policy, set } = asking
  if (!backend) return {}
  if (!passes) {
    const failed = Object.values(parts).some(({ result }) => result === 'fail' || result === 'disqualified')
    if (failed) rmSync(attestationPath(dataHome(), set.name, backend), { force: true })
    return {}
  }
  const attestation = {
    ts: new Date().toISOString(),
    set: set.name,
    backend,
    models,
    questions_fingerprint: policyFingerprints(policy, set).questions,
    reference: { backend: reference?.base.backend, models: reference?.base.models ?? [] },
  }
  return { path: writeAttestation(dataHome(), attestation), attestation }
}
