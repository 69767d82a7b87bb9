// A person is the top tier. The store keeps a row as the models left it, and `correctRow` lays the corrections over it,
// both in a run and afterwards. So a correction that is withdrawn leaves the models' row.

import type { GivenAnswer } from '../../models/answerer.ts'
import type { Question, QuestionSet } from '../../policy/types.ts'
import { needsSecondOpinion } from '../escalate.ts'
import { decideOutcome } from '../threshold.ts'
import type { Judgment } from './judgment.ts'
import { answeredBy, finalAnswers, findJudgeVerdict } from './tiers.ts'

/** By question: `true` or `false`, a choice's label, or a level's index. */
export type Labels = Record<string, string>

/** Gives nothing for a label that the question cannot have, as when a choice has since lost it. */
export function toPersonAnswer(question: Question | undefined, label: string): GivenAnswer | undefined {
  const sure = { p: 1, model: 'person', cached: false }
  if (question?.type === 'noul')
    return label === 'true' || label === 'false' ? { ...sure, p: Number(label === 'true') } : undefined
  if (!question || !Object.keys(question.criteria).includes(label)) return undefined
  return question.type === 'score' ? { ...sure, choice: label, score: Number(label) } : { ...sure, choice: label }
}

/** Gives a copy of the row with the person's answers, and the outcome that the set's rules give for them. */
export function correctRow(row: Judgment, labels: Labels, set: QuestionSet): Judgment {
  const given = Object.entries(labels).flatMap(([name, label]): [string, GivenAnswer][] => {
    const answer = toPersonAnswer(set.questions[name], label)
    return answer && !row.unasked?.includes(name) ? [[name, answer]] : []
  })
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
  const wasCutForModel = row.reason?.kind === 'truncated' || row.server_truncated !== undefined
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
