import { countUsedCells, hasThreeWords, isNumberOrDate, isProse, toPattern } from './csv-cells.ts'
import { TOTAL_LABEL } from './totals.ts'

export interface SampledRow {
  line: number
  cells: string[]
}

/**
 * How a row looks, compared with the rows under it. `expected` holds a column name that the run asks for, or starts with
 * `id`. `names` shows another sign of a header, `data` shows a sign of a record, and `unknown` shows neither.
 */
export type RowKind = 'expected' | 'names' | 'data' | 'unknown'

export interface Header {
  row: SampledRow
  kind: RowKind
  /** The error to show when the user must say which row is the header. */
  doubt?: string
}

const MAX_HEADER_CANDIDATES = 20
const YEAR = /^\s*(?:19|20)\d\d\s*$/
const DATE = /\b\d{1,4}[./-]\d\d?[./-]\d{1,4}\b/
const IMPORT_ID = /^\{["']ImportId["']/
const UNIT = /^(?!n\/?a$|nan$|null$)[^\d\s]{1,10}$/i
const ANSWER_KIND = /^(?:Open-Ended )?Response$/
export const COMMON_NAME =
  /(?:^|[\s_])(?:id|key|name|title|subject|text|body|content|message|comment|note|description|review|feedback|question|answer|prompt|response|label|category|type|status|date|email|url)s?:?$/i

/**
 * Finds the header among a table's first rows, which may start with title lines such as `Report of 2024-01-31`. `expected`
 * holds the column names that the run asks for, in lower case. When the rows do not settle it, the result has a `doubt`.
 */
export function findHeader(rows: SampledRow[], expected: string[]): Header | undefined {
  const top = rows
    .slice(0, MAX_HEADER_CANDIDATES)
    .map((row, at): Header => ({ row, kind: classifyRow(row, rows.slice(at + 1), expected) }))
  const [first] = top
  if (!first) return undefined
  if (isSurveyHeader(rows) || isNumberedHeader(rows)) return { ...first, kind: 'names' }
  const expectedHeader = top.find(({ kind }, at) => kind === 'expected' && !isIdAmongWords(rows, at, expected))
  if (expectedHeader) return expectedHeader

  // `tableStart` is the first row that cannot be a title. Each row above it is a title, or else the header.
  const width = findMedian(rows.map(({ cells }) => countUsedCells(cells)))
  const tableStartIndex = top.findIndex(({ row }, at) => !mayBeTitle(row, rows[at + 1], width, rows[at + 2]))
  const tableStart = top[tableStartIndex]
  const above = tableStart ? top.slice(0, tableStartIndex) : top
  const next = top[tableStartIndex + 1]
  if (tableStart && next?.kind === 'names' && mayGroupColumns(tableStart.row, next.row))
    return flagAmbiguity(tableStart, next)
  if (tableStart && above.length === 0) return flagIfData(tableStart)

  // Of the rows above, `wideRows` have enough cells to be the header, and `namesAbove` also looks like column names.
  const hasBlankLineAbove = tableStart && tableStart.row.line > first.row.line + above.length
  const wideRows = above.filter(
    ({ row }) => countUsedCells(row.cells) > 1 || (row.cells.length === width && width === 2 && !hasBlankLineAbove),
  )
  const namesAbove = wideRows.find(({ kind }) => kind === 'names')
  if (tableStart?.kind === 'names') {
    const other = namesAbove ?? wideRows.find(({ row }) => mayLackLastNames(row, tableStart.row))
    return other ? flagAmbiguity(other, tableStart) : tableStart
  }
  if (namesAbove)
    return namesAbove.row.cells.length < width && tableStart ? flagAmbiguity(namesAbove, tableStart) : namesAbove
  // A first row with one name, directly above the next row, is a header whose other names are blank.
  if (wideRows.length === 0 && first.kind === 'names' && first.row.line + 1 === rows[1]?.line) return first
  if (!tableStart || tableStart.kind === 'data') return flagIfData(wideRows[0] ?? tableStart ?? first)
  // Nothing marks either row as the header. Only a heading, which is words in one cell, is surely not it.
  const isHeading = /\S\s+\S/.test(first.row.cells[0] as string) || first.row.line + 1 < tableStart.row.line
  return wideRows.length === 0 && isHeading ? tableStart : flagAmbiguity(wideRows[0] ?? first, tableStart)
}

/**
 * Gives the lines of a survey's further header rows. Qualtrics adds the questions' wording, and may add their import ids.
 * SurveyMonkey adds a row of each question's parts, which is blank under the respondent's id. A row of units counts too.
 */
export function findSubheaders(below: SampledRow[], header: SampledRow): number[] {
  const [second, third] = below
  if (!second) return []
  if (IMPORT_ID.test(second.cells[0] as string)) return [second.line]
  if (IMPORT_ID.test(third?.cells[0] ?? '')) return [second.line, (third as SampledRow).line]
  const isSubheader = listsQuestionParts(second, header) || rewordsNames(second, header) || listsUnits(below)
  return isSubheader ? [second.line] : []
}

/** Whether the first row is blank above the records' numbers, and has only units, such as `kg`, above other numbers. */
function listsUnits([row, ...below]: SampledRow[]): boolean {
  const records = below.filter(({ cells }) => !TOTAL_LABEL.test(cells[0] as string))
  if (row?.cells[0]?.trim() !== '' || records.length < 2) return false
  const isAboveNumbers = (at: number): boolean => records.every(({ cells }) => isNumberOrDate(cells[at] ?? ''))
  return (
    isAboveNumbers(0) && row.cells.every((cell, at) => cell.trim() === '' || (UNIT.test(cell) && isAboveNumbers(at)))
  )
}

/** A title above the header is not taken for the first of several header rows. */
function isSurveyHeader([first, ...below]: SampledRow[]): boolean {
  if (!first || countUsedCells(first.cells) < Math.min(2, first.cells.length)) return false
  return findSubheaders(below, first).length > 0
}

/** SurveyMonkey names a question only above its first part. Each further part becomes `Question - Part`. */
export function addQuestionParts(header: string[], parts: string[]): string[] {
  if (parts[0]?.trim() !== '') return header
  let question = ''
  return header.map((name, at) => {
    question = name.trim() || question
    return name.trim() || !parts[at]?.trim() ? name : `${question} - ${parts[at]}`
  })
}

function listsQuestionParts({ cells }: SampledRow, header: SampledRow): boolean {
  if (cells[0]?.trim() !== '') return false
  return /^respondent.?id$/i.test(header.cells[0] as string) || cells.some((cell) => ANSWER_KIND.test(cell))
}

/** Whether a row spells out the header's names, as `Start Date` under `StartDate` or `ResponseID` under `V1` does. */
function rewordsNames({ cells }: SampledRow, header: SampledRow): boolean {
  if (header.cells[0] === 'V1' && cells[0] === 'ResponseID') return true
  return header.cells.some(
    (name, at) =>
      /^(?:[A-Z][a-z]+){2,}$/.test(name) &&
      cells[at]?.includes(' ') &&
      cells[at].replaceAll(' ', '').toLowerCase() === name.toLowerCase(),
  )
}

/** pandas numbers the columns that have no names: `0,1,2`, after a blank name for its index. A record's number is not above text. */
function isNumberedHeader([first, ...below]: SampledRow[]): boolean {
  const cells = first?.cells ?? []
  const from = cells[0] === '' ? 1 : 0
  const isAboveText = (at: number): boolean => below.some((row) => /\p{L}/u.test(row.cells[at] ?? ''))
  return (
    cells.slice(from).every((cell, at) => cell === String(at)) && cells.some((_, at) => at >= from && isAboveText(at))
  )
}

/** Whether a row reads as merged cells over groups of the next row's names: it has gaps between its words, and that has none. */
function mayGroupColumns({ cells }: SampledRow, next: SampledRow): boolean {
  const isBlank = (cell: string): boolean => cell.trim() === ''
  const words = cells.slice(
    cells.findIndex((cell) => !isBlank(cell)),
    countUsedCells(cells),
  )
  return words.some(isBlank) && next.cells.length === cells.length && !next.cells.some(isBlank)
}

/** Whether a row reads as the header of the next one, with its last names left blank. */
function mayLackLastNames({ line, cells }: SampledRow, next: SampledRow): boolean {
  const names = cells.slice(0, countUsedCells(cells))
  const isAligned = line + 1 === next.line && cells.length === next.cells.length
  return (
    isAligned && names.length > 1 && names.length < cells.length && names.every((name) => /^\p{L}[^\d:]*$/u.test(name))
  )
}

function flagIfData(header: Header): Header {
  if (header.kind !== 'data') return header
  const { line } = header.row
  const doubt = `line ${line} does not look like a header; add --no-header if there is none, or name its line with --header-row`
  return { ...header, doubt }
}

function flagAmbiguity(upper: Header, lower: Header): Header {
  const lines = `line ${upper.row.line} or line ${lower.row.line}`
  return {
    ...lower,
    doubt: `the header could be ${lines}; name it with --header-row, or add --no-header if there is none`,
  }
}

function classifyRow(row: SampledRow, below: SampledRow[], expected: string[]): RowKind {
  const records = below.filter(({ cells }) => cells.some((cell, at) => cell !== row.cells[at]))
  const columns = row.cells
    .map((cell, at) => ({ cell: cell.trim(), under: records.flatMap(({ cells }) => cells[at]?.trim() || []) }))
    .filter(({ cell }) => cell !== '')
  if (hasExpectedName(row, expected)) return 'expected'
  if (row.cells[0]?.trim().toLowerCase() === 'id') return 'expected'
  if (columns.some(namesSentences)) return 'names'
  if (isNumberOrDate(row.cells[0] as string)) return 'data'
  if (columns.some(namesItsText)) return 'names'
  if (columns.some(sharesPattern)) return 'data'
  if (columns.some(standsOverValues) || isRowOfPrompts(columns)) return 'names'
  const hasValue = columns.some(({ cell }) => isNumberOrDate(cell) && !YEAR.test(cell))
  const hasSentence = columns.some(readsLikeItsColumn)
  if (!hasValue && columns.some(hasCommonName)) return 'names'
  return hasSentence || columns.some(({ cell, under }) => under.includes(cell)) ? 'data' : 'unknown'
}

interface Column {
  cell: string
  /** The column's cells under `cell`, without the blank ones. */
  under: string[]
}

/** `text` above a column of sentences is its name, even beside names that are numbers, as in `text,2024,10`. */
function namesItsText({ cell, under }: Column): boolean {
  return cell === 'text' && under.length > 0 && under.every((each) => /\s/.test(each))
}

/** Whether a cell has the shape of those under it. A year above other numbers is a column's name, and does not count. */
function sharesPattern({ cell, under }: Column): boolean {
  if (YEAR.test(cell) && !under.some((each) => YEAR.test(each))) return false
  const pattern = toPattern(cell)
  return pattern !== undefined && under.some((each) => toPattern(each) === pattern)
}

/** Whether a cell is a word above a column that holds only numbers, dates or codes. */
function standsOverValues({ cell, under }: Column): boolean {
  const isCode = (each: string): boolean => isNumberOrDate(each) || (toPattern(each) !== undefined && !/\s/.test(each))
  return under.length > 0 && !isCode(cell) && under.every(isCode)
}

/** Whether a cell is one usual word for a column, such as `text`, above sentences. Its row is a header, even with numbers in it. */
function namesSentences({ cell, under }: Column): boolean {
  const isName = /^\w+$/.test(cell) && COMMON_NAME.test(cell) && !under.includes(cell)
  return isName && under.filter((each) => each.includes(' ')).length * 2 > under.length
}

/** `Customer name` is a name, and `Great product review` or `Bad review` among sentences is not. */
function hasCommonName({ cell, under }: Column): boolean {
  const isOneWord = !/\s/.test(cell)
  return (
    COMMON_NAME.test(cell) &&
    !under.includes(cell) &&
    (isOneWord || (!hasThreeWords(cell) && /^\S+ \p{Lu}/u.test(cell)))
  )
}

/** Whether a cell of three or more words is a record's text. `Date Of Birth` is not, unless most cells under it are alike. */
function readsLikeItsColumn({ cell, under }: Column): boolean {
  if (!hasThreeWords(cell)) return false
  return !isTitleCaseName(cell) || under.filter(isTitleCaseName).length * 2 > under.length
}

function isTitleCaseName(cell: string): boolean {
  return /^(?:\p{Lu}\p{L}* ){1,4}\p{Lu}\p{L}*$/u.test(cell)
}

/** A form's header is a row of labels or questions. One question alone may as well be a record. */
function isRowOfPrompts(columns: Column[]): boolean {
  const isQuestion = ({ cell, under }: Column): boolean =>
    columns.length > 1 && cell.endsWith('?') && !under.some((each) => each.endsWith('?'))
  return columns.every((column) => column.cell.endsWith(':') || isQuestion(column))
}

/** A title is narrower than the table, is a `#` comment or a `Label:`, is prose above a row that is not, or holds a date. */
function mayBeTitle(row: SampledRow, next: SampledRow | undefined, width: number, afterNext?: SampledRow): boolean {
  if (!next) return false
  const [start = '', ...rest] = row.cells
  // In a table of one column, only a blank line after a row of several words marks it as a title.
  if (width <= 1) return next.line > row.line + 1 && afterNext?.line === next.line + 1 && /\S\s+\S/.test(start)
  return (
    countUsedCells(row.cells) < width ||
    /^\s*#\s/.test(start) ||
    (/:\s*$/.test(start) && !rest.some((cell) => /:\s*$/.test(cell))) ||
    (isProse(row) && !isProse(next)) ||
    row.cells.some((cell) => DATE.test(cell))
  )
}

/** Whether `id` is just one value in a column of words, such as the code of a state or a language. */
function isIdAmongWords(rows: SampledRow[], at: number, expected: string[]): boolean {
  const isWord = (row?: SampledRow): boolean => !row || /^\s*\p{L}+\s*$/u.test(row.cells[0] as string)
  const row = rows[at] as SampledRow
  const above = rows[at - 1]
  if (!above || hasExpectedName(row, expected)) return false
  return above.cells.length === row.cells.length && isWord(above) && isWord(rows[at + 1])
}

function hasExpectedName({ cells }: SampledRow, expected: string[]): boolean {
  return cells.some((cell) => expected.includes(cell.trim().toLowerCase()))
}

export function findMedian(numbers: number[]): number {
  return numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)] ?? 0
}
