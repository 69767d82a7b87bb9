const ANSWERS = `MAP(VARCHAR, STRUCT(
  p DOUBLE, choice VARCHAR, score DOUBLE, probabilities MAP(VARCHAR, DOUBLE), model VARCHAR, cached BOOLEAN
))`

// A standing label is the final answer for its text. `store.judgment` stays as the models left it, `store.correction`
// holds what the labels make of a row, and the views lay one over the other.
const TABLES = `
ALTER TABLE store.judgment ADD COLUMN doubted VARCHAR[];
ALTER TABLE store.judgment ADD COLUMN unasked VARCHAR[];
ALTER TABLE store.judgment ADD COLUMN corrected_with VARCHAR;
UPDATE store.judgment SET state_key = sha256(state)[:32]::UUID WHERE state_key IS NULL AND state IS NOT NULL;

-- A label finds its rows by "state_key", which a run stores even when it stores no text. All of --ask's questions
-- are one set, so two of them may share a name and nothing else. Their labels have "words", and "job" is where one was given.
CREATE TABLE store.keyed_label AS
SELECT l.*, coalesce(j.state_key, sha256(l.state)[:32]::UUID) AS state_key, NULL::VARCHAR AS wording,
  if(l."set" = 'ask', s.definition->'questions'->l.question->>'instructions', NULL) AS words, s.job
FROM store.label l LEFT JOIN store.judgment j USING (run_id, seq) LEFT JOIN store.run_start s ON s.run_id = l.run_id;
DROP TABLE store.label;
ALTER TABLE store.keyed_label RENAME TO label;

-- A label with words is replaced only by one with the same words or the same job.
CREATE OR REPLACE VIEW store.standing_label AS
FROM (
  FROM store.label QUALIFY if(words IS NULL,
    row_number() OVER (PARTITION BY "set", topic, state_key ORDER BY ts DESC, turn DESC),
    greatest(
      row_number() OVER (PARTITION BY "set", topic, state_key, words ORDER BY ts DESC, turn DESC),
      row_number() OVER (PARTITION BY "set", topic, state_key, coalesce(job, words) ORDER BY ts DESC, turn DESC)
    )
  ) = 1
)
WHERE label IS NOT NULL;

-- "labels" are those that the row was worked out from.
CREATE TABLE store.correction (
  run_id VARCHAR, seq BIGINT, labels VARCHAR, status VARCHAR, source VARCHAR, verdict VARCHAR, reason JSON,
  error STRUCT(kind VARCHAR, message VARCHAR),
  signals STRUCT(question VARCHAR, p DOUBLE, criterion VARCHAR, ruleIndex INTEGER, verdict VARCHAR, decided BOOLEAN)[],
  escalated BOOLEAN, doubt VARCHAR, person STRUCT(answers ${ANSWERS}, final BOOLEAN, judge_verdict VARCHAR)
);
`

const overlay = (rows: string): string => `
SELECT j.* REPLACE (
  if(c.seq IS NULL, j.status, c.status) AS status, if(c.seq IS NULL, j.source, c.source) AS source,
  if(c.seq IS NULL, j.verdict, c.verdict) AS verdict, if(c.seq IS NULL, j.reason, c.reason) AS reason,
  if(c.seq IS NULL, j.error, c.error) AS error, if(c.seq IS NULL, j.signals, c.signals) AS signals,
  if(c.seq IS NULL, j.escalated, c.escalated) AS escalated, if(c.seq IS NULL, j.doubt, c.doubt) AS doubt
), c.person
FROM ${rows} j LEFT JOIN store.correction c USING (run_id, seq)`

const VIEWS = `
CREATE OR REPLACE VIEW store.with_text AS
SELECT j.* REPLACE (coalesce(j.state, t.state) AS state, coalesce(j.unsent, t.unsent) AS unsent)
FROM store.judgment j LEFT JOIN (
  SELECT run_id, seq, state, unsent FROM store.judgment
  WHERE run_id IN (SELECT DISTINCT text_run FROM store.judgment WHERE text_run IS NOT NULL)
) t ON t.run_id = j.text_run AND t.seq = j.text_seq;

CREATE VIEW store.corrected AS ${overlay('store.judgment')};

CREATE OR REPLACE VIEW judgments AS
SELECT j.run_id, j.seq, j.item, s."set", j.status, j.source, j.verdict, j.escalated, j.reason,
  json_extract_string(j.reason, '$.because') AS because, j.error.kind AS error_kind, j.error.message AS error, j.place,
  j.state, j.unsent, j.meta, j.truncated, j.parts, j.redacted_kinds, j.calls, j.input_tokens, j.output_tokens,
  j.latency_ms, j.backend_ms, j.ts,
  CASE WHEN j.person.final THEN 'person' WHEN j.reasoning.final THEN 'reasoning' WHEN j.learned.final THEN 'learned'
    WHEN j.source = 'judge' THEN 'judge' END AS verdict_by,
  CASE WHEN j.learned.final THEN j.learned.judge_verdict WHEN j.reasoning.final THEN j.reasoning.judge_verdict
    WHEN j.person.final THEN j.person.judge_verdict ELSE j.verdict END AS judge_verdict,
  coalesce(j.reasoning.sampled, false) AS sampled, j.reasoning.error.message AS reasoning_error,
  j.reasoning.calls AS reasoning_calls, j.reasoning.input_tokens AS reasoning_input_tokens,
  j.reasoning.output_tokens AS reasoning_output_tokens, s.job, j.doubt, j.dollars,
  j.reasoning.dollars AS reasoning_dollars, j.reasoning.reason AS reasoning_reason
FROM (${overlay('store.with_text')}) j JOIN store.run_start s USING (run_id);

CREATE OR REPLACE VIEW latest AS
WITH numbered AS (
  SELECT run_id, dense_rank() OVER (ORDER BY job, "set") AS series, row_number() OVER (ORDER BY run_id) AS turn
  FROM store.run_start
)
SELECT j.* FROM judgments j JOIN numbered USING (run_id) SEMI JOIN (
  SELECT coalesce(
    max(CASE WHEN verdict IS NULL AND (reason->>'kind') IN ('unlabelled', 'unlearned') THEN NULL ELSE turn * 1099511627776 + seq END),
    max(turn * 1099511627776 + seq)
  ) AS newest
  FROM store.corrected JOIN numbered USING (run_id) GROUP BY series, item
) ON newest = turn * 1099511627776 + seq;

CREATE OR REPLACE VIEW answers AS
SELECT run_id, seq, item, question, j.p AS p, j.choice AS choice, j.score AS score, j.probabilities AS probabilities,
  r.p AS reasoning_p, f.p AS final_p, f.choice AS final_choice,
  CASE WHEN h IS NOT NULL THEN 'person' WHEN stands THEN 'reasoning' WHEN l IS NOT NULL THEN 'learned' ELSE 'judge' END AS answered_by,
  j.model AS model, j.cached AS cached, r.choice AS reasoning_choice, r.score AS reasoning_score, f.score AS final_score,
  r.model AS reasoning_model, l.p AS learned_p, l.choice AS learned_choice, l.score AS learned_score
FROM (
  SELECT *, CASE WHEN reasoned IS NOT NULL THEN reasoned[question] END AS r, CASE WHEN taught IS NOT NULL THEN taught[question] END AS l,
    CASE WHEN given IS NOT NULL THEN given[question] END AS h, coalesce(final, false) AND r IS NOT NULL AS stands,
    CASE WHEN h IS NOT NULL THEN h WHEN stands THEN r WHEN l IS NOT NULL THEN l ELSE j END AS f
  FROM (
    SELECT run_id, seq, item, reasoning.answers AS reasoned, reasoning.final AS final, learned.answers AS taught,
      person.answers AS given, coalesce(map_keys(taught), map_keys(reasoned)) AS modelled,
      CASE WHEN given IS NULL THEN modelled ELSE list_distinct(list_concat(modelled, map_keys(given))) END AS later,
      unnest(CASE WHEN later IS NULL THEN map_keys(answers)
        ELSE map_keys(answers) || [name FOR name IN later IF NOT map_contains(answers, name)] END) AS question,
      unnest(map_values(answers)) AS j
    FROM store.corrected
  )
);

CREATE OR REPLACE VIEW escalations AS
SELECT run_id, seq, item, verdict, s.question AS question, s.p AS p, s.criterion AS criterion, s.ruleIndex AS rule,
  s.verdict AS rule_verdict, s.decided AS decided
FROM (
  SELECT run_id, seq, item, verdict, unnest(CASE WHEN len(signals) > 0 THEN signals ELSE [NULL] END) AS s
  FROM store.corrected WHERE escalated
);

COMMENT ON VIEW judgments IS 'an item in a run';
COMMENT ON VIEW latest IS 'an item in a job, as its newest run judged it';
COMMENT ON VIEW answers IS 'a question about an item in a run';
COMMENT ON VIEW escalations IS 'a signal of an escalated item';
`

export const CORRECTIONS = TABLES + VIEWS
