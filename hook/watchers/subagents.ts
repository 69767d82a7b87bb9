// Carries the warning about a subagent's false report to the agent that gets the report.
// What a hook says as a subagent ends never reaches that agent, so the warning is kept until the report arrives.
import { asText, clip } from '../../util/clip.ts'
import { isFields } from '../../util/fields.ts'
import { joinTexts } from '../advice.ts'
import { verifyClosingMessage, verifyToolResult } from './reports.ts'
import type { WatchContext, WatchResult } from './types.ts'

/** Warnings that arrive together share this many characters, so that no reply is cut short of one. */
const LONGEST_NOTE = 3800

/** A subagent that is sent back to work, or that puts its report right, leaves no warning. */
export async function verifySubagentEnd(context: WatchContext): Promise<WatchResult | undefined> {
  const result = await verifyClosingMessage(context)
  context.turns.setWarning({ subagent: context.event.subagent.id, source: 'end', text: result?.message })
  return result
}

/** In auto mode a subagent reports through a tool. It is checked before the call, which delivers it at once. */
export async function verifyHandback(context: WatchContext): Promise<WatchResult | undefined> {
  const { event, turns } = context
  if (event.tool.name !== 'SubagentHandback' || !isFields(event.tool.input)) return undefined
  // The call is no stop, so the subagent cannot be sent back from it.
  const turnEnd = { ...event.turnEnd, message: asText(event.tool.input.message), wasSentBack: true }
  const result = await verifyClosingMessage({ ...context, event: { ...event, kind: 'subagent-end', turnEnd } })
  turns.setWarning({ subagent: event.subagent.id, source: 'handback', text: result?.message })
  return result
}

/** A background subagent's report arrives as a prompt. */
export function warnWithPrompt(context: WatchContext): WatchResult {
  return { context: takeWarnings(context) }
}

/** A foreground subagent's report arrives as its call's result. */
export async function warnWithToolResult(context: WatchContext): Promise<WatchResult | undefined> {
  context.checker.rechecking.add('verify')
  const result = await verifyToolResult(context)
  const subagent = context.event.tool.finishedSubagent
  return subagent ? { ...result, context: takeWarnings(context, subagent.id) ?? result?.context } : result
}

/** Gives the waiting warnings, or those about one subagent. Each is given once. */
function takeWarnings({ turns }: WatchContext, onlyAbout?: string): string | undefined {
  const warnings = turns.readWarnings().filter(({ subagent }) => onlyAbout === undefined || subagent === onlyAbout)
  for (const warning of warnings) turns.setWarning({ ...warning, text: undefined })
  const texts = warnings.map(({ subagent, text }) => `About the subagent ${JSON.stringify(subagent)}: ${text}`)
  return joinTexts(texts.map((text) => clip(text, Math.floor(LONGEST_NOTE / texts.length), 1)))
}
