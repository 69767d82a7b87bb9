import { isAskSet, UNSURE } from '../../policy/ask-words.ts'
import type { Question, QuestionSet } from '../../policy/types.ts'
import type { Judgment } from '../../stages/item/judgment.ts'
import { toPlainAnswer } from '../../stages/item/plain-answer.ts'

/** By question, how many items got each answer. An unsure item counts under `unsure` alone. */
export type AnswerCounts = Record<string, Record<string, number>>

/** Counts the answers to the questions of `--ask`. It counts nothing for any other set. */
export class AnswerTally {
  private readonly counts = new Map<string, Map<string, number>>()

  constructor(private readonly set: QuestionSet) {
    if (!isAskSet(set)) return
    for (const [name, question] of Object.entries(set.questions))
      this.counts.set(name, new Map([...listAnswers(question), UNSURE].map((answer) => [answer, 0])))
  }

  add(row: Judgment): void {
    for (const [name, counts] of this.counts) {
      const answer = toPlainAnswer(row, this.set, name)
      if (answer !== undefined) counts.set(answer, (counts.get(answer) ?? 0) + 1)
    }
  }

  summarize(): AnswerCounts | undefined {
    if (this.counts.size === 0) return undefined
    return Object.fromEntries([...this.counts].map(([name, counts]) => [name, Object.fromEntries(counts)]))
  }
}

function listAnswers(question: Question): string[] {
  if (question.type === 'noul') return ['yes', 'no']
  return question.type === 'score' ? question.criteria : Object.keys(question.criteria)
}
