export const SECOND = 1000
const SLOT_MS = 20
const SLOTS = 500

/** Counts events by their time, over the last ten seconds. */
export class RecentCount {
  private readonly slots = Array.from({ length: SLOTS }, () => ({ tick: -1, count: 0 }))

  add(at: number, count: number): void {
    const tick = Math.floor(at / SLOT_MS)
    const slot = this.slots[tick % SLOTS] as RecentCount['slots'][number]
    if (tick > slot.tick) Object.assign(slot, { tick, count: 0 })
    if (tick === slot.tick) slot.count += count
  }

  countLastSecond(now: number): number {
    return this.listTotals(now, now - SECOND - SLOT_MS).at(-1) ?? 0
  }

  /** The lowest rate at which a token bucket that holds one second's requests would have let all of these through. */
  findBucketRate(until: number, since: number): number {
    return Math.max(0, ...this.listTotals(until, since).map((total, back) => total / (1 + (back * SLOT_MS) / SECOND)))
  }

  /** Running totals, a slot at a time, from `until` back to `since`. */
  private listTotals(until: number, since: number): number[] {
    const last = Math.floor(until / SLOT_MS)
    const totals: number[] = []
    for (let tick = last; tick > Math.max(last - SLOTS, since / SLOT_MS, -1); tick--) {
      const slot = this.slots[tick % SLOTS]
      totals.push((totals.at(-1) ?? 0) + (slot?.tick === tick ? slot.count : 0))
    }
    return totals
  }
}
