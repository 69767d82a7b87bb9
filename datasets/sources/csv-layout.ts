import { countUsedCells, isProse } from './csv-cells.ts'
import { findHeader, findMedian, findSubheaders, type Header, type SampledRow } from './csv-header.ts'
import { RowReader } from './csv-rows.ts'
import type { ReaderOptions } from './input.ts'
import type { Line } from './lines.ts'

export interface CsvLayout {
  /** Absent for a single column. */
  delimiter: string | undefined
  /** The line of the header, or of the first record in a table that has none. */
  start: number
  /** The number of columns in a table that has no header. */
  width?: number
  /** Whether anything but its position marks the header as one. */
  isSure: boolean
  /** The line numbers of further header rows, which are not records. */
  subheaders: number[]
  /** A quote in a quoted cell follows a backslash, as Spark and some databases write it. */
  hasBackslashes: boolean
  /** The first cells of the sampled rows that have all their cells. */
  firstCells: string[]
}

/** The first lines, as one candidate separator splits them. */
interface Reading {
  delimiter: string | undefined
  hasBackslashes: boolean
  rows: SampledRow[]
  header: Header | undefined
}

const DELIMITERS = ['\t', ';', ',', '|']

/**
 * Finds a table's separator and header in its first lines, or throws when the header is in doubt. `usual` is the
 * separator that the file's name suggests.
 */
export function findLayout(head: Line[], usual: string, options: ReaderOptions): CsvLayout {
  const declared = /^"?sep=(.)"?$/i.exec(head[0]?.text ?? '')?.[1]
  const firstLine = options.headerRow ?? (declared ? 2 : 1)
  const lines = head.slice(firstLine - 1)
  const given = options.delimiter ?? declared
  const expected = options.columns?.map((name) => name.toLowerCase()) ?? []
  const isHeaderGiven = options.headerRow !== undefined || options.header === false

  function read(delimiter: string | undefined): Reading {
    const hasBackslashes = escapesWithBackslashes(lines, delimiter)
    const rows = sampleRows(lines, delimiter, hasBackslashes)
    return {
      delimiter,
      hasBackslashes,
      rows,
      header: isHeaderGiven ? rows[0] && { row: rows[0], kind: 'names' } : findHeader(rows, expected),
    }
  }

  const [best] = (given ? [given] : [...new Set([usual, ...DELIMITERS])])
    .map(read)
    .map((reading) => ({ reading, score: options.header === false ? scoreRecords(reading) : scoreTable(reading) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
  const { delimiter, hasBackslashes, rows, header } = best?.reading ?? read(given)
  if (options.header === false) {
    const width = findMedian(rows.map(({ cells }) => cells.length))
    const firstCells = listFirstCells(rows, width)
    return { delimiter, hasBackslashes, start: firstLine, width, isSure: true, subheaders: [], firstCells }
  }
  if (header?.doubt) throw new Error(header.doubt)
  const below = header ? rows.slice(rows.indexOf(header.row) + 1) : []
  const subheaders = header ? findSubheaders(below, header.row) : []
  return {
    delimiter,
    hasBackslashes,
    firstCells: listFirstCells(below.slice(subheaders.length), countUsedCells(header?.row.cells ?? [])),
    start: header?.row.line ?? firstLine,
    isSure: header?.kind !== 'unknown',
    subheaders,
  }
}

function listFirstCells(rows: SampledRow[], width: number): string[] {
  return rows.flatMap(({ cells }) => (cells.length >= width ? cells.slice(0, 1) : []))
}

/** Whether more lines make whole rows when `\"` is read as a quote than when it ends a cell. */
function escapesWithBackslashes(lines: Line[], delimiter: string | undefined): boolean {
  if (!lines.some(({ text }) => text?.includes('\\"'))) return false
  function countMisfits(hasBackslashes: boolean): number {
    const reader = new RowReader(delimiter, hasBackslashes)
    const rows = [...lines.flatMap((line) => [...reader.push(line)]), ...reader.end()]
    const width =
      rows.find((row): row is SampledRow => row.fault === undefined && row.cells.length > 1)?.cells.length ?? 1
    return rows.filter((row) => row.fault !== undefined || row.cells.length !== width).length
  }
  return countMisfits(true) < countMisfits(false)
}

export function sampleRows(lines: Line[], delimiter: string | undefined, hasBackslashes = false): SampledRow[] {
  const reader = new RowReader(delimiter, hasBackslashes)
  const rows = lines.flatMap((line) => [...reader.push(line)])
  // A tab-separated file may have a quote that never closes. In a CSV, the sample has ended inside a cell.
  if (delimiter === '\t') rows.push(...reader.end())
  return rows.filter((row): row is SampledRow => row.fault === undefined && countUsedCells(row.cells) > 0)
}

/** How well the rows fit under their header. Zero when the separator makes no table of them. */
function scoreTable({ rows, header }: Reading): number {
  if (!header || header.row.cells.length < 2) return 0
  const table = rows.slice(rows.indexOf(header.row))
  const fit = table.filter(({ cells }) => cells.length === header.row.cells.length).length / rows.length
  if (header.kind === 'expected') return fit + 1
  // When a space follows every comma and the first row is not the header, this is one column of prose.
  if (header.row !== rows[0] && table.every(isProse)) return 0
  const mustFit = header.row !== rows[0] && header.kind !== 'names'
  return mustFit && fit < 0.5 ? 0 : fit
}

/** The share of rows that have the usual width. Zero when the separator is only a part of the text. */
function scoreRecords({ rows }: Reading): number {
  const width = findMedian(rows.map(({ cells }) => cells.length))
  if (width < 2 || rows.every(isProse)) return 0
  return rows.filter(({ cells }) => cells.length === width).length / rows.length
}
