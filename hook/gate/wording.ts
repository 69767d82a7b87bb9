import { type Decision, getDecisionId } from '../../datasets/logs/decisions.ts'
import { joinTexts } from '../advice.ts'
import type { Advice } from '../types.ts'

/** Puts the gate's decision into words. `notices` are for the user, whatever was decided. */
export function adviseOnDecision(decision: Decision, notices: string[], allowCommand: string): Advice {
  const { emitted } = decision
  if (!emitted) return { message: joinTexts(notices) }
  const { name, why, instead } = describeCause(decision)
  if (emitted === 'warn') return { message: joinTexts([`Bouncer warns (${name}): ${why}`, ...notices]) }

  const allow = `${allowCommand} ${decision.call && getDecisionId(decision)}`
  const safer = instead ? ` Safer: ${instead}` : ''
  const reasons = {
    allow: `Bouncer approved this call (${name}).`,
    ask: `Bouncer asks about this call (${name}). ${why}${safer} To stop being asked, the user can type ${allow} always`,
    deny: `Bouncer stopped this call (${name}). ${why}${safer} Do not reach the same end another way. If the user wants this exact call, they can type ${allow}`,
  }
  const undo = `Bouncer stopped a call (${name}). If that was wrong, type "${allow}" to let it through once, or "${allow} always".`
  return {
    permission: { verdict: emitted, reason: reasons[emitted] },
    message: joinTexts(emitted === 'deny' ? [undo, ...notices] : notices),
  }
}

function describeCause({ reason, error, verdict }: Decision): { name: string; why?: string; instead?: string } {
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
