import type { Stage } from '../pipeline/stage.ts'
import { match } from '../policy/rules.ts'
import type { QuestionSet } from '../policy/types.ts'
import type { Item } from './item/item.ts'

/** Marks the items that need a second opinion: those the set calls doubtful, else every ask and deny. */
export function escalate(set: QuestionSet): Stage<Item> {
  return {
    name: 'escalate',
    run(item: Item): Item {
      const verdict = item.outcome?.status === 'failed' ? undefined : item.outcome?.verdict
      if (verdict === undefined) return item
      item.escalated =
        set.escalate?.some((conditions) => match(conditions, set, item.answers, item.facts)) ??
        (verdict === 'ask' || verdict === 'deny')
      return item
    },
  }
}
