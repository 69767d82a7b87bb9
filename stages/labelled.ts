import type { Stage } from '../pipeline/stage.ts'
import { isEmpty } from '../util/fields.ts'
import { type Item, settle } from './item/item.ts'
import { collectLabels, type Labelling } from './item/labels.ts'

/** Ends the path of an item that has no label, since a calibration could not score its answers. */
export function keepLabelled(labelling: Labelling): Stage<Item> {
  return {
    name: 'labelled',
    run(item: Item): Item {
      const isLabelled = !Object.values(collectLabels(item, labelling) ?? {}).every(isEmpty)
      return isLabelled ? item : settle(item, { status: 'incomplete', reason: { kind: 'unlabelled' } })
    },
  }
}
