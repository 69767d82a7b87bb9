// Decides what a service's failure calls for: another attempt, failing the item, or stopping the run.

import { BackendError, type ErrorKind, type ErrorScope, ModelLoadingError, TooLongError } from '../backend.ts'
import { type ErrorDetail, readErrorDetail, readRetryAfterMs } from './error-detail.ts'
import type { HttpResponse } from './transport.ts'

/** A fault that its status does not tell from others. It is known by one of its codes, or else by its words. */
interface Signs {
  codes?: RegExp
  words?: RegExp
}

const OUT_OF_MONEY: Signs = {
  codes:
    /^(?:insufficient_quota|credit_balance_exhausted|billing_(?:hard_limit_reached|not_active)|enforced_spend_limit_reached)$|(?:spend|usage)_limit_exceeded$/,
  words: /^(?:You have reached your (?:specified )?(?:workspace )?API usage limits|Your credit balance is too low)/i,
}
const TOO_LONG: Signs = {
  codes: /^(?:max_tokens_exceeded|exceed_context_size_error|context_length_exceeded|string_too_long)$/,
  words: new RegExp(
    [
      'maximum context length', // OpenAI, vLLM and OpenRouter
      'exceeds? (?:the )?context (?:window|length|limit)', // OpenAI, Ollama and Anthropic
      'prompt is too long', // Anthropic
      'input token count.{0,20} exceeds the maximum', // Gemini
      '^input (?:\\(\\d+ tokens\\) )?is too large to process', // llama.cpp, with a 500, for an input over its batch
      '^Request too large for .{1,200} on tokens per', // OpenAI, with a 429, for one request over a minute's tokens
    ].join('|'),
    'i',
  ),
}
const UNKNOWN_MODEL: Signs = {
  codes: /^(?:model_not_found|DeploymentNotFound|unknown_model)$/,
  words:
    /^(?:\S+ is not a valid model ID|No endpoints found|model:? \S+$|models\/\S+ is not found|(?:the )?model \S+ (?:not found|does not exist))/i,
}
const FILTERED: Signs = {
  codes: /^(?:content_filter|content_policy_violation|invalid_prompt|refusal)$/,
  words: /^Request blocked/,
}
/** Gemini refuses a key with a 400. */
const BAD_KEY: Signs = {
  codes: /^API_KEY_(?:INVALID|EXPIRED)$/,
  words: /^(?:API key (?:not valid|expired)|Please pass a valid API key)/,
}
/** A 400 that every item would get. */
const BAD_SETTING: Signs = {
  codes: /^(?:api_usage_error|unsupported_(?:parameter|value)|unknown_parameter|FAILED_PRECONDITION)$/,
  words: /^(?:model is not loaded|questions\.[^:]+: )/,
}
/** Words for a limit that waiting a minute will not lift. "Quota" alone is also said of limits by the minute. */
const SPENT_QUOTA =
  /insufficient|quota_ex|quota (?:is |has been )?(?:spent|exhausted)|current quota|out of credit|per.day|daily|monthly/i

function hasSigns({ codes, words }: Signs, detail: ErrorDetail | undefined): boolean {
  return Boolean(detail && (detail.codes.some((code) => codes?.test(code)) || words?.test(detail.text)))
}

/** What a reply other than 200 means. `keyVariable` is where the user should look when the key is refused. */
export function classifyHttpError(
  { status, headers }: HttpResponse,
  json: unknown,
  keyVariable: string,
  protocol: string,
): BackendError {
  const detail = readErrorDetail(json)
  const { metadata = {}, upstream } = detail
  const waitMs = readRetryAfterMs(headers, detail)
  const said = [describeDetail(detail), upstream && describeDetail(upstream)].filter(Boolean).join(': ')
  const describe = (meaning: string): string => `HTTP ${status}: ${meaning}${said && ` (${said})`}`
  const error = (kind: ErrorKind, scope: ErrorScope, meaning: string): BackendError => {
    const about = status === 503 || status === 529 ? 'load' : undefined
    return new BackendError(kind, scope, describe(meaning), scope === 'retry' ? waitMs : undefined, about)
  }
  // The provider behind OpenRouter is heeded about the request only. Its key and its credit are not the user's.
  const isAboutRequest = (signs: Signs): boolean => hasSigns(signs, detail) || hasSigns(signs, upstream)

  if (status < 500 && hasSigns(OUT_OF_MONEY, detail))
    return error('billing', 'run', 'the credit or the spending limit is used up')
  if (status === 413 || isAboutRequest(TOO_LONG)) return new TooLongError(describe('the item is too long'))
  if (status === 429 && isQuotaSpent(detail, waitMs)) return error('billing', 'run', 'the quota is spent')
  if (status === 429) return error('rate_limited', 'retry', 'too many requests')
  if (status === 408) return error('timeout', 'retry', 'the server timed out')
  if (status === 501) return error('invalid_request', 'run', `the server or its model takes no ${protocol} request`)
  if (status === 503 && /loading model/i.test(detail.text))
    return new ModelLoadingError(describe('the server is loading its model'), waitMs)
  if (status >= 500) return error('unavailable', 'retry', 'the server is overloaded or failing')
  if (status === 402 && metadata.limit_source === 'openrouter_in_flight_budget' && waitMs !== undefined)
    return error('rate_limited', 'retry', 'the credit is held for requests in flight')
  if (status === 402) return error('billing', 'run', 'the credit is spent')
  if (status === 451) return error('auth', 'run', 'the service refuses this region')
  if (status === 407) return error('auth', 'run', 'the proxy wants credentials')
  // OpenRouter's moderation and guardrails share their status with a refused key.
  if (isAboutRequest(FILTERED) || 'flagged_input' in metadata || 'patterns' in metadata)
    return error('invalid_request', 'item', 'a content filter refused the item')
  if (hasSigns(UNKNOWN_MODEL, detail))
    return error('invalid_request', 'run', "the server offers no such model; check the model's name")
  if (status === 401 || (status === 403 && json !== undefined) || hasSigns(BAD_KEY, detail))
    return error('auth', 'run', `the key is missing or refused; check ${keyVariable}`)
  if (status === 403) return error('invalid_request', 'item', "a firewall page, which an item's content can set off")
  if (status === 400 && (detail.plain || isAboutRequest(BAD_SETTING)))
    return error('invalid_request', 'run', 'the model, a setting or a question was refused')
  if (status < 400 || status === 404 || status === 405 || status === 415) {
    // An HTML page may come from a proxy or a gateway, and be temporary, so it fails only the item.
    const scope = String(headers['content-type']).includes('html') ? 'item' : 'run'
    return error('invalid_request', scope, `this is no ${protocol} endpoint; check the URL`)
  }
  return error('invalid_request', 'item', 'the request was refused')
}

function describeDetail({ codes, text }: ErrorDetail): string {
  return [codes[0], text.slice(0, 200)].filter(Boolean).join(': ')
}

/** Whether a 429 will outlast a minute's wait. */
function isQuotaSpent({ codes, text, quotas = [] }: ErrorDetail, waitMs = Infinity): boolean {
  // Gemini words every 429 as a spent quota, and asks for a short wait even when the day's quota is gone.
  if (quotas.length > 0) return quotas.some((id) => /per.?day/i.test(id))
  const words = codes.includes('RESOURCE_EXHAUSTED') ? text.replace('current quota', '') : `${codes} ${text}`
  return SPENT_QUOTA.test(words) && waitMs > 60_000
}
