import type { Clock } from '../clock.ts'
import { Pace } from './pace.ts'

export interface Ticket {
  /** Requests are numbered in the order of sending. */
  number: number
  sentAt: number
}

/** After a late timer, requests may go early to make up for this much lost time. */
const CATCH_UP_MS = 10
/** A stall begins when this many consecutive requests fail. */
const STREAK = 4
/** The bounds of the gap between requests during a stall. */
const HOLD_MS = { first: 20, longest: 5000 }
/** The most that one gap adds to a stall's length. A longer one means that this machine slept. */
const LONGEST_GAP_MS = 35_000

/**
 * Says when a request may go to one endpoint, whoever sends it. It paces requests under the server's limit and the user's
 * `ceiling`, pauses everyone when asked, and lets only a trickle through to a server that is turning everything away.
 */
export class Limiter {
  /** Whether any request has succeeded. */
  proven = false
  /** Set while every request fails: how long that has lasted, and the time of the latest failure. */
  stall: { ms: number; at: number } | undefined
  private readonly pace = new Pace()
  private readonly waiting: ((ticket: Ticket) => void)[] = []
  private last: Ticket = { number: 0, sentAt: -Infinity }
  private nextAt = -Infinity
  private pausedUntil = -Infinity
  private newestSuccess = 0
  /** By ticket number, the failures since the newest success, and whether each was the server's fault. */
  private readonly failures = new Map<number, boolean>()
  private timer: AbortController | undefined

  constructor(
    private readonly clock: Clock,
    private readonly stopped: AbortSignal,
    private readonly ceiling = Infinity,
  ) {
    stopped.addEventListener('abort', () => this.releaseWaiters())
  }

  /** Gives a ticket when a request may be sent, or at once after a stop. An `urgent` request goes to the front. */
  turn({ urgent = false } = {}): Ticket | Promise<Ticket> {
    const ticket = this.waiting.length === 0 && this.tryIssueTicket()
    if (ticket) return ticket
    const turn = new Promise<Ticket>((resolve) => this.waiting[urgent ? 'unshift' : 'push'](resolve))
    if (!this.timer) this.releaseWaiters()
    return turn
  }

  succeeded({ number, sentAt }: Ticket): void {
    this.proven = true
    this.pace.succeeded(sentAt, this.clock.now(), { hasWaiters: this.waiting.length > 0 })
    this.newestSuccess = Math.max(this.newestSuccess, number)
    if (this.failures.size === 0) return
    for (const failed of this.failures.keys()) if (failed < number) this.failures.delete(failed)
    if (!this.stall || this.failures.size >= STREAK) return
    this.stall = undefined
    this.releaseWaiters()
  }

  /**
   * Records a failure. `weight`, from 0 to 1, is how likely it is that the request rate caused it. `isServerFault` is
   * false when the item itself may be the cause.
   */
  failed({ number, sentAt }: Ticket, weight: number, isServerFault: boolean): void {
    const now = this.clock.now()
    if (weight > 0) this.pace.refused({ number, sentAt }, now, weight)
    if (number < this.newestSuccess) return
    this.failures.set(number, isServerFault)
    if (this.stall) this.stall = { ms: this.stall.ms + Math.min(now - this.stall.at, LONGEST_GAP_MS), at: now }
    else if (this.measureStreak(number) >= STREAK) this.stall = { ms: 0, at: now }
  }

  /** Starts a stall without a streak of failures, because a request that any working server answers has failed. */
  foundDown({ number }: Ticket): void {
    if (number < this.newestSuccess) return
    this.failures.set(number, true)
    this.stall ??= { ms: 0, at: this.clock.now() }
  }

  /** Whether a request that was sent after this one has succeeded. */
  hasSucceededSince({ number }: Ticket): boolean {
    return this.newestSuccess > number
  }

  pause(ms: number): void {
    this.pausedUntil = Math.max(this.pausedUntil, this.clock.now() + ms)
  }

  /** Counts the server's faults in the unbroken run of failures around a request. */
  private measureStreak(number: number): number {
    let at = number
    let streak = 0
    while (this.failures.has(at - 1)) at--
    for (; this.failures.has(at); at++) if (this.failures.get(at)) streak++
    return streak
  }

  /** In a stall the gap between requests grows with its length, so little is refused and its end is soon noticed. */
  private get readyAt(): number {
    const hold = this.stall ? Math.min(HOLD_MS.first + this.stall.ms / 4, HOLD_MS.longest) : 0
    return Math.max(this.nextAt, this.pausedUntil, this.pace.pausedUntil, this.last.sentAt + hold)
  }

  private tryIssueTicket(): Ticket | undefined {
    const now = this.clock.now()
    if (now < this.readyAt && !this.stopped.aborted) return undefined
    this.nextAt = Math.max(this.nextAt, now - CATCH_UP_MS) + 1000 / Math.min(this.pace.rate, this.ceiling)
    this.pace.sent(now)
    this.last = { number: this.last.number + 1, sentAt: now }
    return this.last
  }

  private releaseWaiters(): void {
    this.timer?.abort(null)
    this.timer = undefined
    while (this.waiting.length > 0) {
      const ticket = this.tryIssueTicket()
      if (!ticket) break
      this.waiting.shift()?.(ticket)
    }
    if (this.waiting.length === 0) return
    const timer = new AbortController()
    this.timer = timer
    this.clock.sleep(Math.ceil(this.readyAt - this.clock.now()), timer.signal).then(
      () => this.timer === timer && this.releaseWaiters(),
      () => {},
    )
  }
}
