// One row for each call of a command or hook. A command that left no line of its own is known by its runs.
export const LEDGER = `
CREATE VIEW ledger AS
WITH command AS (
  SELECT unnest(json_transform(line, '{
    "ts": "TIMESTAMP", "command": "VARCHAR", "outcome": "VARCHAR", "error": "VARCHAR", "unchecked": "VARCHAR",
    "exit_code": "INTEGER", "ms": "BIGINT", "run_ids": ["VARCHAR"]
  }')) FROM store.hook_line WHERE json_extract_string(line, '$.event') = 'command'
), run AS (
  SELECT *, (summary->>'judged')::BIGINT < (summary->>'items')::BIGINT AS short,
    status = 'killed' OR stopped_because NOT IN ('limit', 'max_tokens') AS broke
  FROM runs WHERE run_id NOT IN (SELECT unnest(run_ids) FROM command)
)
SELECT ts, command AS caller, 'command' AS kind, outcome,
  CASE WHEN error IS NOT NULL THEN 'failed' WHEN unchecked IS NOT NULL THEN 'unchecked' ELSE 'ok' END AS health,
  coalesce(error, unchecked) AS cause, exit_code, ms, run_ids[1] AS reference
FROM command
UNION ALL
SELECT started_at, command, 'command', status, CASE WHEN broke THEN 'failed' WHEN short THEN 'unchecked' ELSE 'ok' END,
  CASE WHEN broke THEN coalesce(stopped_because, status) WHEN short THEN coalesce(summary->>'$.failures[0].kind', stopped_because, 'incomplete') END,
  NULL, (summary->>'wall_ms')::BIGINT, run_id
FROM run
UNION ALL
SELECT ts, 'gate', 'hook', verdict, CASE WHEN verdict IS NOT NULL THEN 'ok' WHEN status = 'failed' THEN 'failed' ELSE 'unchecked' END,
  CASE WHEN verdict IS NULL THEN coalesce(error_kind, reason->>'kind') END, NULL, latency_ms, tool_use_id
FROM decisions
UNION ALL
SELECT ts, hook, 'hook', verdict, CASE status WHEN 'ok' THEN 'ok' WHEN 'failed' THEN 'failed' ELSE 'unchecked' END,
  CASE WHEN status <> 'ok' THEN coalesce(error_kind, because) END, NULL, latency_ms, coalesce(tool_use_id, session_id)
FROM checks
UNION ALL
SELECT ts, 'stops', 'hook', would, CASE WHEN would IS NOT NULL THEN 'ok' WHEN error IS NOT NULL THEN 'failed' ELSE 'unchecked' END,
  coalesce(error_kind, skipped), NULL, latency_ms, session_id
FROM stops;

COMMENT ON VIEW ledger IS 'a call of a command or a hook';
`
