import type { Stop } from '../../models/stop.ts'
import type { Item } from '../../stages/item/item.ts'
import type { Opinion } from '../../stages/item/tiers.ts'

const FIRST_FAILURES = 5
const FAILURES_IN_A_ROW = 25

/**
 * Stops a run when its first re-asks all fail, or many in a row do. "In a row" is by the order of asking, since cached
 * answers come back first. Those also raise the limit, because the calls of a resumed run are the very ones that failed before.
 */
export class FailureWatch {
  private begun = 0
  private cached = 0
  /** At each end of a streak of failed turns, its length. */
  private readonly streaks = new Map<number, number>()

  constructor(private readonly stop: Stop) {}

  /** Gives the function that takes this re-ask's result. */
  begin({ failedBefore }: Item): (opinion: Opinion) => void {
    if (failedBefore) return () => {}
    const turn = ++this.begun
    return ({ error, calls }) => {
      if (!error && calls === 0) this.cached++
      if (error && error.kind !== 'stopped') this.countFailure(turn, error.message)
    }
  }

  private countFailure(turn: number, message: string): void {
    const first = turn - (this.streaks.get(turn - 1) ?? 0)
    const last = turn + (this.streaks.get(turn + 1) ?? 0)
    const length = last - first + 1
    this.streaks.set(first, length).set(last, length)
    if (first === 1 && length >= FIRST_FAILURES && this.cached === 0) {
      this.stop.request('reasoning', `the first ${length} reasoning calls all failed: ${message}`)
    } else if (length >= Math.max(FAILURES_IN_A_ROW, this.cached)) {
      this.stop.request('reasoning', `${length} reasoning calls in a row failed: ${message}`)
    }
  }
}
