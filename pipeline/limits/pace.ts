/** A cut sets the rate to this share of what the server was seen to accept. */
const MARGIN = 0.97
/** A refusal's weight fades over about this many successes. */
const MEMORY = 40
/** The weight of refusals that causes a cut. It is over 1, so that a stray refusal cuts nothing. */
const EVIDENCE = 1.8
/** The first cut needs more evidence, since a limit that is met at full speed refuses many requests at once. */
const FIRST_EVIDENCE = 6
const MIN_CUT_INTERVAL_MS = 250
/** Most limits count by the second, so a shorter measurement misleads. */
const SECOND = 1000
/** Once a period is older than `STALE_PERIOD_MS`, its average may lower the rate only to this share. */
const MIN_RATE_SHARE = 0.9
const STALE_PERIOD_MS = 2000
/** A longer silence, such as a laptop's sleep, says nothing about the server. */
const LONGEST_GAP_MS = 5000
const MIN_RATE = 0.1
const MAX_NOISE_SHARE = 0.5

/** What has happened since the last cut of the rate. */
interface Period {
  startedAt: number
  /** Time spent sending. */
  ms: number
  successes: number
  /** Successes of requests that were also sent in this period. */
  ownSuccesses: number
  /** The total weight of refusals. */
  weight: number
}

const newPeriod = (startedAt: number): Period => ({ startedAt, ms: 0, successes: 0, ownSuccesses: 0, weight: 0 })

/**
 * Finds a server's unannounced rate limit, and follows it. Requests are not paced until some are refused. The rate is
 * then cut to just under what the server accepted, and while requests wait it rises again, slowly at first.
 */
export class Pace {
  /** Requests a second. */
  rate = Infinity
  /** The rate that the last cut set. */
  private base = Infinity
  /** Whether there has been only one cut. Its rate is a rough guess, so the rate rises faster from it. */
  private guessing = false
  private growth = 0
  /** The fading weight of recent refusals. */
  private pressure = 0
  /** The share of requests that the server refuses whatever the rate. While it is above 0, nothing is paced. */
  private noise = 0
  private period = newPeriod(-Infinity)
  /** Totals over a run of cuts that began at the rate `from`. */
  private descent = { from: 0, successes: 0, weight: 0 }
  private readonly sends = new RecentCount()
  private readonly refusals = new RecentCount()
  private readonly successes = new RecentCount()
  private firstAt: number | undefined
  private lastAt: number | undefined

  sent(now: number): void {
    this.period.ms += Math.min(now - (this.lastAt ?? now), LONGEST_GAP_MS)
    this.firstAt ??= now
    this.lastAt = now
    this.sends.add(now, 1)
  }

  /** The rate rises only while requests are waiting for it. */
  succeeded(sentAt: number, now: number, { hasWaiters }: { hasWaiters: boolean }): void {
    this.pressure *= 1 - 1 / MEMORY
    this.successes.add(now, 1)
    this.period.successes++
    if (sentAt <= this.period.startedAt) return
    this.period.ownSuccesses++
    if (!hasWaiters || this.rate === Infinity) return
    // Growth counts seconds or, at a low rate, spans of `MEMORY` successes.
    this.growth += 1 / Math.max(this.rate, this.guessing ? 1 : MEMORY)
    this.rate =
      this.base * (this.guessing ? 1.1 ** (this.growth ** 2) : 1 + 0.01 * this.growth + (this.growth / 10) ** 3)
  }

  /** `weight`, from 0 to 1, is how likely it is that the request rate caused the refusal. */
  refused(sentAt: number, now: number, weight: number): void {
    const { period } = this
    this.sends.add(sentAt, -1)
    this.refusals.add(sentAt, weight)
    if (sentAt <= period.startedAt) {
      // The request was in flight at the last cut, so a guess counted it as accepted.
      if (this.guessing) this.rate = this.base = Math.max(this.base - weight, this.base * MIN_RATE_SHARE)
      return
    }
    period.weight += weight
    this.pressure += weight
    const isFirst = this.rate === Infinity
    const evidence = isFirst && period.weight < MEMORY ? FIRST_EVIDENCE : EVIDENCE
    if (this.pressure < evidence || period.ownSuccesses === 0 || this.isNoise(now)) return
    if (!isFirst && period.ms < MIN_CUT_INTERVAL_MS) return

    this.rate = this.base = Math.max(isFirst ? this.guessRate(now) : this.cutRate(now), MIN_RATE)
    this.guessing = isFirst
    if (isFirst) this.noise = 0
    this.growth = this.pressure = 0
    this.period = newPeriod(now)
  }

  private isNoise(now: number): boolean {
    const accepted = this.sends.total(now)
    const refused = this.refusals.total(now)
    return this.noise > 0 && refused < (accepted + refused) * (this.noise + 0.15) + FIRST_EVIDENCE
  }

  /**
   * Guesses the limit from what was accepted in the last second. A few requests are too few to be a second's allowance,
   * so they are scaled up from the time that they took.
   */
  private guessRate(now: number): number {
    const accepted = this.sends.total(now)
    const ms = Math.min(Math.max(now - (this.firstAt as number), 10), SECOND)
    return accepted > MEMORY ? accepted : (accepted * SECOND) / ms
  }

  private cutRate(now: number): number {
    const { period, rate } = this
    const average = (period.successes * SECOND) / period.ms
    const lately = this.successes.total(now)
    // At a low rate one second holds too few requests to count.
    const recent = lately < MEMORY / 2 ? Math.max(lately, average) : lately
    const accepted = Math.min(
      recent,
      Math.max(average, rate * (period.ms > STALE_PERIOD_MS ? MIN_RATE_SHARE : MIN_RATE_SHARE ** 3)),
    )
    const next = MARGIN * Math.min(rate, accepted)
    return this.detectNoise(next) ? Infinity : next
  }

  /**
   * Whether cutting has not helped: the rate has fallen to a third and a minority is still refused. A real limit would
   * have refused most requests at the higher rate. Records the share as `noise`.
   */
  private detectNoise(next: number): boolean {
    const { period, descent: slide } = this
    const isHeavy = period.weight > 4 && period.weight > 1.5 * period.ownSuccesses
    if (this.guessing || isHeavy || next >= slide.from) {
      this.descent = { from: next, successes: 0, weight: 0 }
      return false
    }
    slide.successes += period.ownSuccesses
    slide.weight += period.weight
    const share = slide.weight / (slide.weight + slide.successes)
    if (next > slide.from / 3 || share > MAX_NOISE_SHARE || period.ms > LONGEST_GAP_MS) return false
    this.noise = share
    return true
  }
}

const SLOTS = 50

/** A count over the last second. */
class RecentCount {
  private readonly slots = Array.from({ length: SLOTS }, () => ({ tick: -1, count: 0 }))

  add(at: number, count: number): void {
    const tick = Math.floor((at * SLOTS) / SECOND)
    const slot = this.slots[tick % SLOTS] as RecentCount['slots'][number]
    if (tick > slot.tick) Object.assign(slot, { tick, count: 0 })
    if (tick === slot.tick) slot.count += count
  }

  total(now: number): number {
    return this.slots.reduce((sum, { tick, count }) => sum + (tick > (now * SLOTS) / SECOND - SLOTS - 1 ? count : 0), 0)
  }
}
