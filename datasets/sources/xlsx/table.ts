import { nameColumns } from '../csv.ts'
import { addQuestionParts, findHeader, findSubheaders, type Header, type SampledRow } from '../csv-header.ts'
import type { ReaderOptions } from '../input.ts'
import type { SheetRow } from './rows.ts'

export interface SheetTable {
  /** Absent for a table with no header. */
  header?: SheetRow
  /** The last row that is part of a title or of the header. */
  lastHeaderLine: number
  /** Whether the header was a guess, or has something above it that is not judged. */
  needsWarning: boolean
  /** The columns that every record has. Any other is a field only where it holds something. */
  columns: Set<number>
  /** The table's columns from left to right, with the blank ones between them. */
  layout: number[]
  /** The header's cells as they were typed. */
  headings?: string[]
  nameColumn(column: number): string
}

/** Finds the header and the columns in a sheet's first rows, as for a CSV. Throws when the header is in doubt. */
export function findTable(sample: SheetRow[], options: ReaderOptions): SheetTable {
  const rows = toTextRows(sample)
  const found = chooseHeader(rows, sample, options)
  if (found?.doubt) throw new Error(found.doubt)
  const line = found?.row.line ?? 0
  const header = sample.find((row) => row.line === line)
  const subheaders = found
    ? findSubheaders(
        rows.filter((row) => row.line > line),
        found.row,
      )
    : []
  const columns = listColumns(sample.filter((row) => row.line >= line))
  const width = (columns.at(-1) ?? 0) + 1
  const listCells = (row?: SheetRow): string[] =>
    Array.from({ length: width }, (_, at) => String(row?.cells.get(at)?.value ?? ''))
  const parts = sample.find((row) => row.line === subheaders[0])
  const headings = addQuestionParts(listCells(header), listCells(parts))
  const names = nameColumns(headings)
  const lastNamed = header ? Math.max(...header.cells.keys(), ...(parts?.cells.keys() ?? [])) : width
  return {
    header,
    lastHeaderLine: Math.max(line, ...subheaders),
    needsWarning: header !== undefined && !options.headerRow && (found?.kind === 'unknown' || header !== sample[0]),
    columns: new Set(columns.filter((column) => column <= lastNamed)),
    layout: [...headings.keys()].filter((at) => columns.includes(at) || (at > (columns[0] ?? 0) && at < lastNamed)),
    headings: header && headings,
    nameColumn: (column) => names[column] ?? `column_${column + 1}`,
  }
}

function chooseHeader(rows: SampledRow[], [first]: SheetRow[], options: ReaderOptions): Header | undefined {
  if (options.header === false || !first) return undefined
  if (options.headerRow) return { row: { line: first.line, cells: [] }, kind: 'names' }
  return findHeader(rows, options.columns?.map((name) => name.toLowerCase()) ?? [])
}

/** The rows as a CSV of the table would have them, without the empty columns around it or a title that stands there. */
function toTextRows(sample: SheetRow[]): SampledRow[] {
  const wide = sample.filter(({ cells }) => cells.size > 1)
  const columns = listColumns(wide.length > 1 ? wide : sample)
  return sample
    .map(({ line, cells }) => ({ line, cells: columns.map((column) => String(cells.get(column)?.value ?? '')) }))
    .filter(({ cells }) => cells.some((cell) => cell.trim() !== ''))
}

function listColumns(rows: SheetRow[]): number[] {
  return [...new Set(rows.flatMap(({ cells }) => [...cells.keys()]))].sort((a, b) => a - b)
}
