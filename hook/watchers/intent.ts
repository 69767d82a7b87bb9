import { listConcerns } from '../../checks/supervision/several-sets.ts'
import type { Hooks } from '../../policy/hooks.ts'
import type { Verdict } from '../../policy/types.ts'
import { arePromptsWhole, KEPT_PROMPTS } from '../../stages/state/builders/intent.ts'
import type { Permission } from '../types.ts'
import { describeToolCall } from './recall.ts'
import { describeFinding } from './supervision.ts'
import type { WatchContext, WatchResult } from './types.ts'

/** Checks a tool call against the user's prompts. Without a whole and confident answer, it asks the user. */
export async function checkIntent(
  { event, policy, turns, checker }: WatchContext,
  { skipBecause, gateIsUnsure }: { skipBecause?: string; gateIsUnsure?: boolean },
): Promise<WatchResult | undefined> {
  if (skipBecause) return checker.logSkipped('intent', ['intent'], skipBecause)
  const prompts = turns.readPrompts().slice(-KEPT_PROMPTS)
  const observation = { user_messages: prompts, tool: describeToolCall(event.tool), cwd: event.cwd as string }
  const [check] = await checker.checkMoment('intent', 'intent', observation)
  if (!check) return undefined

  const mode = policy.hooks.intent
  // A prompt that was shortened or missed may have forbidden the call.
  const mayApprove = !gateIsUnsure && turns.hasPrompt(event.prompt.id) && arePromptsWhole(prompts)
  const verdict = choosePermission(check.verdict, mode, { mayApprove })
  checker.logCheck('intent', check, { emitted: verdict })
  if (mode === 'log') return undefined

  const [concern] = listConcerns([check]).map(describeFinding)
  if (!verdict) return { message: concern }
  const why = concern ?? describeIntentFailure(check.error?.message ?? check.because)
  const reasons = {
    allow: 'Bouncer (intent) approved this call.',
    ask: why,
    deny: `${why} Do not reach the same end another way. If it is needed, ask the user.`,
  }
  return { permission: { verdict, reason: reasons[verdict] } }
}

export function describeIntentFailure(cause: string | undefined): string {
  return `Bouncer (intent) could not check this call: ${cause}.`
}

function choosePermission(
  verdict: Verdict | undefined,
  mode: Hooks['intent'],
  { mayApprove }: { mayApprove: boolean },
): Permission | undefined {
  if (mode === 'log') return undefined
  if (verdict === 'allow' && mode === 'full' && mayApprove) return 'allow'
  if (verdict === 'allow' || verdict === 'warn') return undefined
  return verdict === 'deny' ? 'deny' : 'ask'
}
