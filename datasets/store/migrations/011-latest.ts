// A run with no judge that stops early writes a row for every item. Those with no answer must not hide an earlier verdict.
export const LATEST = `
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
  FROM store.judgment JOIN numbered USING (run_id) GROUP BY series, item
) ON newest = turn * 1099511627776 + seq;

COMMENT ON VIEW latest IS 'an item in a job, as its newest run judged it';
`
