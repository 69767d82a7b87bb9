// Reads what a service says about a failure, from its body and headers. http-errors.ts decides what that calls for.

import { type Fields, isFields } from '../../util/fields.ts'
import type { HttpResponse } from './transport.ts'

export interface ErrorDetail {
  /** Every name that the body gives the fault, the most specific first. */
  codes: string[]
  text: string
  /** The body's `detail` is a bare string, which is how Jev refuses a model or a question. */
  plain?: boolean
  metadata?: Fields
  /** Gemini's ids of the quotas that were passed. */
  quotas?: string[]
  /** The wait that Gemini asks for in its body. */
  retryDelayMs?: number
  /** What the provider behind OpenRouter said. */
  upstream?: ErrorDetail
}

const isString = (value: unknown): value is string => typeof value === 'string' && value !== ''
const listFields = (value: unknown): Fields[] => [value].flat().filter(isFields)

/** Gemini's compatible route wraps its errors in an array. */
const unwrap = (json: unknown): Fields => (Array.isArray(json) ? json.find(isFields) : isFields(json) && json) || {}

/** OpenRouter sends its 200 before the model starts, so a later failure is in the body, beside any partial answer. */
export function findFailureInBody(json: unknown): { status: number; json: Fields } | undefined {
  const body = unwrap(json)
  const choice = unwrap(body.choices)
  const error = body.error ?? choice.error
  const code = isFields(error) ? Number(error.code) : Number.NaN
  if (code >= 400 && code < 600) return { status: code, json: { error } }
  return choice.finish_reason === 'error' ? { status: 502, json: { error } } : undefined
}

/** Reads Jev's three shapes of `detail`, and every other service's `error`. A 422's echo of the input is left out. */
export function readErrorDetail(json: unknown): ErrorDetail {
  const body = unwrap(json)
  const fault = body.detail ?? body.error ?? body.title ?? body
  if (typeof fault === 'string') return { codes: [], text: fault, plain: 'detail' in body }
  if (Array.isArray(fault)) {
    return { codes: [], text: fault.map((each) => `${[each?.loc].flat().join('.')}: ${each?.msg}`).join('; ') }
  }
  const error = unwrap(fault)
  const metadata = unwrap(error.metadata)
  // Anthropic's `details` is one object, and Gemini's is a list.
  const details = listFields(error.details)
  const delay = details.map((each) => each.retryDelay).find(isString)
  const codes = [
    ...details.flatMap((each) => [each.error_code, each.reason]),
    error.error_type,
    metadata.error_type,
    error.code,
    error.type,
    error.status,
  ]
  return {
    codes: codes.filter(isString).filter((code) => !/^\d+$/.test(code)),
    text: isString(error.message) ? error.message : '',
    metadata,
    quotas: details.flatMap((each) => listFields(each.violations).map(({ quotaId }) => quotaId)).filter(isString),
    retryDelayMs: delay === undefined ? undefined : Number.parseFloat(delay) * 1000,
    upstream: readUpstreamDetail(metadata.raw),
  }
}

/** OpenRouter's `raw` is the provider's body, as JSON or as text. */
function readUpstreamDetail(raw: unknown): ErrorDetail | undefined {
  if (!raw) return undefined
  try {
    const { codes, text } = readErrorDetail(isString(raw) ? JSON.parse(raw) : raw)
    return { codes, text }
  } catch {
    return { codes: [], text: isString(raw) ? raw : '' }
  }
}

/** How long the service asks everyone to wait. */
export function readRetryAfterMs(headers: HttpResponse['headers'], detail?: ErrorDetail): number | undefined {
  const after = String(headers['retry-after'])
  const waits = [
    Number(headers['retry-after-ms']),
    Number(after) * 1000,
    Date.parse(after) - Date.now(),
    Number(detail?.retryDelayMs),
  ]
  return waits.find((ms) => Number.isFinite(ms) && ms >= 0)
}
