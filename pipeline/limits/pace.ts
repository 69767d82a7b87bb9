/** A cut aims this far under what the server was seen to take. */
const MARGIN = 0.97
/** Refusals fade over about this many successes, and it takes `EVIDENCE` of them to cut, so a stray one cuts nothing. */
const MEMORY = 40
const EVIDENCE = 1.8
/** A limit that is met at full speed refuses many at once. */
const FIRST_EVIDENCE = 6
const CLOSEST_CUTS_MS = 250
/** Most limits count by the second, so a shorter measurement misleads. */
const SECOND = 1000
/** An average since the last cut is old, so it may take the rate down only to this share. */
const MIN_RATE_SHARE = 0.9
const OLD_MS = 2000
/** A longer silence, such as a laptop's sleep, says nothing about the server. */
const LONGEST_GAP_MS = 5000
const MIN_RATE = 0.1
const MAX_NOISE_SHARE = 0.5

const newPeriod = (at: number): Record<'at' | 'ms' | 'successes' | 'fresh' | 'weight', number> => ({
  at,
  ms: 0,
  successes: 0,
  fresh: 0,
  weight: 0,
})

/**
 * Finds a server's unannounced rate limit, and follows it. Nothing is paced until refusals come. A cut goes to just under
 * the rate that was accepted. While requests wait, the rate then creeps up, and ever faster.
 */
export class Pace {
  /** Requests a second. */
  rate = Infinity
  private base = Infinity
  /** The rate is the first cut's, which is only a guess. */
  private guessing = false
  private growth = 0
  private pressure = 0
  /** The share of requests that is refused at any rate. While there is one, nothing is paced. */
  private noise = 0
  private period = newPeriod(-Infinity)
  /** The cuts since the rate was last as high as `from`. */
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

  /** `wanted` says that requests are waiting for the pace. */
  succeeded(sentAt: number, now: number, hasWaiters: boolean): void {
    this.pressure *= 1 - 1 / MEMORY
    this.successes.add(now, 1)
    this.period.successes++
    if (sentAt <= this.period.at) return
    this.period.fresh++
    if (!hasWaiters || this.rate === Infinity) return
    // In seconds, or at a low rate in the time that it takes to gather evidence.
    this.growth += 1 / Math.max(this.rate, this.guessing ? 1 : MEMORY)
    this.rate =
      this.base * (this.guessing ? 1.1 ** (this.growth ** 2) : 1 + 0.01 * this.growth + (this.growth / 10) ** 3)
  }

  /** `weight`, up to 1, is how surely the refusal is about the rate. */
  refused(sentAt: number, now: number, weight: number): void {
    const { period } = this
    this.sends.add(sentAt, -1)
    this.refusals.add(sentAt, weight)
    if (sentAt <= period.at) {
      // It was in flight at the last cut, and a guess had counted it as accepted.
      if (this.guessing) this.rate = this.base = Math.max(this.base - weight, this.base * MIN_RATE_SHARE)
      return
    }
    period.weight += weight
    this.pressure += weight
    const isFirst = this.rate === Infinity
    const evidence = isFirst && period.weight < MEMORY ? FIRST_EVIDENCE : EVIDENCE
    if (this.pressure < evidence || period.fresh === 0 || this.isNoise(now)) return
    if (!isFirst && period.ms < CLOSEST_CUTS_MS) return

    this.rate = this.base = Math.max(isFirst ? this.guessRate(now) : this.cutRate(now), MIN_RATE)
    this.guessing = isFirst
    if (isFirst) this.noise = 0
    this.growth = this.pressure = 0
    this.period = newPeriod(now)
  }

  private isNoise(now: number): boolean {
    const [accepted, refused] = [this.sends.total(now), this.refusals.total(now)]
    return this.noise > 0 && refused < (accepted + refused) * (this.noise + 0.15) + FIRST_EVIDENCE
  }

  /** A second's allowance may have gone in less than a second. A handful is too few to take for one. */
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
      Math.max(average, rate * (period.ms > OLD_MS ? MIN_RATE_SHARE : MIN_RATE_SHARE ** 3)),
    )
    const next = MARGIN * Math.min(rate, accepted)
    return this.detectNoise(next) ? Infinity : next
  }

  /** A real limit refuses most of what is sent at three times its rate. Refusals that only go on as before are noise. */
  private detectNoise(next: number): boolean {
    const { period, descent: slide } = this
    const isHeavy = period.weight > 4 && period.weight > 1.5 * period.fresh
    if (this.guessing || isHeavy || next >= slide.from) {
      this.descent = { from: next, successes: 0, weight: 0 }
      return false
    }
    slide.successes += period.fresh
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
