import { closest, distance } from 'fastest-levenshtein'

export function didYouMean(name: string, known: readonly string[]): string {
  const nearest = closest(name, known)
  return distance(name, nearest) <= Math.max(2, name.length / 3) ? `; did you mean "${nearest}"?` : ''
}

/** The end of a message about an unknown name: the nearest known one if any is near, else all of them. */
export function suggestName(name: string, known: string[]): string {
  if (known.length === 0) return ''
  return didYouMean(name, known) || `; known: ${known.slice(0, 20).join(', ')}`
}

/** Words the error for a value that is not among the choices. */
export function describeChoices(written: string, choices: readonly string[]): string {
  // A choice may be one word of a longer name, such as `gemini-cli`.
  const word = written
    .toLowerCase()
    .split(/[\s_-]/)
    .find((each) => choices.includes(each))
  return `must be one of ${choices.map((each) => `"${each}"`).join(', ')}${didYouMean(word ?? written, choices)}`
}
