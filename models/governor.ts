import { type Clock, systemClock } from '../pipeline/clock.ts'
import { Limiter, type Ticket } from '../pipeline/limits/limiter.ts'
import { computeBackoff } from '../pipeline/limits/retry.ts'
import { ConcurrencyWindow } from '../pipeline/limits/window.ts'
import { STDERR } from '../util/process.ts'
import { type Backend, BackendError, ModelLoadingError, type Reply, type Request } from './backend.ts'
import type { Meter } from './meter.ts'
import { LONGEST_PAUSE_MS, PROBE } from './probe.ts'
import type { Stop } from './stop.ts'

/**
 * Runs `attempt` when the limits allow, and again after a failure that may pass. An attempt keeps its place among the
 * calls in flight until it resolves, which is after its answer has been journalled.
 */
export type Governor = (request: Request, attempt: Attempt) => Promise<Reply>

/** `maxOutputTokens` is set where a limit has no room for the backend's longest reply. */
type Attempt = (signal?: AbortSignal, maxOutputTokens?: number) => Promise<Reply>

export interface GovernorOptions {
  concurrency: number
  /** The endpoint's limiter, where the judge and the reasoning model share an endpoint. */
  limiter?: Limiter
  /** Counts what the calls cost, and holds them to the run's budgets. */
  meter?: Meter
  /** Whether a batch that an earlier run submitted holds this request. */
  isPaid?(request: Request): boolean
  /** Names the model at the start of messages. The judge has none. */
  role?: string
  /** When more items than this wait on a service that has never answered, the run stops instead of failing them. */
  mostToFail?: number
  /** The backend to probe with a known question, which tells a few bad items from a service that is down. */
  backend?: Backend
  stop: Stop
  clock?: Clock
  warn?(message: string): void
}

const MAX_ATTEMPTS = 4
/** A rate limit is no fault of the item, so it gets this many attempts, in place of `MAX_ATTEMPTS`. */
const MAX_RATE_LIMITED_ATTEMPTS = 50
const MAX_ITEMS_TO_FAIL = 25
/**
 * How long to wait while nothing succeeds, by whether the service has answered in this run (`proven`). A per-minute rate
 * limit lifts within this time, and a spent quota does not.
 */
const PATIENCE_MS = {
  proven: { rateLimited: 90_000, down: 300_000 },
  unproven: { rateLimited: 30_000, down: 15_000 },
}
/** How long nothing must succeed before a probe is sent. `onlyRetries` applies when every open item has failed once. */
const PROBE_AFTER_MS = { onlyRetries: 1000, unproven: 5000, proven: 30_000 }
/** A probe's result stands for this long. */
const PROBE_HOLDS_MS = 10_000
const WARN_AFTER_MS = 5000
/** An overloaded server is weak evidence that we send too fast, where a rate limit counts as 1. */
const OVERLOAD_WEIGHT = 0.15

/** How surely a failure was caused by our own rate of requests, from 0 to 1. */
function weighFailure({ kind, about }: BackendError): number {
  if (kind === 'rate_limited') return 1
  return about === 'load' ? OVERLOAD_WEIGHT : 0
}

/** Applies a run's limits to its calls: concurrency, pace, the budgets, retries, and stopping when no call can work. */
export function createGovernor(options: GovernorOptions): Governor & { window: ConcurrencyWindow } {
  const { concurrency, meter, role, stop, warn, clock = systemClock } = options
  const { limiter = new Limiter(clock, stop.requested) } = options
  const window = new ConcurrencyWindow(concurrency, clock)
  // A batch's calls hold no connection, so all of them may wait at once.
  const places = options.backend?.isBatched ? undefined : window
  const prefixRole = (message: string): string => (role ? `${role}: ${message}` : message)
  /** The items that have entered `govern` and have neither an answer nor a final error yet. */
  let openItems = 0
  /** The open items that have had a failed attempt. */
  let retryingItems = 0
  let warned = false
  let probe = { at: -Infinity, passed: false }
  let probeInFlight: Promise<void> | undefined

  /** Makes one attempt, and adds its ticket to those of the item's earlier attempts. */
  async function attemptOnce(request: Request, attempt: Attempt, tickets: Ticket[]): Promise<Reply> {
    const place = places?.enter()
    if (place) await place
    const turn = limiter.turn()
    const ticket = turn instanceof Promise ? await turn : turn
    tickets.push(ticket)
    try {
      stop.requested.throwIfAborted()
      const send = (cap?: number): Promise<Reply> => attempt(stop.abandoned, cap)
      const reply = await (meter ? meter.spend(request, send, options.isPaid?.(request)) : send())
      limiter.succeeded(ticket)
      window.succeeded(clock.now() - ticket.sentAt)
      warned = false
      return reply
    } catch (error) {
      stop.abandoned.throwIfAborted()
      if (error instanceof BackendError) recordFailure(error, ticket, tickets.length)
      throw error
    } finally {
      places?.leave()
    }
  }

  /** Tells the limits of a failed attempt. It may stop the run, or send a probe. */
  function recordFailure(error: BackendError, ticket: Ticket, attemptNumber: number): void {
    const { kind, scope, message, retryAfterMs = 0, about } = error
    if (scope === 'run') stop.request(kind, prefixRole(message.split(STDERR)[0] as string))
    if (scope !== 'retry') return
    if (retryAfterMs <= LONGEST_PAUSE_MS) limiter.pause(retryAfterMs)
    else
      stop.request(kind, prefixRole(`${message}; it asks for a pause of ${Math.ceil(retryAfterMs / 60_000)} minutes`))
    if (kind === 'timeout') window.timedOut(ticket.sentAt)
    const weight = weighFailure(error)
    const hasRecentProbe = clock.now() - probe.at < PROBE_HOLDS_MS
    const isSurelyServerFault = kind === 'rate_limited' || about === 'reach'
    // An item that fails again may be at fault itself, so only first attempts count towards an outage.
    const isLikelyServerFault = attemptNumber === 1 && !(hasRecentProbe && probe.passed)
    limiter.failed(ticket, weight, isSurelyServerFault || isLikelyServerFault)
    const serviceState = limiter.proven ? 'proven' : 'unproven'
    const probeAfterMs = PROBE_AFTER_MS[retryingItems === openItems && !about ? 'onlyRetries' : serviceState]
    if (!hasRecentProbe && !isSurelyServerFault && (limiter.stall?.ms ?? 0) > probeAfterMs) sendProbe()
  }

  /** Callers that come while a probe is in flight share it. */
  function sendProbe(): Promise<void> {
    probeInFlight ??= askProbe().finally(() => {
      probeInFlight = undefined
    })
    return probeInFlight
  }

  async function askProbe(): Promise<void> {
    const { backend } = options
    if (!backend) return
    probe = { at: clock.now(), passed: false }
    const ticket = await limiter.turn({ urgent: true })
    if (stop.requested.aborted) return
    probe = { at: clock.now(), passed: false }
    try {
      const send = (): Promise<Reply> => backend.ask(PROBE, stop.abandoned)
      if (!(await (meter ? meter.spendIfRoom(PROBE, send) : send()))) return
      probe.passed = true
      limiter.succeeded(ticket)
    } catch (error) {
      if (error instanceof BackendError && error.scope === 'retry') limiter.foundDown(ticket)
    }
  }

  /**
   * Whether an item has used up its attempts because the service is down. It is not if another request has succeeded
   * since the item's second-last attempt. Otherwise a probe decides, as a few items fail too seldom to show an outage.
   */
  async function isOutage(tickets: Ticket[]): Promise<boolean> {
    if (limiter.hasSucceededSince(tickets.at(-2) as Ticket)) return false
    await sendProbe()
    stop.requested.throwIfAborted()
    return limiter.stall !== undefined
  }

  /**
   * Whether to retry without counting the attempt, because every request is failing. Once that has lasted longer than
   * `PATIENCE_MS`, it stops the run and throws, or gives false if only a few items are to fail.
   */
  function shouldWaitForService(error: BackendError): boolean {
    const { kind, message } = error
    const { stall } = limiter
    if (!stall) return false
    const isRateLimited = kind === 'rate_limited'
    const isExpectedBack = limiter.proven || error instanceof ModelLoadingError
    const patience = PATIENCE_MS[isExpectedBack ? 'proven' : 'unproven'][isRateLimited ? 'rateLimited' : 'down']
    if (stall.ms < patience) {
      if (!warned && stall.ms > WARN_AFTER_MS)
        warn?.(prefixRole(`${message}; waiting up to ${patience / 1000} s for it`))
      warned ||= stall.ms > WARN_AFTER_MS
      return true
    }
    const hint = isRateLimited ? ', as when a quota is spent' : ''
    if (openItems > (options.mostToFail ?? MAX_ITEMS_TO_FAIL) || limiter.proven || isRateLimited)
      stop.request(kind, prefixRole(`nothing succeeded for ${patience / 1000} s${hint}: ${message}`))
    stop.requested.throwIfAborted()
    return false
  }

  const govern: Governor = async (request, attempt) => {
    const tickets: Ticket[] = []
    let isRetrying = false
    let failures = 0
    let rateLimitedAttempts = 0
    openItems++
    try {
      while (true) {
        try {
          return await attemptOnce(request, attempt, tickets)
        } catch (error) {
          if (!(error instanceof BackendError) || error.scope !== 'retry') throw error
          if (!isRetrying) retryingItems++
          isRetrying = true
          if (shouldWaitForService(error)) continue
          const isRateLimited = error.kind === 'rate_limited'
          if (limiter.stall || (isRateLimited && ++rateLimitedAttempts >= MAX_RATE_LIMITED_ATTEMPTS)) throw error
          if (!isRateLimited && ++failures >= MAX_ATTEMPTS) {
            if (!(await isOutage(tickets))) throw error
            failures = 0
            continue
          }
          // The item waits without its place in the window, so it holds up no other.
          await clock.sleep(computeBackoff(isRateLimited ? Math.min(rateLimitedAttempts, 3) : failures), stop.requested)
        }
      }
    } finally {
      openItems--
      if (isRetrying) retryingItems--
    }
  }
  return Object.assign(govern, { window })
}
