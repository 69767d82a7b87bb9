import type { Stage } from '../pipeline/stage.ts'
import { match } from '../policy/rules.ts'
import type { QuestionSet } from '../policy/types.ts'
import type { Item } from './item/item.ts'
import { findVerdict } from './item/item.ts'

/** Marks the items that need a second opinion: any with a doubt, and those the set names, else every ask and deny. */
export function escalate(set: QuestionSet): Stage<Item> {
  return {
    name: 'escalate',
    run(item: Item): Item {
      const verdict = findVerdict(item)
      if (verdict === undefined) return item
      const isNamed = set.escalate?.some((conditions) => match(conditions, set, item.answers, item.facts))
      item.escalated = item.doubt !== undefined || (isNamed ?? (verdict === 'ask' || verdict === 'deny'))
      return item
    },
  }
}
