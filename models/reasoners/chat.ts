import { systemClock } from '../../pipeline/clock.ts'
import { retry } from '../../pipeline/limits/retry.ts'
import { type Backend, BackendError, countAllowedAttempts, type Reply, type Request } from '../backend.ts'
import { postJson, readChatTokens } from '../http/client.ts'
import { OPENAI, readExtraBody, reasoningEndpoint } from '../http/endpoints.ts'
import { pooledTransport } from '../http/pooled-transport.ts'
import { PROBE } from '../probe.ts'
import type { ProviderOptions } from '../providers.ts'
import { buildReplySchema, parseModelAnswers, REASONER_SYSTEM_PROMPT, writeReasonerPrompt } from './prompt.ts'
import { buildBilledReply } from './reply.ts'

interface Completion {
  model?: unknown
  choices?: { message?: { content?: unknown }; finish_reason?: unknown }[]
}

/** A chat model that answers in words, so it needs no log-probabilities. */
export function createChatReasoner({ address: base, model: named, timeoutMs, env, judge }: ProviderOptions): Backend {
  const endpoint = reasoningEndpoint(base, env, judge)
  if (!named && endpoint.url.origin === OPENAI) throw new Error('name a model with --reasoning-model')
  const model = named ?? 'local'
  const extraBody = readExtraBody(env, 'BOUNCER_REASONING_EXTRA_BODY')
  const client = { ...endpoint, timeoutMs, transport: pooledTransport(env) }
  let loaded: string | undefined

  async function complete(request: Request, signal?: AbortSignal): Promise<Completion> {
    const json_schema = { name: 'answers', strict: true, schema: buildReplySchema(request.questions) }
    const messages = [
      { role: 'system', content: REASONER_SYSTEM_PROMPT },
      { role: 'user', content: writeReasonerPrompt(request) },
    ]
    const body = Object.entries({
      model,
      response_format: { type: 'json_schema', json_schema },
      ...extraBody,
      messages,
    })
    const sent = Object.fromEntries(body.filter(([, value]) => value !== null))
    return ((await postJson(client, sent, signal).catch(forbidTimeoutRetry)).json ?? {}) as Completion
  }

  const readModelName = (reply: Completion): string => (typeof reply.model === 'string' ? reply.model : model)

  /** A server may answer with whichever model it has loaded, whatever it is asked for. */
  async function identify(signal?: AbortSignal): Promise<void> {
    loaded = readModelName(await retry(() => complete(PROBE, signal), countAllowedAttempts, systemClock))
  }

  return {
    name: endpoint.name,
    model,
    identity: JSON.stringify([endpoint.url.href, extraBody]),
    async ask(request: Request, signal?: AbortSignal): Promise<Reply> {
      const reply = await complete(request, signal)
      const { message, finish_reason } = reply.choices?.[0] ?? {}
      return buildBilledReply({ model: readModelName(reply), ...readChatTokens(reply) }, () => {
        // What a model wrote before it was cut off may be a draft.
        if (finish_reason === 'length')
          throw new BackendError('malformed_response', 'item', 'the reply ran out of tokens')
        if (finish_reason === 'content_filter')
          throw new BackendError('invalid_request', 'item', 'the model or a content filter refused the item')
        return parseModelAnswers(message?.content, request.questions)
      })
    },
    // OpenAI serves the model that is named, so a new version there is an alias that moved.
    identify: endpoint.url.origin === OPENAI ? undefined : identify,
    isCurrent: (answer) => loaded === undefined || answer.model === loaded,
    close: async () => client.transport.close?.(),
  }
}

/** A call that timed out is not retried: it may have been billed, and a reasoning model's calls are expensive. */
function forbidTimeoutRetry(error: unknown): never {
  throw error instanceof BackendError && error.kind === 'timeout'
    ? new BackendError('timeout', 'item', error.message)
    : error
}
