import { type Fields, isFields } from '../../util/fields.ts'
import { BackendError, type ErrorKind, type ErrorScope, TooLongError } from '../backend.ts'
import type { HttpResponse } from './transport.ts'

/** Words for a limit that waiting a minute will not lift. "Quota" alone is also said of limits by the minute. */
const SPENT =
  /insufficient|quota_ex|quota (?:is |has been )?(?:spent|exhausted)|current quota|out of credit|per.day|daily|monthly/i

/** OpenRouter and llama.cpp give these faults of the whole run a 400 with no type of its own. */
const MISNAMED = /^(?:\S+ is not a valid model ID|model '.*' not found|model is not loaded|questions\.[^:]+: )/
const TOO_LONG = ['max_tokens_exceeded', 'exceed_context_size_error', 'context_length_exceeded', 'string_too_long']
/** llama.cpp's words, with a 500, for an input that does not fit its batch. */
const OVER_BATCH = /^input (?:\(\d+ tokens\) )?is too large to process/
/** The words of OpenAI, vLLM, OpenRouter and Anthropic, whose type for this fault is a general one. */
const OVER_CONTEXT = /maximum context length|exceeds the context window|prompt is too long/i

interface Detail {
  type?: string
  text?: string
  /** The body's `detail` is a bare string, which is how Jev refuses a model or a question. */
  plain?: boolean
  metadata?: Fields
}

/** OpenRouter sends its 200 before the model starts, so a later failure is in the body, beside any partial answer. */
export function findFailureInBody(json: unknown): { status: number; json: Fields } | undefined {
  if (!isFields(json)) return undefined
  const choice = Array.isArray(json.choices) && isFields(json.choices[0]) ? json.choices[0] : {}
  const error = json.error ?? choice.error
  const code = isFields(error) ? Number(error.code) : Number.NaN
  if (code >= 400 && code < 600) return { status: code, json: { error } }
  return choice.finish_reason === 'error' ? { status: 502, json: { error } } : undefined
}

/** What a reply other than 200 means. `keyVariable` is where the user should look when the key is refused. */
export function classifyHttpError(
  { status, headers }: HttpResponse,
  json: unknown,
  keyVariable: string,
  protocol: string,
): BackendError {
  const { type, text, plain, metadata = {} } = readErrorDetail(json)
  const error = (kind: ErrorKind, scope: ErrorScope, meaning: string): BackendError => {
    const said = [type, text?.slice(0, 200)].filter(Boolean).join(': ')
    const message = `HTTP ${status}: ${meaning}${said && ` (${said})`}`
    const about = status === 503 || status === 529 ? 'load' : undefined
    return new BackendError(kind, scope, message, scope === 'retry' ? readRetryAfterMs(headers) : undefined, about)
  }

  if (status === 429 && SPENT.test(`${type} ${text}`) && (readRetryAfterMs(headers) ?? Infinity) > 60_000) {
    return error('billing', 'run', 'the quota is spent')
  }
  if (status === 429) return error('rate_limited', 'retry', 'too many requests')
  if (status === 408) return error('timeout', 'retry', 'the server timed out')
  if (status === 413 || TOO_LONG.includes(type ?? '') || OVER_BATCH.test(text ?? '') || OVER_CONTEXT.test(text ?? ''))
    return new TooLongError(error('invalid_request', 'item', 'the item is too long').message)
  if (status === 501) return error('invalid_request', 'run', `the server or its model takes no ${protocol} request`)
  if (status >= 500) return error('unavailable', 'retry', 'the server is overloaded or failing')
  if (
    status === 402 &&
    metadata.limit_source === 'openrouter_in_flight_budget' &&
    readRetryAfterMs(headers) !== undefined
  )
    return error('rate_limited', 'retry', 'the credit is held for requests in flight')
  if (status === 402) return error('billing', 'run', 'the credit is spent')
  if (status === 451) return error('auth', 'run', 'the service refuses this region')
  if (status === 407) return error('auth', 'run', 'the proxy wants credentials')
  if (status === 403 && isFiltered({ type, text, metadata }))
    return error('invalid_request', 'item', 'a content filter refused the item')
  if (status === 401 || (status === 403 && json !== undefined)) {
    return error('auth', 'run', `the key is missing or refused; check ${keyVariable}`)
  }
  if (status === 403) return error('invalid_request', 'item', "a firewall page, which an item's content can set off")
  if (status === 400 && (type === 'api_usage_error' || plain || MISNAMED.test(text ?? ''))) {
    return error('invalid_request', 'run', 'the model or a question was refused')
  }
  if (status < 400 || status === 404 || status === 405 || status === 415) {
    // An HTML page may come from a proxy or a gateway, and be temporary, so it fails only the item.
    const scope = String(headers['content-type']).includes('html') ? 'item' : 'run'
    return error('invalid_request', scope, `this is no ${protocol} endpoint; check the URL`)
  }
  return error('invalid_request', 'item', 'the request was refused')
}

/** OpenRouter's moderation and guardrails share their status with a refused key. */
function isFiltered({ type, text = '', metadata = {} }: Detail): boolean {
  return (
    type === 'content_policy_violation' ||
    type === 'refusal' ||
    text.startsWith('Request blocked') ||
    ['flagged_input', 'patterns'].some((key) => key in metadata)
  )
}

/** Reads Jev's three shapes of `detail`, and the `error` of gateways. A 422's echo of the input is left out. */
function readErrorDetail(json: unknown): Detail {
  const detail = isFields(json) ? (json.detail ?? json.error ?? json.title) : undefined
  const string = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined)
  if (typeof detail === 'string') return { text: detail, plain: isFields(json) && 'detail' in json }
  if (Array.isArray(detail)) {
    return { text: detail.map((each) => `${[each?.loc].flat().join('.')}: ${each?.msg}`).join('; ') }
  }
  if (!isFields(detail)) return {}
  const metadata = isFields(detail.metadata) ? detail.metadata : {}
  return {
    type: string(detail.error_type ?? metadata.error_type ?? detail.type),
    text: string(detail.message),
    metadata,
  }
}

function readRetryAfterMs(headers: HttpResponse['headers']): number | undefined {
  const after = String(headers['retry-after'])
  const waits = [Number(headers['retry-after-ms']), Number(after) * 1000, Date.parse(after) - Date.now()]
  return waits.find((ms) => Number.isFinite(ms) && ms >= 0)
}
