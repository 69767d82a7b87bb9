import { RowReader } from './csv-rows.ts'
import type { ReaderOptions } from './input.ts'
import type { Line } from './lines.ts'

export interface Layout {
  /** Absent for a single column. */
  delimiter: string | undefined
  /** The header's line. */
  header: number
}

interface Sampled {
  line: number
  cells: string[]
}

const DELIMITERS = ['\t', ';', ',', '|']
const LONGEST_TITLE = 20
const DATE = /\b\d{1,4}[./-]\d\d?[./-]\d{1,4}\b/
const NAME = /^\s*\p{L}[\p{L}\d _-]{0,30}$/u

/** Finds a table's separator and header in its first lines. `usual` is the separator that its name suggests. */
export function layoutOf(head: Line[], usual: string, { delimiter, headerRow, columns = [] }: ReaderOptions): Layout {
  const declared = /^"?sep=(.)"?$/i.exec(head[0]?.text ?? '')?.[1]
  const lines = head.slice(headerRow ? headerRow - 1 : declared ? 1 : 0)
  const given = delimiter ?? declared
  const expected = columns.map((name) => name.toLowerCase())

  const tables = (given ? [given] : [...new Set([usual, ...DELIMITERS])]).flatMap((delimiter) => {
    const rows = sample(lines, delimiter)
    const header = headerRow ? rows[0] : headerAmong(rows, expected)
    if (!header || header.cells.length < 2) return []
    const below = rows.slice(rows.indexOf(header))
    const fit = below.filter(({ cells }) => cells.length === header.cells.length).length / rows.length
    const known = isKnown(header, expected)
    // Under a lone name, commas that all have a space after them are prose.
    if (!known && header !== rows[0] && (fit < 0.5 || below.every(isProse))) return []
    return [{ delimiter, header: header.line, score: fit + (known ? 1 : 0) }]
  })
  const best = tables.reduce((a, b) => (b.score > (a?.score ?? 0) ? b : a), tables[0])
  if (best) return { delimiter: best.delimiter, header: best.header }

  const rows = sample(lines, given ?? usual).slice(0, LONGEST_TITLE)
  // A title stands apart from the one column under it.
  const [gap = 0, next = 0] = [1, 2].map((at) => (rows[at]?.line ?? 0) - (rows[at - 1]?.line ?? 0))
  const isTitled = gap > 1 && next === 1 && /\S\s+\S/.test(rows[0]?.cells[0] ?? '')
  const only = headerRow ? rows[0] : (knownAmong(rows, expected) ?? rows[isTitled ? 1 : 0])
  if (only && !headerRow && (only.cells.length > 1 || !isNames(only))) {
    throw new Error(`line ${only.line} does not look like a header; add one, or name its line with --header-row`)
  }
  return { delimiter: given, header: only?.line ?? 1 }
}

function sample(lines: Line[], delimiter: string): Sampled[] {
  const reader = new RowReader(delimiter)
  const rows = lines.flatMap((line) => [...reader.push(line)])
  return rows.filter((row): row is Sampled => row.fault === undefined && usedWidth(row.cells) > 0)
}

/** The first row with an expected name; else the first that is as wide as the data, if it can be names. */
function headerAmong(rows: Sampled[], expected: string[]): Sampled | undefined {
  const top = rows.slice(0, LONGEST_TITLE)
  const widths = rows.map(({ cells }) => usedWidth(cells)).sort((a, b) => a - b)
  const usual = widths[Math.floor(widths.length / 2)] ?? 0
  const isTitle = (row: Sampled, next?: Sampled): boolean =>
    usedWidth(row.cells) < usual ||
    /^\s*#\s|:\s*$/.test(row.cells[0] as string) ||
    (next !== undefined && isProse(row) && !isProse(next) && isNames(next)) ||
    (next !== undefined && row.cells.some((cell) => DATE.test(cell)) && next.cells.every((cell) => NAME.test(cell)))
  const header = knownAmong(top, expected) ?? top.find((row, index) => !isTitle(row, top[index + 1]))
  return header && isNames(header) && !isData(header, rows, expected) ? header : undefined
}

/** Further down a column of words, `id` is one more word, such as a state or a language. */
function knownAmong(rows: Sampled[], expected: string[]): Sampled | undefined {
  const isWord = (row?: Sampled): boolean => !row || /^\s*\p{L}+\s*$/u.test(row.cells[0] as string)
  return rows.find((row, at) => {
    const above = rows[at - 1]
    const isAmongWords = above && above.cells.length === row.cells.length && isWord(above) && isWord(rows[at + 1])
    return isKnown(row, expected) && (!isAmongWords || hasExpected(row, expected))
  })
}

/** A row with a sentence in it, whose other values come up again in their columns, is no header. */
function isData(row: Sampled, rows: Sampled[], expected: string[]): boolean {
  const recurs = (cell: string, at: number): boolean =>
    cell.trim() !== '' && rows.some(({ cells }) => cells[at] === cell && String(cells) !== String(row.cells))
  return !isKnown(row, expected) && row.cells.some(isSentence) && row.cells.some(recurs)
}

export function isSentence(cell: string): boolean {
  return cell.trim().split(/\s+/, 3).length > 2
}

function isKnown(row: Sampled, expected: string[]): boolean {
  return row.cells[0]?.trim().toLowerCase() === 'id' || hasExpected(row, expected)
}

function hasExpected({ cells }: Sampled, expected: string[]): boolean {
  return cells.some((cell) => expected.includes(cell.trim().toLowerCase()))
}

/** A header does not begin with a number or a date. */
function isNames({ cells }: Sampled): boolean {
  return !/^[\s+-]*\d[\d\s.,:/-]*$/.test(cells[0] as string)
}

/** Whether a space follows every separator. */
export function isProse({ cells }: Sampled): boolean {
  return cells.slice(1).every((cell) => cell.startsWith(' '))
}

/** The cells up to the last that holds something. */
export function usedWidth(cells: string[]): number {
  return cells.findLastIndex((cell) => cell.trim() !== '') + 1
}
