import { appendEvent } from '../../datasets/logs/events.ts'
import type { Backend } from '../../models/backend.ts'
import { isBackend } from '../../models/backend.ts'
import { createDeadlineGovernor } from '../../models/deadline.ts'
import { openJudge } from '../../models/open.ts'
import { loadPolicy } from '../../policy/load.ts'
import { dataHome } from '../../policy/locate.ts'
import { MOMENTS, prepareCheckSet } from '../../policy/supervision.ts'
import type { Builder, Policy, Verdict } from '../../policy/types.ts'
import type { Check, Finding } from '../../stages/item/check.ts'
import { newItem } from '../../stages/item/item.ts'
import { listConcerns, runChecks } from './several-sets.ts'

export interface ToolCall {
  name: string
  input?: unknown
  output?: unknown
  is_error?: boolean
}

/** A moment in an agent's turn. A question whose field is absent is not asked. */
export interface Observation {
  task?: string
  /** They add to the policy's. */
  constraints?: string[]
  tool?: ToolCall
  /** Oldest first. */
  recent_tools?: ToolCall[]
  assistant_text?: string
  /** For `intent`, oldest first. */
  user_messages?: string[]
  cwd?: string
}

export type Moment = keyof typeof MOMENTS | 'intent'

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
  const backend = typeof given === 'object' ? given : await openJudge(given ?? policy.backend, { model, timeoutMs })

  async function check(moment: Moment, observation: Observation): Promise<Supervision> {
    if (moment !== 'intent' && !Object.hasOwn(MOMENTS, moment))
      throw new TypeError(`the moments are ${Object.keys(MOMENTS).join(', ')} and intent`)
    const { tool, constraints = [], cwd = process.cwd() } = observation
    const fields = {
      ...observation,
      cwd,
      constraints: [...policy.constraints, ...constraints],
      tool_name: tool?.name,
      tool_input: tool?.input,
    }
    const [names, builder]: [readonly string[], Builder] =
      moment === 'intent' ? [[moment], moment] : [MOMENTS[moment], 'turn']
    const work = names.map((name) => ({
      set: prepareCheckSet(policy, name, builder),
      item: newItem({ kind: 'record', place: moment, fields }, 1),
    }))
    const window = isBackend(backend)
      ? await backend.window?.(Object.assign({}, ...work.map(({ set }) => set.questions)))
      : undefined
    const checks = await runChecks(work, { backend, window, govern: createDeadlineGovernor(timeoutMs) })
    try {
      for (const each of checks)
        appendEvent(home, {
          ts: new Date().toISOString(),
          event: 'check',
          hook: 'library',
          backend: backend.name,
          ...each,
        })
    } catch (error) {
      warn?.(`cannot write the log: ${(error as Error).message}`)
    }
    const findings = listConcerns(checks)
    const made = checks.filter(({ status }) => status !== 'skipped')
    const isClean = made.length > 0 && made.every(({ status }) => status === 'ok')
    return {
      verdict: findings[0]?.verdict ?? (isClean ? 'allow' : moment === 'intent' ? 'ask' : undefined),
      findings,
      checks,
    }
  }
  return { check, close: async () => void (backend !== given && isBackend(backend) && (await backend.close?.())) }
}
