import probes from '../../policy/probes.json' with { type: 'json' }
import type { Question } from '../../policy/types.ts'
import type { Fields } from '../../util/fields.ts'
import { type Backend, BackendError, type Reply, type Request } from '../backend.ts'
import { type ClientOptions, postJson, readChatTokens } from '../http/client.ts'
import { OPENAI } from '../http/endpoints.ts'
import { candidatesToAnswer, isLabel, LETTERS, type TokenCandidate, writeOneTokenPrompt } from './one-token.ts'

export interface ChatOptions extends ClientOptions {
  model: string
  concurrency?: number
  /** Added to every request, for settings such as a reasoning effort. */
  extraBody?: Fields
}

interface Completion {
  model?: unknown
  choices?: {
    logprobs?: { content?: { top_logprobs?: { token?: unknown; logprob?: unknown }[]; top_probs?: unknown }[] }
  }[]
}

/** A chat model as a judge: it is asked for one token, and the answer is read from that token's log-probabilities. */
export function createChatJudge(options: ChatOptions): Backend {
  const { name, url, model, concurrency, extraBody, transport } = options
  const limit = url.origin === OPENAI ? 'max_completion_tokens' : 'max_tokens'

  async function complete(
    state: string,
    question: Question,
    signal?: AbortSignal,
  ): Promise<Omit<Reply, 'answers'> & { candidates: TokenCandidate[] }> {
    const messages = [{ role: 'user', content: writeOneTokenPrompt(state, question) }]
    const body = { model, [limit]: 1, logprobs: true, top_logprobs: LETTERS.length, ...extraBody, messages }
    const reply = ((await postJson(options, body, signal)).json ?? {}) as Completion
    return {
      model: typeof reply.model === 'string' ? reply.model : model,
      candidates: readCandidates(reply),
      ...readChatTokens(reply),
    }
  }

  return {
    name,
    model,
    concurrency,
    identity: JSON.stringify([url.href, extraBody]),
    singly: true,
    async ask({ state, questions }: Request, signal?: AbortSignal): Promise<Reply> {
      const [[id, question]] = Object.entries(questions) as [[string, Question]]
      const { candidates, ...reply } = await complete(state, question, signal)
      return { ...reply, answers: { [id]: candidatesToAnswer(candidates, question) } }
    },
    async probe(): Promise<string> {
      let answering = model
      for (const { state, instructions } of probes) {
        const question = { type: 'noul', instructions } as const
        const reply = await complete(state, question)
        const [top, ...others] = reply.candidates.filter(({ p }) => p > 0).sort((a, b) => b.p - a.p)
        if (!top || !isLabel(top.token, question)) {
          const began = JSON.stringify(top?.token.slice(0, 20) ?? '')
          throw makeProbabilityError(
            `asked for yes or no, the model began with ${began}; switch its reasoning off, or use another`,
          )
        }
        if (others.length === 0)
          throw makeProbabilityError('it gives all the probability to one token, as after sampling')
        answering = reply.model
      }
      return answering
    },
    close: async () => transport.close?.(),
  }
}

function readCandidates({ choices }: Completion): TokenCandidate[] {
  const { top_logprobs: listed, top_probs: sampled } = choices?.[0]?.logprobs?.content?.[0] ?? {}
  if (sampled) throw makeProbabilityError('it gives probabilities from after sampling; turn post_sampling_probs off')
  if (!Array.isArray(listed) || listed.length === 0) throw makeProbabilityError('its reply has no log-probabilities')
  return listed.flatMap((each) =>
    typeof each?.token === 'string' && typeof each.logprob === 'number'
      ? [{ token: each.token, p: Math.exp(each.logprob) }]
      : [],
  )
}

/** This error ends a run only when the opening probe meets it. After that it fails one item. */
const makeProbabilityError = (cause: string): BackendError =>
  new BackendError('malformed_response', 'item', `the server gives no real probabilities: ${cause}`)
