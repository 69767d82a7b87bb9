import { nameVerdict, UNSURE } from '../../policy/ask-words.ts'
import { decide } from '../../policy/rules.ts'
import type { Answer, Question, QuestionSet } from '../../policy/types.ts'
import type { Judgment } from './judgment.ts'
import { answeredBy, findFinalAnswer } from './tiers.ts'

/** The final answer to a question of `--ask`, in a word: yes, no, a label or unsure. A row with no verdict has none. */
export function toPlainAnswer(row: Judgment, set: QuestionSet, name: string): string | undefined {
  const answer = findFinalAnswer(row, name)
  if (!answer || !row.verdict) return undefined
  // A rule on `any` question walks all of a set's questions, so the set is narrowed to this one.
  const question = set.questions[name] as Question
  const { verdict } = decide({ ...set, questions: { [name]: question } }, { [name]: answer })
  // Incomplete evidence can show a yes, but never a no.
  if (verdict === 'ask' || isDoubted(row, name) || (verdict === 'allow' && row.status !== 'ok')) return UNSURE
  return findLabel(question, answer) ?? nameVerdict(set, verdict)
}

/** A choice's label, or a score's likeliest level. */
export function findLabel(question: Question, { choice }: Answer): string | undefined {
  return question.type === 'score' ? question.criteria[Number(choice)] : choice
}

/** Whether an answer cannot be trusted, whatever its probability. One that decided in spite of a doubt was not its subject. */
export function isDoubted(row: Judgment, name: string): boolean {
  const { reason, doubt } = row
  if (row.person?.answers[name]) return false
  if (reason?.kind === 'doubt') return true
  const isJudges = doubt !== undefined && answeredBy({ ...row, person: undefined }) === 'judge'
  return isJudges && !(reason?.kind === 'rule' && reason.question === name)
}
