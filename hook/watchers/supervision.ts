import type { Observation } from '../../checks/supervision/moments.ts'
import { listConcerns } from '../../checks/supervision/several-sets.ts'
import type { CheckLine } from '../../datasets/logs/events.ts'
import { EDITING_TOOLS } from '../../policy/gate/call.ts'
import { listMomentSets, type Moment } from '../../policy/supervision.ts'
import type { Verdict } from '../../policy/types.ts'
import type { Check, Finding } from '../../stages/item/check.ts'
import { RECENT } from '../../stages/state/builders/turn.ts'
import { summarizeTurn } from '../../stages/state/builders/whole-turn.ts'
import { asText } from '../../util/clip.ts'
import { joinTexts } from '../advice.ts'
import type { Advice } from '../types.ts'
import { describeToolCall, recallTask, rememberCall } from './recall.ts'
import type { WatchContext, WatchResult } from './types.ts'

export async function superviseEdit(context: WatchContext, skipBecause?: string): Promise<WatchResult | undefined> {
  const { event, policy, checker } = context
  if (!EDITING_TOOLS.includes(String(event.tool.name))) return undefined
  if (skipBecause) return checker.logSkipped('supervision', listMomentSets('edit'), skipBecause)
  const { constraints } = policy
  const { checks, text, enforced, emit } = await supervise(context, 'edit', {
    constraints,
    tool: describeToolCall(event.tool),
  })
  const unsure =
    policy.hooks.supervision === 'enforce' &&
    checks.some(({ status }) => status === 'failed' || status === 'incomplete')
  if (!enforced) return { ...emit('message', { message: text }), unsure }
  if (enforced === 'warn') return { ...emit('context', { context: text }), unsure }
  const heading = constraints.length > 0 ? ['The constraints are:'] : []
  const reason = [text, ...heading, ...constraints.map((each) => `- ${each}`)].join('\n')
  return emit(enforced, { permission: { verdict: enforced, reason } })
}

export async function superviseResult(context: WatchContext, skipBecause?: string): Promise<WatchResult | undefined> {
  const { event, turns, checker } = context
  if (skipBecause || event.tool.wasInterrupted)
    return checker.logSkipped(
      'supervision',
      listMomentSets('tool-result'),
      skipBecause ?? 'the user interrupted the call',
    )
  const observation = { tool: describeToolCall(event.tool), recent_tools: turns.readCalls() }
  rememberCall(context, observation.tool)
  const { text, enforced, emit } = await supervise(context, 'tool-result', observation)
  if (!enforced) return emit('message', { message: text })
  const advice = { context: text, message: enforced === 'warn' ? undefined : text }
  if (enforced === 'deny' && event.kind === 'after-tool') return emit('deny', { ...advice, objection: text })
  return emit('context', advice)
}

/** Sends the agent back to work at most once in a turn. */
export async function superviseTurnEnd(context: WatchContext): Promise<WatchResult> {
  const { message, wasSentBack } = context.event.turnEnd
  const { calls, isCut } = context.turns.readTurn()
  const summary = { ...summarizeTurn(calls, asText(context.event.cwd)), start_is_unread: isCut || undefined }
  const observation = {
    assistant_text: message as string,
    recent_tools: context.turns.readCalls(),
    whole_turn: calls.length > RECENT ? summary : undefined,
  }
  const { text, enforced, emit } = await supervise(context, 'turn-end', observation)
  return enforced && !wasSentBack ? emit('continue', { objection: text }) : emit('message', { message: text })
}

interface SupervisedMoment {
  checks: Check[]
  /** The concerns in words. Absent when there are none, and in `log` mode. */
  text?: string
  /** The gravest concern's verdict, in `enforce` mode only. */
  enforced?: Verdict
  /** Logs the checks with the form that the advice took, and gives the advice back. */
  emit(form: CheckLine['emitted'], advice: Advice): Advice
}

async function supervise(context: WatchContext, moment: Moment, observation: Observation): Promise<SupervisedMoment> {
  const { event, policy, turns, checker } = context
  const mode = policy.hooks.supervision
  const background = { task: recallTask(turns), cwd: event.cwd as string }
  const checks = await checker.checkMoment('supervision', moment, { ...background, ...observation })
  const concerns = mode === 'log' ? [] : listConcerns(checks)
  return {
    checks,
    text: joinTexts(concerns.map(describeFinding)),
    enforced: mode === 'enforce' ? concerns[0]?.verdict : undefined,
    emit(form, advice) {
      for (const check of checks) {
        const hasConcern = concerns.some(({ set }) => set === check.set)
        checker.logCheck('supervision', check, { emitted: hasConcern ? form : undefined })
      }
      return advice
    },
  }
}

export function describeFinding({ set, question, p, because }: Finding): string {
  const answer = p === undefined ? '' : `: ${question} ${p.toFixed(2)}`
  return `Bouncer (${set}${answer}). ${because}`
}
