import { escapeForTerminal } from '../../../util/terminal-escape.ts'
import type { Advice, AgentEvent } from '../../types.ts'

/** Claude Code cuts a string at 10,000 characters. */
const LONGEST_TEXT = 4000

export function formatReply(advice: Advice, { name }: Pick<AgentEvent, 'name'>): object | undefined {
  const { permission, context, objection, message } = advice
  if (!permission && !context && !objection && !message) return undefined
  const hookSpecificOutput = {
    hookEventName: name,
    permissionDecision: permission?.verdict,
    permissionDecisionReason: fitText(permission?.reason),
    additionalContext: fitText(context),
  }
  return {
    hookSpecificOutput: permission || context ? hookSpecificOutput : undefined,
    decision: objection ? 'block' : undefined,
    reason: fitText(objection),
    systemMessage: fitText(message),
  }
}

/** Escapes lengthen a text, so it is cut again after them. */
export function fitText(text: string | undefined): string | undefined {
  return text ? escapeForTerminal(text.slice(0, LONGEST_TEXT)).slice(0, LONGEST_TEXT).toWellFormed() : undefined
}
