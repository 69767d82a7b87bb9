import type { Entry, Skip, StoredNumber } from '../../../stages/item/entry.ts'
import type { Original } from '../../../stages/item/original.ts'
import { type Fields, setField } from '../../../util/fields.ts'
import { findTimeType } from '../../export/times.ts'
import { type InputFile, LARGEST_RECORD, peek, type ReaderOptions, readAsRegularFile, TOO_LARGE } from '../input.ts'
import { checkOfficeFile } from '../packed/office.ts'
import { chooseSheet, listNames } from './choose-sheet.ts'
import { NO_SAVED_VALUE, readRows, type SheetRow } from './rows.ts'
import { findTable, type SheetTable } from './table.ts'
import { readWorkbook, type Workbook } from './workbook.ts'

const SAMPLE_ROWS = 200
/** Very wide rows end the sample early. */
const SAMPLE_CELLS = 100_000
const BLANK_ROW: SheetRow = { line: 0, cells: new Map(), size: 0, uncalculated: [] }

/** Streams the records of one sheet of a workbook. */
export function readXlsx(input: InputFile, options: ReaderOptions): AsyncIterable<Entry | Skip> {
  checkOfficeFile(input.head, 'xlsx')
  return readAsRegularFile(input, (path) => readWorkbook(path, (workbook) => readSheet(workbook, input, options)))
}

async function* readSheet(workbook: Workbook, input: InputFile, options: ReaderOptions): AsyncGenerator<Entry | Skip> {
  const { sheet, others } = await chooseSheet(workbook, options.sheet)
  if (!sheet) return
  const warn = (message: string): void => options.warn?.(`${input.name}: ${message}`)
  const [sample, rows] = await peek(keepFilled(readRows(workbook, sheet, input.reached), options), isEnough)
  const table = findTable(sample, options)
  if (table.needsWarning) {
    warn(
      `row ${table.header?.line} was taken as the header, and is not judged; ` +
        '--header-row names another row, and --no-header says that there is none',
    )
  }
  if (others.length > 0) warn(`only the sheet "${sheet.name}" is judged; --sheet names another: ${listNames(others)}`)
  for (const { name } of others) yield { place: `${input.name}#${name}`, reason: 'another sheet' }

  let lastLine = table.lastHeaderLine
  for await (const row of rows) {
    if (options.keepsBlankRows && lastLine > 0) {
      for (let line = lastLine + 1; line < row.line; line++) yield toEntry(BLANK_ROW, table, `${input.name}:${line}`)
    }
    lastLine = Math.max(lastLine, row.line)
    if (row.line <= table.lastHeaderLine || repeatsHeader(row, table)) continue
    if (row.uncalculated.length > 0) warn(NO_SAVED_VALUE)
    yield toEntry(row, table, `${input.name}:${row.line}`)
  }
}

/** Leaves out the rows above a header that the user named, and rows with nothing but spaces. */
async function* keepFilled(rows: AsyncIterable<SheetRow>, { headerRow = 1 }: ReaderOptions): AsyncGenerator<SheetRow> {
  for await (const row of rows) {
    const hasValue = [...row.cells.values()].some(({ value }) => String(value).trim() !== '')
    if (row.line >= headerRow && (hasValue || row.uncalculated.length > 0)) yield row
  }
}

function isEnough(rows: SheetRow[]): boolean {
  const sum = (measure: (row: SheetRow) => number): number => rows.reduce((total, row) => total + measure(row), 0)
  return (
    rows.length >= SAMPLE_ROWS ||
    sum(({ cells }) => cells.size) > SAMPLE_CELLS ||
    sum(({ size }) => size) > LARGEST_RECORD
  )
}

function repeatsHeader({ cells }: SheetRow, { header }: SheetTable): boolean {
  return (
    header?.cells.size === cells.size && [...cells].every(([at, cell]) => header.cells.get(at)?.value === cell.value)
  )
}

function toEntry(
  { cells, size, uncalculated }: SheetRow,
  { columns, layout, headings, nameColumn }: SheetTable,
  place: string,
): Entry {
  if (size > LARGEST_RECORD) return { kind: 'broken', place, cause: TOO_LARGE }
  const fields: Fields = {}
  const storedNumbers = new Map<string, StoredNumber>()
  const timeTypes = new Map<string, string>()
  for (const column of [...columns, ...uncalculated]) setField(fields, nameColumn(column), null)
  for (const [column, { value, stored }] of cells) {
    setField(fields, nameColumn(column), value)
    if (stored) storedNumbers.set(nameColumn(column), stored)
    const timeType = stored && findTimeType(String(value))
    if (timeType) timeTypes.set(nameColumn(column), timeType)
  }
  const original = (): Original => ({
    columns: [...new Set([...layout, ...uncalculated, ...cells.keys()])].map((at) => ({
      name: nameColumn(at),
      heading: headings && (headings[at] ?? ''),
    })),
  })
  const unread = uncalculated.length > 0 ? { fields: uncalculated.map(nameColumn), because: NO_SAVED_VALUE } : undefined
  return { kind: 'record', place, fields, storedNumbers, timeTypes, original, unread }
}
