import { isFields } from '../../util/fields.ts'
import { BackendError } from '../backend.ts'
import type { Endpoint } from './endpoints.ts'
import { classifyHttpError, findFailureInBody } from './http-errors.ts'
import type { HttpResponse, Transport } from './transport.ts'

export interface ClientOptions extends Endpoint {
  model?: string
  timeoutMs: number
  transport: Transport
}

/** One POST of JSON. Anything but a 200 that holds JSON and no failure is a `BackendError`, with the key left out of it. */
export async function postJson(
  { url, key, keyVariable, timeoutMs, transport }: ClientOptions,
  payload: object,
  signal?: AbortSignal,
): Promise<{ json: unknown; headers: HttpResponse['headers'] }> {
  const headers = { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) }
  const response = await transport.post({ url, headers, body: JSON.stringify(payload), timeoutMs, signal })
  function toError(status: number, body: string): BackendError {
    const said = parse(key ? body.replaceAll(key, '[REDACTED:key]') : body)
    return classifyHttpError(
      { ...response, status },
      said,
      keyVariable,
      url.pathname.endsWith('/systemone') ? 'System One' : 'chat',
    )
  }
  if (response.status !== 200) throw toError(response.status, response.body)
  const json = parse(response.body)
  const failure = findFailureInBody(json)
  if (failure) {
    const usage = isFields(json) && isFields(json.usage) ? json.usage : {}
    const billed = {
      inputTokens: readTokenCount(usage.prompt_tokens),
      outputTokens: readTokenCount(usage.completion_tokens),
    }
    throw Object.assign(toError(failure.status, JSON.stringify(failure.json)), { billed })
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

export function readTokenCount(tokens: unknown): number | undefined {
  return Number.isSafeInteger(tokens) && (tokens as number) >= 0 ? (tokens as number) : undefined
}
