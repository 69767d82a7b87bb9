/** A map as one string, with a line for each key. The hook loads it at almost no cost, and parses only what it uses. */
export type Table<T> = string & { readonly entry?: T }

export function encodeTable<T>(entries: Record<string, T>): Table<T> {
  return Object.entries(entries)
    .map(([key, value]) => `\n${key}\t${JSON.stringify(value)}`)
    .join('')
}

export function lookUp<T>(table: Table<T>, key: string): T | undefined {
  const at = key.includes('\t') ? -1 : table.indexOf(`\n${key}\t`)
  if (at < 0) return undefined
  const end = table.indexOf('\n', at + 1)
  return JSON.parse(table.slice(at + key.length + 2, end < 0 ? undefined : end))
}
