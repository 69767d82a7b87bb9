import type { Fault } from '../../models/fault.ts'
import type { Signal } from '../../policy/rules.ts'
import type { Answer, Facts, Mode, QuestionSet, Questions, Verdict } from '../../policy/types.ts'
import type { Reason, VerdictSource } from './item.ts'
import type { Judgment } from './judgment.ts'

/** A row without the item's own fields. */
export type LoggedRow = Omit<Judgment, 'unsent' | 'labels' | 'meta'>

export interface Escalation {
  item: string
  verdict?: Verdict
  signals: (Signal & { asks?: string })[]
}

export interface LogContext {
  mode: Mode
  backend: string
  /** The fingerprints of the policy's file and of its questions. */
  policy: { file: string; questions: string }
}

/** What the hook's log and a batch's share: the original Bouncer's line, with a few keys added. */
export interface LogLine extends LogContext {
  ts: string
  model?: string
  status?: Judgment['status']
  verdict?: Verdict
  emitted: Verdict | null
  reason: Reason
  source?: VerdictSource
  answers?: Record<string, number>
  choices?: Record<string, string>
  scores?: Record<string, number>
  probes?: Record<string, number>
  facts?: Facts
  doubt?: string
  escalation?: Escalation
  state?: string
  redacted_kinds?: string[]
  truncated?: true
  server_truncated?: Judgment['server_truncated']
  latency_ms: { total: number; adapter?: number }
  error?: Fault
}

export function toLoggedAnswers(
  row: LoggedRow,
  set: QuestionSet,
): Pick<LogLine, 'model' | 'answers' | 'choices' | 'scores' | 'probes'> {
  function pick<K extends keyof Answer>(questions: Questions, key: K): Record<string, Required<Answer>[K]> | undefined {
    let present: Record<string, Required<Answer>[K]> | undefined
    for (const name in questions) {
      const value = row.answers[name]?.[key] as Required<Answer>[K] | undefined
      if (value === undefined) continue
      present ??= {}
      present[name] = value
    }
    return present
  }
  return {
    model: Object.values(row.answers)[0]?.model,
    answers: pick(set.questions, 'p'),
    choices: pick(set.questions, 'choice'),
    scores: pick(set.questions, 'score'),
    probes: pick(set.probes, 'p'),
  }
}

export function toLogLine(row: LoggedRow, set: QuestionSet, context: LogContext): LogLine {
  const { model, answers, choices, scores, probes } = toLoggedAnswers(row, set)
  const { reason = { kind: 'no-rule-matched' } } = row
  return {
    ts: row.ts,
    mode: context.mode,
    backend: context.backend,
    policy: context.policy,
    model,
    status: row.status,
    verdict: row.verdict,
    emitted: null,
    reason: reason.kind === 'rule' && reason.p === undefined ? { ...reason, p: null } : reason,
    source: row.source,
    answers,
    choices,
    scores,
    probes,
    facts: row.facts,
    doubt: row.doubt,
    escalation: row.escalated ? toEscalation(row, set) : undefined,
    state: row.state,
    redacted_kinds: row.redacted_kinds.length > 0 ? row.redacted_kinds : undefined,
    truncated: row.truncated || undefined,
    server_truncated: row.server_truncated,
    latency_ms: { total: row.latency_ms, adapter: row.backend_ms },
    error: row.error,
  }
}

export function toEscalation({ item, verdict, signals }: LoggedRow, set: QuestionSet): Escalation {
  const worded = signals.map((signal) => ({ ...signal, asks: set.questions[signal.question]?.instructions }))
  return { item, verdict, signals: worded }
}
