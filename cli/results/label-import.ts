import { importLabels } from '../../datasets/labels/import.ts'
import { openSource } from '../../datasets/sources/index.ts'
import type { StoredRun } from '../../datasets/store/recording.ts'
import type { Store } from '../../datasets/store/store.ts'
import type { Entry } from '../../stages/item/entry.ts'
import { countNoun, formatCount } from '../../util/terminal.ts'
import type { Context, Result } from '../command.ts'
import type { LabelFlags } from './label.ts'

/** Stores the corrections of `--import`, or the one that `--answer` or `--withdraw` gives. */
export async function correctRun(
  { warn }: Context,
  store: Store,
  run: StoredRun,
  flags: LabelFlags & { isNamed: boolean },
): Promise<Result> {
  const { sheet, encoding, delimiter, headerRow, inputFormat: format } = flags
  const names = Object.keys(run.set.questions)
  const entries = flags.import
    ? openSource([flags.import], { sheet, encoding, delimiter, headerRow, format, warn })
    : toEntries(flags, names)
  const { absent, ...imported } = await importLabels(store, run, entries, { warn, isNamed: flags.isNamed })
  if (flags.import && absent.length > 0) warn(`the table has no column for ${absent.join(', ')}`)
  const { rows, labelled, withdrawn } = imported
  const from = flags.import ? `, from ${countNoun(rows, 'row')}` : ''
  return {
    json: { run_id: run.run_id, ...imported },
    text: `${countNoun(labelled, 'correction')} stored and ${formatCount(withdrawn)} withdrawn${from}`,
  }
}

/** The flags as the rows of a table. */
function toEntries({ item = [], question, answer }: LabelFlags, all: string[]): Entry[] {
  const names = question ?? all
  if (answer !== undefined && names.length > 1) throw new Error(`--answer needs one --question, of ${all.join(', ')}`)
  const answers = Object.fromEntries(names.map((name) => [name, answer ?? '(withdraw)']))
  return item.map((id) => ({ kind: 'record', place: '--item', fields: { ...answers, item: id } }))
}
