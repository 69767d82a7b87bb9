// Recall and precision for each class of a question: yes and no, a choice's labels, or a score's levels.
import type { Question } from '../../../policy/types.ts'
import { type Interval, ratio, shareInterval } from './statistics.ts'

/** How many rows with this label got this answer. */
export interface Confusion {
  label: string
  answer: string | null
  n: number
}

export interface ClassScore {
  /** The rows that have this label, that got it as their answer, and both. */
  labelled: number
  answered: number
  correct: number
  recall: number | null
  recall_interval: Interval | null
  precision: number | null
  precision_interval: Interval | null
}

/** By class. A choice's or a score's class is left out when no label and no answer names it. */
export function scoreClasses(question: Question, confusion: Confusion[]): Record<string, ClassScore> {
  const countRows = (test: (cell: Confusion) => boolean): number =>
    confusion.reduce((sum, cell) => sum + (test(cell) ? cell.n : 0), 0)
  function scoreClass(value: string): ClassScore {
    const labelled = countRows(({ label }) => label === value)
    const answered = countRows(({ answer }) => answer === value)
    const correct = countRows(({ label, answer }) => label === value && answer === value)
    return {
      labelled,
      answered,
      correct,
      recall: ratio(correct, labelled),
      recall_interval: shareInterval(correct, labelled),
      precision: ratio(correct, answered),
      precision_interval: shareInterval(correct, answered),
    }
  }
  if (question.type === 'noul') return { yes: scoreClass('true'), no: scoreClass('false') }
  const scores = Object.keys(question.criteria).map((name) => [name, scoreClass(name)] as const)
  return Object.fromEntries(scores.filter(([, { labelled, answered }]) => labelled + answered > 0))
}
