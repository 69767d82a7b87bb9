import { type Clock, systemClock } from '../pipeline/clock.ts'
import type { Budget } from '../pipeline/limits/budget.ts'
import { Limiter, type Ticket } from '../pipeline/limits/limiter.ts'
import { computeBackoff } from '../pipeline/limits/retry.ts'
import { ConcurrencyWindow } from '../pipeline/limits/window.ts'
import { STDERR } from '../util/process.ts'
import { type Backend, BackendError, type Reply, type Request } from './backend.ts'
import { PROBE } from './probe.ts'
import type { Stop } from './stop.ts'
import { estimateTokens } from './tokens.ts'

/** Decides when an attempt runs, and how often. The attempt holds its place until the answer is safe. */
export type Governor = (request: Request, attempt: (signal?: AbortSignal) => Promise<Reply>) => Promise<Reply>

export interface GovernorOptions {
  concurrency: number
  /** The endpoint's, where another stage shares it. */
  limiter?: Limiter
  /** In tokens, and shared by a run's models. */
  budget?: Budget
  /** Names the model in messages, unless it is the judge. */
  role?: string
  /** With more items than this waiting on a service that has never answered, it stops rather than fail them. */
  mostToFail?: number
  /** Is asked a known question, to tell a few bad items from a service that is down. */
  backend?: Backend
  stop: Stop
  clock?: Clock
  warn?(message: string): void
}

type Attempt = Parameters<Governor>[1]

const MAX_ATTEMPTS = 4
/** A refusal says nothing against an item, unless it goes on while others pass. */
const MAX_REFUSALS = 50
const MAX_ITEMS_TO_FAIL = 25
const LONGEST_PAUSE_MS = 120_000
/** How long to wait when nothing succeeds. A limit by the minute lifts well within its figure; a spent quota does not. */
const PATIENCE_MS = { unproven: 15_000, refusedAtOnce: 30_000, refused: 90_000, down: 300_000 }
/** How long a stall lasts before a probe: when only items that have failed are left, and otherwise. */
const PROBE_AFTER_MS = { alone: 1000, unproven: 5000, proven: 30_000 }
/** A probe's result stands for this long. */
const PROBE_HOLDS_MS = 10_000
const WARN_AFTER_MS = 5000
/** How surely an overloaded server's reply is about our own rate, where a 429 is 1. */
const OVERLOAD_WEIGHT = 0.15

/** Applies a run's limits to its calls: concurrency, pace, the token budget, retries, and stopping when no call can work. */
export function createGovernor(options: GovernorOptions): Governor & { window: ConcurrencyWindow } {
  const { concurrency, budget, role, stop, warn, clock = systemClock } = options
  const { limiter = new Limiter(clock, stop.requested) } = options
  const window = new ConcurrencyWindow(concurrency, clock)
  const prefixRole = (message: string): string => (role ? `${role}: ${message}` : message)
  let [open, troubled, warned] = [0, 0, false]
  let probe = { at: -Infinity, passed: false }
  let probeInFlight: Promise<void> | undefined

  async function attemptWithinBudget(budget: Budget, request: Request, attempt: Attempt): Promise<Reply> {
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
      const { inputTokens, outputTokens = 0 } = (error as BackendError).billed ?? {}
      if (inputTokens !== undefined) cost = inputTokens + outputTokens
      throw error
    } finally {
      settle?.(cost)
    }
  }

  /** Makes one attempt, and adds its ticket to those of the item's earlier attempts. */
  async function attemptOnce(request: Request, attempt: Attempt, tickets: Ticket[]): Promise<Reply> {
    const turn = limiter.turn()
    const ticket = turn instanceof Promise ? await turn : turn
    tickets.push(ticket)
    stop.requested.throwIfAborted()
    try {
      const reply = await (budget ? attemptWithinBudget(budget, request, attempt) : attempt(stop.abandoned))
      limiter.succeeded(ticket)
      window.succeeded(clock.now() - ticket.sentAt)
      warned = false
      return reply
    } catch (error) {
      stop.abandoned.throwIfAborted()
      if (error instanceof BackendError) recordFailure(error, ticket, tickets.length === 1)
      throw error
    }
  }

  function recordFailure(error: BackendError, ticket: Ticket, isFirst: boolean): void {
    const { kind, scope, message, retryAfterMs = 0, about } = error
    if (scope === 'run') stop.request(kind, prefixRole(message.split(STDERR)[0] as string))
    if (scope !== 'retry') return
    if (retryAfterMs <= LONGEST_PAUSE_MS) limiter.pause(retryAfterMs)
    else
      stop.request(kind, prefixRole(`${message}; it asks for a pause of ${Math.ceil(retryAfterMs / 60_000)} minutes`))
    if (kind === 'timeout') window.timedOut(ticket.sentAt)
    // An item that fails again may be at fault itself. Several first attempts in a row show that the service is.
    const isRecent = clock.now() - probe.at < PROBE_HOLDS_MS
    const isVouched = isRecent && probe.passed
    const weight = kind === 'rate_limited' ? 1 : about === 'load' ? OVERLOAD_WEIGHT : 0
    limiter.failed(ticket, weight, (isFirst && !isVouched) || weight === 1 || about === 'reach')
    const after = PROBE_AFTER_MS[troubled === open && !about ? 'alone' : limiter.proven ? 'proven' : 'unproven']
    if (!isRecent && weight < 1 && about !== 'reach' && (limiter.stall?.ms ?? 0) > after) sendProbe()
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
      await backend.ask(PROBE, stop.abandoned)
      probe.passed = true
      limiter.succeeded(ticket)
    } catch (error) {
      if (error instanceof BackendError && error.scope === 'retry') limiter.foundDown(ticket)
    }
  }

  /**
   * Whether an outage explains why an item has used up its attempts. A few items cannot make the streak of failures that
   * shows one, so a probe decides, unless another request has succeeded since the item's last attempt but one.
   */
  async function isOutage(tickets: Ticket[]): Promise<boolean> {
    if (limiter.hasSucceededSince(tickets.at(-2) as Ticket)) return false
    await sendProbe()
    stop.requested.throwIfAborted()
    return limiter.stall !== undefined
  }

  /** Whether a failure is to be waited out, at no cost to the item. */
  function shouldWaitForService({ kind, message }: BackendError): boolean {
    const { stall } = limiter
    if (!stall) return false
    const patience =
      PATIENCE_MS[
        kind === 'rate_limited' ? (limiter.proven ? 'refused' : 'refusedAtOnce') : limiter.proven ? 'down' : 'unproven'
      ]
    if (stall.ms < patience) {
      if (!warned && stall.ms > WARN_AFTER_MS)
        warn?.(prefixRole(`${message}; waiting up to ${patience / 1000} s for it`))
      warned ||= stall.ms > WARN_AFTER_MS
      return true
    }
    const hint = kind === 'rate_limited' ? ', as when a quota is spent' : ''
    if (open > (options.mostToFail ?? MAX_ITEMS_TO_FAIL) || limiter.proven || hint)
      stop.request(kind, prefixRole(`nothing succeeded for ${patience / 1000} s${hint}: ${message}`))
    stop.requested.throwIfAborted()
    return false
  }

  const govern: Governor = async (request, attempt) => {
    const tickets: Ticket[] = []
    let made = 0
    open++
    try {
      for (let [failures, refusals] = [0, 0]; ; ) {
        try {
          return await window.run(attemptOnce, request, attempt, tickets)
        } catch (error) {
          if (!(error instanceof BackendError) || error.scope !== 'retry') throw error
          if (made++ === 0) troubled++
          if (shouldWaitForService(error)) continue
          const isRefusal = error.kind === 'rate_limited'
          if (limiter.stall || (isRefusal && ++refusals >= MAX_REFUSALS)) throw error
          if (!isRefusal && ++failures >= MAX_ATTEMPTS) {
            if (!(await isOutage(tickets))) throw error
            failures = 0
            continue
          }
          // The item waits without its place in the window, so it holds up no other.
          await clock.sleep(computeBackoff(isRefusal ? Math.min(refusals, 3) : failures), stop.requested)
        }
      }
    } finally {
      open--
      if (made > 0) troubled--
    }
  }
  return Object.assign(govern, { window })
}
