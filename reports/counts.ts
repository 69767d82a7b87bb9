// Counts by name, such as the calls that each rule stopped.

export function incrementCount(counts: Map<string, number>, name: string): void {
  counts.set(name, (counts.get(name) ?? 0) + 1)
}

/** Puts the largest count first. */
export function sortCounts(counts: Map<string, number>): Record<string, number> {
  return Object.fromEntries([...counts].sort((a, b) => b[1] - a[1]))
}

/** Writes `{judge: 3, hard_rule: 1}` as `judge 3, hard_rule 1`. */
export function formatPairs(values: object): string {
  return Object.entries(values)
    .map(([name, value]) => `${name} ${value}`)
    .join(', ')
}

export function sumBy<T>(values: T[], count: (value: T) => number): number {
  return values.reduce((sum, value) => sum + count(value), 0)
}
