// When an agent's report is verified, and with which of its calls.
import { Turns } from '../../datasets/logs/turns.ts'
import { asText } from '../../util/clip.ts'
import { isFields } from '../../util/fields.ts'
import type { Occasion, Said } from './occasion.ts'
import { currentCall, rememberCall } from './recall.ts'

export async function verifyClosing(occasion: Occasion): Promise<Said> {
  const { payload, setting, turns } = occasion
  const report = {
    text: asText(payload.last_assistant_message),
    cwd: asText(payload.cwd) || setting.cwd,
    calls: turns.calls(),
  }
  return (await import('./verify.ts')).verifyReport(occasion, report)
}

/** Keeps the call as evidence. If it is a subagent's finished report, the agent that will rely on it is told what is false. */
export async function afterCall(occasion: Occasion): Promise<Said> {
  const { payload, policy, setting, origin } = occasion
  const call = currentCall(payload)
  if (policy.hooks.supervision === 'off') rememberCall(occasion, call)
  const response = payload.tool_response
  // A launch notice has another status, and nothing has been done yet.
  if (!/^(?:Agent|Task)$/.test(String(call.name)) || !isFields(response) || response.status !== 'completed') return {}
  const calls = new Turns(setting.home, origin.session_id, asText(response.agentId)).calls()
  const report = { text: asText(call.output), cwd: asText(response.worktreePath ?? payload.cwd) || setting.cwd, calls }
  return (await import('./verify.ts')).verifyReport(occasion, report)
}
