import { RecentCount, SECOND } from './recent-count.ts'

/** A cut sets the rate to this share of what the server was seen to accept. */
const MARGIN = 0.97
/** A refusal's weight fades over about this many successes. */
const MEMORY = 40
/** The weight of refusals that causes a cut. It is over 1, so that a stray refusal cuts nothing. */
const EVIDENCE = 1.8
/** The first cut needs more evidence, since a limit that is met at full speed refuses many requests at once. */
const FIRST_EVIDENCE = 6
/** Refusals of this many neighbouring requests are no strays. Early in a run fewer are needed, as each is a large share. */
const CLUSTER = { early: 2, later: 3 }
/** The rate rises more slowly for each `ms` that a refusal takes, since all that is sent meanwhile goes too fast. */
const SLOW_REFUSAL = { ms: 100, mostTimes: 3 }
/** In requests a second. */
const LOW_RATE = 40
/** A guess is right if the server has since taken no more than this many times as much. */
const GUESS_TOLERANCE = 1.02
/** A cut leaves at least this share of a measured rate, since a moment in which all is refused says little of the limit. */
const DEEPEST_CUT = 0.4
const GROWTH_SPAN = 55
const MIN_CUT_INTERVAL_MS = 250
/** Once a period is older than `STALE_PERIOD_MS`, its average may lower the rate only to this share. */
const MIN_RATE_SHARE = 0.9
const STALE_PERIOD_MS = 2000
/** A longer silence, such as a laptop's sleep, says nothing about the server. */
const LONGEST_GAP_MS = 5000
const MIN_RATE = 0.1
const NOISE_CUTS = 4
const NOISE_SHARE = { least: 0.15, most: 0.5 }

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
  /** Nothing is sent before this time. */
  pausedUntil = -Infinity
  /** The rate that the last cut set. */
  private base = Infinity
  /** Whether there has been only one cut. Its rate is a rough guess, so the rate rises faster from it. */
  private guessing = false
  private growth = 0
  /** How fast `growth` rises. */
  private growthSpeed = 1
  /** The numbers of the last few requests that were refused for their rate. */
  private lastRefused: number[] = []
  /** The fading weight of recent refusals. */
  private pressure = 0
  /** The share of requests that the server refuses whatever the rate. While it is above 0, nothing is paced. */
  private noise = 0
  private period = newPeriod(-Infinity)
  /** Totals over a run of cuts that began at the rate `from`. */
  private descent = { from: 0, cuts: 0, successes: 0, weight: 0 }
  private readonly sends = new RecentCount()
  private readonly refusals = new RecentCount()
  private readonly successes = new RecentCount()
  private lastAt: number | undefined

  sent(now: number): void {
    this.period.ms += Math.min(now - (this.lastAt ?? now), LONGEST_GAP_MS)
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
    // Growth counts seconds or, at a low rate, spans of `GROWTH_SPAN` successes.
    this.growth += this.growthSpeed / Math.max(this.rate, this.guessing ? 1 : GROWTH_SPAN)
    this.rate =
      this.base *
      (this.guessing
        ? Math.exp(this.growth / 10 + this.growth ** 2 / 20)
        : 1 + 0.01 * this.growth + (this.growth / 10) ** 3)
  }

  /** `weight`, from 0 to 1, is how likely it is that the request rate caused the refusal. */
  refused({ number, sentAt }: { number: number; sentAt: number }, now: number, weight: number): void {
    const { period } = this
    this.sends.add(sentAt, -1)
    this.refusals.add(sentAt, weight)
    if (sentAt <= period.startedAt) return
    period.weight += weight
    this.pressure += weight
    if (weight === 1) this.lastRefused = [...this.lastRefused, number].slice(-CLUSTER.later)
    if (this.isNoise(now)) return
    if (this.rate === Infinity) this.makeFirstCut(sentAt, now)
    else if (period.ownSuccesses > 0 && period.ms >= MIN_CUT_INTERVAL_MS) this.makeLaterCut(sentAt, now, weight)
  }

  /** Guesses the limit. After a cluster it also pauses for a second, in which most limits start afresh. */
  private makeFirstCut(sentAt: number, now: number): void {
    const { period } = this
    const isCluster = this.isCluster()
    if (!isCluster && this.pressure < (period.weight < MEMORY ? FIRST_EVIDENCE : EVIDENCE)) return
    const guess = isCluster ? this.sends.findBucketRate(sentAt, -Infinity) : this.scaleLastSecond(now)
    if (period.ownSuccesses === 0 && (!isCluster || guess < 1)) return
    this.startPeriod(guess, sentAt, now)
    if (isCluster) this.pausedUntil = sentAt + SECOND
    // A server that takes no burst at all refuses the second request, whatever its limit.
    if (guess < 2) this.growthSpeed *= 2
    this.guessing = true
    this.noise = this.pressure = 0
  }

  private makeLaterCut(sentAt: number, now: number, weight: number): void {
    const { rate, base } = this
    const lowest = this.guessing ? 0 : rate * DEEPEST_CUT
    const next = Math.max(MARGIN * Math.min(rate, this.measureAccepted(sentAt, now)), lowest)
    if (this.pressure >= EVIDENCE) {
      this.startPeriod(this.detectNoise(next) ? Infinity : next, sentAt, now)
      this.pressure = 0
    } else if (weight === 1 && rate < LOW_RATE && MARGIN * rate > base) {
      // At a low rate each refusal is a large share, so one is enough to take back a rise.
      this.startPeriod(this.guessing ? next : Math.max(MARGIN * base, next), sentAt, now)
    }
  }

  private startPeriod(rate: number, refusedSentAt: number, now: number): void {
    this.rate = this.base = Math.max(rate, MIN_RATE)
    this.guessing = false
    this.growth = 0
    this.growthSpeed = 1 / Math.min(1 + (now - refusedSentAt) / SLOW_REFUSAL.ms, SLOW_REFUSAL.mostTimes)
    this.period = newPeriod(now)
  }

  /** Whether the first refusals, but for one stray, were of requests with at most one success among them. */
  private isCluster(): boolean {
    const { successes, weight } = this.period
    const size = successes < MEMORY ? CLUSTER.early : CLUSTER.later
    const numbers = this.lastRefused.slice(-size)
    const isDense = numbers.length === size && Math.max(...numbers) - Math.min(...numbers) <= size
    return isDense && weight <= size + 1 && this.noise === 0
  }

  private isNoise(now: number): boolean {
    const accepted = this.sends.countLastSecond(now)
    const refused = this.refusals.countLastSecond(now)
    return this.noise > 0 && refused < (accepted + refused) * (this.noise + 0.15) + FIRST_EVIDENCE
  }

  /** What was accepted in the last second. A few requests are scaled up from the time that they took. */
  private scaleLastSecond(now: number): number {
    const accepted = this.sends.countLastSecond(now)
    return accepted > MEMORY ? accepted : (accepted * SECOND) / Math.min(Math.max(this.period.ms, 10), SECOND)
  }

  /** The rate that the server was accepting when it refused a request. */
  private measureAccepted(sentAt: number, now: number): number {
    const { period, rate } = this
    const average = (period.successes * SECOND) / period.ms
    const lately = this.successes.countLastSecond(now)
    // At a low rate one second holds too few requests to count.
    const recent = lately < MEMORY / 2 ? Math.max(lately + 1, average) : lately
    if (period.ms <= STALE_PERIOD_MS) return Math.min(recent, Math.max(average, rate * MIN_RATE_SHARE ** 3))
    // Many refusals with no cut came in a stall, so the limit counts over a long time, and the average is the best measure.
    if (period.weight > FIRST_EVIDENCE) return Math.min(recent, average)
    // A token bucket lets a burst through above its rate, so the last second overstates it.
    const bucketRate = this.sends.findBucketRate(sentAt, period.startedAt)
    const least = this.guessing && bucketRate < this.base * GUESS_TOLERANCE ? bucketRate : rate * MIN_RATE_SHARE
    return Math.min(recent, Math.max(average, least))
  }

  /**
   * Whether cutting has not helped: the rate has fallen to a third, or been cut often while low, and a minority is
   * still refused. A real limit would have refused most requests at the higher rate. Records the share as `noise`.
   */
  private detectNoise(next: number): boolean {
    const { period, descent: slide } = this
    const isHeavy = period.weight > 4 && period.weight > 1.5 * period.ownSuccesses
    const isDeep = next < this.rate / 2
    if (this.guessing || isHeavy || isDeep || next >= slide.from) {
      this.descent = { from: next, cuts: 0, successes: 0, weight: 0 }
      return false
    }
    slide.cuts++
    slide.successes += period.ownSuccesses
    slide.weight += period.weight
    const share = slide.weight / (slide.weight + slide.successes)
    const hasFallen =
      next <= slide.from / 3 || (next < LOW_RATE && slide.cuts >= NOISE_CUTS && share > NOISE_SHARE.least)
    if (!hasFallen || share > NOISE_SHARE.most || period.ms > LONGEST_GAP_MS) return false
    this.noise = share
    return true
  }
}
