import type { Stage } from '../pipeline/stage.ts'
import { match } from '../policy/rules.ts'
import type { QuestionSet, Verdict } from '../policy/types.ts'
import type { Item } from './item/item.ts'
import { findVerdict } from './item/item.ts'

/** Marks the items that need a second opinion: any with a doubt, and those the set names, else every ask and deny. */
export function escalate(set: QuestionSet): Stage<Item> {
  return {
    name: 'escalate',
    run(item: Item): Item {
      const verdict = findVerdict(item)
      if (verdict === undefined) return item
      item.escalated = needsSecondOpinion(item, verdict, set)
      return item
    },
  }
}

export function needsSecondOpinion(
  { answers, facts, doubt }: Pick<Item, 'answers' | 'facts' | 'doubt'>,
  verdict: Verdict,
  set: QuestionSet,
): boolean {
  const isNamed = set.escalate?.some((conditions) => match(conditions, set, answers, facts))
  return doubt !== undefined || (isNamed ?? (verdict === 'ask' || verdict === 'deny'))
}
