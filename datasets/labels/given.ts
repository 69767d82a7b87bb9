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

/**
 * The standing labels for a set's questions, under the names that the set gives them. One that a question cannot have
 * is left out, as when a choice has since lost it. `rivals` are other wordings of the set, whose labels count too.
 */
export function givenSql(set: QuestionSet, rivals: QuestionSet[] = []): string {
  const topics = Object.entries(set.questions ?? {}).flatMap(([name, question]) => {
    const allowed = question.type === 'noul' ? ['true', 'false'] : Object.keys(question.criteria)
    return [set, ...rivals]
      .filter(({ questions }) => questions[name]?.type === question.type)
      .map(
        (each, rank) =>
          `(${[name, each.name, toLabelTopic(each, name)].map(literal)}, [${allowed.map(literal)}], ${rank})`,
      )
  })
  return `(
    SELECT run_id, seq, item, name AS question, state, state_key, wording, label, picked, ts
    FROM store.standing_label JOIN (VALUES ${topics.join(', ') || "('', '', '', []::VARCHAR[], 0)"})
      asked(name, "set", topic, allowed, rank) USING ("set", topic)
    WHERE list_contains(allowed, label) AND state_key IS NOT NULL
    ${rivals.length > 0 ? 'QUALIFY row_number() OVER (PARTITION BY state_key, name ORDER BY rank) = 1' : ''}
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

/** An aggregate over `givenSql`: a text's labels by question, in one fixed order. */
export const LABELS_AS_JSON = 'to_json(map(list(question ORDER BY question), list(label ORDER BY question)))::VARCHAR'
