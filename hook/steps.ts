// One call of another agent's tool may be several of the gate's, as a patch is. Each is decided and logged by itself.
import { recentDecisions } from '../datasets/logs/decisions.ts'
import { combineAdvice } from './advice.ts'
import { readShellPatches } from './agents/patch.ts'
import { runGate } from './gate/gate.ts'
import type { HookCall } from './serve.ts'
import type { Advice, ToolCall } from './types.ts'

/** Later steps meet only the rules, so that a wide patch does not start hundreds of requests or processes at once. */
const MOST_JUDGED_STEPS = 16
/** An agent reports a call's inner call straight after it. */
const PARENT_WITHIN_MS = 60_000

/** The strictest step decides, and the call is approved only if every step is. */
export async function runGateOnSteps(call: HookCall): Promise<Advice> {
  const { event, setting, policy } = call
  if (wasParentWaived(call)) return {}
  const steps = (event.steps ?? [event.tool])
    .map((step) => ({ ...step, cwd: event.cwd }))
    .flatMap((step) => [step, ...readShellPatches(step, policy.set.gate)])
  const rulesOnly = { ...call, setting: { ...setting, env: { ...setting.env, BOUNCER_BACKEND: 'rules' } } }
  const pieces = await Promise.all(
    steps.map((step, index) => adviseOnStep(index < MOST_JUDGED_STEPS ? call : rulesOnly, step)),
  )
  return combineAdvice(pieces, { mayApprove: pieces.every(({ permission }) => permission?.verdict === 'allow') })
}

async function adviseOnStep(call: HookCall, { name, input, cwd }: ToolCall): Promise<Advice> {
  const event = { ...call.event, cwd, tool: { ...call.event.tool, name, input } }
  return (await runGate({ ...call, event })).advice
}

/** Codex reports a patch in a shell call twice. A waiver for once is used up the first time, and covers the second. */
function wasParentWaived({ event, setting }: HookCall): boolean {
  if (!event.parentCallId) return false
  for (const line of recentDecisions(setting.home, new Date(Date.now() - PARENT_WITHIN_MS)))
    if (line.waived && line.tool_use_id === event.parentCallId && line.session_id === event.session.id) return true
  return false
}
