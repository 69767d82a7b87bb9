import Table from 'cli-table3'

const WIDEST_CELL = 60

/** Shows control characters and direction overrides as escapes, so that an item's text cannot drive the terminal. */
export function inert(text: string): string {
  return text.replace(
    /(?!\n)[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
}

export function count(value: number): string {
  return value.toLocaleString('en-US')
}

export function counted(value: number, noun: string): string {
  return `${count(value)} ${noun}${value === 1 ? '' : 's'}`
}

export function duration(ms: number): string {
  const seconds = Math.round(ms / 1000)
  if (seconds < 60) return `${(ms / 1000).toFixed(1)} s`
  const minutes = Math.floor(seconds / 60)
  return minutes < 60 ? `${minutes} min ${seconds % 60} s` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`
}

/** Labelled lines, with the values lined up. Lines without a value are left out. */
export function facts(lines: [label: string, value: string | false | undefined][]): string {
  const shown = lines.filter(([, value]) => value)
  const width = Math.max(...shown.map(([label]) => label.length))
  return shown.map(([label, value]) => `${label.padEnd(width)}  ${value}`).join('\n')
}

/** Each cell is one line, cut at `widest` characters. */
export function table(head: string[], rows: unknown[][], widest = WIDEST_CELL): string {
  const isNumber = (value: unknown): boolean => typeof value === 'number' || typeof value === 'bigint'
  const drawn = new Table({
    head: head.map(inert),
    colAligns: head.map((_, index) => (rows.some((row) => isNumber(row[index])) ? 'right' : 'left')),
    style: { head: [], border: [], compact: true },
  })
  for (const row of rows) drawn.push(row.map((value) => cell(value, widest)))
  return drawn.toString()
}

function cell(value: unknown, widest: number): string {
  if (value === null || value === undefined) return ''
  if (typeof value === 'number')
    return String(Number.isInteger(value) ? value : Number(value.toPrecision(Math.abs(value) < 1 ? 4 : 9)))
  const text = String(value).replace(/\s+/g, ' ')
  return inert(text.length > widest ? `${text.slice(0, widest - 1).toWellFormed()}…` : text)
}
