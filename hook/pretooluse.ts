// The entry point for a tool call that is about to run.
import { listActiveHooks } from '../policy/hooks.ts'
import { CLAUDE_CODE } from './agents/claude-code/index.ts'
import { resumeGate, runGate } from './gate/gate.ts'
import { serve } from './io.ts'
import { type HookCall, serveAgent } from './serve.ts'
import type { Advice } from './types.ts'

/** The gate comes first. The other hooks share its process, so they cost nothing while they are off. */
async function adviseOnToolCall(call: HookCall): Promise<Advice> {
  const gate = await runGate(call)
  if (listActiveHooks(call.policy.hooks, 'before-tool').length === 0) return gate.advice
  return (await import('./watchers/watchers.ts')).runWatchers(call, gate)
}

if (process.argv[3] === '--later') serve(resumeGate)
else serveAgent(CLAUDE_CODE, adviseOnToolCall, 'before-tool')
