import { type Dispatcher, fetch, type Response } from 'undici'

/** What each value of the Hub's `X-Error-Code` header means. */
const CAUSES: Record<string, string> = {
  RepoNotFound: 'there is no such model, or it is private and HF_TOKEN gives no access',
  RevisionNotFound: 'the model has no such revision',
  GatedRepo: 'the model is gated; accept its terms on Hugging Face, and set HF_TOKEN',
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
  throw new Error(`HTTP ${response.status}${cause ? `: ${cause}` : ''}`)
}

function describeHubError({ status, headers }: Response): string | undefined {
  const code = headers.get('x-error-code') ?? ''
  if (Object.hasOwn(CAUSES, code)) return CAUSES[code]
  // Without a token, the Hub answers 401 for a missing model as well as a private one.
  if (status === 401) return CAUSES.RepoNotFound
  if (status !== 429) return undefined
  const seconds = /;\s*t=(\d+)/.exec(headers.get('ratelimit') ?? '')?.[1]
  return `too many requests; try again ${seconds ? `in ${seconds} s` : 'later'}`
}
