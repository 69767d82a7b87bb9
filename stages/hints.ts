import type { Hint } from '../models/backend.ts'
import { match } from '../policy/rules.ts'
import type { QuestionSet } from '../policy/types.ts'
import type { Item } from './item/item.ts'

/**
 * What a reasoning model is told of the judge's answers: the rules and doubts that the item met, or with neither the
 * bare answers. They never depend on why the item is asked, so a sample is asked as an escalation would be.
 */
export function listHints({ signals, answers, facts }: Item, set: QuestionSet): Hint[] {
  const doubts = (set.escalate ?? [])
    .flatMap((conditions) => match(conditions, set, answers, facts) ?? [])
    .filter(({ question }) => !signals.some((signal) => signal.question === question))
  const met = [...signals, ...doubts]
  const bare = Object.entries(answers)
    .filter(([question]) => question in set.questions)
    .map(([question, { p }]) => ({ question, p, criterion: 'none' }))
  return (met.length > 0 ? met : bare).map((signal) => ({
    ...signal,
    choice: answers[signal.question]?.choice,
    asks: set.questions[signal.question]?.instructions as string,
  }))
}
