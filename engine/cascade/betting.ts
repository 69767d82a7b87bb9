// A sequential test by betting (Waudby-Smith and Ramdas). It samples a set without replacement, and may stop at any time.

export interface Trial {
  passed: boolean
  /** The members visited, and how many of them were a 1. */
  visited: number
  hits: number
}

export interface BettingSet {
  size: number
  /** The value of the member at this place in the random order. */
  value(at: number): Promise<boolean>
  /** True ends the test before its next visit. The test then fails, which never breaks the guarantee. */
  isTooCostly(): boolean
  /** The share of its wealth that the test may lose on one member. It must be chosen before any member is seen. */
  largestStake?: number
}

const LARGEST_STAKE = 0.75
/** Stop for futility only after this many samples. Stopping early can fail a cut but never pass one. */
const MIN_SAMPLES_FOR_FUTILITY = 50

/**
 * Certifies that a 0/1 value averages at least `mean` over a finite set, by betting against the contrary. If the mean
 * is lower, the wealth is a supermartingale, and by Ville's inequality it reaches 1/delta with probability under delta.
 */
export async function certifyMean(
  { size, value, isTooCostly, largestStake = LARGEST_STAKE }: BettingSet,
  mean: number,
  delta: number,
): Promise<Trial> {
  let visited = 0
  let hits = 0
  let wealth = 1
  const end = (passed: boolean): Trial => ({ passed, visited, hits })
  while (visited < size) {
    // The mean that the unvisited members must have for the whole set to reach `mean`.
    const needed = (size * mean - hits) / (size - visited)
    if (needed <= 0) return end(true)
    if (needed > 1 || isTooCostly()) return end(false)

    const turn = visited + 1
    const guess = (0.5 + hits) / turn
    const variance = (0.25 + hits * (1 - guess) ** 2 + (visited - hits) * guess ** 2) / turn
    const bet = Math.sqrt((2 * Math.log(2 / delta)) / (variance * turn * Math.log(turn + 1)))
    const seen = Number(await value(visited++))
    hits += seen
    wealth *= 1 + Math.min(bet, largestStake / needed) * (seen - needed)
    if (wealth >= 1 / delta) return end(true)

    const share = hits / visited
    if (visited >= MIN_SAMPLES_FOR_FUTILITY && share + Math.sqrt((share * (1 - share)) / visited) < mean)
      return end(false)
  }
  return end(hits >= size * mean)
}

/** About how many members a test of a large set visits when every one is a 1. */
export const estimateShortestTest = (mean: number, delta: number): number =>
  Math.ceil(Math.log(1 / delta) / Math.log1p((LARGEST_STAKE * (1 - mean)) / mean))

/** The largest j with P[Binomial(n, p) ≤ j] ≤ delta, or -1. */
export function binomialQuantile(n: number, p: number, delta: number): number {
  let logMass = n * Math.log1p(-p)
  let total = 0
  for (let j = 0; j < n; j++) {
    total += Math.exp(logMass)
    if (total > delta) return j - 1
    logMass += Math.log((n - j) / (j + 1)) + Math.log(p / (1 - p))
  }
  return n - 1
}
