// When an agent's report is verified, and with which of its calls.
import { Turns } from '../../datasets/logs/turns.ts'
import { asText } from '../../util/clip.ts'
import { describeToolCall, rememberCall } from './recall.ts'
import type { WatchContext, WatchResult } from './types.ts'

export async function verifyClosingMessage(context: WatchContext): Promise<WatchResult | undefined> {
  const { event, setting, turns } = context
  const report = {
    text: asText(event.turnEnd.message),
    cwd: asText(event.cwd) || setting.cwd,
    calls: turns.readCalls(),
  }
  return (await import('./verify.ts')).verifyReport(context, report)
}

/** Keeps the call as evidence. If its output is a subagent's report, the agent that will rely on it is told what is false. */
export async function verifyToolResult(context: WatchContext): Promise<WatchResult | undefined> {
  const { event, policy, setting, checker } = context
  const call = describeToolCall(event.tool)
  if (policy.hooks.supervision === 'off') rememberCall(context, call)
  const subagent = event.tool.finishedSubagent
  if (!subagent) return undefined
  const calls = new Turns(setting.home, checker.origin.session_id, subagent.id).readCalls()
  const report = { text: asText(call.output), cwd: subagent.cwd || setting.cwd, calls }
  return (await import('./verify.ts')).verifyReport(context, report)
}
