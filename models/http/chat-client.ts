// What the chat judge and the chat reasoner share: one request to a server with OpenAI's chat API.

import { type Fields, isFields } from '../../util/fields.ts'
import { BackendError, type Reply } from '../backend.ts'
import { retryUngoverned } from '../probe.ts'
import { type ClientOptions, postJson, readChatTokens } from './client.ts'
import { findService, type Service } from './hosts.ts'
import { type OutputCapFields, writeOutputCap } from './output-cap.ts'
import { createTruncationCheck, MOST_INPUT_FACTOR } from './truncation.ts'

export interface ChatClientOptions extends ClientOptions {
  model: string
  /** Added to every request. A null removes a field. */
  extraBody?: Fields
}

export interface Message {
  role: 'system' | 'user'
  content: string
}

export interface ChatResult {
  json: unknown
  /** The model that answered and what the call cost, with any requests that measured the server's window. */
  billed: Omit<Reply, 'answers'>
  /** Set when the server dropped part of the prompt: how many tokens it kept. */
  keptTokens?: number
}

/** `settings` are the request's fields other than its model and messages. `cap` wins over one in the extra body. */
export type ChatClient = (
  messages: Message[],
  settings: Fields,
  signal?: AbortSignal,
  cap?: number,
) => Promise<ChatResult>

/** These refuse a prompt that does not fit. OpenRouter may drop the middle of one. */
const NEVER_TRUNCATE: (Service | undefined)[] = ['openai', 'azure', 'anthropic', 'google']
/** A filler is about three times as long as the prompt that called for it. */
const FILLER_TIMEOUT_FACTOR = 4
const SHORT_TEXT = 'house'

/** OpenAI's reasoning models refuse `max_tokens`, which is the name that other servers know. */
export function listOutputCapFields(url: URL): OutputCapFields {
  const service = findService(url)
  const isOpenAi = service === 'openai' || service === 'azure'
  return isOpenAi ? ['max_completion_tokens', 'max_tokens'] : ['max_tokens', 'max_completion_tokens']
}

/** For `Backend.mostInputFactor`. */
export const findInputFactor = (url: URL): number => (NEVER_TRUNCATE.includes(findService(url)) ? 1 : MOST_INPUT_FACTOR)

export function createChatClient(options: ChatClientOptions): ChatClient {
  const { url, key, model, extraBody, timeoutMs } = options
  const service = findService(url)
  const client = service === 'azure' && key ? { ...options, authHeaders: { 'api-key': key } } : options
  // Without `store: false`, the project's logging setting decides whether OpenAI keeps the item.
  const defaults = service === 'openai' ? { model, store: false } : { model }
  const isTruncated = NEVER_TRUNCATE.includes(service) ? undefined : createTruncationCheck()

  function buildBody(messages: Message[], settings: Fields): Fields {
    const fields = Object.entries({ ...defaults, ...settings, ...extraBody, messages })
    return Object.fromEntries(fields.filter(([, value]) => value !== null))
  }

  function readCosts(json: unknown): Omit<Reply, 'answers' | 'model'> {
    return { ...readChatTokens(json), dollars: service === 'openrouter' ? readOpenRouterDollars(json) : undefined }
  }

  /** Sends a text only to see its tokens counted, and adds the cost to `billed`. Gives no count if the text is refused. */
  async function countTokens(
    content: string,
    settings: Fields,
    billed: ChatResult['billed'],
    signal?: AbortSignal,
  ): Promise<number | undefined> {
    const messages: Message[] = [{ role: 'user', content }]
    const { response_format: _, ...body } = buildBody(messages, settings)
    body['max_completion_tokens' in body ? 'max_completion_tokens' : 'max_tokens'] = 1
    const patient = { ...client, timeoutMs: timeoutMs * FILLER_TIMEOUT_FACTOR }
    try {
      const costs = readCosts((await retryUngoverned(() => postJson(patient, body, signal), { signal })).json)
      for (const name of ['inputTokens', 'outputTokens', 'dollars'] as const)
        if (costs[name]) billed[name] = (billed[name] ?? 0) + costs[name]
      return costs.inputTokens
    } catch (error) {
      if (!(error instanceof BackendError)) throw error
      if (error.kind === 'invalid_request') return undefined
      if (error.kind !== 'unavailable' || error.about || content === SHORT_TEXT) throw Object.assign(error, { billed })
      // Some servers refuse a long text with a 500. A short one tells that from an outage.
      await countTokens(SHORT_TEXT, settings, billed, signal)
      return undefined
    }
  }

  return async (messages, settings, signal, cap) => {
    const body = buildBody(messages, settings)
    if (cap) Object.assign(body, writeOutputCap(body, listOutputCapFields(url), cap))
    const { json } = await postJson(client, body, signal)
    const billed = { model: isFields(json) && typeof json.model === 'string' ? json.model : model, ...readCosts(json) }
    const tokens = billed.inputTokens
    if (!isTruncated || tokens === undefined) return { json, billed }
    const bytes = messages.reduce((total, { content }) => total + Buffer.byteLength(content), 0)
    const isCut = await isTruncated({ tokens, bytes }, (text) => countTokens(text, settings, billed, signal))
    return { json, billed, keptTokens: isCut ? tokens : undefined }
  }
}

/** With the user's own key for the provider, `cost` is only OpenRouter's fee. */
function readOpenRouterDollars(json: unknown): number | undefined {
  const { cost, is_byok, cost_details } = isFields(json) && isFields(json.usage) ? json.usage : ({} as Fields)
  const upstream = is_byok && isFields(cost_details) ? (cost_details.upstream_inference_cost ?? 0) : 0
  return typeof cost === 'number' && typeof upstream === 'number' && cost >= 0 ? cost + upstream : undefined
}
