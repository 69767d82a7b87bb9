import { BackendError } from './backend.ts'
import type { Endpoint } from './endpoints.ts'
import { classify } from './http-errors.ts'
import type { Response, Transport } from './transport.ts'

export interface ClientOptions extends Endpoint {
  model?: string
  timeoutMs: number
  transport: Transport
}

/** One POST of JSON. Anything but a 200 that holds JSON is a `BackendError`, with the key left out of it. */
export async function postJson(
  { url, key, keyVariable, timeoutMs, transport }: ClientOptions,
  payload: object,
  signal?: AbortSignal,
): Promise<{ json: unknown; headers: Response['headers'] }> {
  const headers = { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) }
  const response = await transport.post({ url, headers, body: JSON.stringify(payload), timeoutMs, signal })
  if (response.status !== 200) {
    const said = key ? response.body.replaceAll(key, '[REDACTED:key]') : response.body
    throw classify(response, parse(said), keyVariable, url.pathname.endsWith('/systemone') ? 'System One' : 'chat')
  }
  const json = parse(response.body)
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

export function tokenCount(tokens: unknown): number | undefined {
  return Number.isSafeInteger(tokens) && (tokens as number) >= 0 ? (tokens as number) : undefined
}
