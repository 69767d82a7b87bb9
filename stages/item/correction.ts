// A person is the top tier. The store keeps a row as the models left it, and `correctRow` lays the corrections over it,
// both in a run and afterwards. So a correction that is withdrawn leaves the models' row.

import type { GivenAnswer } from '../../models/answerer.ts'
import type { Question, QuestionSet } from '../../policy/types.ts'
import { needsSecondOpinion } from '../escalate.ts'
import { decideOutcome } from '../threshold.ts'
import type { Correction } from './item.ts'
import type { Judgment } from './judgment.ts'
import { answeredBy, finalAnswers, findJudgeVerdict } from './tiers.ts'

export function toPersonAnswer({ type }: Question, label: string): GivenAnswer {
  const sure = { p: 1, model: 'person', cached: false }
  if (type === 'noul') return { ...sure, p: Number(label === 'true') }
  return type === 'score' ? { ...sure, choice: label, score: Number(label) } : { ...sure, choice: label }
}

/** Gives a copy of the row with the person's answers, and the outcome that the set's rules give for them. */
export function correctRow(row: Judgment, labels: Correction['labels'], set: QuestionSet): Judgment {
  const given = Object.entries(labels)
    .filter(([name]) => !row.unasked?.includes(name))
    .map(([name, label]): [string, GivenAnswer] => [name, toPersonAnswer(set.questions[name] as Question, label)])
  if (given.length === 0) return row
  const person = { answers: Object.fromEntries(given), judge_verdict: findJudgeVerdict(row), calls: 0 }
  const beside = { ...row, person }
  if (row.source === 'hard_rule') return beside

  const answers = finalAnswers(beside)
  const isWhole = row.status === 'ok' && row.source === 'judge'
  const asked = Object.entries(set.questions).filter(([name]) =>
    isWhole ? name in answers : !row.unasked?.includes(name),
  )
  const open = asked.map(([name]) => name).filter((name) => !(name in person.answers))
  const doubted = open.filter((name) => row.doubted?.includes(name) ?? true)
  const doubt = doubted.length > 0 && answeredBy(row) === 'judge' ? row.doubt : undefined
  // A row that is incomplete although the models gave every answer was read only in part.
  const wasCutForModel = row.server_truncated !== undefined || asked.every(([name]) => name in finalAnswers(row))
  const evidence = {
    questions: Object.fromEntries(asked),
    answers,
    facts: row.facts,
    doubt,
    doubted,
    gap: open.length > 0 ? row.error : undefined,
    // A person is shown the state, so what the state lacks is still unread.
    truncated: !isWhole && (row.truncated || (open.length > 0 && wasCutForModel)),
    lacks: row.reason?.kind === 'truncated' ? row.reason.because : undefined,
  }
  const { outcome, signals } = decideOutcome(evidence, set)
  const { status, source, verdict, reason, error } = outcome as Partial<Judgment>
  if (!verdict && row.source !== 'judge' && (open.length > 0 || row.verdict)) return beside

  const isAboutOpen =
    doubt !== undefined || signals.length === 0 || signals.some((each) => open.includes(each.question))
  const isStillDoubtful = isAboutOpen && verdict !== undefined && needsSecondOpinion(evidence, verdict, set)
  const escalated = open.length > 0 && (row.reasoning || row.learned ? row.escalated : isStillDoubtful)
  const decided = { status: status as Judgment['status'], source, verdict, reason, error, signals, escalated, doubt }
  return { ...row, ...decided, person: { ...person, final: true } }
}
