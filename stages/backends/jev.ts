import type { Answer, Answers, Question } from '../../policy/types.ts'
import { isFields } from '../fields.ts'
import { type Backend, BackendError, type Reply, type Request } from './backend.ts'
import { classify } from './jev-errors.ts'
import type { Transport } from './transport.ts'

export interface JevOptions {
  name: string
  url: URL
  model?: string
  key?: string
  /** The environment variable that holds the key, for messages. */
  keyVariable: string
  timeoutMs: number
  transport: Transport
}

/** A client of the System One protocol: one POST per state. A question's name is its wire id. */
export function jev({ name, url, model = 'jev-latest', key, keyVariable, timeoutMs, transport }: JevOptions): Backend {
  const headers = { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) }
  return {
    name,
    model,
    async ask({ state, questions }: Request, signal?: AbortSignal): Promise<Reply> {
      const body = JSON.stringify({ model, state, questions })
      const response = await transport.post({ url, headers, body, timeoutMs, signal })
      if (response.status !== 200) {
        const said = key ? response.body.replaceAll(key, '[REDACTED:key]') : response.body
        throw classify(response, parse(said), keyVariable)
      }

      const reply = parse(response.body)
      if (!isFields(reply) || !isFields(reply.answers)) {
        const got = /^\s*</.test(response.body) ? 'an HTML page' : reply === undefined ? 'not JSON' : 'without answers'
        throw new BackendError('malformed_response', 'item', `the reply is ${got}`)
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
        inputTokens: count(usage.input_tokens),
        outputTokens: count(usage.output_tokens),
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
  // Gateways may leave the probabilities out. Confidence is (p - 1/n) / (1 - 1/n), which gives p back.
  const fallback =
    typeof wire.confidence === 'number' ? (wire.confidence * (options.length - 1) + 1) / options.length : undefined
  const pOf = (option: string): number => (probabilities ? probabilities[option] : fallback) as number
  if (question.type === 'choice') return { p: pOf(wire.choice as string), choice: wire.choice, probabilities }

  const likeliest = probabilities
    ? options.reduce((a, b) => ((pOf(b) ?? 0) > (pOf(a) ?? 0) ? b : a))
    : String(Math.round(wire.score as number))
  return { p: pOf(likeliest), choice: likeliest, score: wire.score, probabilities }
}

function parse(body: string): unknown {
  try {
    return JSON.parse(body)
  } catch {
    return undefined
  }
}

function count(tokens: unknown): number | undefined {
  return Number.isSafeInteger(tokens) && (tokens as number) >= 0 ? (tokens as number) : undefined
}
