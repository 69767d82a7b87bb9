import { type AnswererOptions, answerer } from '../models/answerer.ts'
import type { Stage } from '../pipeline/stage.ts'
import type { Item } from './item/item.ts'

export function judge(options: AnswererOptions): Stage<Item> {
  const answer = answerer(options)
  return {
    name: 'judge',
    run(item: Item): Item | Promise<Item> {
      const result = answer({ state: item.state as string, questions: item.questions })
      return result instanceof Promise ? result.then((got) => Object.assign(item, got)) : Object.assign(item, result)
    },
  }
}
