// Facts, and views over the lines that the hooks beside the gate and `ready` log.
const lines = (event: string, shape: Record<string, unknown>): string =>
  `SELECT unnest(json_transform(line, '${JSON.stringify({ ts: 'TIMESTAMP', ...shape })}')), line
   FROM store.hook_line WHERE json_extract_string(line, '$.event') = '${event}'`

const texts = (names: string): Record<string, string> =>
  Object.fromEntries(names.split(' ').map((name) => [name, 'VARCHAR']))
const error = texts('kind message')
const numbers = 'MAP(VARCHAR, DOUBLE)'
const words = 'MAP(VARCHAR, VARCHAR)'

export const CHECKS = `
ALTER TABLE store.judgment ADD COLUMN facts MAP(VARCHAR, VARCHAR);

CREATE OR REPLACE VIEW store.with_text AS
SELECT j.* REPLACE (coalesce(j.state, t.state) AS state, coalesce(j.unsent, t.unsent) AS unsent)
FROM store.judgment j LEFT JOIN (
  SELECT run_id, seq, state, unsent FROM store.judgment
  WHERE run_id IN (SELECT DISTINCT text_run FROM store.judgment WHERE text_run IS NOT NULL)
) t ON t.run_id = j.text_run AND t.seq = j.text_seq;

CREATE VIEW facts AS
SELECT run_id, seq, item, unnest(map_keys(facts)) AS fact, unnest(map_values(facts)) AS value FROM store.judgment;

CREATE VIEW checks AS
SELECT * REPLACE (error.message AS error), error.kind AS error_kind FROM (${lines('check', {
  ...texts(
    'hook hook_event set mode status because verdict emitted session_id tool_use_id tool cwd backend model state',
  ),
  findings: [{ ...texts('verdict question because'), p: 'DOUBLE' }],
  dropped: ['VARCHAR'],
  ...{ answers: numbers, choices: words, scores: numbers, facts: words, error },
  ...{ input_tokens: 'BIGINT', latency_ms: 'BIGINT', backend_ms: 'BIGINT', deferred: 'BOOLEAN' },
})});

CREATE VIEW stops AS
SELECT * REPLACE (error.message AS error), error.kind AS error_kind FROM (${lines('stop', {
  ...texts('session_id prompt_id transcript_path cwd would decided_by skipped backend model state'),
  ...{ stop_hook_active: 'BOOLEAN', answers: numbers, error, latency_ms: 'BIGINT' },
})});

CREATE VIEW pushes AS ${lines('ready', {
  ...texts('repo branch base head verdict backend model error'),
  holds: [{ ...texts('where question'), p: 'DOUBLE' }],
  ...{ enforce: 'BOOLEAN', unchecked: 'BIGINT', run_ids: ['VARCHAR'] },
})};

COMMENT ON VIEW facts IS 'a fact about an item in a run';
COMMENT ON VIEW checks IS 'a set that supervision or the intent gate asked, or skipped';
COMMENT ON VIEW stops IS 'a stop that was watched';
COMMENT ON VIEW pushes IS 'a branch that "ready" looked at';
`
