/** A map as one string, with a line for each key. The hook loads it at almost no cost, and parses only what it uses. */
export type Table<T> = string & { readonly entry?: T }

export function encodeTable<T>(entries: Record<string, T>): Table<T> {
  return Object.entries(entries)
    .map(([key, value]) => `\n${key}\t${JSON.stringify(value)}`)
    .join('')
}

/** A scan is cheapest for a short line. After this many, a long line repays parsing the whole table. */
const SCANS_BEFORE_PARSING = 500
const MOST_PARSED = 8
let scans = 0
const parsed = new Map<string, Map<string, unknown>>()

/** An entry may be shared between callers, who must not change it. */
export function lookUp<T>(table: Table<T>, key: string): T | undefined {
  if (++scans > SCANS_BEFORE_PARSING) return parseTable(table).get(key) as T | undefined
  const at = key.includes('\t') ? -1 : table.indexOf(`\n${key}\t`)
  if (at < 0) return undefined
  const end = table.indexOf('\n', at + 1)
  return JSON.parse(table.slice(at + key.length + 2, end < 0 ? undefined : end))
}

function parseTable(table: string): Map<string, unknown> {
  let entries = parsed.get(table)
  if (entries) return entries
  const rows = table
    .split('\n')
    .slice(1)
    .map((row) => row.split('\t') as [string, string])
  entries = new Map(rows.map(([key, json]) => [key, JSON.parse(json)]))
  if (parsed.size >= MOST_PARSED) parsed.clear()
  parsed.set(table, entries)
  return entries
}
