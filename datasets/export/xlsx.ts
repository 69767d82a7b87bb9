import { Readable } from 'node:stream'
import { ZipFile } from 'yazl'
import { formatCount } from '../../util/terminal.ts'
import type { Table } from './table.ts'
import { formatValue } from './values.ts'
import { formatXlsxCell, MAX_CELL_CHARACTERS, toHeaderCell } from './xlsx-cells.ts'
import { Styles } from './xlsx-styles.ts'

const MAX_ROWS = 1_048_576
const MAX_COLUMNS = 16_384
/** A larger sheet needs Zip64, which would have to be chosen before its size is known. */
const MAX_SHEET_BYTES = 4e9
const COLUMN_WIDTH = { least: 10, most: 60, filterButton: 4, margin: 3 }

const XML = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
const MAIN = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main'
const PACKAGE = 'http://schemas.openxmlformats.org/package/2006'
const RELATIONSHIPS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships'
const CONTENT = 'application/vnd.openxmlformats-officedocument.spreadsheetml'

/** Everything in a workbook but its one sheet and its styles. */
const PARTS = {
  '[Content_Types].xml':
    `<Types xmlns="${PACKAGE}/content-types">` +
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>' +
    '<Default Extension="xml" ContentType="application/xml"/>' +
    `<Override PartName="/xl/workbook.xml" ContentType="${CONTENT}.sheet.main+xml"/>` +
    `<Override PartName="/xl/worksheets/sheet1.xml" ContentType="${CONTENT}.worksheet+xml"/>` +
    `<Override PartName="/xl/styles.xml" ContentType="${CONTENT}.styles+xml"/></Types>`,
  '_rels/.rels': formatRelationships({ officeDocument: 'xl/workbook.xml' }),
  'xl/_rels/workbook.xml.rels': formatRelationships({ worksheet: 'worksheets/sheet1.xml', styles: 'styles.xml' }),
  'xl/workbook.xml':
    `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONSHIPS}"><bookViews><workbookView/></bookViews>` +
    '<sheets><sheet name="Results" sheetId="1" r:id="rId1"/></sheets></workbook>',
}

/** Yields the bytes of a workbook with a frozen header and filters. It throws for a table that Excel could not open whole. */
export async function* writeXlsx(table: Table): AsyncGenerator<Uint8Array> {
  const { length } = table.columns
  if (length > MAX_COLUMNS)
    refuse(`there are ${formatCount(length)} columns, and a sheet holds ${formatCount(MAX_COLUMNS)}`)
  const zip = new ZipFile()
  const output = zip.outputStream as Readable
  const styles = new Styles()
  const sheet = Readable.from(writeSheet(table, styles), { objectMode: false })
  for (const source of [sheet, zip]) source.on('error', (error) => output.destroy(error))
  for (const [name, xml] of Object.entries(PARTS)) zip.addBuffer(Buffer.from(XML + xml), name)
  zip.addReadStream(sheet, 'xl/worksheets/sheet1.xml')
  zip.addReadStream(Readable.from(writeStyles(styles)), 'xl/styles.xml')
  zip.end()
  yield* output
}

/** It is read after the sheet, when the styles are all known. */
function* writeStyles(styles: Styles): Generator<Buffer> {
  yield Buffer.from(`${XML}<styleSheet xmlns="${MAIN}">${styles.toXml()}</styleSheet>`)
}

async function* writeSheet({ columns, chunks }: Table, styles: Styles): AsyncGenerator<Buffer> {
  const letters = columns.map((_, at) => toColumnLetters(at))
  const headings = columns.map(({ name, heading = name }) => heading)
  let count = 1
  let size = 0

  function formatRow(row: unknown[]): string {
    if (++count > MAX_ROWS)
      refuse(`a sheet holds ${formatCount(MAX_ROWS - 1)} rows under its header, and there are more`)
    const cells = columns.map(
      ({ name, type }, at) =>
        formatXlsxCell(`${letters[at]}${count}`, row[at], type, styles) ?? refuseCell(name, count),
    )
    return `<row r="${count}">${cells.join('')}</row>`
  }

  function formatStart(sample: unknown[][]): string {
    const widths = headings.map((heading, at) => {
      const width = chooseWidth(heading, sample, at)
      return `<col min="${at + 1}" max="${at + 1}" width="${width}" customWidth="1"/>`
    })
    const header = headings.map((heading, at) => toHeaderCell(`${letters[at]}1`, heading) ?? refuseCell(`${at + 1}`, 1))
    return (
      `${XML}<worksheet xmlns="${MAIN}"><sheetViews><sheetView workbookViewId="0">` +
      '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>' +
      `<cols>${widths.join('')}</cols><sheetData><row r="1">${header.join('')}</row>`
    )
  }

  for await (const rows of chunks) {
    const bytes = Buffer.from((size === 0 ? formatStart(rows) : '') + rows.map(formatRow).join(''))
    size += bytes.length
    if (size > MAX_SHEET_BYTES) refuse('its sheet would be over 4 GB')
    yield bytes
  }
  const end = `</sheetData><autoFilter ref="A1:${letters.at(-1)}${count}"/></worksheet>`
  yield Buffer.from((size === 0 ? formatStart([]) : '') + end)
}

/** A date that is too wide for its column shows as `####`. */
function chooseWidth(heading: string, sample: unknown[][], at: number): number {
  const lengths = sample.map((row) => formatValue(row[at] ?? '').length + COLUMN_WIDTH.margin)
  const widest = Math.max(heading.length + COLUMN_WIDTH.filterButton, COLUMN_WIDTH.least, ...lengths)
  return Math.min(widest, COLUMN_WIDTH.most)
}

function refuseCell(column: string, row: number): never {
  refuse(`column "${column}" of row ${row} has over ${formatCount(MAX_CELL_CHARACTERS)} characters, a cell's limit`)
}

function refuse(because: string): never {
  throw new Error(
    `the table does not fit in an Excel workbook: ${because}. ` +
      'The answers are stored, so run the command again with an --out that ends in .csv or .parquet',
  )
}

function toColumnLetters(index: number): string {
  const last = String.fromCharCode(65 + (index % 26))
  return index < 26 ? last : toColumnLetters(Math.floor(index / 26) - 1) + last
}

function formatRelationships(targets: Record<string, string>): string {
  const each = Object.entries(targets).map(
    ([type, target], at) => `<Relationship Id="rId${at + 1}" Type="${RELATIONSHIPS}/${type}" Target="${target}"/>`,
  )
  return `<Relationships xmlns="${PACKAGE}/relationships">${each.join('')}</Relationships>`
}
