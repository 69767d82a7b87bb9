import type { Stage } from '../../pipeline/stage.ts'
import type { QuestionSet } from '../../policy/types.ts'
import type { Item } from '../../stages/item/item.ts'
import { addDollars, type Meters, roundDollars } from './meters.ts'

/** What a run would cost, in US dollars. A figure is null when a price that it needs is unknown. */
export interface CostEstimate {
  /** The judge's calls that the cache cannot spare. */
  judge: number | null
  /** The mean over the items. It is absent when the run has no reasoning model. */
  per_reasoning_call?: number | null
  /** The whole run with the fewest re-asks that it could need, and with one for each item. Neither counts on cached re-asks. */
  least: number | null
  most: number | null
}

/** Adds up, in a dry run, what it would cost to put every item to the reasoning model. */
export class ReaskEstimator {
  /** The items that no rule settled, and that could therefore be re-asked. */
  items = 0
  private dollars = 0

  constructor(
    private readonly meters: Meters,
    private readonly set: QuestionSet,
  ) {}

  /** Gives a stage that does what `stage` does, and counts each item on the way. */
  watch(stage: Stage<Item>): Stage<Item> {
    return {
      name: stage.name,
      run: (item) => {
        if (!item.correction?.isComplete) this.add(item)
        return stage.run(item)
      },
    }
  }

  estimate(judge: number | null, fewestReasks: number): CostEstimate {
    const { reasoning } = this.meters
    const rounded = roundDollars(judge)
    if (!reasoning) return { judge: rounded, least: rounded, most: rounded }
    const perCall = reasoning.hasPrice ? this.dollars / Math.max(this.items, 1) : null
    const withReasks = (calls: number): number | null => {
      if (calls === 0) return rounded
      return addDollars(judge, perCall === null ? null : perCall * calls)
    }
    return {
      judge: rounded,
      per_reasoning_call: roundDollars(perCall),
      least: withReasks(Math.min(fewestReasks, this.items)),
      most: withReasks(this.items),
    }
  }

  private add({ wholeState, state, questions }: Item): void {
    const { reasoning } = this.meters
    if (!reasoning) return
    const asked = Object.fromEntries(Object.entries(questions).filter(([name]) => name in this.set.questions))
    this.items++
    this.dollars += reasoning.estimateDollars({ state: wholeState ?? (state as string), questions: asked }) ?? 0
  }
}
