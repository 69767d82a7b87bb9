import { isFields } from '../../util/fields.ts'
import { BackendError, type Reply } from '../backend.ts'
import type { Endpoint } from './endpoints.ts'
import { findFailureInBody } from './error-detail.ts'
import { classifyHttpError } from './http-errors.ts'
import type { HttpResponse, Transport } from './transport.ts'

export interface ClientOptions extends Endpoint {
  model?: string
  timeoutMs: number
  transport: Transport
  /** Sent in place of the key as a bearer token. */
  authHeaders?: Record<string, string>
}

/** One POST of JSON. Anything but a 200 that holds JSON and no failure is a `BackendError`, with the key left out of it. */
export async function postJson(
  { url, key, keyVariable, timeoutMs, transport, authHeaders }: ClientOptions,
  payload: object,
  signal?: AbortSignal,
): Promise<{ json: unknown; headers: HttpResponse['headers'] }> {
  const headers = {
    'content-type': 'application/json',
    ...(authHeaders ?? (key && { authorization: `Bearer ${key}` })),
  }
  const response = await transport.post({ url, headers, body: JSON.stringify(payload), timeoutMs, signal })
  function toError(status: number, body: string): BackendError {
    const json = parse(key ? body.replaceAll(key, '[REDACTED:key]') : body)
    const protocol = url.pathname.endsWith('/systemone') ? 'System One' : 'chat'
    return classifyHttpError({ ...response, status }, json, keyVariable, protocol)
  }
  if (response.status !== 200) throw toError(response.status, response.body)
  const json = parse(response.body)
  const failure = findFailureInBody(json)
  if (failure) {
    throw Object.assign(toError(failure.status, JSON.stringify(failure.json)), { billed: readChatTokens(json) })
  }
  if (json !== undefined) return { json, headers: response.headers }
  throw new BackendError(
    'malformed_response',
    'item',
    `the reply is ${/^\s*</.test(response.body) ? 'an HTML page' : 'not JSON'}`,
  )
}

function parse(body: string): unknown {
  try {
    return JSON.parse(body)
  } catch {
    return undefined
  }
}

type TokenCounts = Pick<Reply, 'inputTokens' | 'outputTokens' | 'cacheReadTokens' | 'cacheWriteTokens'>

/** The tokens that a chat completion reports. */
export function readChatTokens(completion: unknown): TokenCounts {
  const usage = isFields(completion) && isFields(completion.usage) ? completion.usage : {}
  const cache = isFields(usage.prompt_tokens_details) ? usage.prompt_tokens_details : {}
  const inputTokens = readTokenCount(usage.prompt_tokens)
  const written = readTokenCount(usage.completion_tokens)
  // Gemini's compatible route counts thinking only in the total.
  const beyondInput = readTokenCount(Number(usage.total_tokens) - Number(inputTokens)) ?? 0
  return {
    inputTokens,
    outputTokens: beyondInput > (written ?? 0) ? beyondInput : written,
    cacheReadTokens: readTokenCount(cache.cached_tokens),
    cacheWriteTokens: readTokenCount(cache.cache_write_tokens),
  }
}

export function readTokenCount(tokens: unknown): number | undefined {
  return Number.isSafeInteger(tokens) && (tokens as number) >= 0 ? (tokens as number) : undefined
}
