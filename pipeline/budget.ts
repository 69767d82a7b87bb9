/**
 * A spending limit that holds although each cost is known only afterwards. A task reserves its estimate, scaled by the
 * worst underestimate so far. Until one cost is known, tasks go one at a time.
 */
export class Budget {
  private spent = 0
  private reserved = 0
  private open = 0
  private scale: number | undefined
  private waiting: (() => void)[] = []

  constructor(private readonly limit: number) {}

  /** Gives the function that settles the real cost, or nothing when the estimate can never fit. */
  async reserve(estimate: number): Promise<((cost: number) => void) | undefined> {
    const need = (): number => Math.ceil(estimate * (this.scale ?? 1))
    const fits = (): boolean => this.spent + this.reserved + need() <= this.limit
    while (this.open > 0 && (this.scale === undefined || !fits())) {
      await new Promise<void>((resolve) => this.waiting.push(resolve))
    }
    if (!fits()) return undefined

    const held = need()
    this.reserved += held
    this.open++
    return (cost) => {
      this.reserved -= held
      this.open--
      this.spent += cost
      if (cost > 0) this.scale = Math.max(this.scale ?? 1, cost / estimate)
      for (const wake of this.waiting.splice(0)) wake()
    }
  }
}
