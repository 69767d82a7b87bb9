import { type Backend, BackendError, CutOffError, type Reply, type Request, TooLongError } from '../backend.ts'
import { makeRefusalError } from '../hosted/reply.ts'
import {
  type ChatResult,
  createChatClient,
  findInputFactor,
  listOutputCapFields,
  type Message,
} from '../http/chat-client.ts'
import { readExtraBody, reasoningEndpoint } from '../http/endpoints.ts'
import { findService } from '../http/hosts.ts'
import { findOutputCap } from '../http/output-cap.ts'
import { pooledTransport } from '../http/pooled-transport.ts'
import { PROBE, retryUngoverned } from '../probe.ts'
import type { ProviderOptions } from '../providers.ts'
import { buildReplySchema, parseModelAnswers, REASONER_SYSTEM_PROMPT, writeReasonerPrompt } from './prompt.ts'
import { buildBilledReply } from './reply.ts'

interface Completion {
  choices?: { message?: { content?: unknown; refusal?: unknown }; finish_reason?: unknown }[]
}

/** A chat model that answers in words, so it needs no log-probabilities. */
export function createChatReasoner(options: ProviderOptions): Backend {
  const { address, model: named, timeoutMs, env, judge, onProgress } = options
  const endpoint = reasoningEndpoint(address, env, judge)
  const service = findService(endpoint.url)
  if (!named && service === 'openai') throw new Error('name a model with --reasoning-model')
  const model = named ?? 'local'
  const extraBody = readExtraBody(env, 'BOUNCER_REASONING_EXTRA_BODY')
  const transport = pooledTransport(env)
  const chat = createChatClient({ ...endpoint, model, extraBody, timeoutMs, transport })
  let loaded: string | undefined

  function complete(request: Request, signal?: AbortSignal): Promise<ChatResult> {
    const json_schema = { name: 'answers', strict: true, schema: buildReplySchema(request.questions) }
    const messages: Message[] = [
      { role: 'system', content: REASONER_SYSTEM_PROMPT },
      { role: 'user', content: writeReasonerPrompt(request) },
    ]
    const settings = { response_format: { type: 'json_schema', json_schema } }
    return chat(messages, settings, signal, request.maxOutputTokens).catch(forbidTimeoutRetry)
  }

  /** A server may answer with whichever model it has loaded, whatever it is asked for. */
  async function identify(signal?: AbortSignal): Promise<void> {
    loaded = (await retryUngoverned(() => complete(PROBE, signal), { signal, onProgress })).billed.model
  }

  return {
    name: endpoint.name,
    model,
    pricedBy: service,
    maxOutputTokens: findOutputCap(extraBody ?? {}, listOutputCapFields(endpoint.url)),
    takesOutputCap: true,
    mostInputFactor: findInputFactor(endpoint.url),
    identity: JSON.stringify([endpoint.url.href, extraBody]),
    async ask(request: Request, signal?: AbortSignal): Promise<Reply> {
      const { json, billed, keptTokens } = await complete(request, signal)
      const { message, finish_reason } = (json as Completion | null)?.choices?.[0] ?? {}
      return buildBilledReply(billed, () => {
        if (keptTokens !== undefined)
          throw new TooLongError(`the server read only ${keptTokens} tokens of the prompt; give it a larger window`)
        if (message?.refusal || finish_reason === 'content_filter') throw makeRefusalError()
        if (finish_reason === 'length') throw new CutOffError()
        return parseModelAnswers(message?.content, request.questions)
      })
    },
    // OpenAI serves the model that is named, so a new version there is an alias that moved.
    identify: service === 'openai' ? undefined : identify,
    isCurrent: (answer) => loaded === undefined || answer.model === loaded,
    close: async () => transport.close?.(),
  }
}

/** A call that timed out is not retried: it may have been billed, and a reasoning model's calls are expensive. */
function forbidTimeoutRetry(error: unknown): never {
  throw error instanceof BackendError && error.kind === 'timeout'
    ? new BackendError('timeout', 'item', error.message)
    : error
}
