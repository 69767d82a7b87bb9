import { join } from 'node:path'
import type { DuckDBConnection } from '@duckdb/node-api'
import type { Judgment } from '../../stages/item/judgment.ts'
import { makeUniqueName } from '../../util/owner.ts'
import type { Chunks } from '../../util/whole-file.ts'
import { toWellFormedJson } from '../store/journal.ts'
import { identifier, literal } from '../store/sql.ts'
import { judgmentsWithTextSql } from '../store/texts.ts'
import { appendColumns, type JudgmentColumn, listJudgmentColumns } from './columns.ts'
import type { ExportedRun } from './exported-run.ts'
import { type OutputFormat, WRITERS } from './formats.ts'
import { createLogFormatter } from './log.ts'
import { OrderedLines } from './ordered-lines.ts'

/** Writes a run's results in input order. Call `add` with each row as it finishes, and `chunks` at the end. */
export interface ResultWriter {
  add(row: Judgment): void
  chunks(db: DuckDBConnection): Chunks
}

/** JSONL holds log lines, which are far quicker to make from rows in memory. Other formats query the store for a table. */
export function createResultWriter(run: ExportedRun, format: OutputFormat): ResultWriter {
  const { policy, set, backend, scratch, hasReasoner } = run
  if (format !== 'jsonl') return { add: () => {}, chunks: (db) => WRITERS[format](db, buildTableQueries(run), scratch) }
  const line = createLogFormatter(policy, set, backend, run.id, { hasReasoner })
  const lines = new OrderedLines(join(scratch, makeUniqueName('results')))
  return {
    add: (row) => lines.add(row.seq, `${toWellFormedJson(line(row))}\n`),
    *chunks() {
      yield* lines.chunks()
      lines.close()
    },
  }
}

/** One JSON object with the fields that have no column of their own. In a merge patch, null removes a key. */
function buildOtherFieldsColumn(named: string[]): { name: string; type: 'VARCHAR'; sql: string } {
  const removed = literal(toWellFormedJson(Object.fromEntries(named.map((name) => [name, null]))))
  const sent = "coalesce(CASE WHEN NOT truncated THEN state END, '{}')"
  const sql = `nullif(json_merge_patch(${sent}, coalesce(unsent, '{}'), ${removed})::VARCHAR, '{}')`
  return { name: 'other_fields', type: 'VARCHAR', sql }
}

/** Selects each item with its answers and own fields, in several queries: one sort of all the text would not fit in memory. */
function buildTableQueries({
  id,
  set,
  hasReasoner,
  columns: tally,
  intake: { stretches, taken },
}: ExportedRun): string[] {
  const fields = set.storeState ? [...tally.fields] : []
  const own = fields.map(([name, type = 'VARCHAR'], index) => ({
    name,
    type,
    sql: `TRY_CAST(coalesce(kept[${index + 1}], sent[${index + 1}]) AS ${type})`,
  }))
  if (set.storeState && tally.hasOtherFields) own.push(buildOtherFieldsColumn([...tally.fields.keys()]))
  const columns = appendColumns<(typeof own)[number] | JudgmentColumn>(
    listJudgmentColumns(set, { hasReasoner }),
    own,
    'item_',
  )
  const pointers = fields.map(([name]) => literal(`/${name.replaceAll('~', '~0').replaceAll('/', '~1')}`))
  const extract = (json: string): string => `json_extract_string(${json}, [${pointers.join(', ')}]::VARCHAR[])`
  // The sort comes before the columns are made, since DuckDB takes minutes to plan one over thousands of expressions.
  return [...stretches, taken].map(
    (end, at) => `
      SELECT ${columns.map(({ name, sql }) => `${sql} AS ${identifier(name)}`).join(', ')}
      FROM (
        SELECT *, ${extract('unsent')} AS kept, ${extract('CASE WHEN NOT truncated THEN state END')} AS sent
        FROM ${judgmentsWithTextSql(`run_id = ${literal(id)} AND seq > ${stretches[at - 1] ?? 0} AND seq <= ${end}`)}
        ORDER BY seq
      ) j`,
  )
}
