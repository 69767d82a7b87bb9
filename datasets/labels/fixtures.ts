import type { QuestionSet } from '../../policy/types.ts'
import { isFields } from '../../util/fields.ts'
import { tryOrIgnore } from '../../util/files.ts'
import { createRebuilder } from '../logs/candidates.ts'
import { type GivenLabel, groupLabelsByState } from './given.ts'

/** A fixture for each labelled state. `lost` counts the states that no item gives exactly, such as cut ones. */
export async function buildFixtures(
  labels: GivenLabel[],
  set: QuestionSet,
): Promise<{ fixtures: object[]; lost: number }> {
  const rebuildCall = set.gate && createRebuilder(set).rebuildCall
  const labelled = groupLabelsByState(labels)
  const fixtures: object[] = []
  const uses = new Map<string, number>()
  for (const { state, item: name, picked, run_id } of new Map(labels.map((each) => [each.state, each])).values()) {
    const item = rebuildCall ? await rebuildCall(state) : tryOrIgnore(() => JSON.parse(state))
    if (!isFields(item)) continue
    const expect = Object.entries(labelled.get(state) ?? {}).map(([question, label]) => [
      question,
      set.questions[question]?.type === 'choice' ? label : JSON.parse(label as string),
    ])
    // Files that were judged apart may use the same ids.
    const use = (uses.get(name) ?? 0) + 1
    uses.set(name, use)
    fixtures.push({
      id: use > 1 ? `${name}#${use}` : name,
      ...(rebuildCall ? item : { kind: 'item', item }),
      expect: Object.fromEntries(expect),
      note: `${picked === 'sample' ? 'sampled from' : 'escalated in'} run ${run_id}`,
    })
  }
  return { fixtures, lost: labelled.size - fixtures.length }
}
