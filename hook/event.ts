// The entry point for every event but a session's start and a coming tool call. It loads no hook that is off.
import { HOOKS, type Hooks, listActiveHooks } from '../policy/hooks.ts'
import { CLAUDE_CODE } from './agents/claude-code/index.ts'
import { serve } from './io.ts'
import { type HookCall, serveAgent } from './serve.ts'
import type { Advice } from './types.ts'

async function adviseOnEvent(call: HookCall): Promise<Advice> {
  if (listActiveHooks(call.policy.hooks, call.event.kind).length === 0) return {}
  return (await import('./watchers/watchers.ts')).runWatchers(call)
}

/** The original Bouncer's `stop` command runs only the `stops` hook, and tells the agent nothing. */
async function watchStopOnly(call: HookCall): Promise<Advice> {
  const allOff = Object.fromEntries(Object.keys(HOOKS).map((hook) => [hook, 'off'])) as Hooks
  const hooks = { ...allOff, stops: call.policy.hooks.stops }
  await adviseOnEvent({ ...call, policy: { ...call.policy, hooks } })
  return {}
}

const [command, option] = process.argv.slice(2)

if (option === '--later') serve(async (input) => (await import('./watchers/watchers.ts')).resumeChecks(input))
else if (command === 'stop') serveAgent(CLAUDE_CODE, watchStopOnly, 'turn-end')
else serveAgent(CLAUDE_CODE, adviseOnEvent)
