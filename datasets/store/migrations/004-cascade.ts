// Second opinions, the cuts that a target chose, and labels given at the terminal. Views gain columns at their ends,
// under names that no other view has, so that no join becomes ambiguous.
export const CASCADE = `
ALTER TABLE store.run_start ADD COLUMN reasoning STRUCT(backend VARCHAR, model VARCHAR, blind BOOLEAN);
ALTER TABLE store.judgment ALTER worth TYPE STRUCT(ms DOUBLE, input_tokens DOUBLE, output_tokens DOUBLE, calls DOUBLE);
ALTER TABLE store.judgment ADD COLUMN reasoning STRUCT(
  answers MAP(VARCHAR, STRUCT(
    p DOUBLE, choice VARCHAR, score DOUBLE, probabilities MAP(VARCHAR, DOUBLE), model VARCHAR, cached BOOLEAN
  )),
  final BOOLEAN, sampled BOOLEAN, judge_verdict VARCHAR, error STRUCT(kind VARCHAR, message VARCHAR), calls INTEGER,
  input_tokens BIGINT, output_tokens BIGINT,
  worth STRUCT(ms DOUBLE, input_tokens DOUBLE, output_tokens DOUBLE, calls DOUBLE)
);

CREATE TABLE store.cut (
  run_id VARCHAR, question VARCHAR, metric VARCHAR, target DOUBLE, delta DOUBLE, seed BIGINT, answers BIGINT,
  threshold DOUBLE, evidence JSON
);

-- A label belongs to a set, a topic and a state, and the newest stands. A NULL takes one back.
CREATE TABLE store.label (
  ts TIMESTAMP, turn INTEGER, run_id VARCHAR, seq BIGINT, item VARCHAR, "set" VARCHAR, question VARCHAR, topic VARCHAR,
  state VARCHAR, label VARCHAR, picked VARCHAR
);
CREATE VIEW store.standing_label AS
FROM (FROM store.label QUALIFY row_number() OVER (PARTITION BY "set", topic, state ORDER BY ts DESC, turn DESC) = 1)
WHERE label IS NOT NULL;

CREATE OR REPLACE VIEW runs AS
SELECT s.run_id, s.command, coalesce(e.status, 'running') AS status, e.stopped_because, s.started_at, e.ended_at,
  s."set", s.backend, s.model, s.mode, s.project, s.inputs, s.policy_path, s.policy_fingerprint,
  s.questions_fingerprint, s.policy_text, s.definition, e.summary, s.reasoning.backend AS reasoner,
  s.reasoning.model AS reasoner_model, s.reasoning.blind AS blind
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
  j.reasoning.output_tokens AS reasoning_output_tokens
FROM store.judgment j JOIN store.run_start s USING (run_id);

-- The newest row is the largest of one number (turn × 2^40 + seq), which is far quicker to find than the largest of a pair.
CREATE OR REPLACE VIEW latest AS
WITH numbered AS (SELECT run_id, "set", row_number() OVER (ORDER BY run_id) AS turn FROM store.run_start)
SELECT j.* FROM judgments j JOIN numbered USING (run_id) SEMI JOIN (
  SELECT max(turn * 1099511627776 + seq) AS newest FROM store.judgment JOIN numbered USING (run_id) GROUP BY "set", item
) ON newest = turn * 1099511627776 + seq;

CREATE OR REPLACE VIEW answers AS
SELECT run_id, seq, item, question, j.p AS p, j.choice AS choice, j.score AS score, j.probabilities AS probabilities,
  r.p AS reasoning_p, if(stands, r.p, j.p) AS final_p, if(stands, r.choice, j.choice) AS final_choice,
  if(stands, 'reasoning', 'judge') AS answered_by, j.model AS model, j.cached AS cached, r.choice AS reasoning_choice,
  r.score AS reasoning_score, if(stands, r.score, j.score) AS final_score, r.model AS reasoning_model
FROM (
  SELECT *, CASE WHEN second IS NOT NULL THEN second[question] END AS r, final AND r IS NOT NULL AS stands
  FROM (
    SELECT run_id, seq, item, reasoning.answers AS second, reasoning.final AS final,
      unnest(CASE WHEN second IS NULL THEN map_keys(answers)
        ELSE map_keys(answers) || [name FOR name IN map_keys(second) IF NOT map_contains(answers, name)] END) AS question,
      unnest(map_values(answers)) AS j
    FROM store.judgment
  )
);

CREATE OR REPLACE VIEW labels AS
SELECT *, 'item' AS origin FROM (
  SELECT run_id, seq, item, l.key AS question, l.value AS label, answers[l.key].p AS p, answers[l.key].choice AS choice
  FROM (SELECT run_id, seq, item, answers, unnest(map_entries(labels)) AS l FROM store.judgment)
) ANTI JOIN store.standing_label USING (run_id, seq, question)
UNION ALL
SELECT run_id, seq, l.item, question, label, answers[question].p, answers[question].choice, picked
FROM store.standing_label l LEFT JOIN store.judgment USING (run_id, seq);

CREATE VIEW cuts AS FROM store.cut;

COMMENT ON VIEW runs IS 'a run';
COMMENT ON VIEW judgments IS 'an item in a run';
COMMENT ON VIEW answers IS 'a question about an item in a run';
COMMENT ON VIEW latest IS 'an item in a set, as its newest run judged it';
COMMENT ON VIEW labels IS 'a label, beside the answer';
COMMENT ON VIEW cuts IS 'a cut that a target chose, with its evidence';
`
