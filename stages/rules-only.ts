import type { Stage } from '../pipeline/stage.ts'
import { type Item, settle } from './item/item.ts'

/** Stands where the judge would. What reaches it gets no verdict. */
export const rulesOnly: Stage<Item> = {
  name: 'judge',
  run: (item) => settle(item, { status: 'incomplete', reason: { kind: 'rules-only' } }),
}
