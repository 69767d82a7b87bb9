import type { Stage } from '../pipeline/stage.ts'
import type { Item } from './item/item.ts'
import type { SecondOpinion } from './second-opinion.ts'

export interface ReaskOptions {
  ask: SecondOpinion
  /** Asks about the other judged items too, for a measurement. Their verdicts stay the judge's. */
  all?: boolean
}

/** The reasoning model answers an escalated item, and the thresholds apply again. Both answers are kept. */
export function reask({ ask, all }: ReaskOptions): Stage<Item> {
  async function askAgain(item: Item): Promise<Item> {
    const judged = item.outcome?.status === 'failed' ? undefined : item.outcome?.verdict
    const { reasoning, outcome } = await ask({ ...item, item: item.id, verdict: judged })
    const final = item.escalated && outcome !== undefined
    return Object.assign(item, { reasoning: { ...reasoning, final } }, final && { outcome })
  }
  return {
    name: 'reask',
    run(item: Item): Item | Promise<Item> {
      item.escalated ||= awaitsWholeReading(item)
      return item.escalated || all ? askAgain(item) : item
    },
  }
}

/** The judge gave no verdict because it saw only some of the item, and a reasoning model may take all of it. */
function awaitsWholeReading({ outcome, truncated, wholeState }: Item): boolean {
  if (outcome?.status !== 'incomplete' || outcome.verdict || outcome.reason.kind !== 'truncated') return false
  return wholeState !== undefined || !truncated
}
