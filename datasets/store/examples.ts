// Reads stored answers and labels as examples for a learner.

import { isDeepStrictEqual } from 'node:util'
import type { DuckDBConnection } from '@duckdb/node-api'
import type { Answers, Question, QuestionSet } from '../../policy/types.ts'
import { toPersonAnswer } from '../../stages/item/correction.ts'
import { givenSql, LABEL_KEY, LABELS_AS_JSON } from '../labels/given.ts'
import { literal, select } from './sql.ts'
import { judgmentsWithTextSql } from './texts.ts'

export interface StoredExample {
  state: string
  state_key: string
  /** By question, a person's label or else the reasoning model's answer. */
  answers: Answers
  /** The judge's answers in the same row. */
  judged: Answers
  /** The run in which the reasoning model answered. Null for an item that only has labels. */
  run_id: string | null
}

export interface ExampleRun {
  run_id: string
  backend: string
  model: string
  models_key: string | null
  reasoning: { backend: string; model: string; blind: boolean } | null
  /** The questions that it asked in the same words as `set` does. */
  questions: string[]
}

/** The runs that pass an SQL test on `store.run_start` and share a question with the set. */
export async function findExampleRuns(db: DuckDBConnection, set: QuestionSet, test: string): Promise<ExampleRun[]> {
  const runs = await select<Omit<ExampleRun, 'questions'> & { definition: string }>(
    db,
    `SELECT run_id, backend, model, models_key, reasoning, definition FROM store.run_start WHERE ${test}`,
  )
  return runs.flatMap(({ definition, ...run }) => {
    const asked = JSON.parse(definition).questions ?? {}
    const own = JSON.parse(JSON.stringify(set.questions))
    const questions = Object.keys(own).filter((name) => isDeepStrictEqual(own[name], asked[name]))
    return questions.length > 0 ? [{ ...run, questions }] : []
  })
}

/** One example for each state that the reasoning model answered, the newest first. Runs that stored no text give none. */
export async function readExamples(db: DuckDBConnection, runs: ExampleRun[], most: number): Promise<StoredExample[]> {
  if (runs.length === 0) return []
  const questions = new Map(runs.map((run) => [run.run_id, run.questions]))
  const ofRuns = `run_id IN (${runs.map(({ run_id }) => literal(run_id))})`
  const chosen = `SELECT unnest(max({run_id: run_id, seq: seq})) FROM store.judgment
    WHERE ${ofRuns} AND cardinality(reasoning.answers) > 0 AND state_key IS NOT NULL
    GROUP BY state_key ORDER BY max(run_id) DESC, state_key LIMIT ${most}`
  const rows = await select<{ run_id: string; state: string; state_key: string; answers: string; judged: string }>(
    db,
    `SELECT run_id, state, replace(state_key::VARCHAR, '-', '') AS state_key, to_json(reasoning.answers) AS answers,
       json_merge_patch('{}', to_json(answers)) AS judged
     FROM ${judgmentsWithTextSql(`${ofRuns} AND {run_id: run_id, seq: seq} IN (SELECT {run_id: run_id, seq: seq} FROM (${chosen}))`)}
     WHERE state IS NOT NULL ORDER BY run_id DESC, state_key`,
  )
  const examples = new Map<string, StoredExample>()
  for (const row of rows) {
    const given: Answers = JSON.parse(row.answers)
    const kept = Object.entries(given).filter(([name]) => questions.get(row.run_id)?.includes(name))
    examples.set(row.state, { ...row, answers: Object.fromEntries(kept), judged: JSON.parse(row.judged) })
  }
  return [...examples.values()]
}

export interface CorrectedExample extends StoredExample {
  /** Its labels, as text that is the same while they are. */
  labels: string
  /** A stored run of the job has this text. */
  is_of_job: boolean
}

/** One example for each text that a person has corrected, in the order of their keys. `test` is SQL on a label. */
export async function readCorrectedExamples(
  db: DuckDBConnection,
  set: QuestionSet,
  job: string,
  test = 'true',
): Promise<CorrectedExample[]> {
  const rows = await select<Omit<CorrectedExample, 'answers' | 'judged' | 'run_id'>>(
    db,
    `SELECT any_value(state) AS state, replace(given.state_key::VARCHAR, '-', '') AS state_key, ${LABELS_AS_JSON} AS labels,
       given.state_key IN (
         SELECT ${LABEL_KEY} FROM store.correction JOIN store.judgment USING (run_id, seq) JOIN store.run_start USING (run_id)
         WHERE job = $1
       ) AS is_of_job
     FROM ${givenSql({ set, job })} given WHERE state IS NOT NULL AND ${test} GROUP BY given.state_key ORDER BY given.state_key`,
    [job],
  )
  return rows.map((row) => {
    const answers = Object.entries<string>(JSON.parse(row.labels)).map(([name, label]) => [
      name,
      toPersonAnswer(set.questions[name] as Question, label),
    ])
    return { ...row, answers: Object.fromEntries(answers), judged: {}, run_id: null }
  })
}

/** A person's answers replace the reasoning model's to the same questions. */
export function mergeExamples(reasoned: StoredExample[], corrected: StoredExample[]): StoredExample[] {
  const examples = new Map(reasoned.map((example) => [example.state, example]))
  for (const example of corrected) {
    const known = examples.get(example.state)
    examples.set(example.state, { ...example, ...known, answers: { ...known?.answers, ...example.answers } })
  }
  return [...examples.values()]
}

/** The first run that learned on this batch, if any has. */
export async function findFirstRunOfBatch(db: DuckDBConnection, key: string): Promise<string | undefined> {
  const [found] = await select<{ id: string | null }>(db, 'SELECT min(run_id) AS id FROM store.batch WHERE key = $1', [
    key,
  ])
  return found?.id ?? undefined
}

/** The key that starts with `prefix` and was recorded last. */
export async function findLastBatchKey(db: DuckDBConnection, prefix: string): Promise<string | undefined> {
  const query = 'SELECT key FROM store.batch WHERE starts_with(key, $1) ORDER BY run_id DESC LIMIT 1'
  return (await select<{ key: string }>(db, query, [prefix]))[0]?.key
}
