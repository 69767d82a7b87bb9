import { LARGEST_RECORD } from '../input.ts'
import { type CellValue, readIsoDate, readNumber } from './cell-formats.ts'
import type { Sheet, Workbook } from './workbook.ts'
import { type Attributes, CellText, streamXml, type XmlHandler } from './xml.ts'

export interface SheetRow {
  /** The first row is 1. */
  line: number
  /** The cells that hold something, by column. Column A is 0. */
  cells: Map<number, CellValue>
  /** The characters in its cells. Past the limit for a record, further cells are not kept. */
  size: number
  /** The columns with a formula that no program has calculated yet. They are not among `cells`. */
  uncalculated: number[]
}

export const NO_SAVED_VALUE = 'it has a formula with no saved value; save the file in a spreadsheet program'

/** Excel's own limit. */
const MOST_COLUMNS = 16_384

/** Streams the rows of a sheet that hold something. */
export async function* readRows(
  workbook: Workbook,
  sheet: Sheet,
  reached?: (share: number) => void,
): AsyncGenerator<SheetRow> {
  const collector = new RowCollector(workbook.needsCalculating)
  for await (const _ of streamXml(workbook.zip.read(sheet.file, reached), collector)) {
    // A few bytes can refer to a long shared text, so values are looked up one row at a time.
    for (const stored of collector.rows.splice(0)) {
      const row = readValues(stored, workbook)
      if (row.cells.size > 0 || row.uncalculated.length > 0) yield row
    }
  }
}

interface StoredCell {
  column: number
  type: string | undefined
  style: number
  text: string
}

interface StoredRow {
  line: number
  cells: StoredCell[]
  size: number
  uncalculated: number[]
}

/** Gathers rows as a sheet's XML has them. A row or cell with no address follows the one before it. */
class RowCollector implements XmlHandler {
  readonly rows: StoredRow[] = []
  private row: StoredRow = { line: 0, cells: [], size: 0, uncalculated: [] }
  private readonly content = new CellText()
  private cell: Attributes = {}
  private column = -1
  private hasFormula = false

  constructor(private readonly needsCalculating: boolean) {}

  open(name: string, attributes: Attributes): void {
    this.content.open(name)
    if (name === 'f') this.hasFormula = true
    if (name === 'row') {
      this.row = { line: Number(attributes.r) || this.row.line + 1, cells: [], size: 0, uncalculated: [] }
      this.column = -1
    } else if (name === 'c') {
      this.cell = attributes
      this.column = attributes.r ? parseColumn(attributes.r) : this.column + 1
      this.hasFormula = false
    }
  }

  text(text: string): void {
    this.content.text(text)
  }

  close(name: string): void {
    this.content.close(name)
    if (name === 'row') this.rows.push(this.row)
    if (name !== 'c') return
    const { row, column, cell } = this
    if (Math.max(column, row.cells.length + row.uncalculated.length) >= MOST_COLUMNS)
      throw new Error(`row ${row.line} has over 16,384 columns`)
    const text = this.content.take()
    // XlsxWriter saves 0 in place of each result.
    const isUnsaved = text === '' ? cell.t !== 'str' || this.needsCalculating : text === '0' && this.needsCalculating
    if (this.hasFormula && isUnsaved) row.uncalculated.push(column)
    else if (text !== '' && row.size <= LARGEST_RECORD)
      row.cells.push({ column, type: cell.t, style: Number(cell.s ?? 0), text })
    row.size += text.length
  }
}

/** `A7` is in column 0, and `AA7` in column 26. */
function parseColumn(address: string): number {
  let column = 0
  for (let at = 0; address.charCodeAt(at) >= 65; at++) column = column * 26 + (address.charCodeAt(at) & 31)
  return column - 1
}

function readValues({ line, cells, uncalculated }: StoredRow, workbook: Workbook): SheetRow {
  const row: SheetRow = { line, cells: new Map(), size: 0, uncalculated }
  for (const stored of cells) {
    const cell = readValue(stored, workbook)
    if (cell.value === '') continue
    row.cells.set(stored.column, cell)
    row.size += typeof cell.value === 'string' ? cell.value.length : 1
    if (row.size > LARGEST_RECORD) break
  }
  return row
}

/** An error, such as `#N/A`, is its own text. */
function readValue({ type = 'n', style, text }: StoredCell, { texts, formats, startsIn1904 }: Workbook): CellValue {
  if (type === 's') return { value: texts.get(Number(text)) }
  if (type === 'n') return readNumber(text, formats[style], startsIn1904)
  if (type === 'd') return readIsoDate(text, formats[style])
  return { value: type === 'b' ? text === '1' || text === 'true' : text }
}
