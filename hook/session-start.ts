// The entry point for a session's start. Serving it also compiles the policy before the first tool call needs it.
import { Conversation } from '../datasets/logs/conversations.ts'
import { joinTexts } from './advice.ts'
import { CLAUDE_CODE } from './agents/claude-code/index.ts'
import { openHookJudge } from './backend.ts'
import { describeOrigin } from './origin.ts'
import { type HookCall, serveAgent } from './serve.ts'
import type { Advice } from './types.ts'

/** Tells the user, once in a conversation, what keeps the gate from working in full. */
async function reportProblems({ event, setting, policy }: HookCall): Promise<Advice> {
  if (event.fault || event.session.isResumed) return {}
  const { lack } = openHookJudge(policy, setting.env)
  const warnings = policy.warnings.map((text) =>
    policy.broken.includes(text) ? `Bouncer is ${text}` : `Bouncer: ${text}`,
  )
  const missing = lack
    ? [`Bouncer (${policy.mode} mode) has no judge, because ${lack}. Its hard rules still apply.`]
    : []
  if (lack && ['guard', 'full'].includes(policy.hooks.intent))
    missing.push('Its intent gate will ask about every call.')
  const conversation = new Conversation(setting.home, describeOrigin(event, policy.set).session_id)
  return {
    message: joinTexts([...conversation.takeUntold(missing), ...conversation.takeUntold(warnings, policy.version)]),
  }
}

serveAgent(CLAUDE_CODE, reportProblems, 'session-start')
