import type { DuckDBConnection } from '@duckdb/node-api'
import type { QuestionSet } from '../../policy/types.ts'
import { literal, select } from '../store/sql.ts'

/** Answers that have been given, in a stored run or a log. */
export interface Recording {
  /** A relation with the columns that `storedRun` selects. A log's ends at `fault`. */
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
  set: QuestionSet
}

/** By its id or the start of one, or `last`. */
export async function storedRun(db: DuckDBConnection, name: string, set?: string): Promise<StoredRun> {
  const runs = await select<{ run_id: string; backend: string; model: string; wording: string; definition: string }>(
    db,
    `SELECT run_id, backend, model, questions_fingerprint AS wording, definition FROM runs
     WHERE CASE WHEN $1 = 'last' THEN "set" = coalesce($2, "set") ELSE starts_with(run_id, $1) END ORDER BY run_id DESC LIMIT 2`,
    [name, set ?? null],
  )
  const [run] = runs
  if (!run) throw new Error(`there is no stored run "${name}"; "bouncer sql" lists the recent ones`)
  if (runs.length > 1 && name !== 'last') throw new Error(`several runs start with "${name}"`)
  const { run_id, backend, model, wording, definition } = run
  const sql = `(
    SELECT seq, item, answers, truncated AS cut, server_truncated IS NOT NULL AS server_cut,
      coalesce(worth.ms, backend_ms) AS ms, coalesce(worth.input_tokens, input_tokens) AS input_tokens,
      coalesce(worth.output_tokens, output_tokens) AS output_tokens, error.message AS fault, place, labels,
      json_extract_string(unsent, '$.note') AS note, CASE WHEN source = 'hard_rule' THEN verdict END AS rule_verdict,
      CASE WHEN source = 'hard_rule' THEN json_extract_string(reason, '$.name') END AS rule
    FROM store.judgment WHERE run_id = ${literal(run_id)}
  )`
  return { sql, run_id, backend, model, wordings: [wording], set: JSON.parse(definition) }
}
