import type { DuckDBConnection } from '@duckdb/node-api'
import type { LoggedRow } from '../../stages/item/log-line.ts'

/** A run's rows that pass an SQL test, in input order and without their text, a chunk at a time. */
export async function* readStoredJudgments(
  db: DuckDBConnection,
  runId: string,
  test = 'true',
): AsyncGenerator<LoggedRow[]> {
  // Merging into an empty object drops the nulls, which were absent keys when the row was written.
  const result = await db.stream(
    `SELECT json_merge_patch('{}', to_json(j)) FROM (
       SELECT * EXCLUDE (run_id, state, unsent, labels, meta, learned, reasoning, state_key, unsent_hash, text_run, text_seq, occurrence) REPLACE (strftime(ts, '%Y-%m-%dT%H:%M:%S.%gZ') AS ts)
       FROM store.judgment WHERE run_id = $1 AND (${test}) ORDER BY seq
     ) j`,
    [runId],
  )
  for await (const chunk of result) yield chunk.getColumnValues(0).map((json) => JSON.parse(json as string))
}
