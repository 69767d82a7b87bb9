// The entry point for a tool call that is about to run.
import { listActiveHooks } from '../policy/hooks.ts'
import { combineAdvice } from './advice.ts'
import { CLAUDE_CODE } from './agents/claude-code/index.ts'
import { CODEX } from './agents/codex/index.ts'
import { COPILOT } from './agents/copilot/index.ts'
import { GEMINI } from './agents/gemini/index.ts'
import { resumeGate, runGate } from './gate/gate.ts'
import { type Input, printFault, serve } from './io.ts'
import { type HookCall, serveAgent } from './serve.ts'
import { runGateOnSteps } from './steps.ts'
import type { Advice, Agent } from './types.ts'

const AGENTS: Record<string, Agent> = { 'claude-code': CLAUDE_CODE, codex: CODEX, gemini: GEMINI, copilot: COPILOT }

/** The gate comes first. The other hooks share its process, so they cost nothing while they are off. */
async function adviseOnToolCall(call: HookCall): Promise<Advice> {
  // The other hooks need events that only Claude Code sends.
  if (call.agent !== CLAUDE_CODE) return runGateOnSteps(call)
  const gate = await runGate(call)
  if (listActiveHooks(call.policy.hooks, 'before-tool').length === 0) return gate.advice
  return (await import('./watchers/watchers.ts')).runWatchers(call, gate)
}

/** An unknown flag leaves the stops in force, and withholds approvals. */
function serveNamedAgent(flags: string): Promise<never> {
  const [flag = '', name = 'claude-code'] = /--agent[ =]?(\S*)/.exec(flags) ?? []
  const agent = Object.hasOwn(AGENTS, name) && AGENTS[name]
  if (!agent) return serve((input) => refuseAgent(name, input))
  const unknown = flags.replace(flag, '').trim()
  if (!unknown) return serveAgent(agent, adviseOnToolCall, 'before-tool')
  printFault(`pretooluse does not take "${unknown}"`)
  return serveAgent(
    agent,
    async (call) => combineAdvice([await adviseOnToolCall(call)], { mayApprove: false }),
    'before-tool',
  )
}

/** Fails, unless the payload is Copilot's, which would then deny every call. */
async function refuseAgent(name: string, { payload }: Input): Promise<undefined> {
  const fault = `--agent takes one of ${Object.keys(AGENTS).join(', ')}, not "${name}"`
  if (!payload?.[COPILOT.keys.toolName]) throw new Error(fault)
  printFault(fault)
}

if (process.argv[3] === '--later') serve(resumeGate)
else serveNamedAgent(process.argv.slice(3).join(' '))
