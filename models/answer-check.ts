import type { Answer, Question } from '../policy/types.ts'

/** What is wrong with a backend's answer, if anything. It quotes numbers only: text could be the item's. */
export function findAnswerFault(question: Question, answer: Answer | undefined): string | undefined {
  if (typeof answer !== 'object' || answer === null) return 'has no answer'
  if (
    question.type === 'choice' &&
    !(typeof answer.choice === 'string' && Object.hasOwn(question.criteria, answer.choice))
  ) {
    return 'was answered with none of its labels'
  }
  return (
    (question.type === 'score' ? findRangeFault('level', answer.score, question.criteria.length - 1) : undefined) ??
    findRangeFault('probability', answer.p, 1) ??
    (answer.probabilities
      ? Object.values(answer.probabilities)
          .map((p) => findRangeFault('probability', p, 1))
          .find(Boolean)
      : undefined)
  )
}

function findRangeFault(what: string, value: unknown, most: number): string | undefined {
  if (typeof value !== 'number') return `was answered with no ${what}`
  return value >= 0 && value <= most ? undefined : `was answered with the ${what} ${value}, outside 0..${most}`
}
