import type { Stage } from '../pipeline/stage.ts'
import { decide } from '../policy/rules.ts'
import type { QuestionSet } from '../policy/types.ts'
import type { Item, Reason } from './item.ts'

/** Answers become a verdict. When evidence is missing, a verdict that would let the item through is withheld. */
export function threshold(set: QuestionSet): Stage<Item> {
  return {
    name: 'threshold',
    run(item: Item): Item {
      const { verdict, reason, signals } = decide(set, item.answers)
      const doubt = doubtAbout(item, set)
      const incomplete = { status: 'incomplete', source: 'judge', error: item.gap } as const
      item.signals = signals
      if (!doubt) item.outcome = { status: 'ok', source: 'judge', verdict, reason }
      else if (verdict === 'ask' || verdict === 'deny') item.outcome = { ...incomplete, verdict, reason }
      else item.outcome = { ...incomplete, reason: doubt }
      return item
    },
  }
}

function doubtAbout(item: Item, set: QuestionSet): Reason | undefined {
  const questions = Object.keys(item.questions).filter((name) => name in set.questions && !item.answers[name])
  if (item.gap || questions.length > 0) return { kind: 'unanswered', questions }
  return item.truncated || item.serverTruncated ? { kind: 'truncated' } : undefined
}
