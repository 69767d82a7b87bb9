import pLimit, { type LimitFunction } from 'p-limit'
import type { Clock } from './clock.ts'

const FIRST_WINDOW = 4

/**
 * Bounds the requests in flight to one endpoint. The window starts small, so that a bad key costs few requests, grows
 * by one per success up to the ceiling, halves when the server refuses, and from then on grows by one per round trip.
 */
export class Limiter {
  private readonly limit: LimitFunction
  private window: number
  private lastCut = Number.NEGATIVE_INFINITY
  private pausedUntil = Number.NEGATIVE_INFINITY

  constructor(
    private readonly ceiling: number,
    private readonly clock: Clock,
  ) {
    this.window = Math.min(FIRST_WINDOW, ceiling)
    this.limit = pLimit(this.window)
  }

  run<T>(task: () => Promise<T>): Promise<T> {
    return this.limit(task)
  }

  /** Waits out any pause. Call it before each attempt. */
  async ready(signal?: AbortSignal): Promise<void> {
    while (this.pausedUntil > this.clock.now()) await this.clock.sleep(this.pausedUntil - this.clock.now(), signal)
  }

  succeeded(): void {
    this.resize(this.window + (Number.isFinite(this.lastCut) ? 1 / this.window : 1))
  }

  /** Refusals of requests that were sent before the last cut are old news, and cut nothing. */
  refused(sentAt: number): void {
    if (sentAt <= this.lastCut) return
    this.lastCut = this.clock.now()
    this.resize(this.window / 2)
  }

  pause(ms: number): void {
    this.pausedUntil = Math.max(this.pausedUntil, this.clock.now() + ms)
  }

  private resize(window: number): void {
    this.window = Math.max(1, Math.min(window, this.ceiling))
    const whole = Math.floor(this.window)
    if (whole !== this.limit.concurrency) this.limit.concurrency = whole
  }
}
