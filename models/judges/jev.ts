import type { Answer, Answers, Question } from '../../policy/types.ts'
import { isFields } from '../../util/fields.ts'
import { type Backend, BackendError, type Reply, type Request } from '../backend.ts'
import { type ClientOptions, postJson, readTokenCount } from '../http/client.ts'

export interface JevOptions extends ClientOptions {
  /** Rewrites each question for a gateway that accepts less than the protocol allows. */
  reword?(question: Question): Question
}

/** By backend. Another server of the protocol has no listed price. */
const PRICE_LISTS: Record<string, string> = { jev: 'typesafe', openrouter: 'openrouter' }

/** A client of the System One protocol: one POST per state. A question's name is its wire id. */
export function jev(options: JevOptions): Backend {
  const { name, model = 'jev-latest', reword, transport } = options
  return {
    name,
    model,
    pricedBy: PRICE_LISTS[name],
    async ask({ state, questions }: Request, signal?: AbortSignal): Promise<Reply> {
      const worded = reword && Object.fromEntries(Object.entries(questions).map(([id, each]) => [id, reword(each)]))
      const { json: reply, headers } = await postJson(options, { model, state, questions: worded ?? questions }, signal)
      if (!isFields(reply) || !isFields(reply.answers)) {
        throw new BackendError('malformed_response', 'item', 'the reply is without answers')
      }
      const answers: Answers = {}
      for (const [id, question] of Object.entries(questions)) {
        const wire = reply.answers[id]
        if (isFields(wire) && (wire.type ?? question.type) === question.type) answers[id] = toAnswer(question, wire)
      }
      const usage = isFields(reply.usage) ? reply.usage : {}
      return {
        model: typeof reply.model === 'string' ? reply.model : model,
        answers,
        inputTokens: readTokenCount(usage.input_tokens),
        outputTokens: readTokenCount(usage.output_tokens),
        truncated: parseTruncation(headers['x-clownbot-truncated']),
      }
    },
    close: async () => transport.close?.(),
  }
}

interface WireAnswer {
  noul?: number
  choice?: string
  score?: number
  confidence?: number
  probabilities?: Record<string, number>
}

/** Values are taken on trust here, and checked by the judge stage. */
function toAnswer(question: Question, wire: WireAnswer): Answer {
  if (question.type === 'noul') return { p: wire.noul as number }
  const options = Object.keys(question.criteria)
  const probabilities = isFields(wire.probabilities) ? wire.probabilities : undefined
  // Gateways may leave the probabilities out.
  const fallback =
    typeof wire.confidence === 'number'
      ? confidenceToProbability(question.type, options.length, wire.confidence)
      : undefined
  const getProbability = (option: string): number => (probabilities ? probabilities[option] : fallback) as number
  if (question.type === 'choice')
    return { p: getProbability(wire.choice as string), choice: wire.choice, probabilities }

  const likeliest = probabilities
    ? options.reduce((a, b) => ((getProbability(b) ?? 0) > (getProbability(a) ?? 0) ? b : a))
    : String(Math.round(wire.score as number))
  return { p: getProbability(likeliest), choice: likeliest, score: wire.score, probabilities }
}

/**
 * A choice's confidence is (p - 1/n) / (1 - 1/n). A score's is 1 less its mean distance from the likeliest level, over
 * an even spread's from the middle. That gives the least p can be, which is exact if the rest is on the next levels.
 */
function confidenceToProbability(type: 'choice' | 'score', n: number, confidence: number): number {
  if (!(confidence >= 0 && confidence <= 1)) return Number.NaN
  if (type === 'choice') return (confidence * (n - 1) + 1) / n
  const evenDistance = Math.floor((n * n) / 4) / n
  return Math.max(1 / n, 1 - (1 - confidence) * evenDistance)
}

function parseTruncation(header: unknown): Reply['truncated'] {
  if (header === undefined || /^(?:0|false|)$/i.test(String(header))) return undefined
  const [from, to] =
    String(header)
      .match(/\d{1,12}/g)
      ?.map(Number) ?? []
  return { from, to }
}
