import type { Budget } from '../pipeline/budget.ts'
import { type Clock, systemClock } from '../pipeline/clock.ts'
import { Limiter } from '../pipeline/limiter.ts'
import { retry } from '../pipeline/retry.ts'
import { BackendError, type Reply, type Request } from './backends/backend.ts'
import type { Governor } from './judge.ts'
import type { Stop } from './stop.ts'
import { estimateTokens } from './tokens.ts'

export interface GovernorOptions {
  concurrency: number
  /** In tokens, and shared by a run's models. */
  budget?: Budget
  /** Names the model in messages, unless it is the judge. */
  role?: string
  stop: Stop
  clock?: Clock
}

type Attempt = Parameters<Governor>[1]

const ATTEMPTS = 4
/** A refusal says nothing against the item, and costs nothing. */
const ATTEMPTS_WHEN_REFUSED = 9
/** This many items out of retries, with no success between them, mean that the service is down. */
const OUTAGE = 25
const LONGEST_PAUSE_MS = 120_000

/** Applies a run's limits to its calls: concurrency, the token budget, retries, and stopping when no call can work. */
export function governor({ concurrency, budget, role, stop, clock = systemClock }: GovernorOptions): Governor {
  const limiter = new Limiter(concurrency, clock)
  const halt = (kind: BackendError['kind'], message: string): void =>
    stop.request(kind, role ? `${role}: ${message}` : message)
  let exhaustedInARow = 0

  async function paidFor(request: Request, attempt: Attempt): Promise<Reply> {
    if (!budget) return attempt(stop.abandoned)
    const estimate = estimateTokens(request)
    const settle = await budget.reserve(estimate, role)
    if (!settle) stop.request('max_tokens', `another call would pass the limit of ${budget.limit} tokens`)
    let cost = 0
    try {
      stop.requested.throwIfAborted()
      const reply = await attempt(stop.abandoned)
      cost = (reply.inputTokens ?? estimate) + (reply.outputTokens ?? 0)
      return reply
    } catch (error) {
      // The server may have done the work, and billed it.
      if (error instanceof BackendError && ['timeout', 'malformed_response'].includes(error.kind)) cost = estimate
      throw error
    } finally {
      settle?.(cost)
    }
  }

  async function once(request: Request, attempt: Attempt): Promise<Reply> {
    await limiter.ready(stop.requested)
    stop.requested.throwIfAborted()
    const sentAt = clock.now()
    try {
      const reply = await paidFor(request, attempt)
      limiter.succeeded()
      exhaustedInARow = 0
      return reply
    } catch (error) {
      stop.abandoned.throwIfAborted()
      if (error instanceof BackendError) heed(error, sentAt)
      throw error
    }
  }

  function heed({ kind, scope, message, retryAfterMs = 0 }: BackendError, sentAt: number): void {
    if (scope === 'run') halt(kind, message)
    else if (retryAfterMs <= LONGEST_PAUSE_MS) limiter.pause(retryAfterMs)
    else halt(kind, `${message}; it asks for a pause of ${Math.ceil(retryAfterMs / 60_000)} minutes`)
    if (kind === 'rate_limited') limiter.refused(sentAt)
  }

  return (request, attempt) =>
    limiter.run(async () => {
      try {
        return await retry(() => once(request, attempt), attemptsFor, clock, stop.requested)
      } catch (error) {
        if (isTransient(error) && ++exhaustedInARow >= (error.kind === 'rate_limited' ? 2 : OUTAGE)) {
          halt(error.kind, `${exhaustedInARow} items in a row ran out of retries: ${error.message}`)
        }
        throw error
      }
    })
}

function isTransient(error: unknown): error is BackendError {
  return error instanceof BackendError && error.scope === 'retry'
}

function attemptsFor(error: unknown): number {
  if (!isTransient(error)) return 1
  return error.kind === 'rate_limited' ? ATTEMPTS_WHEN_REFUSED : ATTEMPTS
}
