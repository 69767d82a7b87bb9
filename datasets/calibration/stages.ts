import type { Stage } from '../../pipeline/stage.ts'
import type { QuestionSet } from '../../policy/types.ts'
import { isEmpty } from '../../stages/fields.ts'
import { type Item, settle } from '../../stages/item.ts'
import { type LabelColumn, labelsOf } from '../../stages/labels.ts'

/**
 * The graph as a calibration runs it. Every labelled item reaches the judge, so there is no fast path, and hard rules
 * come last, where they still have the final word.
 */
export function calibrationStages(
  set: QuestionSet,
  columns?: LabelColumn[],
): (standard: Stage<Item>[]) => Stage<Item>[] {
  const labelled: Stage<Item> = {
    name: 'labelled',
    run: (item) =>
      Object.values(labelsOf(item.aside, set, columns) ?? {}).every(isEmpty)
        ? settle(item, { status: 'incomplete', reason: { kind: 'unlabelled' } })
        : item,
  }
  return (standard) => {
    const kept = standard.filter(({ name }) => name !== 'fast-path' && name !== 'hard-rule')
    const at = kept.findIndex(({ name }) => name === 'redact')
    return [...kept.toSpliced(at, 0, labelled), ...standard.filter(({ name }) => name === 'hard-rule')]
  }
}
