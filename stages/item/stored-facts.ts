import { isNumber } from '../../policy/rules.ts'
import type { Facts, QuestionSet } from '../../policy/types.ts'

const WITHHELD = '[withheld]'

/**
 * A fact may be an item's own text. Under `store_state: false`, a value is kept only where the set's rules need it to
 * give the same verdict again: true or false, a value that an `is` names, or a number that a `value` compares.
 */
export function selectFactsToStore(facts: Facts | undefined, set: QuestionSet): Facts | undefined {
  if (set.storeState || !facts || !set.facts) return facts
  const conditions = [
    ...set.rules.map(({ when }) => when),
    ...(set.escalate ?? []),
    ...Object.values(set.baselines ?? {}),
  ].flat()
  const isNeeded = (name: string, fact: string): boolean =>
    fact === 'true' ||
    fact === 'false' ||
    conditions.some(({ question, is, value }) => question === name && (is?.includes(fact) || (value && isNumber(fact))))
  return Object.fromEntries(Object.entries(facts).map(([name, fact]) => [name, isNeeded(name, fact) ? fact : WITHHELD]))
}
