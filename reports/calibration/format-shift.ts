// A figure in two runs, as the terminal and the review page show it: before, after, and the difference with its interval.
import type { Shift } from '../../engine/calibrate/scoring/differences.ts'
import { formatPercent } from '../../util/terminal.ts'

/** A choice shows only the labels that moved most. */
export const MOST_LABELS = 5

export function formatShare({ before, after, difference, interval }: Shift): string[] {
  const toPoints = (share: number): string => withSign(100 * share, 1)
  const range = interval ? ` (${interval.map(toPoints).join(' to ')})` : ''
  return [formatPercent(before, 1), formatPercent(after, 1), `${toPoints(difference)} points${range}`]
}

export function formatMean({ before, after, difference, interval }: Shift): string[] {
  const range = interval ? ` (${interval.map((end) => withSign(end, 2)).join(' to ')})` : ''
  return [before.toFixed(2), after.toFixed(2), `${withSign(difference, 2)}${range}`]
}

const withSign = (value: number, digits: number): string => `${value > 0 ? '+' : ''}${value.toFixed(digits)}`
