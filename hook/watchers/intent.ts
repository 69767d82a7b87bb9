import { listConcerns } from '../../checks/supervision/several-sets.ts'
import { arePromptsWhole, KEPT_PROMPTS } from '../../stages/state/builders/intent.ts'
import { specific } from '../agents/claude-code/reply.ts'
import type { Occasion, Said } from './occasion.ts'
import { currentCall } from './recall.ts'
import { wording } from './supervision.ts'

/** Holds a call against the user's prompts. Short of a whole and confident answer, it asks. */
export async function checkIntent(occasion: Occasion, skip: string | undefined, mayApprove: boolean): Promise<Said> {
  if (skip) return occasion.skip('intent', ['intent'], skip)
  const { payload, policy, turns } = occasion
  const { name: tool_name, input: tool_input } = currentCall(payload)
  const fields = { user_messages: turns.prompts().slice(-KEPT_PROMPTS), tool_name, tool_input, cwd: payload.cwd }
  const [check] = await occasion.check('intent', ['intent'], fields)
  if (!check) return {}

  const [finding] = listConcerns([check])
  const passes = check.verdict === 'allow' || check.verdict === 'warn'
  // A prompt that was shortened or missed may have forbidden the call.
  const heardAll = turns.hasPrompt(payload.prompt_id) && arePromptsWhole(fields.user_messages)
  const approves = check.verdict === 'allow' && policy.hooks.intent === 'full' && mayApprove && heardAll
  const logs = policy.hooks.intent === 'log'
  const emitted = approves ? 'allow' : passes || logs ? undefined : check.verdict === 'deny' ? 'deny' : 'ask'
  occasion.logCheck('intent', check, { emitted })
  if (!emitted) return { reply: logs ? undefined : finding && { systemMessage: wording(finding) } }
  const why = finding
    ? wording(finding)
    : `Bouncer (intent) could not check this call: ${check.error?.message ?? check.because}.`
  const reasons = {
    allow: 'Bouncer (intent) approved this call.',
    ask: why,
    deny: `${why} Do not reach the same end another way. If it is needed, ask the user.`,
  }
  return { reply: specific('PreToolUse', { permissionDecision: emitted, permissionDecisionReason: reasons[emitted] }) }
}
