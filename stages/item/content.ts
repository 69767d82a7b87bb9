import type { QuestionSet } from '../../policy/types.ts'
import type { Item } from './item.ts'

/** All that makes two items copies: the state, what was cut from it, and the questions that do not apply. */
export function joinContent({ state = '', wholeState = '', questions }: Item, set: QuestionSet): string {
  return state + wholeState + Object.keys(set.needs).filter((name) => !(name in questions))
}
