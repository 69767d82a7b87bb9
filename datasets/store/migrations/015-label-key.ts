// A row whose item was corrected under another state, as with other `--fields`, has that state's key in `label_key`.
export const LABEL_KEYS = `
ALTER TABLE store.judgment ADD COLUMN label_key UUID;

CREATE OR REPLACE VIEW store.with_text AS
SELECT j.* REPLACE (coalesce(j.state, t.state) AS state, coalesce(j.unsent, t.unsent) AS unsent)
FROM store.judgment j LEFT JOIN (
  SELECT run_id, seq, state, unsent FROM store.judgment
  WHERE run_id IN (SELECT DISTINCT text_run FROM store.judgment WHERE text_run IS NOT NULL)
) t ON t.run_id = j.text_run AND t.seq = j.text_seq;

CREATE OR REPLACE VIEW store.corrected AS
SELECT j.* REPLACE (
  if(c.seq IS NULL, j.status, c.status) AS status, if(c.seq IS NULL, j.source, c.source) AS source,
  if(c.seq IS NULL, j.verdict, c.verdict) AS verdict, if(c.seq IS NULL, j.reason, c.reason) AS reason,
  if(c.seq IS NULL, j.error, c.error) AS error, if(c.seq IS NULL, j.signals, c.signals) AS signals,
  if(c.seq IS NULL, j.escalated, c.escalated) AS escalated, if(c.seq IS NULL, j.doubt, c.doubt) AS doubt
), c.person
FROM store.judgment j LEFT JOIN store.correction c USING (run_id, seq);
`
