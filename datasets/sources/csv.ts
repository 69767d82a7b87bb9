import type { Entry } from '../../stages/item/entry.ts'
import type { Original } from '../../stages/item/original.ts'
import { countUsedCells, isNumberOrDate, isProse, toPattern } from './csv-cells.ts'
import { addQuestionParts } from './csv-header.ts'
import { type CsvLayout, findLayout } from './csv-layout.ts'
import { describeCsvRow } from './csv-original.ts'
import { type CsvRow, RowReader } from './csv-rows.ts'
import { decodeText, type InputFile, peek, type Reader, type ReaderOptions } from './input.ts'
import { type Line, splitLines } from './lines.ts'

const SAMPLE_LINES = 200
const FENCE = '```'

interface Table {
  /** The header's cells as they were typed. */
  headings?: string[]
  names: string[]
  /** The number of columns up to the last one with a name. Later ones become fields only where they hold something. */
  named: number
  /** Whether a row that lacks its last cells starts as a row does. The rest of a broken line does not. */
  startsLikeRow(cells: string[]): boolean
}

/** Reads a table's records. Cells stay as they were typed. `usual` is the separator that the file's name suggests. */
export async function* readCsv(input: InputFile, options: ReaderOptions, usual = ','): AsyncGenerator<Entry> {
  const wanted = SAMPLE_LINES + (options.headerRow ?? 0)
  const isEnough = (seen: Line[][]): boolean => (seen.at(-1)?.at(-1)?.number ?? 0) >= wanted || seen.length >= 16
  const [first, lines] = await peek(splitLines(decodeText(input, options)), isEnough)
  const head = first.flat().slice(0, wanted)
  const layout = findLayout(head, usual, options)
  const hasTitle = head.slice(0, layout.start - 1).some(({ text = '' }) => !/^(?:"?sep=.*|[\s,;|"]*)$/i.test(text))

  const isFenced = head[0]?.text?.startsWith(FENCE)
  const startsLikeRow = createRowTest(layout.firstCells)
  let header: string[] | undefined
  let table: Table | undefined
  if (layout.width !== undefined)
    table = { names: nameColumns(Array(layout.width).fill('')), named: layout.width, startsLikeRow }
  let isSpaced = false
  for await (const rows of splitRows(lines, layout)) {
    for (const row of rows) {
      const place = `${input.name}:${row.line}`
      const current = table
      const original = (): Original => describeCsvRow(row, current as Table, layout.delimiter)
      if (row.fault !== undefined) {
        if (!table) throw new Error(`the header on line ${row.line} ${row.fault}`)
        yield { kind: 'broken', place, cause: row.fault, original }
      } else if (options.keepsBlankRows && table && isBlankRow(row.cells, table)) {
        yield { ...toEntry(Array(table.named).fill(''), table, place), original }
      } else if (countUsedCells(row.cells) === 0 && !(row.isQuotedBlank && table?.names.length === 1)) {
        // A blank row is no item.
      } else if (isFenced && row.cells.length === 1 && row.cells[0]?.startsWith(FENCE)) {
        // Nor is the fence around a table that was copied from Markdown.
      } else if (header && layout.subheaders.includes(row.line)) {
        const headings = addQuestionParts(header, row.cells)
        table = { headings, names: nameColumns(headings), named: countUsedCells(headings), startsLikeRow }
      } else if (!table) {
        header = row.cells
        table = { headings: header, names: nameColumns(header), named: countUsedCells(header), startsLikeRow }
        if ((hasTitle || !layout.isSure) && !options.headerRow) {
          options.warn?.(
            `${input.name}: line ${row.line} was taken as the header, and is not judged; ` +
              '--header-row names another line, and --no-header says that there is none',
          )
        }
        isSpaced = header.length > 1 && isProse(row)
      } else if (!header?.every((name, index) => row.cells[index] === name)) {
        const cells = isSpaced ? row.cells.map((cell) => cell.replace(/^ /, '')) : row.cells
        yield Object.assign(toEntry(cells, table, place), { original })
      }
    }
  }
}

async function* splitRows(
  lines: AsyncIterable<Line[]>,
  { delimiter, hasBackslashes, start }: CsvLayout,
): AsyncGenerator<CsvRow[]> {
  const reader = new RowReader(delimiter, hasBackslashes)
  for await (const chunk of lines) yield chunk.flatMap((line) => (line.number < start ? [] : [...reader.push(line)]))
  yield [...reader.end()]
}

/** An empty line is a row only in a table of one column. */
function isBlankRow(cells: string[], { names }: Table): boolean {
  return countUsedCells(cells) === 0 && (cells.length > 1 || names.length === 1)
}

function toEntry(cells: string[], { names, named, startsLikeRow }: Table, place: string): Entry {
  const used = Math.max(countUsedCells(cells), named)
  // Some programs leave out a row's last cells when they are empty.
  if ((cells.length < named && !startsLikeRow(cells)) || used > names.length) {
    const hint = cells.length > named ? '; a cell that holds the separator needs quotes' : ''
    const count = `${cells.length} cell${cells.length === 1 ? '' : 's'}`
    return { kind: 'broken', place, cause: `has ${count}, and the header has ${named}${hint}` }
  }
  return {
    kind: 'record',
    place,
    fields: Object.fromEntries(names.slice(0, used).map((name, at) => [name, cells[at] ?? ''])),
  }
}

/** Where rows start with a code, a number or a date, a short row must too. Elsewhere a lone cell must belong to a column of text. */
function createRowTest(firstCells: string[]): Table['startsLikeRow'] {
  const patterns = new Set(firstCells.map(toPattern))
  const isCode = (cell: string): boolean =>
    isNumberOrDate(cell) || (toPattern(cell) !== undefined && !/\s/.test(cell.trim()))
  const isKeyed = firstCells.length > 0 && firstCells.every(isCode)
  const isText = firstCells.length === 0 || firstCells.some((cell) => /\S\s+\S/.test(cell))
  return ([first = '', ...rest]) => {
    if (isKeyed) return patterns.has(toPattern(first)) || (rest.length > 0 && isCode(first))
    return rest.length > 0 || isText
  }
}

/** An unnamed column is `column_3`, and a second `text` is `text_2`. */
export function nameColumns(header: string[]): string[] {
  const seen = new Map<string, number>()
  return header.map((cell, index) => {
    let name = cell.trim() || `column_${index + 1}`
    for (let times = seen.get(name); times; times = seen.get(name)) {
      seen.set(name, times + 1)
      name = `${name}_${times + 1}`
    }
    seen.set(name, 1)
    return name
  })
}

export const readTsv: Reader = (input, options) => readCsv(input, options, '\t')
