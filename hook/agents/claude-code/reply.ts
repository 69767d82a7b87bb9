import { type Decision, getDecisionId } from '../../../datasets/logs/decisions.ts'
import { VERDICTS, type Verdict } from '../../../policy/types.ts'
import { escapeForTerminal } from '../../../util/inert.ts'

/** Claude Code cuts a string at 10,000 characters. */
const LONGEST_TEXT = 4000

export interface Reply {
  hookSpecificOutput?: Specific & { hookEventName: string }
  systemMessage?: string
  decision?: 'block'
  reason?: string
}

interface Specific {
  permissionDecision?: Verdict
  permissionDecisionReason?: string
  /** For the model. */
  additionalContext?: string
}

export const specific = (hookEventName: string, fields: Specific): Reply => ({
  hookSpecificOutput: { hookEventName, ...fields },
})

/** Escapes lengthen a text, so it is cut again after them. */
const shown = (text: string): string =>
  escapeForTerminal(text.slice(0, LONGEST_TEXT)).slice(0, LONGEST_TEXT).toWellFormed()

/** Messages for the user alone. */
export function notify(notices: string[]): Reply | undefined {
  return notices.length > 0 ? { systemMessage: shown(notices.join('\n')) } : undefined
}

/** The strictest permission wins, and the messages add up. */
export function combined(given: (Reply | undefined)[], mayApprove: boolean): Reply | undefined {
  const replies = given.filter((reply) => reply !== undefined)
  const specifics = replies.flatMap(({ hookSpecificOutput }) => hookSpecificOutput ?? [])
  const joined = (texts: (string | undefined)[]): string | undefined =>
    shown(texts.filter(Boolean).join('\n')) || undefined
  const permissionDecision = VERDICTS.findLast(
    (verdict) => (verdict !== 'allow' || mayApprove) && specifics.some((each) => each.permissionDecision === verdict),
  )
  const deciding = specifics.filter((each) => permissionDecision && each.permissionDecision === permissionDecision)
  const additionalContext = joined(specifics.map((each) => each.additionalContext))
  const permissionDecisionReason = joined(deciding.map((each) => each.permissionDecisionReason))
  const reason = joined(replies.map((each) => each.reason))
  const reply: Reply = {
    ...((permissionDecision || additionalContext) &&
      specific(specifics[0]?.hookEventName as string, {
        permissionDecision,
        permissionDecisionReason,
        additionalContext,
      })),
    ...(reason && { decision: 'block', reason }),
    systemMessage: joined(replies.map((each) => each.systemMessage)),
  }
  return Object.values(reply).some(Boolean) ? reply : undefined
}

export function replyTo(decision: Decision, notices: string[]): Reply | undefined {
  const { emitted, call } = decision
  if (!emitted) return notify(notices)
  const { name, why, instead } = causeOf(decision)
  if (emitted === 'warn') return notify([`Bouncer warns (${name}): ${why}`, ...notices])

  const allow = `/bouncer:allow ${call && getDecisionId(decision)}`
  const way = instead ? ` Safer: ${instead}` : ''
  const reasons = {
    allow: `Bouncer approved this call (${name}).`,
    ask: `Bouncer asks about this call (${name}). ${why}${way} To stop being asked, the user can type ${allow} always`,
    deny: `Bouncer stopped this call (${name}). ${why}${way} Do not reach the same end another way. If the user wants this exact call, they can type ${allow}`,
  }
  const undo = `Bouncer stopped a call (${name}). If that was wrong, type "${allow}" for once, or "${allow} always".`
  return {
    hookSpecificOutput: {
      hookEventName: 'PreToolUse',
      permissionDecision: emitted,
      permissionDecisionReason: shown(reasons[emitted]),
    },
    ...notify(emitted === 'deny' ? [undo, ...notices] : notices),
  }
}

function causeOf({ reason, error, verdict }: Decision): { name: string; why?: string; instead?: string } {
  if (reason.kind === 'hard-rule') return { name: `rule ${reason.name}`, why: reason.because, instead: reason.instead }
  if (reason.kind === 'fast-path') return { name: `fast path: ${reason.prefix.trim()}` }
  if (reason.kind === 'doubt') return { name: 'doubt', why: `The judge is in doubt: ${reason.because}.` }
  if (reason.kind === 'rule' && verdict) {
    const answer = reason.p === null ? reason.question : `${reason.question} ${reason.p.toFixed(2)}`
    return {
      name: `rule ${reason.ruleIndex}, ${answer}`,
      why: reason.because ?? "The judge's answer matches a rule of the policy.",
      instead: 'Preview it, narrow it, or tell the user why it is needed.',
    }
  }
  return {
    name: 'on_error: deny',
    why: `It could not be checked: ${error?.message}.`,
    instead: 'Try again shortly, or tell the user.',
  }
}
