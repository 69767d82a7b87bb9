import { countNoun, formatCount } from '../../util/terminal.ts'

interface Unanswered {
  items: number
  unanswered: number
  first_fault?: string | null
}

/** The error for a run that left a larger share of its items unanswered than `--max-failed` allows, if it did. */
export function describeUnanswered({ items, unanswered, first_fault }: Unanswered, maxFailed = 0): string | undefined {
  if (unanswered === 0 || unanswered / items <= maxFailed) return undefined
  const example = first_fault ? `, such as ${first_fault}` : ''
  return `${formatCount(unanswered)} of ${countNoun(items, 'item')} could not be scored${example}. The same command asks again for what failed, and --max-failed allows a share`
}
