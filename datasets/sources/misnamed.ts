// Files that are not what their name or their reader suggests. Each is refused with its cause and the way out.
import { countUsedCells, isNumberOrDate } from './csv-cells.ts'
import { findMedian } from './csv-header.ts'
import { sampleRows } from './csv-layout.ts'
import type { InputFormat } from './readers.ts'

export const LFS_POINTER = 'it is a Git LFS pointer, not the file itself; fetch that with "git lfs pull"'

/** By their first bytes, in Latin-1. */
const NOT_TEXT: [RegExp, string][] = [
  [
    /^\xd0\xcf.\xe0\xa1\xb1/,
    'an Office file of the old kind, such as xls, or one with a password; save it as xlsx or CSV',
  ],
  [/^PAR1[^ -~]/, 'Parquet; add --input-format parquet'],
  [/^(?:ARROW1\0|\xff{4})/, 'Arrow; add --input-format arrow'],
  [/^%PDF-/, 'a PDF; give it a name that ends in .pdf'],
  [/^SQLite format 3\0/, 'an SQLite database; export the table as CSV'],
  [/^(?:BZh\d1AY|\xfd7zXZ|7z\xbc\xaf|Rar!\W)/, 'compressed in a way that is not read; unpack it first'],
]
const MARKUP = /^\s*<(?:!doctype html|html[\s>]|\?xml |table[\s>])/i
const REFERENCES: [RegExp, string][] = [
  [/^TY {2}- \w+\s*\n[A-Z][A-Z\d] {2}- /m, 'RIS'],
  [/^(?:\s*\n|%.*\n|@(?:string|preamble|comment)\b.*\n)*@\w+\s*\{[^,\s]*,\s*\w+\s*=/i, 'BibTeX'],
  [/^\s*PMID- \d+\s*\n[A-Z]/, 'MEDLINE'],
  [/^\s*%0 [A-Z].*\r?\n%\w /, 'EndNote'],
]
const TEXT_TABLES: InputFormat[] = ['csv', 'tsv', 'json', 'jsonl']
/** Spreadsheets and databases give tables these names. */
const MAY_BE_TABLE = /\.(?:txt|text|dat|psv|xls)(?:\.gz|\.zst)?$/i
const MAY_BE_REFERENCES = /(?:^stdin|\.(?:ris|bib|bibtex|nbib|enw|txt|csv))(?:\.gz|\.zst)?$/i
const SAMPLE_LINES = 200

export function isLfsPointer(head: Buffer): boolean {
  return head.toString('latin1', 0, 40) === 'version https://git-lfs.github.com/spec/'
}

/** Throws when the first bytes show that `format` cannot read the file. */
export function refuseOtherBytes(head: Buffer, format: InputFormat): void {
  if (isLfsPointer(head)) throw new Error(LFS_POINTER)
  const start = head.toString('latin1', 0, 16)
  const found = TEXT_TABLES.includes(format) && NOT_TEXT.find(([magic]) => magic.test(start))
  if (found) throw new Error(`it is ${found[1]}`)
}

/** Throws when the `start` of a text shows that the detected format would misread it. */
export function refuseOtherText(name: string, start: string, format: InputFormat): void {
  if (format !== 'text' && !TEXT_TABLES.includes(format)) return
  const references = MAY_BE_REFERENCES.test(name) && REFERENCES.find(([pattern]) => pattern.test(start.slice(0, 4096)))
  if (references)
    throw new Error(
      `it holds references in ${references[1]}; export them as CSV, or add --input-format text to judge it as one item`,
    )
  if (format !== 'text' && MARKUP.test(start))
    throw new Error('it is HTML or XML, such as a saved web page; download the data itself, or save it as CSV')
  if (format === 'csv' && /^\s*(?:\[\s*)?\{\s*"[^"\n]*"\s*:/.test(start))
    throw new Error('it looks like JSON; add --input-format json, or --input-format csv')
  const table = format === 'text' && MAY_BE_TABLE.test(name) && findTableFormat(start)
  if (table)
    throw new Error(`it looks like a table; add --input-format ${table} to judge its rows, or --input-format text`)
}

function findTableFormat(start: string): 'tsv' | 'csv' | undefined {
  const lines = start.split(/\r\n?|\n/, SAMPLE_LINES).map((text, at) => ({ number: at + 1, text }))
  const delimiter = ['\t', ';', ',', '|'].find((each) =>
    isTable(
      sampleRows(lines, each).map(({ cells }) => cells),
      each,
    ),
  )
  if (delimiter === undefined) return undefined
  return delimiter === '\t' ? 'tsv' : 'csv'
}

/** Prose and logs have commas too, so with any separator but the tab the first row must read like a header. */
function isTable(rows: string[][], delimiter: string): boolean {
  const width = findMedian(rows.map(({ length }) => length))
  const fitting = rows.filter(({ length }) => length === width)
  // A title and a last line that is cut short need not fit.
  if (width < 2 || fitting.length < 2 || fitting.length < (rows.length - 2) * 0.9 || fitting.length * 2 <= rows.length)
    return false
  if (delimiter === '\t') return fitting.some((cells) => cells.filter((cell) => cell.trim()).length > 1)
  const [header = []] = fitting
  const isName = (cell: string): boolean => !isNumberOrDate(cell) && !/^\s|\d:\d|[={}]/.test(cell)
  return countUsedCells(header) > 1 && header.every(isName)
}
