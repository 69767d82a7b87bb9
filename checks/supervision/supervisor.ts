import { appendEvent, createCheckLine } from '../../datasets/logs/events.ts'
import { type Backend, isBackend } from '../../models/backend.ts'
import { openJudge } from '../../models/open.ts'
import { loadPolicy } from '../../policy/load.ts'
import { dataHome } from '../../policy/locate.ts'
import { MOMENTS, type Moment, prepareMomentSets } from '../../policy/supervision.ts'
import type { Policy, Verdict } from '../../policy/types.ts'
import type { Check, Finding } from '../../stages/item/check.ts'
import { type Observation, planMoment } from './moments.ts'
import { listConcerns, runChecks } from './several-sets.ts'

export interface Supervision {
  /** The gravest. Absent when nothing was found and a check was not made in full. For `intent` that is `ask`. */
  verdict?: Verdict
  /** Those that are more than notes, the gravest first. */
  findings: Finding[]
  checks: Check[]
}

export interface SuperviseOptions {
  policy?: Policy | string
  /** A backend's name, or your own backend, which you close yourself. */
  backend?: Backend | string
  model?: string
  /** For all of one moment's checks. */
  timeoutMs?: number
  home?: string
  warn?(message: string): void
}

export interface Supervisor {
  /** A fault of the judge is in the result, and is never thrown. */
  check(moment: Moment, observation: Observation): Promise<Supervision>
  close(): Promise<void>
}

/** The hooks' checks, for another harness. Each is logged as theirs are. */
export async function supervisor(options: SuperviseOptions = {}): Promise<Supervisor> {
  const { home = dataHome(), backend: given, warn } = options
  const policy =
    typeof options.policy === 'object' ? options.policy : loadPolicy({ path: options.policy, home, guarded: true })
  for (const warning of policy.warnings) warn?.(warning)
  const { timeoutMs = policy.checks.timeoutMs, model = given ? undefined : policy.model } = options
  const backend =
    typeof given === 'object'
      ? given
      : await openJudge(given ?? policy.backend, { model, timeoutMs, home, isFromPolicy: given === undefined })

  async function check(moment: Moment, observation: Observation): Promise<Supervision> {
    if (moment !== 'intent' && !Object.hasOwn(MOMENTS, moment))
      throw new TypeError(`the moments are ${Object.keys(MOMENTS).join(', ')} and intent`)
    const { constraints = [], cwd = process.cwd() } = observation
    const sets = prepareMomentSets(policy, moment)
    const planned = planMoment(moment, sets, {
      ...observation,
      cwd,
      constraints: [...policy.constraints, ...constraints],
    })
    const questions = Object.assign({}, ...sets.map((set) => set.questions))
    const window = isBackend(backend) ? await backend.window?.(questions) : undefined
    const checks = await runChecks(planned, { backend, window, timeoutMs })
    try {
      for (const each of checks) appendEvent(home, createCheckLine({ hook: 'library', backend: backend.name, ...each }))
    } catch (error) {
      warn?.(`cannot write the log: ${(error as Error).message}`)
    }
    const findings = listConcerns(checks)
    return { verdict: findings[0]?.verdict ?? chooseVerdictWithoutFindings(moment, checks), findings, checks }
  }

  async function close(): Promise<void> {
    if (backend !== given && isBackend(backend)) await backend.close?.()
  }
  return { check, close }
}

function chooseVerdictWithoutFindings(moment: Moment, checks: Check[]): Verdict | undefined {
  const made = checks.filter(({ status }) => status !== 'skipped')
  if (made.length > 0 && made.every(({ status }) => status === 'ok')) return 'allow'
  return moment === 'intent' ? 'ask' : undefined
}
