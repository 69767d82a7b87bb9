// What calls cost in US dollars, the user's own prices during a run, and the reasoning model's reason.
export const COSTS = `
ALTER TABLE store.run_start ADD COLUMN prices JSON;
ALTER TABLE store.judgment ADD COLUMN dollars DOUBLE;
ALTER TABLE store.judgment ALTER worth TYPE STRUCT(
  ms DOUBLE, input_tokens DOUBLE, output_tokens DOUBLE, calls DOUBLE, dollars DOUBLE
);
ALTER TABLE store.judgment ALTER reasoning TYPE STRUCT(
  answers MAP(VARCHAR, STRUCT(
    p DOUBLE, choice VARCHAR, score DOUBLE, probabilities MAP(VARCHAR, DOUBLE), model VARCHAR, cached BOOLEAN
  )),
  final BOOLEAN, sampled BOOLEAN, judge_verdict VARCHAR, error STRUCT(kind VARCHAR, message VARCHAR), calls INTEGER,
  input_tokens BIGINT, output_tokens BIGINT,
  worth STRUCT(ms DOUBLE, input_tokens DOUBLE, output_tokens DOUBLE, calls DOUBLE, dollars DOUBLE),
  dollars DOUBLE, reason VARCHAR
);

CREATE OR REPLACE VIEW store.with_text AS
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
  CASE WHEN j.reasoning.final THEN 'reasoning' WHEN j.learned.final THEN 'learned' WHEN j.source = 'judge' THEN 'judge' END AS verdict_by,
  CASE WHEN j.learned.final THEN j.learned.judge_verdict WHEN j.reasoning.final THEN j.reasoning.judge_verdict ELSE j.verdict END AS judge_verdict,
  coalesce(j.reasoning.sampled, false) AS sampled, j.reasoning.error.message AS reasoning_error,
  j.reasoning.calls AS reasoning_calls, j.reasoning.input_tokens AS reasoning_input_tokens,
  j.reasoning.output_tokens AS reasoning_output_tokens, s.job, j.doubt, j.dollars,
  j.reasoning.dollars AS reasoning_dollars, j.reasoning.reason AS reasoning_reason
FROM store.with_text j JOIN store.run_start s USING (run_id);

COMMENT ON VIEW judgments IS 'an item in a run';
`
