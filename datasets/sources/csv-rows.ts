import { toPattern } from './csv-cells.ts'
import { LARGEST_RECORD, TOO_LARGE } from './input.ts'
import type { Line } from './lines.ts'

/**
 * `isQuotedBlank` marks the line `""`, which is how a writer tells a table's only cell, when empty, from a blank line. A line
 * break in a cell is LF, and `lineBreaks` has each as it was written.
 */
export type CsvRow =
  | { line: number; cells: string[]; isQuotedBlank?: boolean; lineBreaks?: string[]; fault?: undefined }
  | { line: number; fault: string; text?: string }

/** A row that is still being read. `quoted` is the start of a cell whose closing quote has yet to come. */
interface OpenRow {
  cells: string[]
  quoted?: string
}

/**
 * Turns lines into rows. Unlike a CSV library it can go back: when a quote turns out never to close, only its own line
 * is broken, and the lines that it had swallowed are rows again.
 */
export class RowReader {
  private row: OpenRow = { cells: [] }
  /** The lines read since a quote that is still open. */
  private held: Line[] = []
  private heldSize = 0
  /** The number of cells in the first row that had several. */
  private width: number | undefined

  /** With no delimiter, a row has one cell. With `hasBackslashes`, a quote in a quoted cell follows a backslash. */
  constructor(
    private readonly delimiter: string | undefined,
    private readonly hasBackslashes = false,
  ) {}

  *push(line: Line): Generator<CsvRow> {
    const { number, text } = line
    this.heldSize += text?.length ?? Number.POSITIVE_INFINITY
    if (text === undefined || this.heldSize > LARGEST_RECORD || !this.scan(text, this.row)) {
      yield* this.end()
      if (text === undefined) yield { line: number, fault: TOO_LARGE }
      else yield* this.push(line)
    } else if (this.row.quoted !== undefined) {
      this.held.push(line)
    } else if (this.held.length > 0 && this.areRowsOfTheirOwn([...this.held, line])) {
      this.held.push(line)
      yield* this.end()
    } else {
      const cells = this.held.length > 0 ? this.row.cells : this.splitIfMerged(text, this.row.cells)
      if (cells.length > 1) this.width ??= cells.length
      const lineBreaks =
        this.held.length > 0 ? [...this.held.slice(1), line].map(({ after = '\n' }) => after) : undefined
      yield { line: this.held[0]?.number ?? number, cells, isQuotedBlank: text === '""', lineBreaks }
      this.reset()
    }
  }

  /** Gives up on a quote that is still open. Each held line is then read alone, which keeps the work linear. */
  *end(): Generator<CsvRow> {
    for (const { number, text = '' } of this.held) {
      const row: OpenRow = { cells: [] }
      this.scan(text, row)
      if (row.quoted === undefined) yield { line: number, cells: this.splitIfMerged(text, row.cells) }
      else if (this.delimiter === '\t') yield { line: number, cells: text.split('\t') }
      else yield { line: number, fault: 'has a quote that is never closed', text }
    }
    this.reset()
  }

  /**
   * Spreadsheets quote a tab-separated cell that has line breaks, but most programs write quotes as plain text. The
   * quotes around these lines are text when the lines have the tabs of whole rows, and start as the first one does.
   */
  private areRowsOfTheirOwn(lines: Line[]): boolean {
    if (this.delimiter !== '\t') return false
    const [first = [], ...others] = lines.flatMap(({ text }) => (text?.trim() ? [text.split('\t')] : []))
    const width = this.width ?? this.row.cells.length
    if (width < 2 || first.length !== width) return false
    const key = first[0] as string
    const needsKey = !/[\s"]/.test(key) && toPattern(key) !== undefined
    const rows = others.filter((cells) => cells.length === width && (!needsKey || toPattern(cells[0] as string)))
    return rows.length * 2 >= others.length
  }

  /** Two quotes in different cells of a tab-separated line are text, when the row is whole only without them. */
  private splitIfMerged(text: string, cells: string[]): string[] {
    if (this.delimiter !== '\t' || this.width === undefined || cells.length >= this.width) return cells
    const plain = text.split('\t')
    return plain.length === this.width ? plain : cells
  }

  private reset(): void {
    this.row = { cells: [] }
    this.held = []
    this.heldSize = 0
  }

  /** Adds a line to a row. False when a quote from an earlier line closes in the middle of a cell. */
  private scan(text: string, row: OpenRow): boolean {
    for (let at = 0; at <= text.length; ) {
      const earlier = row.quoted
      const first = skipSpaces(text, at)
      if (earlier !== undefined || text[first] === '"') {
        const from = earlier === undefined ? first + 1 : at
        const close = this.hasBackslashes ? findUnescapedQuote(text, from) : findClosingQuote(text, from)
        const inner = text.slice(from, close)
        const cell = (earlier ?? '') + (this.hasBackslashes ? removeBackslashes(inner) : inner.replaceAll('""', '"'))
        row.quoted = close === text.length ? `${cell}\n` : undefined
        if (row.quoted !== undefined) return true
        const end = skipSpaces(text, close + 1)
        if (end === text.length || text[end] === this.delimiter) {
          row.cells.push(cell)
          at = end + 1
          continue
        }
        if (earlier !== undefined) return false
        const escaped = text[close - 1] === '\\' ? this.readEscapedCell(text, from) : undefined
        if (escaped) {
          row.cells.push(escaped.cell)
          at = escaped.end + 1
          continue
        }
      }
      // Also a cell such as `"Hi" she said`, whose quotes are its own.
      const next = this.delimiter === undefined ? -1 : text.indexOf(this.delimiter, at)
      const end = next === -1 ? text.length : next
      row.cells.push(text.slice(at, end))
      at = end + 1
    }
    return true
  }

  /** A quoted cell whose own quotes follow backslashes, as some databases write them. `from` is after its opening quote. */
  private readEscapedCell(text: string, from: number): { cell: string; end: number } | undefined {
    const close = findUnescapedQuote(text, from)
    const end = skipSpaces(text, close + 1)
    if (close >= text.length || (end < text.length && text[end] !== this.delimiter)) return undefined
    return { cell: removeBackslashes(text.slice(from, close)), end }
  }
}

function skipSpaces(text: string, from: number): number {
  let at = from
  while (text[at] === ' ') at++
  return at
}

/** The first quote that follows no backslash, else the line's end. */
function findUnescapedQuote(text: string, from: number): number {
  let at = from
  while (at < text.length && text[at] !== '"') at += text[at] === '\\' ? 2 : 1
  return Math.min(at, text.length)
}

function removeBackslashes(text: string): string {
  return text.replace(/\\(["\\])/g, '$1')
}

/** The first quote that is not doubled, else the line's end. */
function findClosingQuote(text: string, from: number): number {
  let at = text.indexOf('"', from)
  while (at !== -1 && text[at + 1] === '"') at = text.indexOf('"', at + 2)
  return at === -1 ? text.length : at
}
