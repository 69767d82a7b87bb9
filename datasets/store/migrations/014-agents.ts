// A line that names no agent was written when only Claude Code had the gate.
export const AGENTS = `
CREATE OR REPLACE VIEW decisions AS
SELECT d.ts, d.session_id, d.tool_use_id, d.tool, json_extract_string(try_cast(d.state AS JSON), '$.action.command') AS command,
  d.mode, d.status, d.source, d.verdict, d.emitted,
  coalesce(json_extract_string(d.reason, '$.name'), json_extract_string(d.reason, '$.question')) AS rule,
  json_extract_string(d.reason, '$.because') AS because, d.reason, d.waived, d.call, d.hard_rule_waived, d.answers, d.probes,
  d.error.kind AS error_kind, d.error.message AS error, d.state, coalesce(d.truncated, false) AS truncated,
  d.redacted_kinds, d.latency_ms.total AS latency_ms, d.latency_ms.adapter AS backend_ms,
  coalesce(d.deferred, false) AS deferred, d.backend, d.model, d.cwd, d.permission_mode, d.agent_type,
  d.policy.file AS policy_fingerprint, d.policy.questions AS questions_fingerprint, line,
  coalesce(json_extract_string(line, '$.agent'), 'claude-code') AS agent
FROM (
  SELECT line, json_transform(line, '{
    "ts": "TIMESTAMP", "event": "VARCHAR", "session_id": "VARCHAR", "tool_use_id": "VARCHAR", "tool": "VARCHAR",
    "mode": "VARCHAR", "status": "VARCHAR", "source": "VARCHAR", "verdict": "VARCHAR", "emitted": "VARCHAR",
    "reason": "JSON", "waived": "VARCHAR", "call": "VARCHAR", "hard_rule_waived": "JSON",
    "answers": "MAP(VARCHAR, DOUBLE)", "probes": "MAP(VARCHAR, DOUBLE)",
    "error": {"kind": "VARCHAR", "message": "VARCHAR"}, "state": "VARCHAR", "truncated": "BOOLEAN",
    "redacted_kinds": ["VARCHAR"], "latency_ms": {"total": "BIGINT", "adapter": "BIGINT"}, "deferred": "BOOLEAN",
    "backend": "VARCHAR", "model": "VARCHAR", "cwd": "VARCHAR", "permission_mode": "VARCHAR", "agent_type": "VARCHAR",
    "policy": {"file": "VARCHAR", "questions": "VARCHAR"}
  }') AS d FROM store.hook_line
) WHERE d.event IS NULL;

COMMENT ON VIEW decisions IS 'a tool call that the gate saw';
`
