/** A 95% confidence interval, lower end first. */
export type Interval = [number, number]

const Z = 1.959963984540054

export const ratio = (part: number, whole: number): number | null => (whole > 0 ? part / whole : null)

export function mean(values: (number | null)[]): number | null {
  const known = values.filter((value) => value !== null)
  return ratio(
    known.reduce((a, b) => a + b, 0),
    known.length,
  )
}

/** Wilson's score interval, which stays sensible for few rows and at 0 or 100%. */
export function shareInterval(part: number, n: number): Interval | null {
  if (n === 0) return null
  const centre = (part + Z ** 2 / 2) / (n + Z ** 2)
  return toInterval(centre, Math.sqrt((part * (n - part)) / n + Z ** 2 / 4) / (n + Z ** 2))
}

/** The normal interval for a mean of values in 0..1, from their sum and the sum of their squares. */
export function meanInterval(sum: number, squares: number, n: number): Interval | null {
  return n < 2 ? null : toInterval(sum / n, Math.sqrt(Math.max(squares - sum ** 2 / n, 0) / (n - 1) / n))
}

/** For the difference of two shares of the same n rows, from the rows where they differ (Agresti and Min). */
export function differenceInterval(gained: number, lost: number, n: number): Interval | null {
  if (n === 0) return null
  const centre = (gained - lost) / (n + 2)
  const error = Math.sqrt(gained + lost + 1 - (gained - lost) ** 2 / (n + 2)) / (n + 2)
  return [Math.max(centre - Z * error, -1), Math.min(centre + Z * error, 1)]
}

/** For the mean of n paired differences. Student's t is taken from its expansion in 1/(n − 1), which is within 1% from five pairs on. */
export function pairedMeanInterval(difference: number, deviation: number, n: number): Interval | null {
  if (n < 5) return null
  const t =
    Z +
    (Z ** 3 + Z) / (4 * (n - 1)) +
    (5 * Z ** 5 + 16 * Z ** 3 + 3 * Z) / (96 * (n - 1) ** 2) +
    (3 * Z ** 7 + 19 * Z ** 5 + 17 * Z ** 3 - 15 * Z) / (384 * (n - 1) ** 3)
  const reach = (t * deviation) / Math.sqrt(n)
  return [difference - reach, difference + reach]
}

/** Hanley and McNeil's variance, taken half a pair short of a perfect ranking, where it would be zero. */
export function aucInterval(auc: number, positives: number, negatives: number): Interval {
  const pairs = positives * negatives
  const a = Math.min(Math.max(auc, 0.5 / pairs), 1 - 0.5 / pairs)
  const spread =
    a * (1 - a) + (positives - 1) * (a / (2 - a) - a ** 2) + (negatives - 1) * ((2 * a ** 2) / (1 + a) - a ** 2)
  return toInterval(auc, Math.sqrt(spread / pairs))
}

function toInterval(centre: number, error: number): Interval {
  return [Math.max(centre - Z * error, 0), Math.min(centre + Z * error, 1)]
}
