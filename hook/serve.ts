import type { EventKind } from '../policy/hooks.ts'
import { serve } from './io.ts'
import { type GatePolicy, loadGatePolicy, resolveSetting, type Setting } from './policy.ts'
import type { Advice, Agent, AgentEvent } from './types.ts'

/** One event, with the agent that sent it and the policy in force where it happened. */
export interface HookCall {
  agent: Agent
  event: AgentEvent
  setting: Setting
  policy: GatePolicy
}

/** Reads an agent's event from standard input, prints the advice in that agent's form, and ends the process. */
export function serveAgent(
  agent: Agent,
  advise: (call: HookCall) => Promise<Advice>,
  kind?: EventKind,
): Promise<never> {
  return serve(async (input) => {
    const event = agent.readEvent(input, kind)
    const setting = resolveSetting(event.cwd, process.env, event.project)
    const policy = await loadGatePolicy(setting)
    return agent.formatReply(await advise({ agent, event, setting, policy }), event)
  })
}
