import { type Clock, systemClock } from '../pipeline/clock.ts'
import { retry } from '../pipeline/limits/retry.ts'
import probes from '../policy/probes.json' with { type: 'json' }
import { BackendError, ModelLoadingError, type Request } from './backend.ts'

const [{ state, instructions }] = probes as [(typeof probes)[number]]

/** A request that any working backend can answer. */
export const PROBE: Request = { item: 'probe', state, questions: { probe: { type: 'noul', instructions } } }

/** A `Retry-After` that is longer than this is not waited for. */
export const LONGEST_PAUSE_MS = 120_000
const ATTEMPTS = 4
/** With the longest backoff between them, these take about five minutes. */
const ATTEMPTS_WHILE_LOADING = 72

interface RetryOptions {
  signal?: AbortSignal
  clock?: Clock
  onProgress?(message: string): void
}

/** Retries a call that no run governs, such as a probe. It heeds `Retry-After`, and waits for a model to load. */
export function retryUngoverned<T>(attempt: () => Promise<T>, options: RetryOptions = {}): Promise<T> {
  const { signal, clock = systemClock, onProgress } = options
  let loadingAttempts = 0
  function countAllowedAttempts(error: unknown): number {
    if (!(error instanceof BackendError) || error.scope !== 'retry') return 1
    if ((error.retryAfterMs ?? 0) > LONGEST_PAUSE_MS) return 1
    if (!(error instanceof ModelLoadingError)) return loadingAttempts + ATTEMPTS
    if (loadingAttempts++ === 0) onProgress?.('The server is loading its model; waiting up to five minutes for it')
    return ATTEMPTS_WHILE_LOADING
  }
  return retry(attempt, countAllowedAttempts, clock, signal)
}
