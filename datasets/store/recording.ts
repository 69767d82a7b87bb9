import type { DuckDBConnection } from '@duckdb/node-api'
import { LEARNER_ALONE } from '../../models/backend.ts'
import type { Price, QuestionSet } from '../../policy/types.ts'
import { type Asker, givenSql, LABEL_KEY } from '../labels/given.ts'
import { FINAL_ANSWERS } from './final-answers.ts'
import { literal, select } from './sql.ts'

/** Recorded answers that can be scored, from a stored run or a judgment log. */
export interface Recording {
  /** A subquery with the columns that `findStoredRun` selects. For a log, the last column is `fault`. */
  sql: string
  run_id?: string
  backend?: string
  model?: string
  /** The fingerprints of the questions that were asked, where that is known. */
  wordings: string[]
}

export const isRunName = (name: string): boolean => name === 'last' || /^\d{8}T\d{1,9}(?:-[0-9a-f]{1,6})?$/.test(name)

export interface StoredRun extends Recording {
  run_id: string
  job: string
  command: string
  set: QuestionSet
  reasoning: { backend: string; model: string; blind: boolean } | null
  /** The user's own prices, under which its dollars were worked out. */
  prices: Record<string, Price>
}

/** A run with no judge has only final answers to score: its learner has seen the answers to the escalated items. */
export const hasOnlyLearner = ({ backend }: Pick<Recording, 'backend'>): boolean => backend === LEARNER_ALONE.name

/** Narrows what `last` means. `commands` applies to a run that is named by its id too. */
export interface RunFilter {
  set?: string
  job?: string
  commands?: string[]
  /** The runs that it is compared with, whose labels it borrows. */
  rivals?: Asker[]
}

/** Finds a run by its id, the start of one, or `last`. Its labels include those added later with `bouncer label`. */
export async function findStoredRun(
  db: DuckDBConnection,
  name: string,
  { set, job, commands = [], rivals }: RunFilter = {},
): Promise<StoredRun> {
  const runs = await select<
    Omit<StoredRun, 'sql' | 'set' | 'wordings' | 'prices'> & Record<'wording' | 'definition' | 'prices', string>
  >(
    db,
    `SELECT run_id, job, command, backend, model, reasoning, questions_fingerprint AS wording, definition,
       coalesce(prices, '{}') AS prices FROM store.run_start
     WHERE if($1 = 'last', "set" = coalesce($2, "set") AND job = coalesce($4, job), starts_with(run_id, $1))
       AND ($3 = '' OR list_contains(string_split($3, ','), command))
     ORDER BY run_id DESC LIMIT 2`,
    [name, set ?? null, String(commands), job ?? null],
  )
  if (!runs[0]) {
    throw new Error(
      `there is no stored ${commands[0] ? `${commands[0]} ` : ''}run "${name}"; "bouncer runs" lists the recent ones`,
    )
  }
  if (runs.length > 1 && name !== 'last') throw new Error(`several runs start with "${name}"`)
  const { wording, definition, prices, ...run } = runs[0]
  const own: QuestionSet = JSON.parse(definition)
  const given = `(SELECT state_key AS given_key, map(list(question), list(label)) AS given FROM ${givenSql({ set: own, job: run.job }, rivals)} GROUP BY state_key)`
  const hasGivenLabels = (await select(db, `FROM ${given} LIMIT 1`)).length > 0
  // Text is slow to read, so it is joined only where labels or their notes need it.
  const sharedTextQuery =
    'SELECT 1 FROM store.judgment WHERE run_id = $1 AND text_seq IS NOT NULL AND labels IS NOT NULL LIMIT 1'
  const isRerun = (await select(db, sharedTextQuery, [run.run_id])).length > 0
  const sql = `(
    SELECT seq, item, ${hasOnlyLearner(run) ? FINAL_ANSWERS : 'answers'} AS answers, truncated AS cut, server_truncated IS NOT NULL AS server_cut,
      coalesce(doubt IS NOT NULL AND if(reasoning.final, reasoning.judge_verdict, verdict) = 'ask', false) AS in_doubt,
      status IS NOT DISTINCT FROM 'empty' AS is_empty,
      coalesce(worth.ms, backend_ms) AS ms, coalesce(worth.input_tokens, input_tokens) AS input_tokens,
      coalesce(worth.output_tokens, output_tokens) AS output_tokens, error.message AS fault, place,
      ${hasGivenLabels ? 'map_concat(labels, given)' : 'labels'} AS labels,
      json_extract_string(unsent, '$.note') AS note, json_extract_string(unsent, '$.stratum') AS stratum, facts,
      CASE WHEN source = 'hard_rule' THEN verdict END AS rule_verdict,
      CASE WHEN source = 'hard_rule' THEN json_extract_string(reason, '$.name') END AS rule, escalated, worth, learned, reasoning
    FROM store.${hasGivenLabels || isRerun ? 'with_text' : 'judgment'} ${hasGivenLabels ? `LEFT JOIN ${given} ON given_key = ${LABEL_KEY}` : ''} WHERE run_id = ${literal(run.run_id)}
  )`
  return { ...run, sql, wordings: [wording], set: own, prices: JSON.parse(prices) }
}
