import { getBorderCharacters, table } from 'table'
import { toOneLine } from '../util/terminal.ts'
import { escapeForTerminal } from '../util/terminal-escape.ts'

const WIDEST_CELL = 60

/** Each cell is one line, cut at `widest` characters. */
export function renderTable(head: string[], rows: unknown[][], widest = WIDEST_CELL): string {
  const isNumber = (value: unknown): boolean => typeof value === 'number' || typeof value === 'bigint'
  const cells = rows.map((row) => head.map((_, index) => formatCell(row[index], widest)))
  return table([head.map(escapeForTerminal), ...cells], {
    border: getBorderCharacters('norc'),
    columns: head.map((_, index) => ({ alignment: rows.some((row) => isNumber(row[index])) ? 'right' : 'left' })),
    drawHorizontalLine: (line, rowCount) => line <= 1 || line === rowCount,
  }).trimEnd()
}

function formatCell(value: unknown, widest: number): string {
  if (value === null || value === undefined) return ''
  if (typeof value === 'number')
    return String(Number.isInteger(value) ? value : Number(value.toPrecision(Math.abs(value) < 1 ? 4 : 9)))
  return escapeForTerminal(toOneLine(String(value), widest))
}
