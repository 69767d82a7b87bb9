import type { Clock } from '../clock.ts'

const INITIAL_SIZE = 4
/**
 * From this size the window grows half as fast, since a server that meets its limit may refuse all that is in flight.
 */
const SLOW_GROWTH_FROM = 16
/** A quick reply adds less to the window. Such replies come often, and would take it far past a limit before one is refused. */
const GROWTH = { fullFromMs: 450, least: 0.22 }
const MAX_SIZE_WHEN_BUSY = 48
/** Replies this slow, and this many times slower than the best, have been queueing at the server. */
const QUEUEING = { ms: 2000, times: 4 }

/**
 * Bounds the requests in flight. It starts small, so that a bad key costs few requests, and grows with each success
 * until the ceiling, or until more requests only make replies slower. Timeouts halve it.
 */
export class ConcurrencyWindow {
  size: number
  private inFlight = 0
  private readonly waiting: (() => void)[] = []
  private quickest = Infinity
  private halvedAt = -Infinity

  constructor(
    private readonly ceiling: number,
    private readonly clock: Clock,
  ) {
    this.size = Math.min(INITIAL_SIZE, ceiling)
  }

  /** Takes a place, which `leave` gives back. It gives a promise only when the window is full. */
  enter(): Promise<void> | undefined {
    if (!this.hasRoom) return new Promise((resolve) => this.waiting.push(resolve))
    this.inFlight++
    return undefined
  }

  leave(): void {
    this.inFlight--
    this.admitWaiting()
  }

  succeeded(ms: number): void {
    this.quickest = Math.min(this.quickest, ms)
    // When this thread is the bottleneck, more requests in flight only cost memory.
    const isOversized = this.size >= MAX_SIZE_WHEN_BUSY && this.clock.isBusy?.()
    const isQueueing = ms > QUEUEING.ms && ms > this.quickest * QUEUEING.times
    if (isOversized) this.resize(Math.max(this.size - 0.1, MAX_SIZE_WHEN_BUSY))
    else if (isQueueing) this.resize(this.size + 1 / this.size)
    else this.resize(this.size + this.computeGrowth(ms))
  }

  /** Halves the window, unless the request was sent before the last halving. */
  timedOut(sentAt: number): void {
    if (sentAt <= this.halvedAt) return
    this.halvedAt = this.clock.now()
    this.resize(Math.max(this.size / 2, INITIAL_SIZE))
  }

  private computeGrowth(ms: number): number {
    const most = this.size < SLOW_GROWTH_FROM ? 1 : 0.5
    return Math.max(most * Math.min(ms / GROWTH.fullFromMs, 1), GROWTH.least)
  }

  private resize(size: number): void {
    this.size = Math.min(size, this.ceiling)
    this.admitWaiting()
  }

  private get hasRoom(): boolean {
    return this.inFlight < Math.floor(this.size)
  }

  private admitWaiting(): void {
    for (; this.hasRoom && this.waiting.length > 0; this.inFlight++) this.waiting.shift()?.()
  }
}
