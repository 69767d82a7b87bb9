// Writes rows as they come, for a pipe. A file is written once every row, and so every column's type, is known.

import type { Entry } from '../../stages/item/entry.ts'
import type { Judgment } from '../../stages/item/judgment.ts'
import type { Fields } from '../../util/fields.ts'
import type { Chunks } from '../../util/whole-file.ts'
import { peek } from '../sources/input.ts'
import { toWellFormedJson } from '../store/journal.ts'
import { appendColumns, listJudgmentColumns } from './columns.ts'
import type { ExportedRun } from './exported-run.ts'
import { type OutputFormat, TABLE_WRITERS } from './formats.ts'
import { CLASH_PREFIX, UNREAD_COLUMN } from './kept-table.ts'
import { createLogFormatter } from './log.ts'
import { formatCellsAsJson, listOriginalCells } from './original-row.ts'
import type { Table, TypedColumn } from './table.ts'

/** Rows in input order. `kept` is the item's entry, for `--keep-columns`. */
type Batches = AsyncIterable<{ row: Judgment; kept: Entry | undefined }[]>
export type RowStream = (run: ExportedRun, batches: Batches) => Chunks

/** Broken records at the start have no fields to name the columns by, so up to this many wait for a good one. */
const MOST_HELD = 1000

/** Gives nothing for an output that has to wait for the last row. */
export function chooseRowStream(
  format: OutputFormat,
  { keepsColumns }: { keepsColumns: boolean },
): RowStream | undefined {
  if (format === 'jsonl') return keepsColumns ? streamKeptRecords : streamLogLines
  if (keepsColumns || format === 'parquet' || format === 'xlsx') return undefined
  return async function* (run, batches) {
    const table = await openTable(run, batches, { isTyped: format === 'arrow' })
    if (format !== 'arrow') return yield* TABLE_WRITERS[format](table)
    const { toRecordBatch, toRecordBatches, writeArrowStream } = await import('./arrow.ts')
    yield* writeArrowStream(toRecordBatch(table.columns, []).schema, toRecordBatches(table))
  }
}

async function* streamLogLines(run: ExportedRun, batches: Batches): Chunks {
  const toLine = createLogFormatter(run.policy, run.set, run.backend, run.id, run)
  for await (const rows of batches) yield rows.map(({ row }) => toLine(row)).join('')
}

/** Each record with its answers appended. An answer that was once renamed for a clash keeps that name. */
async function* streamKeptRecords(run: ExportedRun, batches: Batches): Chunks {
  // The columns are known once the run has started.
  const [, all] = await peek(batches, (seen) => seen.length > 0)
  const answers = listJudgmentColumns(run.set, run)
  let added: TypedColumn[] = [...answers, UNREAD_COLUMN]

  function formatRecord(row: Judgment, entry: Entry): string {
    const cells = listOriginalCells(entry)
    const own = cells.filter(({ isUnread }) => !isUnread)
    const taken = own.map(({ name }): TypedColumn => ({ name, type: 'VARCHAR' }))
    added = appendColumns(taken, added, CLASH_PREFIX).slice(own.length)
    const values = [...answers.map((column) => column.of(row) ?? null), cells.find(({ isUnread }) => isUnread)?.value]
    return `${formatCellsAsJson([...own, ...added.map(({ name }, at) => ({ name, value: values[at] }))])}\n`
  }
  for await (const rows of all) yield rows.map(({ row, kept }) => formatRecord(row, kept as Entry)).join('')
}

/**
 * Waits for the first rows, which fix the columns. A field that is met later, or a value that its column's type cannot
 * hold, goes into `other_fields`.
 */
async function openTable(run: ExportedRun, batches: Batches, { isTyped }: { isTyped: boolean }): Promise<Table> {
  const { fields } = run.columns
  const isEnough = (seen: unknown[][]): boolean =>
    seen.length > 0 && (fields.size > 0 || seen.flat().length >= MOST_HELD)
  const [, all] = await peek(batches, isEnough)
  const answers = listJudgmentColumns(run.set, run)
  // A column of whole numbers may yet get a fraction.
  const own = [...fields].map(([name, type = 'VARCHAR']) => ({
    name,
    type: isTyped ? type.replace('BIGINT', 'DOUBLE') : 'VARCHAR',
  }))
  const { storeState } = run.set

  function listOwnCells({ state, truncated, unsent }: Judgment): unknown[] {
    const sent: Fields = state && !truncated ? JSON.parse(state) : {}
    const left = new Map(Object.entries({ ...sent, ...unsent }))
    const cells = own.map(({ name, type }) => {
      const value = left.get(name) ?? null
      const fits = value === null || type === 'VARCHAR' || typeof value === (type === 'DOUBLE' ? 'number' : 'boolean')
      if (fits) left.delete(name)
      return fits ? value : null
    })
    return [...cells, left.size > 0 ? toWellFormedJson(Object.fromEntries(left)) : null]
  }

  async function* chunks(): AsyncGenerator<unknown[][]> {
    for await (const rows of all)
      yield rows.map(({ row }) => [
        ...answers.map((column) => column.of(row) ?? null),
        ...(storeState ? listOwnCells(row) : []),
      ])
  }
  const added = storeState ? [...own, { name: 'other_fields', type: 'VARCHAR' }] : []
  return { columns: appendColumns<TypedColumn>(answers, added, 'item_'), chunks: chunks() }
}
