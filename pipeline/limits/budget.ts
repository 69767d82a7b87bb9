interface Payer {
  /** Reservations that are not settled yet. */
  open: number
  /** The highest ratio of real cost to estimate so far, at least 1. Absent until a cost is known. */
  scale?: number
}

/**
 * A spending limit that holds although each cost is known only afterwards. A task reserves its estimate, scaled by its
 * payer's worst underestimate so far. Until one of a payer's costs is known, its tasks go one at a time.
 */
export class Budget {
  private spent = 0
  private reserved = 0
  private readonly payers = new Map<string, Payer>()
  private waiting: (() => void)[] = []

  constructor(readonly limit: number) {}

  /**
   * Waits for room, and returns a function to call with the real cost. Returns undefined if the estimate can never fit.
   */
  async reserve(estimate: number, payerName = ''): Promise<((cost: number) => void) | undefined> {
    const payer = this.payers.get(payerName) ?? { open: 0 }
    this.payers.set(payerName, payer)
    const need = (): number => Math.ceil(estimate * (payer.scale ?? 1))
    const fits = (): boolean => this.spent + this.reserved + need() <= this.limit
    while ((payer.open > 0 && payer.scale === undefined) || (this.reserved > 0 && !fits())) {
      await new Promise<void>((resolve) => this.waiting.push(resolve))
    }
    if (!fits()) return undefined

    const held = need()
    this.reserved += held
    payer.open++
    return (cost) => {
      this.reserved -= held
      payer.open--
      this.spent += cost
      if (cost > 0) payer.scale = Math.max(payer.scale ?? 1, cost / estimate)
      for (const wake of this.waiting.splice(0)) wake()
    }
  }
}
