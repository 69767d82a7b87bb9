import type { Entry } from '../../stages/item/entry.ts'
import type { Judgment } from '../../stages/item/judgment.ts'
import { countNoun } from '../../util/terminal.ts'
import type { Chunks } from '../../util/whole-file.ts'
import { settleType } from './column-types.ts'
import { appendColumns, type JudgmentColumn, listJudgmentColumns } from './columns.ts'
import type { ExportedRun } from './exported-run.ts'
import { type OutputFormat, TABLE_WRITERS, writeDelimited } from './formats.ts'
import type { KeptFiles } from './kept-files.ts'
import { type KeptRow, KeptRows } from './kept-rows.ts'
import type { TableWriter } from './results.ts'
import type { Table, TypedColumn } from './table.ts'
import { CHUNK_CHARACTERS } from './values.ts'

/** Goes before the name of an appended column when the input has a column of that name. */
export const CLASH_PREFIX = 'bouncer_'

/** Past this many, the input's names are data, such as the keys of a dictionary, and a table of them would be nearly all gaps. */
const MAX_COLUMNS = 20_000
const CHUNK_ROWS = 2048
export const UNREAD_COLUMN: TypedColumn = { name: 'unread_text', type: 'VARCHAR' }

/** Writes the input's own table with the answers appended, for `--keep-columns`. It reads nothing from the store. */
export class KeptTable implements TableWriter {
  private answerColumns: JudgmentColumn[] | undefined
  private readonly rows: KeptRows

  constructor(
    private readonly run: ExportedRun,
    private readonly format: OutputFormat,
    private readonly files: KeptFiles,
  ) {
    this.rows = new KeptRows(run.scratch)
  }

  /** They depend on whether there are corrections, which is known only once the run has started. */
  private listAnswerColumns(): JudgmentColumn[] {
    this.answerColumns ??= listJudgmentColumns(this.run.set, this.run)
    return this.answerColumns
  }

  addEntry(entry: Entry, seq: number): void {
    this.rows.addEntry(entry, seq)
  }

  add(row: Judgment): void {
    this.rows.addAnswers(row, this.listAnswerColumns())
  }

  async *chunks(): Chunks {
    const { format } = this
    if (this.rows.columns.byName.size > MAX_COLUMNS)
      throw new Error(`the input has over ${countNoun(MAX_COLUMNS, 'column')}, which is the limit for --keep-columns`)
    if (format === 'parquet' || format === 'arrow') {
      const { writeKeptColumnar } = await import('./kept-columnar.ts')
      const kept = { rows: this.rows, files: this.files, warn: this.run.warn, isPiped: this.run.isPiped }
      yield* writeKeptColumnar({ ...kept, buildTable: (copied) => this.buildTable(copied) }, format)
    } else if (format === 'csv' || format === 'tsv') yield* this.writeText(format)
    else yield* TABLE_WRITERS[format](this.buildTable())
    this.rows.close()
  }

  private async *writeText(format: 'csv' | 'tsv'): Chunks {
    let marked = 0
    const delimiter = format === 'csv' ? ',' : '\t'
    yield* writeDelimited(this.buildTable(), delimiter, { sparesPhoneNumbers: true, onMarked: () => marked++ })
    if (marked === 0) return
    this.run.warn?.(
      `a ' was put before ${countNoun(marked, 'cell')} that a spreadsheet would run as a formula; ` +
        '.xlsx, .parquet and .jsonl keep such text as it is',
    )
  }

  /** The table leaves out the `copied` columns, which the caller takes from the input's files. */
  private buildTable(copied: string[] = []): Table {
    const { rows } = this
    const isCopied = new Set(copied)
    // A file's own columns are met first. The Parquet reader renames one that differs from another only in letter case.
    const own = [...rows.columns.byName.values()].slice(isCopied.size).filter(({ name }) => !isCopied.has(name))
    const taken = [...copied.map((name) => ({ name, type: undefined })), ...own].map((column) => ({
      ...column,
      type: settleType(column.type),
    }))
    const added = [...this.listAnswerColumns(), ...(rows.hasUnread ? [UNREAD_COLUMN] : [])]
    const columns = appendColumns<TypedColumn>(taken, added, CLASH_PREFIX).slice(copied.length)

    function toCells({ cells, answers, unread }: KeptRow): unknown[] {
      const values = new Map(cells)
      return [...own.map(({ index }) => values.get(index)), ...answers, ...(rows.hasUnread ? [unread] : [])]
    }
    function* chunks(): Generator<unknown[][]> {
      let chunk: unknown[][] = []
      let weight = 0
      for (const row of rows.read()) {
        chunk.push(toCells(row))
        weight += row.weight + 8 * columns.length
        if (weight < CHUNK_CHARACTERS && chunk.length < CHUNK_ROWS) continue
        yield chunk
        chunk = []
        weight = 0
      }
      if (chunk.length > 0) yield chunk
    }
    return { columns, chunks: chunks() }
  }
}
