import { isFields } from '../fields.ts'
import { BackendError, type ErrorKind, type Scope } from './backend.ts'
import type { Response } from './transport.ts'

/** Words for a limit that waiting a minute will not lift. "Quota" alone is also said of limits by the minute. */
const SPENT =
  /insufficient|quota_ex|quota (?:is |has been )?(?:spent|exhausted)|current quota|out of credit|per.day|daily|monthly/i

/** What a reply other than 200 means. `keyVariable` is where the user should look when the key is refused. */
export function classify(
  { status, headers }: Response,
  json: unknown,
  keyVariable: string,
  protocol: string,
): BackendError {
  const { type, text, plain } = detailOf(json)
  const error = (kind: ErrorKind, scope: Scope, meaning: string): BackendError => {
    const said = [type, text?.slice(0, 200)].filter(Boolean).join(': ')
    const message = `HTTP ${status}: ${meaning}${said && ` (${said})`}`
    const about = status === 503 || status === 529 ? 'load' : undefined
    return new BackendError(kind, scope, message, scope === 'retry' ? retryAfterMs(headers) : undefined, about)
  }

  if (status === 429 && SPENT.test(`${type} ${text}`) && (retryAfterMs(headers) ?? Infinity) > 60_000) {
    return error('billing', 'run', 'the quota is spent')
  }
  if (status === 429) return error('rate_limited', 'retry', 'too many requests')
  if (status === 408) return error('timeout', 'retry', 'the server timed out')
  if (status >= 500) return error('unavailable', 'retry', 'the server is overloaded or failing')
  if (status === 402) return error('billing', 'run', 'the credit is spent')
  if (status === 451) return error('auth', 'run', 'the service refuses this region')
  if (status === 407) return error('auth', 'run', 'the proxy wants credentials')
  if (status === 401 || (status === 403 && json !== undefined)) {
    return error('auth', 'run', `the key is missing or refused; check ${keyVariable}`)
  }
  if (status === 403) return error('invalid_request', 'item', "a firewall page, which an item's content can set off")
  if (status === 413 || ['max_tokens_exceeded', 'exceed_context_size_error'].includes(type ?? ''))
    return error('invalid_request', 'item', 'the item is too long')
  if (status === 400 && (type === 'api_usage_error' || plain)) {
    return error('invalid_request', 'run', 'the model or a question was refused')
  }
  if (status < 400 || status === 404 || status === 405 || status === 415) {
    // A page may come from something in between, and pass.
    const scope = String(headers['content-type']).includes('html') ? 'item' : 'run'
    return error('invalid_request', scope, `this is no ${protocol} endpoint; check the URL`)
  }
  return error('invalid_request', 'item', 'the request was refused')
}

/** Reads Jev's three shapes of `detail`, and the `error` of gateways. A 422's echo of the input is left out. */
function detailOf(json: unknown): { type?: string; text?: string; plain?: boolean } {
  const detail = isFields(json) ? (json.detail ?? json.error ?? json.title) : undefined
  const string = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined)
  if (typeof detail === 'string') return { text: detail, plain: isFields(json) && 'detail' in json }
  if (Array.isArray(detail)) {
    return { text: detail.map((each) => `${[each?.loc].flat().join('.')}: ${each?.msg}`).join('; ') }
  }
  return isFields(detail) ? { type: string(detail.error_type ?? detail.type), text: string(detail.message) } : {}
}

function retryAfterMs(headers: Response['headers']): number | undefined {
  const after = String(headers['retry-after'])
  const waits = [Number(headers['retry-after-ms']), Number(after) * 1000, Date.parse(after) - Date.now()]
  return waits.find((ms) => Number.isFinite(ms) && ms >= 0)
}
