import { join } from 'node:path'
import type { DuckDBConnection } from '@duckdb/node-api'
import type { Judgment } from '../../stages/item/judgment.ts'
import { makeUniqueName } from '../../util/owner.ts'
import type { Chunks } from '../../util/whole-file.ts'
import { toJson } from '../store/journal.ts'
import { identifier, literal } from '../store/sql.ts'
import { withText } from '../store/texts.ts'
import { append, type JudgmentColumn, judgmentColumns } from './columns.ts'
import type { ExportedRun } from './exported-run.ts'
import { type Format, WRITERS } from './formats.ts'
import { logLine } from './log.ts'
import { OrderedLines } from './ordered-lines.ts'

/** A run's results in input order. Each row is given to `add` as it finishes. */
export interface Results {
  add(row: Judgment): void
  chunks(db: DuckDBConnection): Chunks
}

/** Log lines for JSONL, which are far quicker to make from rows at hand than from the store. Else a table. */
export function results(run: ExportedRun, format: Format): Results {
  const { policy, set, backend, scratch, hasReasoner } = run
  if (format !== 'jsonl') return { add: () => {}, chunks: (db) => WRITERS[format](db, tableQueries(run), scratch) }
  const line = logLine(policy, set, backend, run.id, hasReasoner)
  const lines = new OrderedLines(join(scratch, makeUniqueName('results')))
  return {
    add: (row) => lines.add(row.seq, `${toJson(line(row))}\n`),
    *chunks() {
      yield* lines.chunks()
      lines.close()
    },
  }
}

/** One JSON object with the fields that have no column of their own. In a merge patch, null removes a key. */
function otherFieldsColumn(named: string[]): { name: string; type: 'VARCHAR'; sql: string } {
  const removed = literal(toJson(Object.fromEntries(named.map((name) => [name, null]))))
  const sent = "coalesce(CASE WHEN NOT truncated THEN state END, '{}')"
  const sql = `nullif(json_merge_patch(${sent}, coalesce(unsent, '{}'), ${removed})::VARCHAR, '{}')`
  return { name: 'other_fields', type: 'VARCHAR', sql }
}

/** A row per item, with its answers and its own fields. One sort of all the text would not fit in memory. */
function tableQueries({ id, set, hasReasoner, columns: tally, intake: { stretches, taken } }: ExportedRun): string[] {
  const fields = set.storeState ? [...tally.fields] : []
  const own = fields.map(([name, type = 'VARCHAR'], index) => ({
    name,
    type,
    sql: `TRY_CAST(coalesce(kept[${index + 1}], sent[${index + 1}]) AS ${type})`,
  }))
  if (set.storeState && tally.hasOtherFields) own.push(otherFieldsColumn([...tally.fields.keys()]))
  const columns = append<(typeof own)[number] | JudgmentColumn>(judgmentColumns(set, hasReasoner), own, 'item_')
  const pointers = fields.map(([name]) => literal(`/${name.replaceAll('~', '~0').replaceAll('/', '~1')}`))
  const extract = (json: string): string => `json_extract_string(${json}, [${pointers.join(', ')}]::VARCHAR[])`
  // The sort comes before the columns are made, since DuckDB takes minutes to plan one over thousands of expressions.
  return [...stretches, taken].map(
    (end, at) => `
      SELECT ${columns.map(({ name, sql }) => `${sql} AS ${identifier(name)}`).join(', ')}
      FROM (
        SELECT *, ${extract('unsent')} AS kept, ${extract('CASE WHEN NOT truncated THEN state END')} AS sent
        FROM ${withText(`run_id = ${literal(id)} AND seq > ${stretches[at - 1] ?? 0} AND seq <= ${end}`)}
        ORDER BY seq
      ) j`,
  )
}
