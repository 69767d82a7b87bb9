import type { Answer, Question } from '../policy/types.ts'

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0)

/** Answers a choice or a score from one weight for each of its options, in order. The weights may have any total. */
export function weightsToAnswer(question: Question, weights: number[]): Answer {
  const options = Object.keys(question.criteria ?? {})
  const total = sum(weights)
  const top = Math.max(...weights)
  const meanLevel = sum(weights.map((weight, level) => weight * level)) / total
  return {
    p: top / total,
    choice: options[weights.indexOf(top)],
    // Rounding could put the mean just above the highest level.
    score: question.type === 'score' ? Math.min(meanLevel, options.length - 1) : undefined,
    probabilities: Object.fromEntries(options.map((option, at) => [option, (weights[at] as number) / total])),
  }
}
