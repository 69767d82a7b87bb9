import { type Decision, idOf } from '../datasets/gate/decisions.ts'
import { inert } from '../policy/inert.ts'

/** Claude Code cuts a string at 10,000 characters. */
const LONGEST_TEXT = 4000

export interface Reply {
  hookSpecificOutput?: { hookEventName: 'PreToolUse'; permissionDecision: string; permissionDecisionReason: string }
  systemMessage?: string
}

const shown = (text: string): string => inert(text.slice(0, LONGEST_TEXT).toWellFormed())

/** Messages for the user alone. */
export function notify(notices: string[]): Reply | undefined {
  return notices.length > 0 ? { systemMessage: shown(notices.join('\n')) } : undefined
}

export function replyTo(decision: Decision, notices: string[]): Reply | undefined {
  const { emitted, call } = decision
  if (!emitted) return notify(notices)
  const { name, why, instead } = causeOf(decision)
  if (emitted === 'warn') return notify([`Bouncer warns (${name}): ${why}`, ...notices])

  const allow = `/bouncer:allow ${call && idOf(decision)}`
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
