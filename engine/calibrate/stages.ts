import type { Stage } from '../../pipeline/stage.ts'
import { type Item, settle } from '../../stages/item/item.ts'
import { allLabelsOf, type Labelling } from '../../stages/item/labels.ts'
import { isEmpty } from '../../util/fields.ts'

/**
 * The graph as a calibration runs it. Every labelled item reaches the judge, so there is no fast path, and hard rules
 * come last, where they still have the final word.
 */
export function calibrationStages(labelling: Labelling): (standard: Stage<Item>[]) => Stage<Item>[] {
  const labelled: Stage<Item> = {
    name: 'labelled',
    run: (item) =>
      Object.values(allLabelsOf(item, labelling) ?? {}).every(isEmpty)
        ? settle(item, { status: 'incomplete', reason: { kind: 'unlabelled' } })
        : item,
  }
  return (standard) => {
    const kept = standard.filter(({ name }) => name !== 'fast-path' && name !== 'hard-rule')
    // Labels given at the terminal go by the state. With none, an unlabelled item need not get that far.
    const at = kept.findIndex(({ name }) => name === (labelling.given ? 'judge' : 'redact'))
    return [...kept.toSpliced(at, 0, labelled), ...standard.filter(({ name }) => name === 'hard-rule')]
  }
}
