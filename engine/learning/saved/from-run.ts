import type { DuckDBConnection } from '@duckdb/node-api'
import { groupLabelsByState, readGivenLabels } from '../../../datasets/labels/given.ts'
import {
  type ExampleRun,
  findExampleRuns,
  readCorrectedExamples,
  readExamples,
} from '../../../datasets/store/examples.ts'
import { readWhole } from '../../../datasets/store/read-whole.ts'
import { findStoredRun, type StoredRun } from '../../../datasets/store/recording.ts'
import { literal, select, selectOne } from '../../../datasets/store/sql.ts'
import { judgmentsWithTextSql } from '../../../datasets/store/texts.ts'
import { shippedPath } from '../../../policy/locate.ts'
import type { Answers } from '../../../policy/types.ts'
import { formatCount } from '../../../util/terminal.ts'
import type { Guaranteed } from '../../cascade/guarantee.ts'
import type { Session } from '../../session.ts'
import { createLabelReader } from './label-reader.ts'
import { TrainingSet } from './training-set.ts'
import type { Gathered, LearnOptions } from './types.ts'

/** These commands' labels were checked against their questions. A `label` column in any other run may mean something else. */
const SCORING_COMMANDS = ['calibrate', 'measure']
const COMMANDS = ['judge', 'library', ...SCORING_COMMANDS]
const MOST_EXAMPLES = 20_000
const MOST_UNLABELLED = 10_000

/** Reads the reasoning answers and labels of a run, and of its job's earlier runs. A judge's answers are left out. */
export async function gatherFromRun(session: Session, { from, set: setName, warn }: LearnOptions): Promise<Gathered> {
  const { count, ...gathered } = await readWhole(session.store, async (db) => {
    const run = await findStoredRun(db, from as string, { set: setName, commands: COMMANDS })
    const { run_id, job, set } = run
    const labelled = await readLabelledStates(db, run)
    if (labelled.size === 0) throw new Error(explainNoExamples(run))
    const examples = new TrainingSet()
    for (const [state, labels] of labelled) examples.add(state, Object.entries(labels))
    // A word that one hard example has is worth a weight when the run's other items have it too.
    for (const { state } of await sampleRows(db, run, 'parts = 1', MOST_UNLABELLED)) examples.addUnlabelled(state)

    const { policy, guarantee } = await selectOne<{ policy: string; guarantee: string | null }>(
      db,
      `SELECT policy_path AS policy, summary->'guarantee' AS guarantee FROM runs WHERE run_id = ${literal(run_id)}`,
    )
    const { holds, targets, delta, items } = JSON.parse(guarantee ?? '{}') as Guaranteed
    const certified = holds ? { targets, delta, items } : undefined
    return {
      set,
      examples,
      count: labelled.size,
      policy: policy === shippedPath('default') ? undefined : policy,
      run: { run_id, job, has_hard_examples: !SCORING_COMMANDS.includes(run.command), certified },
    }
  })
  if (count >= MOST_EXAMPLES)
    warn?.(`only about ${formatCount(MOST_EXAMPLES)} of the stored answers and labels are used, the newest first`)
  return gathered
}

/** By state and question, a label or else the reasoning model's answer. */
async function readLabelledStates(db: DuckDBConnection, run: StoredRun): Promise<Map<string, Record<string, string>>> {
  const { set } = run
  const runs = await findExampleRuns(db, set, `job = ${literal(run.job)} AND run_id <= ${literal(run.run_id)}`)
  const toLabels = (answers: Answers): [string, string][] =>
    Object.entries(answers).map(([name, { p, choice }]) => [
      name,
      set.questions[name]?.type === 'noul' ? String(p >= 0.5) : (choice as string),
    ])
  const labelled = new Map<string, Record<string, string>>()
  const addLabels = (state: string, labels: [string, string][]): unknown =>
    labelled.set(state, { ...labelled.get(state), ...Object.fromEntries(labels) })
  const reasoned = await readExamples(db, keepNewestReasoner(runs), MOST_EXAMPLES)
  const corrected = (await readCorrectedExamples(db, set, run.job)).filter(({ is_of_job }) => is_of_job)
  for (const { state, answers } of [...reasoned, ...corrected]) addLabels(state, toLabels(answers))
  if (!SCORING_COMMANDS.includes(run.command)) return labelled

  const given = groupLabelsByState(await readGivenLabels(db, { set }))
  const readLabels = createLabelReader(set.questions)
  for (const { state, labels, place } of await sampleRows(db, run, 'cardinality(labels) > 0', MOST_EXAMPLES))
    addLabels(state, readLabels({ ...JSON.parse(labels), ...given.get(state) }, place))
  return labelled
}

/** A reasoning model may have been replaced for being wrong, so its answers are not mixed with its successor's. */
function keepNewestReasoner(runs: ExampleRun[]): ExampleRun[] {
  const reasoned = runs.filter(({ reasoning }) => reasoning).sort((a, b) => b.run_id.localeCompare(a.run_id))
  const newest = reasoned[0]?.reasoning
  return reasoned.filter(
    ({ reasoning }) => reasoning?.backend === newest?.backend && reasoning?.model === newest?.model,
  )
}

/** Draws the run's rows that pass an SQL test and have a stored text, by the hash of their states. */
function sampleRows(
  db: DuckDBConnection,
  { run_id }: StoredRun,
  test: string,
  most: number,
): Promise<{ state: string; labels: string; place: string }[]> {
  const ofRun = `run_id = ${literal(run_id)}`
  const chosen = `SELECT seq FROM store.judgment WHERE ${ofRun} AND ${test} ORDER BY state_key, seq LIMIT ${most}`
  return select(
    db,
    `SELECT state, to_json(labels) AS labels, place FROM ${judgmentsWithTextSql(`${ofRun} AND seq IN (${chosen})`)}
     WHERE state IS NOT NULL ORDER BY state_key, seq`,
  )
}

function explainNoExamples({ run_id, set }: StoredRun): string {
  return set.storeState
    ? `the run ${run_id} and its job have no reasoning answer or label to learn from; judge with --reasoning, add labels with "bouncer label", or name a labelled file`
    : `the run ${run_id} stored no text to learn from, because of store_state: false; name a labelled file instead`
}
