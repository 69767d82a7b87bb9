import { join } from 'node:path'
import type { DuckDBConnection } from '@duckdb/node-api'
import type { Entry } from '../../stages/item/entry.ts'
import type { Judgment } from '../../stages/item/judgment.ts'
import { unwrapFixture } from '../../stages/read.ts'
import { makeUniqueName } from '../../util/owner.ts'
import type { Chunks } from '../../util/whole-file.ts'
import { correctedSql } from '../store/corrections.ts'
import { CORRECTED_ANSWERS } from '../store/final-answers.ts'
import { toWellFormedJson } from '../store/journal.ts'
import { identifier, literal } from '../store/sql.ts'
import { judgmentsWithTextSql } from '../store/texts.ts'
import { isFloatType } from './column-types.ts'
import { appendColumns, listJudgmentColumns } from './columns.ts'
import type { ExportedRun } from './exported-run.ts'
import { type OutputFormat, TABLE_WRITERS, writeQuery } from './formats.ts'
import { InputColumns } from './input-columns.ts'
import { createLogFormatter } from './log.ts'
import { OrderedLines } from './ordered-lines.ts'
import { listOriginalCells } from './original-row.ts'
import { castStoredText, listStoredFields } from './stored-fields.ts'
import { queryTable, type TypedColumn } from './table.ts'
import { spellAsFraction } from './values.ts'

/** More names than this get no column of their own, so their types need not be known. */
const MAX_MET = 4000

interface RowTaker {
  /** Takes each entry as it enters the run. */
  addEntry?(entry: Entry, seq: number): void
  /** Takes each row as it finishes. */
  add?(row: Judgment): void
}

export interface TableWriter extends RowTaker {
  chunks(db: DuckDBConnection): Chunks
}

/** It needs no database, so its file can be written while the run's last rows are folded. */
interface LogWriter extends RowTaker {
  lines(): Chunks
}

/** Gives a run's results at its end, in input order. */
export type ResultWriter = TableWriter | LogWriter

/** JSONL holds log lines, which are far quicker to make from rows in memory. Other formats query the store for a table. */
export function createResultWriter(run: ExportedRun, format: OutputFormat): ResultWriter {
  const { policy, set, backend, scratch, hasReasoner } = run
  if (format !== 'jsonl') {
    const met = new InputColumns()
    return {
      addEntry(entry) {
        // A fixture's own fields are inside its `item`, and the wrapper says nothing of their types.
        if (entry.kind === 'record' && unwrapFixture(entry.fields).wrapper) return
        for (const cell of listOriginalCells(entry))
          if (met.byName.size < MAX_MET || met.byName.has(cell.name)) met.add(cell)
      },
      chunks: (db) => writeTable(db, run, run.set.storeState ? listStoredFields(run, met) : [], format),
    }
  }
  const line = createLogFormatter(policy, set, backend, run.id, { hasReasoner })
  const lines = new OrderedLines(join(scratch, makeUniqueName('results')))
  return {
    add: (row) => lines.add(row.seq, line(row)),
    *lines() {
      yield* lines.chunks()
      lines.close()
    },
  }
}

type TabledRun = Omit<ExportedRun, 'policy' | 'backend'>

export async function* writeTable(
  db: DuckDBConnection,
  run: TabledRun,
  fields: TypedColumn[],
  format: OutputFormat,
): Chunks {
  const queries = buildTableQueries(run, fields, format)
  if (format === 'parquet' || format === 'arrow') return yield* writeQuery(db, queries, format, run.scratch)
  const { columns, chunks } = await queryTable(db, queries)
  const first = listJudgmentColumns(run.set, run).length
  const floats = fields.flatMap(({ type }, at) => (isFloatType(type) ? [first + at] : []))
  async function* spellFloats(): AsyncGenerator<unknown[][]> {
    for await (const rows of chunks) {
      for (const row of rows) for (const at of floats) row[at] = spellAsFraction(row[at])
      yield rows
    }
  }
  yield* TABLE_WRITERS[format]({ columns, chunks: spellFloats() })
}

/** One JSON object with the fields that have no column of their own. In a merge patch, null removes a key. */
function buildOtherFieldsColumn(named: string[]): { name: string; type: 'VARCHAR'; sql: string } {
  const removed = literal(toWellFormedJson(Object.fromEntries(named.map((name) => [name, null]))))
  const sent = "coalesce(CASE WHEN NOT truncated THEN state END, '{}')"
  const sql = `nullif(json_merge_patch(${sent}, coalesce(unsent, '{}'), ${removed})::VARCHAR, '{}')`
  return { name: 'other_fields', type: 'VARCHAR', sql }
}

/** Selects each item with its answers and own fields, in several queries: one sort of all the text would not fit in memory. */
function buildTableQueries(run: TabledRun, fields: TypedColumn[], format: OutputFormat): string[] {
  const { id, set, columns: tally } = run
  const { stretches, taken } = run.intake
  const own = fields.map(({ name, type }, index) => ({
    name,
    type,
    sql: castStoredText(`coalesce(kept[${index + 1}], sent[${index + 1}])`, type, format),
  }))
  if (set.storeState && tally.hasOtherFields) own.push(buildOtherFieldsColumn([...tally.fields.keys()]))
  const columns = appendColumns<TypedColumn & { sql: string }>(listJudgmentColumns(set, run), own, 'item_')
  const pointers = fields.map(({ name }) => literal(`/${name.replaceAll('~', '~0').replaceAll('/', '~1')}`))
  const extract = (json: string): string => `json_extract_string(${json}, [${pointers.join(', ')}]::VARCHAR[])`
  // The sort comes before the columns are made, since DuckDB takes minutes to plan one over thousands of expressions.
  return [...stretches, taken].map(
    (end, at) => `
      SELECT ${columns.map(({ name, sql }) => `${sql} AS ${identifier(name)}`).join(', ')}
      FROM (
        SELECT *, ${CORRECTED_ANSWERS} AS finals, ${extract('unsent')} AS kept, ${extract('CASE WHEN NOT truncated THEN state END')} AS sent
        FROM ${correctedSql(judgmentsWithTextSql(`run_id = ${literal(id)} AND seq > ${stretches[at - 1] ?? 0} AND seq <= ${end}`))}
        ORDER BY seq
      ) j`,
  )
}
