// The learner's opinion, and the batch that a run learned on. The views take their final answers from three tiers.
export const LEARNING = `
ALTER TABLE store.judgment ADD COLUMN learned STRUCT(
  answers MAP(VARCHAR, STRUCT(
    p DOUBLE, choice VARCHAR, score DOUBLE, probabilities MAP(VARCHAR, DOUBLE), model VARCHAR, cached BOOLEAN
  )),
  final BOOLEAN, judge_verdict VARCHAR
);

-- "key" is a digest of a run's items and target. A later run with the same key repeats the first one's steps.
CREATE TABLE store.batch (run_id VARCHAR, key VARCHAR);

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
  j.reasoning.output_tokens AS reasoning_output_tokens, s.job, j.doubt
FROM store.with_text j JOIN store.run_start s USING (run_id);

CREATE OR REPLACE VIEW answers AS
SELECT run_id, seq, item, question, j.p AS p, j.choice AS choice, j.score AS score, j.probabilities AS probabilities,
  r.p AS reasoning_p, f.p AS final_p, f.choice AS final_choice,
  CASE WHEN stands THEN 'reasoning' WHEN l IS NOT NULL THEN 'learned' ELSE 'judge' END AS answered_by, j.model AS model,
  j.cached AS cached, r.choice AS reasoning_choice, r.score AS reasoning_score, f.score AS final_score,
  r.model AS reasoning_model, l.p AS learned_p, l.choice AS learned_choice, l.score AS learned_score
FROM (
  SELECT *, CASE WHEN reasoned IS NOT NULL THEN reasoned[question] END AS r, CASE WHEN taught IS NOT NULL THEN taught[question] END AS l,
    coalesce(final, false) AND r IS NOT NULL AS stands, CASE WHEN stands THEN r WHEN l IS NOT NULL THEN l ELSE j END AS f
  FROM (
    SELECT run_id, seq, item, reasoning.answers AS reasoned, reasoning.final AS final, learned.answers AS taught,
      coalesce(map_keys(taught), map_keys(reasoned)) AS later,
      unnest(CASE WHEN later IS NULL THEN map_keys(answers)
        ELSE map_keys(answers) || [name FOR name IN later IF NOT map_contains(answers, name)] END) AS question,
      unnest(map_values(answers)) AS j
    FROM store.judgment
  )
);

COMMENT ON VIEW judgments IS 'an item in a run';
COMMENT ON VIEW answers IS 'a question about an item in a run';
`
