import type { Original } from '../../stages/item/original.ts'
import { countUsedCells } from './csv-cells.ts'
import type { CsvRow } from './csv-rows.ts'

interface CsvTable {
  names: string[]
  headings?: string[]
}

/** A row as its file had it. Of a row with too many cells, those past the last column are its unread text. */
export function describeCsvRow(row: CsvRow, { names, headings }: CsvTable, delimiter: string | undefined): Original {
  const columns = names.map((name, at) => ({ name, heading: headings?.[at] }))
  if (row.fault !== undefined) return { columns, unread: row.text }
  const lineBreaks = row.lineBreaks?.values()
  const written = lineBreaks
    ? row.cells.map((cell) => cell.replace(/\n/g, () => lineBreaks.next().value as string))
    : row.cells
  const surplus = written.slice(names.length, countUsedCells(written))
  const cells = names.map((_, at) => written[at] ?? '')
  return { columns, cells, unread: surplus.length > 0 ? surplus.join(delimiter) : undefined }
}
