import type { Stage } from '../pipeline/stage.ts'
import { decide } from '../policy/rules.ts'
import type { QuestionSet } from '../policy/types.ts'
import type { Item, Outcome, Reason } from './item/item.ts'

type Evidence = Pick<Item, 'questions' | 'answers' | 'gap' | 'truncated' | 'serverTruncated' | 'lacks' | 'facts'>

/** Answers become a verdict. */
export function threshold(set: QuestionSet): Stage<Item> {
  return { name: 'threshold', run: (item) => Object.assign(item, outcomeOf(item, set)) }
}

/** When evidence is missing, a verdict that would let the item through is withheld. */
export function outcomeOf(evidence: Evidence, set: QuestionSet): { outcome: Outcome; signals: Item['signals'] } {
  const { verdict, reason, signals } = decide(set, evidence.answers, evidence.facts)
  const doubt = doubtAbout(evidence, set)
  if (!doubt) return { signals, outcome: { status: 'ok', source: 'judge', verdict, reason } }
  const stands = verdict === 'ask' || verdict === 'deny' ? { verdict, reason } : { reason: doubt }
  return { signals, outcome: { status: 'incomplete', source: 'judge', error: evidence.gap, ...stands } }
}

function doubtAbout(item: Evidence, set: QuestionSet): Reason | undefined {
  const questions = Object.keys(item.questions).filter((name) => name in set.questions && !item.answers[name])
  if (item.gap || questions.length > 0) return { kind: 'unanswered', questions }
  return item.truncated || item.serverTruncated ? { kind: 'truncated', because: item.lacks } : undefined
}
