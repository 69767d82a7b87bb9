import type { Fields } from '../../util/fields.ts'
import { BackendError } from '../backend.ts'
import { findService } from '../http/hosts.ts'
import { LETTERS } from './one-token.ts'

/** How a server is asked for one token and its candidates. Servers differ in what they accept. */
export interface TokenSettings {
  capName: 'max_tokens' | 'max_completion_tokens'
  cap: number
  candidates: number
}

/** What Azure and GPT-5.4 accept. Only the first token is read, whatever the cap. */
const FEW_CANDIDATES = 5
export const ROOMY_CAP = 16

export function chooseTokenSettings(url: URL): TokenSettings {
  const service = findService(url)
  const capName = service === 'openai' || service === 'azure' ? 'max_completion_tokens' : 'max_tokens'
  return { capName, cap: 1, candidates: LETTERS.length }
}

export function writeTokenSettings({ capName, cap, candidates }: TokenSettings): Fields {
  return { [capName]: cap, logprobs: true, top_logprobs: candidates }
}

/** Gives the settings to try next, if the server's error refuses one of those that were `sent`. */
export function relaxTokenSettings(sent: TokenSettings, error: unknown): TokenSettings | undefined {
  if (!(error instanceof BackendError) || error.kind !== 'invalid_request') return undefined
  const { message } = error
  if (message.includes('top_logprobs') && sent.candidates > FEW_CANDIDATES)
    return { ...sent, candidates: FEW_CANDIDATES }
  if (sent.capName === 'max_tokens' && /use 'max_completion_tokens'/i.test(message))
    return { ...sent, capName: 'max_completion_tokens' }
  if (sent.cap === 1 && /output limit was reached|max_\w*tokens\W.*below minimum/i.test(message))
    return { ...sent, cap: ROOMY_CAP }
  return undefined
}
