import type { DuckDBConnection } from '@duckdb/node-api'
import type { Run } from '../run.ts'
import { identifier, literal } from '../store/sql.ts'
import { append, type JudgmentColumn, judgmentColumns } from './columns.ts'
import { type Format, WRITERS } from './formats.ts'
import { logLine } from './log.ts'
import { storedJudgments } from './stored.ts'
import type { Chunks } from './whole-file.ts'

/** A run's results in input order: log lines for JSONL, else a row per item with its answers and its own fields. */
export async function* results(db: DuckDBConnection, run: Run, format: Format): Chunks {
  const { policy, set, backend, store, cascade } = run.options
  if (format !== 'jsonl') return yield* WRITERS[format](db, tableQuery(run), store.scratch)
  const line = logLine(policy, set, backend.name, run.id, !!cascade)
  for await (const rows of storedJudgments(db, run.id))
    yield rows.map((row) => `${JSON.stringify(line(row))}\n`).join('')
}

function tableQuery({ id, tally, options: { set, cascade } }: Run): string {
  const fields = set.storeState ? [...tally.fields] : []
  const own = fields.map(([name, type = 'VARCHAR'], index) => ({
    name,
    type,
    sql: `TRY_CAST(coalesce(kept[${index + 1}], sent[${index + 1}]) AS ${type})`,
  }))
  const columns = append<(typeof own)[number] | JudgmentColumn>(judgmentColumns(set, !!cascade), own, 'item_')
  const pointers = fields.map(([name]) => literal(`/${name.replaceAll('~', '~0').replaceAll('/', '~1')}`))
  const extract = (json: string): string => `json_extract_string(${json}, [${pointers.join(', ')}]::VARCHAR[])`
  return `
    SELECT ${columns.map(({ name, sql }) => `${sql} AS ${identifier(name)}`).join(', ')}
    FROM (
      SELECT *, ${extract('unsent')} AS kept, ${extract('CASE WHEN NOT truncated THEN state END')} AS sent
      FROM store.judgment WHERE run_id = ${literal(id)}
    ) j ORDER BY j.seq`
}
