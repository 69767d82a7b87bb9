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

/** SQL on a stored row: the `state_key` of its labels. It is another than the row's own where `CorrectedInputs` found them. */
export const LABEL_KEY = 'coalesce(label_key, state_key)'

/** The key under which a question's labels are stored: its name, or its words when `--ask` made the name up. */
export function toLabelTopic(set: QuestionSet, name: string): string {
  return set.name === 'ask' && /^answer\d*$/.test(name) ? `?${set.questions[name]?.instructions}` : name
}

/** Tells whether a question has been reworded since a label was given. */
export const digestWording = (set: QuestionSet, name: string): string =>
  hashKey(JSON.stringify(set.questions[name] ?? null))

/** Whose labels are wanted. Without `job`, a named `--ask` is taken to be of every job that has asked it in the same words. */
export interface Asker {
  set: QuestionSet
  job?: string
}

/**
 * The standing labels for a set's questions, under the names that the set gives them. One that a question cannot have
 * is left out, as when a choice has since lost it, and so is one that another job's `--ask` got for other words.
 * `rivals` ask other wordings of the set, and their labels count too.
 */
export function givenSql(own: Asker, rivals: Asker[] = []): string {
  const topics = Object.entries(own.set.questions ?? {}).flatMap(([name, question]) => {
    const allowed = question.type === 'noul' ? ['true', 'false'] : Object.keys(question.criteria)
    return [own, ...rivals]
      .filter(({ set }) => set.questions[name]?.type === question.type)
      .map(({ set, job }, rank) => {
        const texts = [name, set.name, toLabelTopic(set, name), String(set.questions[name]?.instructions)]
        return `(${texts.map(literal)}, ${job === undefined ? 'NULL' : literal(job)}, [${allowed.map(literal)}], ${rank})`
      })
  })
  const isOfAskingJob = `own_job IS NULL AND EXISTS (
    FROM store.run_start s WHERE s."set" = 'ask' AND s.job = given.job AND (s.definition->'questions'->name->>'instructions') = own_words
  )`
  return `(
    SELECT run_id, seq, item, name AS question, state, state_key, wording, label, picked, ts
    FROM store.standing_label given JOIN (VALUES ${topics.join(', ') || "('', '', '', '', '', []::VARCHAR[], 0)"})
      asked(name, "set", topic, own_words, own_job, allowed, rank) USING ("set", topic)
    WHERE list_contains(allowed, label) AND state_key IS NOT NULL
      AND (words IS NULL OR words = own_words OR job = own_job::VARCHAR ${own.job === undefined ? `OR ${isOfAskingJob}` : ''})
    QUALIFY row_number() OVER (PARTITION BY state_key, name ORDER BY rank, own_job IS NULL AND words = own_words DESC, ts DESC) = 1
  )`
}

/** Leaves out the labels of runs that stored no text. */
export function readGivenLabels(db: DuckDBConnection, asker: Asker): Promise<(GivenLabel & { key: string })[]> {
  return select(
    db,
    `SELECT * EXCLUDE (ts, state_key, wording) REPLACE (seq::DOUBLE AS seq), replace(state_key::VARCHAR, '-', '') AS key
     FROM ${givenSql(asker)} WHERE state IS NOT NULL ORDER BY ts, question`,
  )
}

/** Gives each state's labels by question. A later label replaces an earlier one. */
export function groupLabelsByState(labels: GivenLabel[]): Map<string, Record<string, string | null>> {
  const found = new Map<string, Record<string, string | null>>()
  for (const { state, question, label } of labels) found.set(state, { ...found.get(state), [question]: label })
  return found
}

/** An aggregate over `givenSql`: a text's labels by question, in one fixed order. */
export const LABELS_AS_JSON = 'to_json(map(list(question ORDER BY question), list(label ORDER BY question)))::VARCHAR'
