import Table from 'cli-table3'
import { toOneLine } from '../util/terminal.ts'
import { escapeForTerminal } from '../util/terminal-escape.ts'

const WIDEST_CELL = 60

/** Each cell is one line, cut at `widest` characters. */
export function renderTable(head: string[], rows: unknown[][], widest = WIDEST_CELL): string {
  const isNumber = (value: unknown): boolean => typeof value === 'number' || typeof value === 'bigint'
  const drawn = new Table({
    head: head.map(escapeForTerminal),
    colAligns: head.map((_, index) => (rows.some((row) => isNumber(row[index])) ? 'right' : 'left')),
    style: { head: [], border: [], compact: true },
  })
  for (const row of rows) drawn.push(row.map((value) => formatCell(value, widest)))
  return drawn.toString()
}

function formatCell(value: unknown, widest: number): string {
  if (value === null || value === undefined) return ''
  if (typeof value === 'number')
    return String(Number.isInteger(value) ? value : Number(value.toPrecision(Math.abs(value) < 1 ? 4 : 9)))
  return escapeForTerminal(toOneLine(String(value), widest))
}
