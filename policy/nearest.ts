import { closest, distance } from 'fastest-levenshtein'

/** The end of a message about an unknown name: the nearest known one if any is near, else all of them. */
export function suggest(name: string, known: string[]): string {
  if (known.length === 0) return ''
  const nearest = closest(name, known)
  if (distance(name, nearest) <= Math.max(2, name.length / 3)) return `; did you mean "${nearest}"?`
  return `; known: ${known.slice(0, 20).join(', ')}`
}
