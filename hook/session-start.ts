import { Conversation } from '../datasets/logs/conversations.ts'
import { originOf } from './agents/claude-code/payload.ts'
import { notify } from './agents/claude-code/reply.ts'
import { openHookJudge } from './backend.ts'
import { serve } from './io.ts'
import { loadGatePolicy, resolveSetting } from './policy.ts'

// Says once what keeps the gate from working in full. It also compiles the policy before the first call needs it.
serve(async ({ payload }) => {
  if (!payload || payload.source === 'compact' || payload.source === 'resume') return undefined
  const setting = resolveSetting(payload.cwd)
  const policy = await loadGatePolicy(setting)
  const { lack } = openHookJudge(policy, setting.env)
  const warnings = policy.warnings.map((text) =>
    policy.broken.includes(text) ? `Bouncer is ${text}` : `Bouncer: ${text}`,
  )
  const missing = lack
    ? [`Bouncer (${policy.mode} mode) has no judge, because ${lack}. Its hard rules still apply.`]
    : []
  if (lack && ['guard', 'full'].includes(policy.hooks.intent))
    missing.push('Its intent gate will ask about every call.')
  const conversation = new Conversation(setting.home, originOf(payload, policy.set).session_id)
  return notify([...conversation.untold(missing), ...conversation.untold(warnings, policy.version)])
})
