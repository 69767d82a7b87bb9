import type { DuckDBConnection } from '@duckdb/node-api'
import { formatValue, streamRows } from '../datasets/export/values.ts'
import { formatCount } from '../util/terminal.ts'
import { escapeForTerminal } from '../util/terminal-escape.ts'
import { renderTable } from './table.ts'

const MOST_ROWS = 1000
const NARROWEST_CELL = 24
const PAGE_WIDTH = 240

/** A query's result as a table for people. Other formats give every row, uncut. */
export async function renderQuery(db: DuckDBConnection, query: string): Promise<string> {
  const result = await db.stream(query)
  const head = result.columnNames()
  const rows: unknown[][] = []
  for await (const chunk of streamRows(result)) if (rows.push(...chunk) > MOST_ROWS) break
  result.closeSync()
  const shown = rows
    .slice(0, MOST_ROWS)
    .map((row) => row.map((value) => (value && typeof value === 'object' ? formatValue(value) : value)))
  const drawn = renderTable(head, shown, Math.max(NARROWEST_CELL, Math.floor(PAGE_WIDTH / Math.min(head.length, 4))))
  return rows.length > MOST_ROWS
    ? `${drawn}\nThe first ${formatCount(MOST_ROWS)} rows; --format csv gives them all.`
    : drawn
}

export const VIEWS_QUERY = `
  SELECT view_name AS view, comment AS "one row per" FROM duckdb_views()
  WHERE database_name = 'bouncer' AND schema_name = 'main' AND NOT internal ORDER BY view_name`

const RECENT_RUNS_QUERY = `
  SELECT run_id, command, "set", backend, status, (summary->>'items')::BIGINT AS items, (summary->>'judged')::BIGINT AS judged
  FROM runs ORDER BY started_at DESC LIMIT 5`

const EXAMPLES = [
  'DESCRIBE judgments',
  'SELECT verdict, count(*) FROM latest GROUP BY ALL',
  'SELECT item, question, p FROM answers WHERE run_id = (SELECT max(run_id) FROM runs) ORDER BY p DESC LIMIT 20',
  "SELECT item, place, error FROM latest WHERE status IN ('failed', 'incomplete')",
  'SELECT question, rule, count(*) FROM escalations GROUP BY ALL',
]

/** Lists the store's views, its recent runs and some example queries. */
export async function renderOverview(db: DuckDBConnection, path: string): Promise<string> {
  return [
    `Views in ${escapeForTerminal(path)}`,
    await renderQuery(db, VIEWS_QUERY),
    '\nRecent runs',
    await renderQuery(db, RECENT_RUNS_QUERY),
    '\nTry',
    ...EXAMPLES.map((query) => `  bouncer sql "${query}"`),
  ].join('\n')
}
