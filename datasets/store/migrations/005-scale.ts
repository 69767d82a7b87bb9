// A row whose text an earlier row already holds points at that row. `store.with_text` puts the text back.
export const SCALE = `
ALTER TABLE store.judgment ADD COLUMN state_key UUID;
ALTER TABLE store.judgment ADD COLUMN unsent_hash UBIGINT;
ALTER TABLE store.judgment ADD COLUMN text_run VARCHAR;
ALTER TABLE store.judgment ADD COLUMN text_seq BIGINT;

CREATE VIEW store.with_text AS
SELECT j.* REPLACE (coalesce(j.state, t.state) AS state, coalesce(j.unsent, t.unsent) AS unsent)
FROM store.judgment j LEFT JOIN (
  SELECT run_id, seq, state, unsent FROM store.judgment
  WHERE run_id IN (SELECT DISTINCT text_run FROM store.judgment WHERE text_run IS NOT NULL)
) t ON t.run_id = j.text_run AND t.seq = j.text_seq;

CREATE OR REPLACE VIEW judgments AS
SELECT j.run_id, j.seq, j.item, s."set", j.status, j.source, j.verdict, j.escalated, j.reason,
  json_extract_string(j.reason, '$.because') AS because, j.error.kind AS error_kind, j.error.message AS error, j.place,
  j.state, j.unsent, j.meta, j.truncated, j.parts, j.redacted_kinds, j.calls, j.input_tokens, j.output_tokens,
  j.latency_ms, j.backend_ms, j.ts,
  CASE WHEN j.reasoning.final THEN 'reasoning' WHEN j.source = 'judge' THEN 'judge' END AS verdict_by,
  CASE WHEN j.reasoning.final THEN j.reasoning.judge_verdict ELSE j.verdict END AS judge_verdict,
  coalesce(j.reasoning.sampled, false) AS sampled, j.reasoning.error.message AS reasoning_error,
  j.reasoning.calls AS reasoning_calls, j.reasoning.input_tokens AS reasoning_input_tokens,
  j.reasoning.output_tokens AS reasoning_output_tokens
FROM store.with_text j JOIN store.run_start s USING (run_id);

-- The newest row is the largest of one number (turn × 2^40 + seq), which is far quicker to find than the largest of a pair.
CREATE OR REPLACE VIEW latest AS
WITH numbered AS (SELECT run_id, "set", row_number() OVER (ORDER BY run_id) AS turn FROM store.run_start)
SELECT j.* FROM judgments j JOIN numbered USING (run_id) SEMI JOIN (
  SELECT max(turn * 1099511627776 + seq) AS newest FROM store.judgment JOIN numbered USING (run_id) GROUP BY "set", item
) ON newest = turn * 1099511627776 + seq;

COMMENT ON VIEW judgments IS 'an item in a run';
COMMENT ON VIEW latest IS 'an item in a set, as its newest run judged it';
`
