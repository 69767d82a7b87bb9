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
COMMENT ON VIEW answers IS 'a question about an item in a run';
COMMENT ON VIEW labels IS 'a label, beside the answer';
COMMENT ON VIEW cuts IS 'a cut that a target chose, with its evidence';
`
