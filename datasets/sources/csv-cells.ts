// Tests of what a table's cells look like, used to detect its header and separator.

const NUMBER = /\d+(?:[.,]\d+)*/g
const VALUE = /^[\s+$€£-]*\d[\d\s.,:/%TZ+-]*$/
const ADDRESS = /^(?:[^\s@]+@[^\s@]+|https?:\/\/\S+)$/

export function isNumberOrDate(cell: string): boolean {
  return VALUE.test(cell)
}

/** Reduces a cell to the shape that its column shares: `T-9` for `T-104`, and `@` for an address. Plain words have none. */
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

/** Counts the cells up to the last one that is not blank. */
export function countUsedCells(cells: string[]): number {
  return cells.findLastIndex((cell) => cell.trim() !== '') + 1
}
