// Tables in `store` mirror the journal's records and are only appended to. Users read the views. Times are UTC.
export const CORE = `
CREATE TABLE store.folded (journal VARCHAR, bytes BIGINT);

CREATE TABLE store.run_start (
  run_id VARCHAR, started_at TIMESTAMP, command VARCHAR, project VARCHAR, inputs VARCHAR[], "set" VARCHAR,
  backend VARCHAR, model VARCHAR, mode VARCHAR, policy_path VARCHAR, policy_text VARCHAR, policy_fingerprint VARCHAR,
  questions_fingerprint VARCHAR, definition JSON
);

CREATE TABLE store.run_end (
  run_id VARCHAR, ended_at TIMESTAMP, status VARCHAR, stopped_because VARCHAR, summary JSON
);

CREATE TABLE store.judgment (
  run_id VARCHAR, seq BIGINT, item VARCHAR, place VARCHAR, ts TIMESTAMP, status VARCHAR, source VARCHAR,
  verdict VARCHAR, reason JSON, error STRUCT(kind VARCHAR, message VARCHAR),
  answers MAP(VARCHAR, STRUCT(
    p DOUBLE, choice VARCHAR, score DOUBLE, probabilities MAP(VARCHAR, DOUBLE), model VARCHAR, cached BOOLEAN
  )),
  signals STRUCT(question VARCHAR, p DOUBLE, criterion VARCHAR, ruleIndex INTEGER, verdict VARCHAR, decided BOOLEAN)[],
  escalated BOOLEAN, state VARCHAR USING COMPRESSION uncompressed, unsent JSON, truncated BOOLEAN, parts INTEGER,
  redacted_kinds VARCHAR[], labels MAP(VARCHAR, VARCHAR), meta JSON, calls INTEGER, input_tokens BIGINT,
  output_tokens BIGINT, latency_ms BIGINT, backend_ms BIGINT
);

-- The answer cache. "state" and "question" are hashes, and a call's tokens are shared out among its answers.
CREATE TABLE store.answer (
  state UUID, question VARCHAR, answer JSON, paid_at BIGINT, input_tokens DOUBLE, output_tokens DOUBLE
);

CREATE TABLE store.skip (run_id VARCHAR, place VARCHAR, reason VARCHAR, detail VARCHAR);

CREATE VIEW runs AS
SELECT s.run_id, s.command, coalesce(e.status, 'running') AS status, e.stopped_because, s.started_at, e.ended_at,
  s."set", s.backend, s.model, s.mode, s.project, s.inputs, s.policy_path, s.policy_fingerprint,
  s.questions_fingerprint, s.policy_text, s.definition, e.summary
FROM store.run_start s LEFT JOIN store.run_end e USING (run_id);

CREATE VIEW judgments AS
SELECT j.run_id, j.seq, j.item, s."set", j.status, j.source, j.verdict, j.escalated, j.reason,
  json_extract_string(j.reason, '$.because') AS because, j.error.kind AS error_kind, j.error.message AS error, j.place,
  j.state, j.unsent, j.meta, j.truncated, j.parts, j.redacted_kinds, j.calls, j.input_tokens, j.output_tokens,
  j.latency_ms, j.backend_ms, j.ts
FROM store.judgment j JOIN store.run_start s USING (run_id);

CREATE VIEW answers AS
SELECT run_id, seq, item, a.key AS question, a.value.p AS p, a.value.choice AS choice, a.value.score AS score,
  a.value.probabilities AS probabilities, NULL::DOUBLE AS reasoning_p, a.value.p AS final_p,
  a.value.choice AS final_choice, 'judge' AS answered_by, a.value.model AS model, a.value.cached AS cached
FROM (SELECT run_id, seq, item, unnest(map_entries(answers)) AS a FROM store.judgment);

CREATE VIEW latest AS
SELECT * FROM judgments SEMI JOIN (
  SELECT unnest(max({'run_id': run_id, 'seq': seq})) FROM judgments GROUP BY "set", item
) USING (run_id, seq);

CREATE VIEW escalations AS
SELECT run_id, seq, item, verdict, s.question AS question, s.p AS p, s.criterion AS criterion, s.ruleIndex AS rule,
  s.verdict AS rule_verdict, s.decided AS decided
FROM (
  SELECT run_id, seq, item, verdict, unnest(CASE WHEN len(signals) > 0 THEN signals ELSE [NULL] END) AS s
  FROM store.judgment WHERE escalated
);

CREATE VIEW labels AS
SELECT run_id, seq, item, l.key AS question, l.value AS label, answers[l.key].p AS p, answers[l.key].choice AS choice
FROM (SELECT run_id, seq, item, answers, unnest(map_entries(labels)) AS l FROM store.judgment);

CREATE VIEW skipped AS SELECT * FROM store.skip;

COMMENT ON VIEW runs IS 'a run';
COMMENT ON VIEW judgments IS 'an item in a run';
COMMENT ON VIEW answers IS 'a question about an item in a run';
COMMENT ON VIEW latest IS 'an item in a set, as its newest run judged it';
COMMENT ON VIEW escalations IS 'a signal of an escalated item';
COMMENT ON VIEW labels IS 'a label, beside the answer';
COMMENT ON VIEW skipped IS 'a file that a run passed over';
`
