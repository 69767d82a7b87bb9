import { type AnswererOptions, createAnswerer } from '../models/answerer.ts'
import { isBackend, type Judge, NO_JUDGE, type NoJudge } from '../models/backend.ts'
import type { Stage } from '../pipeline/stage.ts'
import { type Item, settle } from './item/item.ts'

export interface JudgeStageOptions extends Omit<AnswererOptions, 'backend'> {
  /** Without it, only rules give verdicts. */
  backend?: Judge
}

/** Asks the judge about an item. With no judge, what reaches this stage gets no verdict. */
export function judge(options: JudgeStageOptions): Stage<Item> {
  const { backend = NO_JUDGE } = options
  if (!isBackend(backend)) return { name: 'judge', run: (item) => settleWithoutJudge(item, backend) }
  const answer = createAnswerer({ ...options, backend })
  return {
    name: 'judge',
    run(item: Item): Item | Promise<Item> {
      const result = answer({ state: item.state as string, questions: item.questions })
      return result instanceof Promise ? result.then((got) => Object.assign(item, got)) : Object.assign(item, result)
    },
  }
}

function settleWithoutJudge(item: Item, { fault }: NoJudge): Item {
  if (fault) throw fault
  return settle(item, { status: 'incomplete', reason: { kind: 'rules-only' } })
}
