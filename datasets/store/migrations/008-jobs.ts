// Runs belong to jobs, and `latest` keeps each job's rows. A row gains its doubt, and under `--new` the number of
// times that its id had occurred in the input.
export const JOBS = `
ALTER TABLE store.run_start ADD COLUMN job VARCHAR;
ALTER TABLE store.run_start ADD COLUMN models_key VARCHAR;
ALTER TABLE store.judgment ADD COLUMN doubt VARCHAR;
ALTER TABLE store.judgment ADD COLUMN occurrence BIGINT;

CREATE OR REPLACE VIEW store.with_text AS
SELECT j.* REPLACE (coalesce(j.state, t.state) AS state, coalesce(j.unsent, t.unsent) AS unsent)
FROM store.judgment j LEFT JOIN (
  SELECT run_id, seq, state, unsent FROM store.judgment
  WHERE run_id IN (SELECT DISTINCT text_run FROM store.judgment WHERE text_run IS NOT NULL)
) t ON t.run_id = j.text_run AND t.seq = j.text_seq;

CREATE OR REPLACE VIEW runs AS
SELECT s.run_id, s.command, coalesce(e.status, 'running') AS status, e.stopped_because, s.started_at, e.ended_at,
  s."set", s.backend, s.model, s.mode, s.project, s.inputs, s.policy_path, s.policy_fingerprint,
  s.questions_fingerprint, s.policy_text, s.definition, e.summary, s.reasoning.backend AS reasoner,
  s.reasoning.model AS reasoner_model, s.reasoning.blind AS blind, s.job
FROM store.run_start s LEFT JOIN store.run_end e USING (run_id);

CREATE OR REPLACE VIEW judgments AS
SELECT j.run_id, j.seq, j.item, s."set", j.status, j.source, j.verdict, j.escalated, j.reason,
  json_extract_string(j.reason, '$.because') AS because, j.error.kind AS error_kind, j.error.message AS error, j.place,
  j.state, j.unsent, j.meta, j.truncated, j.parts, j.redacted_kinds, j.calls, j.input_tokens, j.output_tokens,
  j.latency_ms, j.backend_ms, j.ts,
  CASE WHEN j.reasoning.final THEN 'reasoning' WHEN j.source = 'judge' THEN 'judge' END AS verdict_by,
  CASE WHEN j.reasoning.final THEN j.reasoning.judge_verdict ELSE j.verdict END AS judge_verdict,
  coalesce(j.reasoning.sampled, false) AS sampled, j.reasoning.error.message AS reasoning_error,
  j.reasoning.calls AS reasoning_calls, j.reasoning.input_tokens AS reasoning_input_tokens,
  j.reasoning.output_tokens AS reasoning_output_tokens, s.job, j.doubt
FROM store.with_text j JOIN store.run_start s USING (run_id);

-- The newest row is the largest of one number (turn × 2^40 + seq), which is far quicker to find than the largest of a pair.
-- A calibration's row for an item that it did not ask about is the newest only when the item has no other.
CREATE OR REPLACE VIEW latest AS
WITH numbered AS (
  SELECT run_id, dense_rank() OVER (ORDER BY job, "set") AS series, row_number() OVER (ORDER BY run_id) AS turn
  FROM store.run_start
)
SELECT j.* FROM judgments j JOIN numbered USING (run_id) SEMI JOIN (
  SELECT coalesce(
    max(CASE WHEN verdict IS NULL AND (reason->>'kind') = 'unlabelled' THEN NULL ELSE turn * 1099511627776 + seq END),
    max(turn * 1099511627776 + seq)
  ) AS newest
  FROM store.judgment JOIN numbered USING (run_id) GROUP BY series, item
) ON newest = turn * 1099511627776 + seq;

COMMENT ON VIEW runs IS 'a run';
COMMENT ON VIEW judgments IS 'an item in a run';
COMMENT ON VIEW latest IS 'an item in a job, as its newest run judged it';
`
