import { exportLabels, findRunToLabel, recordLabels } from '../../datasets/labels/labelling.ts'
import { pickAnswersToLabel } from '../../datasets/labels/to-label.ts'
import { readWhole } from '../../datasets/store/read-whole.ts'
import type { StoredRun } from '../../datasets/store/recording.ts'
import type { Store } from '../../datasets/store/store.ts'
import { suggestName } from '../../util/nearest.ts'
import { countNoun } from '../../util/terminal.ts'
import type { Context, Result } from '../command.ts'
import { withStore } from '../running/store.ts'
import type { LabelFlags } from './label.ts'
import { askForLabels } from './label-prompt.ts'

export function runLabel(context: Context, name: string, flags: LabelFlags): Promise<Result> {
  return withStore(context, async (store) => {
    const run = await findRunToLabel(store, name, flags.set)
    const out = flags.export
    if (!out) return labelRun(context, store, run, { ...flags, isNamed: name !== 'last' })
    const { fixtures, lost } = await exportLabels(store, run, out)
    const loss = lost > 0 ? `; ${lost} could not be rebuilt from the text that was stored` : ''
    return {
      json: { run_id: run.run_id, fixtures, lost, out },
      text: `${countNoun(fixtures, 'fixture')} in ${out}${loss}`,
    }
  })
}

async function labelRun(
  context: Context,
  store: Store,
  run: StoredRun,
  flags: LabelFlags & { isNamed: boolean },
): Promise<Result> {
  const { set, run_id } = run
  const names = Object.keys(set.questions)
  const unknown = flags.question?.find((question) => !names.includes(question))
  if (unknown) throw new Error(`--question: no question "${unknown}"${suggestName(unknown, names)}`)
  if (flags.import || flags.item) return (await import('./label-import.ts')).correctRun(context, store, run, flags)
  if (!set.storeState) throw new Error(`the run ${run_id} kept no text to show, because of "store_state: false"`)
  const tasks = await readWhole(store, (db) => pickAnswersToLabel(db, run, flags))
  if (tasks.length === 0) {
    const text = flags.sample
      ? 'This sample is all labelled; a larger one goes on from it'
      : 'No escalated item needs a label; --sample <n> draws from all the items'
    return { json: { run_id, labelled: 0, left: 0 }, text }
  }

  const labelled = await recordLabels(store, set, (record) => askForLabels(context, tasks, set, record))
  const left = tasks.length - labelled
  const text = `${countNoun(labelled, 'label')} stored, ${left} left. Next: bouncer calibrate --from ${run_id}`
  return { json: { run_id, labelled, left }, text }
}
