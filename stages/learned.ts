import type { Stage } from '../pipeline/stage.ts'
import type { QuestionSet } from '../policy/types.ts'
import { type Item, type Outcome, settle } from './item/item.ts'
import { decideOutcome } from './threshold.ts'

/** Takes the judge's place where the learner is the cheap tier. Its answers come in the later pass. */
export const awaitLearner: Stage<Item> = {
  name: 'judge',
  run: (item) => settle(item, { status: 'incomplete', reason: { kind: 'unlearned' } }),
}

export const isAwaitingLearner = ({ outcome }: Item): boolean =>
  outcome?.status === 'incomplete' && outcome.reason.kind === 'unlearned'

/** The outcome of the learner's answers. It reads the whole of a state that was cut for a judge. */
export function decideLearned(item: Item, answers: Item['answers'], set: QuestionSet): Outcome {
  const { questions, facts } = item
  return decideOutcome({ questions, answers, facts, truncated: item.truncated && !item.wholeState }, set).outcome
}

/** Applies the rules to the learner's opinion, where an item has one and no more trusted tier has decided. */
export function applyLearned(set: QuestionSet): Stage<Item> {
  return {
    name: 'learned',
    run(item: Item): Item {
      const { learned, reasoning } = item.opinions ?? {}
      if (learned && !reasoning?.final) item.outcome = decideLearned(item, learned.answers, set)
      return item
    },
  }
}
