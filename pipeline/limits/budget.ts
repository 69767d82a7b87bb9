/** What a task may cost, as far as that can be known before it runs. */
export interface Claim {
  estimate: number
  /** The most that it can cost, where there is such a bound. */
  ceiling?: number
  /** Tasks of one payer are assumed to miss their estimates alike. */
  payer?: string
  /** The task takes hours beside thousands of others, so it cannot wait for a first cost to be known. */
  isBatched?: boolean
}

/** Ends a reservation with the task's real cost. A task whose cost is unknown is charged its scaled estimate. */
export type Settle = (cost: number | undefined) => void

interface Payer {
  /** Reservations that are not settled yet. */
  open: number
  /** How many real costs are known. */
  known: number
  /** The highest ratio of real cost to estimate so far, at least 1. */
  scale: number
  /** Claims that wait for room, oldest first. */
  waiting: Set<{ claim: Claim; resolve(settle: Settle | undefined): void }>
}

/**
 * Once this many of a payer's costs are known, its batched tasks reserve the dearest ratio seen and no longer their
 * ceilings, which would let a batch use only a few hundredths of what is left.
 */
const KNOWN_COSTS_FOR_BATCHES = 20

/**
 * A spending limit that holds although each cost is known only afterwards. Tasks run side by side only while all of
 * their ceilings fit. Nearer the limit they run one at a time, for as long as a task's estimate fits, scaled by its
 * payer's worst underestimate so far. A payer's tasks also go one at a time until one of its costs is known.
 */
export class Budget {
  private spent = 0
  private reserved = 0
  private open = 0
  private readonly payers = new Map<string, Payer>()

  constructor(readonly limit: number) {}

  /** Waits for room. Gives undefined if the task can never fit, which it says only while no other task is open. */
  reserve(claim: Claim): Promise<Settle | undefined> {
    const name = claim.payer ?? ''
    const payer: Payer = this.payers.get(name) ?? { open: 0, known: 0, scale: 1, waiting: new Set() }
    this.payers.set(name, payer)
    return new Promise((resolve) => {
      payer.waiting.add({ claim, resolve })
      this.admitWaiting(payer)
    })
  }

  /** Counts a cost that had no reservation. */
  charge(cost: number): void {
    this.spent += cost
  }

  private admitWaiting(payer: Payer): void {
    for (const waiter of payer.waiting) {
      const { estimate, ceiling = 0, isBatched } = waiter.claim
      const expected = estimate * payer.scale
      const held = isBatched && payer.known >= KNOWN_COSTS_FOR_BATCHES ? expected : Math.max(expected, ceiling)
      if (payer.open > 0 && payer.known === 0 && !isBatched) return
      if (this.open > 0 && this.spent + this.reserved + held > this.limit) return
      payer.waiting.delete(waiter)
      waiter.resolve(this.spent + expected <= this.limit ? this.hold(payer, estimate, held) : undefined)
    }
  }

  private hold(payer: Payer, estimate: number, held: number): Settle {
    this.reserved += held
    this.open++
    payer.open++
    return (cost = estimate * payer.scale) => {
      this.open--
      payer.open--
      // Setting it to 0 drops the rounding errors of the sums.
      this.reserved = this.open === 0 ? 0 : this.reserved - held
      this.spent += cost
      if (cost > 0) payer.known++
      if (estimate > 0) payer.scale = Math.max(payer.scale, cost / estimate)
      for (const each of this.payers.values()) this.admitWaiting(each)
    }
  }
}
