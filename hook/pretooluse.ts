import { listActiveHooks } from '../policy/hooks.ts'
import type { Reply } from './agents/claude-code/reply.ts'
import { gate, gateLater } from './gate/gate.ts'
import { type Input, serve } from './io.ts'
import { loadGatePolicy, resolveSetting } from './policy.ts'

/** The gate comes first. The other hooks share its process, so they cost nothing while they are off. */
async function preToolUse(input: Input): Promise<Reply | undefined> {
  const setting = resolveSetting(input.payload?.cwd)
  const policy = await loadGatePolicy(setting)
  const gated = await gate(input, setting, policy)
  if (listActiveHooks('PreToolUse', policy.hooks).length === 0) return gated.reply
  return (await import('./watchers/watchers.ts')).watch('PreToolUse', input, setting, policy, gated)
}

serve(process.argv[3] === '--later' ? gateLater : preToolUse)
