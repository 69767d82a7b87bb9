import type { Mode, Policy, Verdict } from '../types.ts'

/** The part of an item's row that decides what the agent is told. */
export interface GateOutcome {
  verdict?: Verdict
  source?: string
  reason?: { kind: string }
}

/**
 * The verdict that the agent is given in a mode. Undefined leaves the agent's own permission flow alone, and so does
 * `warn`, which adds a message.
 */
export function applyMode(mode: Mode, { verdict, source, reason }: GateOutcome): Verdict | undefined {
  if (mode === 'observe') return undefined
  if (mode === 'seatbelt') return source === 'hard_rule' || verdict === 'deny' ? 'deny' : undefined
  if (verdict !== 'allow') return verdict
  return mode === 'full' && (reason?.kind === 'rule' || reason?.kind === 'fast-path') ? 'allow' : undefined
}

/** Whether any answer of the judge, or its failure, could change what is emitted. */
export function judgeMatters({ mode, onError }: Pick<Policy, 'mode' | 'onError'>, verdicts: Verdict[]): boolean {
  return mode === 'seatbelt' ? onError === 'deny' || verdicts.includes('deny') : mode !== 'observe'
}

export const isStop = (verdict: Verdict | null | undefined): boolean => verdict === 'ask' || verdict === 'deny'

export const MODE_MEANINGS: Record<Mode, string> = {
  observe: 'logs every call and stops none',
  guard: 'asks you about risky calls',
  full: 'asks you about risky calls and approves safe ones',
  seatbelt: 'blocks what a hard rule or a deny rule matches, and never asks',
}
