import { literal } from './sql.ts'

/**
 * Builds SQL that inserts some runs' `rows`, a subquery shaped like `store.judgment` with the text included. Where
 * another run already has the same text, the new row points at that one and stores no copy.
 */
export function insertJudgmentsSql(rows: string, runIds: string[]): string {
  return `
    INSERT INTO store.judgment
    SELECT j.* REPLACE (
      if(first IS NULL, j.state, NULL) AS state, if(first IS NULL, j.unsent, NULL) AS unsent, hash(j.unsent) AS unsent_hash,
      first.run_id AS text_run, first.seq AS text_seq
    )
    FROM ${rows} j LEFT JOIN (
      SELECT state_key, unsent_hash, min({run_id: run_id, seq: seq}) AS first FROM store.judgment
      WHERE text_seq IS NULL AND unsent_hash <> hash(NULL::JSON) AND run_id NOT IN (${runIds.map(literal)})
        AND state_key IN (SELECT state_key FROM ${rows})
      GROUP BY ALL
    ) t ON t.state_key = j.state_key AND t.unsent_hash = hash(j.unsent);`
}

/** Selects the rows of `store.with_text` that pass `test`. It reads only their texts, where the view may read a whole run's. */
export function judgmentsWithTextSql(test: string): string {
  return `(
    WITH own AS MATERIALIZED (FROM store.judgment WHERE ${test})
    SELECT own.* REPLACE (coalesce(own.state, t.state) AS state, coalesce(own.unsent, t.unsent) AS unsent)
    FROM own LEFT JOIN (
      SELECT run_id, seq, state, unsent FROM store.judgment
      SEMI JOIN (SELECT text_run AS run_id, text_seq AS seq FROM own WHERE text_seq IS NOT NULL) USING (seq, run_id)
    ) t ON t.run_id = own.text_run AND t.seq = own.text_seq
  )`
}
