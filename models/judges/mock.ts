import type { Answer, Question } from '../../policy/types.ts'
import type { Backend, Reply, Request } from '../backend.ts'
import { weightsToAnswer } from '../weights.ts'

/** Counts the words that a state shares with a question. It is deterministic and free, and understands nothing. */
export function mock(): Backend {
  return {
    name: 'mock',
    model: 'mock',
    pricedBy: 'free',
    caveat: 'the mock backend only matches keywords, so do not rely on its answers',
    async ask({ state, questions }: Request): Promise<Reply> {
      const present = findKeywords(state.replace(/"\w+":/g, ''))
      const hits = (text: string): number => [...findKeywords(text)].filter((word) => present.has(word)).length
      const answers = Object.entries(questions).map(([name, question]) => [name, answerByKeywords(question, hits)])
      return { model: 'mock', answers: Object.fromEntries(answers) }
    },
  }
}

const COMMON = new Set(
  'about does from have into only text that their them then there they this what when which with would'.split(' '),
)

function findKeywords(text: string): Set<string> {
  return new Set(
    text
      .toLowerCase()
      .match(/\p{L}{4,}/gu)
      ?.filter((word) => !COMMON.has(word)),
  )
}

function answerByKeywords(question: Question, hits: (text: string) => number): Answer {
  if (question.type === 'noul') {
    const shared = hits(`${question.instructions} ${question.criteria?.true ?? ''}`)
    return { p: shared === 0 ? 0.05 : 1 - 0.1 / shared }
  }
  const weights = Object.entries(question.criteria).map(([option, text]) =>
    // The mock never favours `contradicted`, since shared words are no ground for rejecting a report.
    option === 'contradicted' ? 1 : 1 + 9 * hits(`${option} ${text ?? ''}`),
  )
  return weightsToAnswer(question, weights)
}
