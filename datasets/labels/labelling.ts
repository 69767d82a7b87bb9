import { existsSync, writeFileSync } from 'node:fs'
import type { QuestionSet } from '../../policy/types.ts'
import { escapeForTerminal } from '../../util/terminal-escape.ts'
import { hashKey } from '../store/disk-map.ts'
import { readWhole } from '../store/read-whole.ts'
import { findStoredRun, type StoredRun } from '../store/recording.ts'
import type { Store } from '../store/store.ts'
import { buildFixtures } from './fixtures.ts'
import { digestWording, type GivenLabel, readGivenLabels, toLabelTopic } from './given.ts'

/** Finds the run to label. "last" prefers a run of `judge`, since `calibrate` and `measure` pass over unlabelled items. */
export function findRunToLabel(store: Store, name: string, set: string | undefined): Promise<StoredRun> {
  const commands = name === 'last' ? ['judge', 'library'] : []
  return readWhole(store, (db) =>
    findStoredRun(db, name, { set, commands }).catch(() => findStoredRun(db, name, { set })),
  )
}

/**
 * Stores a label before it resolves. A label of null takes the earlier one back. Give the row's `run_id` and `seq` too:
 * they find a text that was cut or not stored.
 */
export type RecordLabel = (
  given: Pick<GivenLabel, 'item' | 'question' | 'state' | 'label'> &
    Partial<GivenLabel & { state_key: string; job: string }>,
) => Promise<void>

/** Lends a function that stores a set's labels, and folds them into the store at the end. */
export async function recordLabels<T>(
  store: Store,
  set: QuestionSet,
  use: (record: RecordLabel) => Promise<T>,
  { isAllOrNothing = false, leavesFoldToReader = false } = {},
): Promise<T> {
  let turn = 0
  let failure: Error | undefined
  function onFailure(error: Error): void {
    failure = error
  }
  const journal = store.openJournal('label', onFailure, { isDraft: isAllOrNothing })
  try {
    const result = await use(async (given) => {
      await journal.write('label', {
        ts: new Date(),
        turn: turn++,
        set: set.name,
        topic: toLabelTopic(set, given.question),
        wording: digestWording(set, given.question),
        words: set.name === 'ask' ? set.questions[given.question]?.instructions : undefined,
        ...given,
        state: set.storeState ? given.state : undefined,
        state_key: given.state_key ?? (given.state ? hashKey(given.state) : undefined),
      })
      if (failure) throw new Error(`cannot write ${journal.path}: ${failure.message}`)
    })
    if (isAllOrNothing) store.publishJournal(journal)
    return result
  } finally {
    store.closeJournal(journal)
    // If another program holds the file, the journal keeps the labels for the next reader.
    if (!leavesFoldToReader) await store.fold().catch(() => {})
  }
}

/** Writes a set's labels to a new file of fixtures. `lost` counts the items that could not be rebuilt from their states. */
export async function exportLabels(
  store: Store,
  run: StoredRun,
  path: string,
): Promise<{ fixtures: number; lost: number }> {
  const { set } = run
  if (existsSync(path)) throw new Error(`${path} exists, and may hold your labels; choose another name`)
  const { fixtures, lost } = await buildFixtures(await readWhole(store, (db) => readGivenLabels(db, run)), set)
  if (fixtures.length + lost === 0)
    throw new Error(`the set "${set.name}" has no label yet; give some with "bouncer label"`)
  const lines = fixtures.map((fixture) => `${escapeForTerminal(JSON.stringify(fixture))}\n`)
  writeFileSync(path, lines.join(''), { flag: 'wx', mode: 0o600 })
  return { fixtures: fixtures.length, lost }
}
