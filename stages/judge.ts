import { type AnswerCache, type AnswererOptions, createAnswerer } from '../models/answerer.ts'
import { isBackend, type Judge, NO_JUDGE, type NoJudge } from '../models/backend.ts'
import { andThen, type Stage } from '../pipeline/stage.ts'
import type { Questions } from '../policy/types.ts'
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
      const state = item.state as string
      const questions = omitSpared(item, state, options.cache)
      if (item.correction && Object.keys(questions).length === 0) return item
      return andThen(answer({ state, questions }), (result) => Object.assign(item, result))
    },
  }
}

/** An item's questions, without those that a person has answered and that would cost a call about this state. */
export function omitSpared({ questions, correction }: Item, state: string, cache?: AnswerCache): Questions {
  if (!correction) return questions
  const known = cache?.get(cache.makeKey(state)) ?? {}
  return Object.fromEntries(
    Object.entries(questions).filter(([name]) => known[name] || !correction.spared.includes(name)),
  )
}

function settleWithoutJudge(item: Item, { fault }: NoJudge): Item {
  if (fault) throw fault
  return settle(item, { status: 'incomplete', reason: { kind: 'rules-only' } })
}
