/** What a table's cells look like. The header and the separator are found from this. */

const NUMBER = /\d+(?:[.,]\d+)*/g
const VALUE = /^[\s+$€£-]*\d[\d\s.,:/%TZ+-]*$/
const ADDRESS = /^(?:[^\s@]+@[^\s@]+|https?:\/\/\S+)$/

/** A number, a date or a time. */
export function isNumberOrDate(cell: string): boolean {
  return VALUE.test(cell)
}

/** What the values of one column share: `T-9` for `T-104`, and `@` for any address. Words alone have no pattern. */
export function toPattern(cell: string): string | undefined {
  const text = cell.trim()
  if (ADDRESS.test(text)) return '@'
  return /\d/.test(text) ? text.replace(NUMBER, '9') : undefined
}

export function hasThreeWords(cell: string): boolean {
  return cell.trim().split(/\s+/, 3).length > 2
}

/** Whether a space follows every separator. */
export function isProse({ cells }: { cells: string[] }): boolean {
  return cells.slice(1).every((cell) => cell.startsWith(' '))
}

/** The cells up to the last that holds something. */
export function countUsedCells(cells: string[]): number {
  return cells.findLastIndex((cell) => cell.trim() !== '') + 1
}
