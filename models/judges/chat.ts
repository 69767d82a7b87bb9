import probes from '../../policy/probes.json' with { type: 'json' }
import type { Question } from '../../policy/types.ts'
import { type Backend, BackendError, type Reply, type Request } from '../backend.ts'
import {
  type ChatClientOptions,
  type ChatResult,
  createChatClient,
  findInputFactor,
  type Message,
} from '../http/chat-client.ts'
import { candidatesToAnswer, isLabel, type TokenCandidate, writeOneTokenPrompt } from './one-token.ts'
import { chooseTokenSettings, ROOMY_CAP, relaxTokenSettings, writeTokenSettings } from './token-settings.ts'

export type ChatOptions = ChatClientOptions & Pick<Backend, 'concurrency' | 'pricedBy'>

interface Completion {
  choices?: {
    message?: { refusal?: unknown }
    finish_reason?: unknown
    logprobs?: { content?: { top_logprobs?: { token?: unknown; logprob?: unknown }[]; top_probs?: unknown }[] }
  }[]
}

/** A chat model as a judge: it is asked for one token, and the answer is read from that token's log-probabilities. */
export function createChatJudge(options: ChatOptions): Backend {
  const { name, url, model, concurrency, pricedBy, extraBody, transport } = options
  const chat = createChatClient(options)
  const isCapOverridden = ['max_tokens', 'max_completion_tokens'].some((cap) => extraBody?.[cap] !== undefined)
  let settings = chooseTokenSettings(url)

  /** A request that is refused for its settings is sent again with others, which later requests then start from. */
  async function send(messages: Message[], signal?: AbortSignal, tried = settings): Promise<ChatResult> {
    try {
      const result = await chat(messages, writeTokenSettings(tried), signal)
      settings = tried
      return result
    } catch (error) {
      const relaxed = relaxTokenSettings(tried, error)
      if (!relaxed) throw error
      return send(messages, signal, relaxed)
    }
  }

  async function complete(
    state: string,
    question: Question,
    signal?: AbortSignal,
  ): Promise<Omit<Reply, 'answers'> & { candidates: TokenCandidate[] }> {
    const content = writeOneTokenPrompt(state, question)
    const { json, billed, keptTokens } = await send([{ role: 'user', content }], signal)
    const cut = keptTokens === undefined ? undefined : { truncated: { to: keptTokens }, stamp: { read: 'part' } }
    try {
      return { ...billed, ...cut, candidates: readCandidates((json ?? {}) as Completion) }
    } catch (error) {
      throw Object.assign(error as Error, { billed })
    }
  }

  return {
    name,
    model,
    concurrency,
    pricedBy,
    maxOutputTokens: isCapOverridden ? undefined : ROOMY_CAP,
    mostInputFactor: findInputFactor(url),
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
    // The server may have been given a larger window since it read only part of an item.
    isCurrent: ({ stamp }) => stamp?.read !== 'part',
    close: async () => transport.close?.(),
  }
}

function readCandidates({ choices }: Completion): TokenCandidate[] {
  const { message, finish_reason, logprobs } = choices?.[0] ?? {}
  if (message?.refusal || finish_reason === 'content_filter')
    throw new BackendError('invalid_request', 'item', 'the model or a content filter refused the item')
  const { top_logprobs: listed, top_probs: sampled } = logprobs?.content?.[0] ?? {}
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
