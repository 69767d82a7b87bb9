import type { Stage } from '../pipeline/stage.ts'
import { type Item, settle } from './item/item.ts'

/** Ends the path of an item that gives a model nothing to read, such as a blank survey answer. It gets no verdict. */
export const noText: Stage<Item> = {
  name: 'no-text',
  run: (item) => (item.isBlank ? settle(item, { status: 'empty', reason: { kind: 'no-text' } }) : item),
}
