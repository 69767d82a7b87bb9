import { LARGEST_RECORD, TOO_LARGE } from './input.ts'
import type { Line } from './lines.ts'

export type Row = { line: number; cells: string[]; fault?: undefined } | { line: number; fault: string }

/** A row so far. `quoted` is the start of a cell whose closing quote has yet to come. */
interface Partial {
  cells: string[]
  quoted?: string
}

/**
 * Turns lines into rows. Unlike a CSV library it can go back: when a quote turns out never to close, only its own line
 * is broken, and the lines that it had swallowed are rows again.
 */
export class RowReader {
  private row: Partial = { cells: [] }
  private held: Line[] = []
  private heldSize = 0

  /** With no delimiter, a row has one cell. */
  constructor(private readonly delimiter: string | undefined) {}

  *push(line: Line): Generator<Row> {
    const { number, text } = line
    this.heldSize += text?.length ?? Number.POSITIVE_INFINITY
    if (text === undefined || this.heldSize > LARGEST_RECORD || !this.scan(text, this.row)) {
      yield* this.end()
      if (text === undefined) yield { line: number, fault: TOO_LARGE }
      else yield* this.push(line)
    } else if (this.row.quoted !== undefined) {
      this.held.push(line)
    } else {
      yield { line: this.held[0]?.number ?? number, cells: this.row.cells }
      this.reset()
    }
  }

  /** Gives up on a quote that is still open. Each held line is then read alone, which keeps the work linear. */
  *end(): Generator<Row> {
    for (const { number, text } of this.held) {
      const row: Partial = { cells: [] }
      this.scan(text as string, row)
      yield row.quoted === undefined
        ? { line: number, cells: row.cells }
        : { line: number, fault: 'has a quote that is never closed' }
    }
    this.reset()
  }

  private reset(): void {
    this.row = { cells: [] }
    this.held = []
    this.heldSize = 0
  }

  /** Adds a line to a row. False when a quote from an earlier line closes in the middle of a cell. */
  private scan(text: string, row: Partial): boolean {
    for (let at = 0; at <= text.length; ) {
      const earlier = row.quoted
      const first = afterSpaces(text, at)
      if (earlier !== undefined || text[first] === '"') {
        const from = earlier === undefined ? first + 1 : at
        const close = closingQuote(text, from)
        const cell = (earlier ?? '') + text.slice(from, close).replaceAll('""', '"')
        row.quoted = close === text.length ? `${cell}\n` : undefined
        if (row.quoted !== undefined) return true
        const end = afterSpaces(text, close + 1)
        if (end === text.length || text[end] === this.delimiter) {
          row.cells.push(cell)
          at = end + 1
          continue
        }
        if (earlier !== undefined) return false
      }
      // Also a cell such as `"Hi" she said`, whose quotes are its own.
      const next = this.delimiter === undefined ? -1 : text.indexOf(this.delimiter, at)
      const end = next === -1 ? text.length : next
      row.cells.push(text.slice(at, end))
      at = end + 1
    }
    return true
  }
}

function afterSpaces(text: string, from: number): number {
  let at = from
  while (text[at] === ' ') at++
  return at
}

/** The first quote that is not doubled, else the line's end. */
function closingQuote(text: string, from: number): number {
  let at = text.indexOf('"', from)
  while (at !== -1 && text[at + 1] === '"') at = text.indexOf('"', at + 2)
  return at === -1 ? text.length : at
}
