import { listConcerns } from '../../checks/supervision/several-sets.ts'
import type { CheckLine } from '../../datasets/logs/events.ts'
import { EDITING_TOOLS } from '../../policy/gate/call.ts'
import { MOMENTS } from '../../policy/supervision.ts'
import type { Check, Finding } from '../../stages/item/check.ts'
import type { Fields } from '../../util/fields.ts'
import { type Reply, specific } from '../agents/claude-code/reply.ts'
import type { Occasion, Said } from './occasion.ts'
import { currentCall, rememberCall, taskOf } from './recall.ts'

export async function superviseEdit(occasion: Occasion, skip: string | undefined): Promise<Said> {
  const { policy, payload } = occasion
  if (!EDITING_TOOLS.includes(String(payload.tool_name))) return {}
  if (skip) return occasion.skip('supervision', MOMENTS.edit, skip)
  const { constraints } = policy
  const { checks, text, worst, enforces, log } = await supervise(occasion, MOMENTS.edit, {
    constraints,
    tool: currentCall(payload),
  })
  const unsure = enforces && checks.some(({ status }) => status === 'failed' || status === 'incomplete')
  if (!worst || !enforces) return { ...log('message', { systemMessage: text }), unsure }
  if (worst === 'warn') return { ...log('context', specific('PreToolUse', { additionalContext: text })), unsure }
  const listed =
    constraints.length > 0 ? `\nThe constraints are:\n${constraints.map((each) => `- ${each}`).join('\n')}` : ''
  return log(worst, specific('PreToolUse', { permissionDecision: worst, permissionDecisionReason: text + listed }))
}

export async function superviseResult(occasion: Occasion, skip: string | undefined): Promise<Said> {
  const { event, payload, turns } = occasion
  const names = MOMENTS['tool-result']
  if (skip || payload.is_interrupt) return occasion.skip('supervision', names, skip ?? 'the user interrupted the call')
  const [tool, recent_tools] = [currentCall(payload), turns.calls()]
  rememberCall(occasion, tool)
  const { text, worst, enforces, log } = await supervise(occasion, names, { tool, recent_tools })
  if (!worst || !enforces) return log('message', { systemMessage: text })
  const blocks = worst === 'deny' && event === 'PostToolUse'
  return log(blocks ? 'deny' : 'context', {
    ...specific(event, { additionalContext: text }),
    ...(worst !== 'warn' && { systemMessage: text }),
    ...(blocks && { decision: 'block', reason: text }),
  })
}

/** Claude Code sets `stop_hook_active` once a hook has kept the turn going, and then Claude is not asked again. */
export async function superviseTurnEnd(occasion: Occasion): Promise<Said> {
  const { payload, turns } = occasion
  const fields = { assistant_text: payload.last_assistant_message, recent_tools: turns.calls() }
  // Nobody waits on a turn that has ended, and the session may end with it.
  const { text, worst, enforces, log } = await supervise(occasion, MOMENTS['turn-end'], fields, true)
  const resumes = worst && enforces && !payload.stop_hook_active
  return resumes ? log('continue', { decision: 'block', reason: text }) : log('message', { systemMessage: text })
}

interface Supervised {
  checks: Check[]
  text: string
  /** Absent when there is nothing to say, or the mode says nothing. */
  worst?: Finding['verdict']
  enforces: boolean
  /** Logs the checks, and gives the reply if there is anything to say. */
  log(emitted: CheckLine['emitted'] | 'warn', reply: Reply): Said
}

async function supervise(
  occasion: Occasion,
  names: readonly string[],
  fields: Fields,
  waits?: true,
): Promise<Supervised> {
  const mode = occasion.policy.hooks.supervision
  const all = { task: taskOf(occasion.turns), cwd: occasion.payload.cwd, ...fields }
  const checks = await occasion.check('supervision', names, all, waits)
  const found = mode === 'log' ? [] : listConcerns(checks)
  return {
    checks,
    text: found.map(wording).join('\n'),
    worst: found[0]?.verdict,
    enforces: mode === 'enforce',
    log(emitted, reply) {
      for (const check of checks) {
        const spoke = found.some(({ set }) => set === check.set)
        occasion.logCheck('supervision', check, { emitted: spoke ? (emitted as CheckLine['emitted']) : undefined })
      }
      return found.length > 0 ? { reply } : {}
    },
  }
}

export const wording = ({ set, question, p, because }: Finding): string =>
  `Bouncer (${set}${p === undefined ? '' : `: ${question} ${p.toFixed(2)}`}). ${because}`
