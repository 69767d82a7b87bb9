import pLimit, { type LimitFunction } from 'p-limit'
import type { Clock } from '../clock.ts'

const INITIAL_SIZE = 4
/** From here it grows by half as much, since all that is in flight when a limit is met may be refused. */
const SLOW_GROWTH_FROM = 16
const MAX_SIZE_WHEN_BUSY = 48
/** Replies this slow, and this many times slower than the best, have been queueing at the server. */
const QUEUEING = { ms: 2000, times: 4 }

/**
 * Bounds the requests in flight. It starts small, so that a bad key costs few requests, and grows with each success
 * until the ceiling, or until more requests only make replies slower. Timeouts halve it.
 */
export class ConcurrencyWindow {
  readonly run: LimitFunction
  size: number
  private quickest = Infinity
  private halvedAt = -Infinity

  constructor(
    private readonly ceiling: number,
    private readonly clock: Clock,
  ) {
    this.size = Math.min(INITIAL_SIZE, ceiling)
    this.run = pLimit(this.size)
  }

  succeeded(ms: number): void {
    this.quickest = Math.min(this.quickest, ms)
    // When this thread is what holds the run back, more in flight only costs memory.
    const isAmple = this.size >= MAX_SIZE_WHEN_BUSY && this.clock.isBusy?.()
    const queued = ms > QUEUEING.ms && ms > this.quickest * QUEUEING.times
    this.resize(
      isAmple
        ? Math.max(this.size - 0.1, MAX_SIZE_WHEN_BUSY)
        : this.size + (queued ? 1 / this.size : this.size < SLOW_GROWTH_FROM ? 1 : 0.5),
    )
  }

  /** Requests that were sent before the last halving are old news. */
  timedOut(sentAt: number): void {
    if (sentAt <= this.halvedAt) return
    this.halvedAt = this.clock.now()
    this.resize(Math.max(this.size / 2, INITIAL_SIZE))
  }

  private resize(size: number): void {
    this.size = Math.min(size, this.ceiling)
    const whole = Math.floor(this.size)
    if (whole !== this.run.concurrency) this.run.concurrency = whole
  }
}
