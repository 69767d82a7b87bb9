/** What a task may cost, as far as that can be known before it runs. */
export interface Claim {
  estimate: number
  /** The most that it can cost, where there is such a bound. It is read when the claim's turn comes. */
  readonly ceiling?: number
  /** The least room in which it can run. */
  floor?: number
  /** Tasks of one payer are assumed to miss their estimates alike. */
  payer?: string
  /** The task takes hours beside thousands of others, so it cannot wait for a first cost to be known. */
  isBatched?: boolean
}

export interface Reservation {
  /** What the task may spend. It is under the claim's ceiling only for a task that runs alone. */
  amount: number
  /** Ends the reservation with the task's real cost. A task whose cost is unknown is charged its scaled estimate. */
  settle(cost: number | undefined): void
}

interface Payer {
  /** Reservations that are not settled yet. */
  open: number
  hasKnownCost: boolean
  /** The highest ratio of real cost to estimate so far, at least 1. */
  scale: number
  /** Claims that wait for room, oldest first. */
  waiting: Set<{ claim: Claim; resolve(reservation: Reservation | undefined): void }>
}

/** Each batch spends only a part of what it reserves, so the last of a limit would take dozens of ever smaller batches. */
const SHARE_FOR_BATCHES = 0.9

/**
 * A spending limit that holds although each cost is known only afterwards. Tasks run side by side only while all of
 * their ceilings fit. Nearer the limit they run one at a time on what is left, for as long as that holds a task's floor,
 * and its estimate scaled by its payer's worst underestimate so far. A payer's tasks also go one at a time until one of
 * its costs is known.
 */
export class Budget {
  private spent = 0
  private reserved = 0
  private open = 0
  private readonly payers = new Map<string, Payer>()

  constructor(readonly limit: number) {}

  /** Waits for room. Gives undefined if the task can never fit, which it says only while no other task is open. */
  reserve(claim: Claim): Promise<Reservation | undefined> {
    const payer = this.findPayer(claim)
    return new Promise((resolve) => {
      payer.waiting.add({ claim, resolve })
      this.admitWaiting(payer)
    })
  }

  /** Whether a task would fit beside the open ones. */
  hasRoomFor(claim: Claim): boolean {
    return this.spent + this.reserved + this.findMostCost(claim) <= this.limit
  }

  /** Reserves at once, whether or not there is room. */
  take(claim: Claim): Reservation {
    return this.hold(claim, this.findMostCost(claim))
  }

  private findPayer({ payer: name = '' }: Claim): Payer {
    const payer: Payer = this.payers.get(name) ?? { open: 0, hasKnownCost: false, scale: 1, waiting: new Set() }
    this.payers.set(name, payer)
    return payer
  }

  private findMostCost(claim: Claim): number {
    return Math.max(claim.estimate * this.findPayer(claim).scale, claim.ceiling ?? 0)
  }

  private admitWaiting(payer: Payer): void {
    for (const waiter of payer.waiting) {
      const { claim } = waiter
      const { estimate, floor = 0, isBatched } = claim
      const isTooLate = isBatched && this.spent > this.limit * SHARE_FOR_BATCHES
      if (payer.open > 0 && !payer.hasKnownCost && !isBatched) return
      if (this.open > 0 && (isTooLate || !this.hasRoomFor(claim))) return
      payer.waiting.delete(waiter)
      const fits = !isTooLate && this.spent + Math.max(estimate * payer.scale, floor) <= this.limit
      waiter.resolve(fits ? this.hold(claim, Math.min(this.findMostCost(claim), this.limit - this.spent)) : undefined)
    }
  }

  private hold(claim: Claim, amount: number): Reservation {
    const { estimate } = claim
    const payer = this.findPayer(claim)
    this.reserved += amount
    this.open++
    payer.open++
    const settle = (cost = estimate * payer.scale): void => {
      this.open--
      payer.open--
      // Setting it to 0 drops the rounding errors of the sums.
      this.reserved = this.open === 0 ? 0 : this.reserved - amount
      this.spent += cost
      if (cost > 0) payer.hasKnownCost = true
      if (estimate > 0) payer.scale = Math.max(payer.scale, cost / estimate)
      for (const each of this.payers.values()) this.admitWaiting(each)
    }
    return { amount, settle }
  }
}
