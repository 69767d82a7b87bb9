// Labels given by a person, which are corrections. They belong to a state, so they follow an item's text into any file or run.
import type { DuckDBConnection } from '@duckdb/node-api'
import type { QuestionSet } from '../../policy/types.ts'
import { hashKey } from '../store/disk-map.ts'
import { literal, select } from '../store/sql.ts'

export interface GivenLabel {
  run_id: string
  seq: number
  item: string
  question: string
  state: string
  /** `true` or `false`, a choice's label, or a level's index. Null takes a label back. */
  label: string | null
  /** `asked` is an answer to a run of `--reasoning me`. */
  picked: 'escalated' | 'sample' | 'import' | 'asked' | 'review'
}

/** The key under which a question's labels are stored: its name, or its words when `--ask` made the name up. */
export function toLabelTopic(set: QuestionSet, name: string): string {
  return set.name === 'ask' && /^answer\d*$/.test(name) ? `?${set.questions[name]?.instructions}` : name
}

/** Tells whether a question has been reworded since a label was given. */
export const digestWording = (set: QuestionSet, name: string): string =>
  hashKey(JSON.stringify(set.questions[name] ?? null))

/** The standing labels for a set's questions, under the names that the set gives them. */
export function givenSql(set: QuestionSet): string {
  const topics = Object.keys(set.questions ?? {}).map(
    (name) => `(${literal(name)}, ${literal(toLabelTopic(set, name))})`,
  )
  return `(
    SELECT run_id, seq, item, name AS question, state, state_key, wording, label, picked, ts
    FROM store.standing_label JOIN (VALUES ${topics.join(', ') || '(NULL, NULL)'}) asked(name, topic) USING (topic)
    WHERE "set" = ${literal(set.name)}
  )`
}

/** Leaves out the labels of runs that stored no text. */
export function readGivenLabels(db: DuckDBConnection, set: QuestionSet): Promise<GivenLabel[]> {
  return select(
    db,
    `SELECT * EXCLUDE (ts, state_key, wording) REPLACE (seq::DOUBLE AS seq) FROM ${givenSql(set)} WHERE state IS NOT NULL ORDER BY ts, question`,
  )
}

/** Gives each state's labels by question. A later label replaces an earlier one. */
export function groupLabelsByState(labels: GivenLabel[]): Map<string, Record<string, string | null>> {
  const found = new Map<string, Record<string, string | null>>()
  for (const { state, question, label } of labels) found.set(state, { ...found.get(state), [question]: label })
  return found
}
