// The admission gate: may a candidate backend stand in for the reference?
import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { type Attestation, attestationPath, writeAttestation } from '../../datasets/logs/attestations.ts'
import { withSession } from '../session.ts'
import { Calibration } from './calibration.ts'
import { type AnsweredPass, answerPasses, type GateOptions, planPasses } from './gate-passes.ts'
import { refusePipe } from './input.ts'
import { type Admission, type Contender, type Contenders, testAdmission } from './scoring/admission.ts'
import { loadArm, type Scoring } from './scoring/arm.ts'
import { type ArmRow, scoreArms } from './scoring/compare.ts'
import type { LabelledInput } from './settings.ts'

export interface GateReport extends Admission {
  set: string
  /** The reference, then the candidate. */
  arms: ArmRow[]
  attestation?: Attestation
  attestation_path?: string
}

export function gateBackend(input: LabelledInput, options: GateOptions): Promise<GateReport> {
  return withSession(options, async (session) => {
    if (options.model) throw new Error('--model is for --backend; give an arm its model as backend#model')
    if (options.limit) throw new Error('--gate takes no --limit, since a backend must answer every fixture')
    const calibration = await Calibration.open(session, input, options)
    refusePipe(calibration.input)
    const { plans, injections } = await planPasses(calibration, options)
    const [candidatePasses = [], referencePasses = []] = await answerPasses(calibration, plans, options)
    const { contenders, arms, admission } = await calibration.score(async (scoring) => {
      const candidate = await loadContender(scoring, candidatePasses)
      const reference = await loadContender(scoring, referencePasses)
      const contenders: Contenders = [candidate, reference]
      const arms = await scoreArms(scoring, [reference.base, candidate.base], calibration.prices)
      return { contenders, arms, admission: await testAdmission(scoring, contenders, injections) }
    })

    const attested = updateAttestation(calibration, contenders, admission)
    const report = { set: calibration.asking.set.name, ...admission, arms, ...attested }
    if (options.outDir) writeFileSync(join(options.outDir, 'gate.json'), `${JSON.stringify(report, null, 2)}\n`)
    return report
  })
}

async function loadContender(scoring: Scoring, passes: AnsweredPass[]): Promise<Contender> {
  const { set } = scoring
  const contender = {} as Contender
  for (const { plan, answered } of passes) {
    // A question with `needs` may go unanswered, which is right for those that this pass did not ask.
    const unasked = Object.keys(set.questions).filter((name) => !Object.hasOwn(plan.set.questions, name))
    const needs = { ...set.needs, ...Object.fromEntries(unasked.map((name) => [name, []])) }
    contender[plan.pass] = await loadArm({ ...scoring, set: { ...set, needs } }, answered, { isPaired: true })
  }
  return contender
}

/** A pass writes an attestation, and a failure withdraws an earlier one. An incomplete result changes nothing. */
function updateAttestation(
  calibration: Calibration,
  [candidate, reference]: Contenders,
  { passes, parts }: Admission,
): Pick<GateReport, 'attestation' | 'attestation_path'> {
  const { backend, models } = candidate.base
  const { home } = calibration.session
  const set = calibration.asking.set.name
  if (!backend) return {}
  if (!passes) {
    const hasFailed = Object.values(parts).some(({ result }) => result === 'fail' || result === 'disqualified')
    if (hasFailed) rmSync(attestationPath(home, set, backend), { force: true })
    return {}
  }
  const attestation = {
    ts: new Date().toISOString(),
    set,
    backend,
    models,
    questions_fingerprint: calibration.fingerprintWording(),
    reference: { backend: reference.base.backend, models: reference.base.models },
  }
  return { attestation, attestation_path: writeAttestation(home, attestation) }
}
