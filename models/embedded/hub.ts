import { type Dispatcher, fetch, type Response } from 'undici'
import { readRetryAfterMs } from '../http/error-detail.ts'

/** What each value of the Hub's `X-Error-Code` header means. */
const CAUSES: Record<string, string> = {
  RepoNotFound: 'there is no such model, or it is private and HF_TOKEN gives no access',
  RevisionNotFound: 'the model has no such revision',
  GatedRepo: 'the model is gated; accept its terms on Hugging Face, and set HF_TOKEN',
}

const ATTEMPTS = 4
/** A user who would have to wait longer than this is told so. */
const LONGEST_WAIT_MS = 30_000

/** A reply that another attempt may not get. */
class PassingHubError extends Error {
  constructor(
    message: string,
    readonly retryAfterMs: number | undefined,
  ) {
    super(message)
  }
}

/** How often a download that ends in this error is tried. `fetch` gives a connection's failure as a `TypeError`'s cause. */
export function countDownloadAttempts(error: unknown): number {
  if (error instanceof PassingHubError) return (error.retryAfterMs ?? 0) > LONGEST_WAIT_MS ? 1 : ATTEMPTS
  return error instanceof TypeError && error.cause ? ATTEMPTS : 1
}

/** Gives nothing if the model lacks the file. `fetch` follows redirects, and keeps the token from other origins. */
export async function fetchFile(
  path: string,
  env: NodeJS.ProcessEnv,
  dispatcher: Dispatcher,
): Promise<Response | undefined> {
  if (/^(?:1|on|yes|true)$/i.test(env.HF_HUB_OFFLINE ?? ''))
    throw new Error('it is not cached, and HF_HUB_OFFLINE is set')
  const token = env.HF_TOKEN?.trim()
  // `fetch` would quote the header in its own error.
  if (token && /[^\x21-\x7e]/.test(token)) throw new Error('HF_TOKEN holds a space or a character that no token has')
  const root = (env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/+$/, '')
  const headers = token ? { authorization: `Bearer ${token}` } : undefined
  const response = await fetch(`${root}/${path}`, { headers, dispatcher })
  if (response.ok) return response
  const cause = describeHubError(response)
  if (response.status === 404 && !cause) return undefined
  const { status } = response
  const message = `HTTP ${status}${cause ? `: ${cause}` : ''}`
  const mayPass = status === 408 || status === 429 || status >= 500
  throw mayPass ? new PassingHubError(message, readWaitMs(response)) : new Error(message)
}

/** The Hub's `RateLimit` header gives the seconds until its limit lifts. */
function readWaitMs({ status, headers }: Response): number | undefined {
  const seconds = status === 429 ? /;\s*t=(\d+)/.exec(headers.get('ratelimit') ?? '')?.[1] : undefined
  return seconds ? Number(seconds) * 1000 : readRetryAfterMs(Object.fromEntries(headers))
}

function describeHubError(response: Response): string | undefined {
  const { status, headers } = response
  const code = headers.get('x-error-code') ?? ''
  if (Object.hasOwn(CAUSES, code)) return CAUSES[code]
  // Without a token, the Hub answers 401 for a missing model as well as a private one.
  if (status === 401) return CAUSES.RepoNotFound
  if (status !== 429) return undefined
  const waitMs = readWaitMs(response)
  return `too many requests; try again ${waitMs ? `in ${Math.ceil(waitMs / 1000)} s` : 'later'}`
}
