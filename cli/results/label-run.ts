import { existsSync, writeFileSync } from 'node:fs'
import { buildFixtures } from '../../datasets/labels/fixtures.ts'
import { readGivenLabels, toLabelTopic } from '../../datasets/labels/given.ts'
import { pickAnswersToLabel } from '../../datasets/labels/to-label.ts'
import { readWhole } from '../../datasets/store/read-whole.ts'
import { findStoredRun, type StoredRun } from '../../datasets/store/recording.ts'
import { Store } from '../../datasets/store/store.ts'
import { dataHome } from '../../policy/locate.ts'
import { escapeForTerminal } from '../../util/inert.ts'
import { suggestName } from '../../util/nearest.ts'
import { countNoun } from '../../util/terminal.ts'
import { print, warn } from '../io.ts'
import type { LabelFlags } from './label.ts'
import { prompt } from './label-prompt.ts'

interface Done {
  text: string
  json: object
}

export async function runLabel(name: string, flags: LabelFlags): Promise<void> {
  const store = new Store(dataHome(), warn)
  try {
    // `calibrate` and `measure` pass over unlabelled items, which are the ones wanted here.
    const whole = name === 'last' ? ['judge', 'library'] : []
    const run = await readWhole(store, (db) =>
      findStoredRun(db, name, { set: flags.set, commands: whole }).catch(() =>
        findStoredRun(db, name, { set: flags.set }),
      ),
    )
    const { text, json } = await (flags.export ? exportLabels(store, run, flags.export) : label(store, run, flags))
    print(flags.json ? JSON.stringify({ run_id: run.run_id, ...json }) : escapeForTerminal(text))
  } finally {
    store.close()
  }
}

async function label(store: Store, run: StoredRun, flags: LabelFlags): Promise<Done> {
  const { set, run_id } = run
  const names = Object.keys(set.questions)
  const stray = flags.question?.find((question) => !names.includes(question))
  if (stray) throw new Error(`--question: no question "${stray}"${suggestName(stray, names)}`)
  if (!set.storeState) throw new Error(`the run ${run_id} kept no text to show, because of "store_state: false"`)
  const tasks = await readWhole(store, (db) => pickAnswersToLabel(db, run, flags))
  if (tasks.length === 0) {
    const text = flags.sample
      ? 'This sample is all labelled; a larger one goes on from it'
      : 'No escalated item wants a label; --sample <n> draws from all the items'
    return { text, json: { labelled: 0, left: 0 } }
  }

  let [turn, failure]: [number, Error?] = [0]
  const journal = store.openJournal('label', (error) => {
    failure = error
  })
  try {
    const labelled = await prompt(tasks, set, async (given) => {
      await journal.write('label', {
        ts: new Date(),
        turn: turn++,
        set: set.name,
        topic: toLabelTopic(set, given.question),
        ...given,
      })
      if (failure) throw new Error(`cannot write ${journal.path}: ${failure.message}`)
    })
    const left = tasks.length - labelled
    const text = `${countNoun(labelled, 'label')} stored, ${left} left. Next: bouncer calibrate --from ${run_id}`
    return { text, json: { labelled, left } }
  } finally {
    store.closeJournal(journal)
    // If another program holds the file, the journal keeps the labels for the next reader.
    await store.fold().catch(() => {})
  }
}

async function exportLabels(store: Store, { set }: StoredRun, path: string): Promise<Done> {
  if (existsSync(path)) throw new Error(`${path} exists, and may hold your labels; choose another name`)
  const { fixtures, lost } = await buildFixtures(await readWhole(store, (db) => readGivenLabels(db, set)), set)
  if (fixtures.length + lost === 0)
    throw new Error(`the set "${set.name}" has no label yet; give some with "bouncer label"`)
  writeFileSync(path, fixtures.map((fixture) => `${escapeForTerminal(JSON.stringify(fixture))}\n`).join(''), {
    flag: 'wx',
    mode: 0o600,
  })
  const text = `${countNoun(fixtures.length, 'fixture')} in ${path}${lost > 0 ? `; ${lost} could not be rebuilt from their states` : ''}`
  return { text, json: { fixtures: fixtures.length, lost, out: path } }
}
