// BARGAIN's method (Zeighami, Shankar and Parameswaran): try cuts in a fixed order, and keep the last that is certified.
import { binomialQuantile, certifyMean, estimateShortestTest, type Trial } from './betting.ts'
import { drawNumber } from './order.ts'

export const METRICS = ['agreement', 'precision', 'recall'] as const
export type Metric = (typeof METRICS)[number]

/** One question's answers over a batch. An item is known by its place in the random order. */
export interface Population {
  yesNo: boolean
  /** The judge's probability, or NaN where it gave none. */
  p: Float64Array
  /** 1 for an item that is escalated whatever the cut, and whose final answer therefore agrees. */
  forced: Uint8Array
  /** Asks the reasoning model about an item, or gives nothing if it cannot answer. Asking twice costs nothing more. */
  oracle(at: number): Promise<{ agrees: boolean; yes: boolean } | undefined>
}

export interface CutGoal {
  metric: Metric
  target: number
  delta: number
  seed: number
  /** For recall: how many items are drawn. */
  draws: number
  /** How many thresholds are tried, at most. */
  steps?: number
  largestStake?: number
  /** How many items are asked about at once. */
  ahead: number
  /** Asks about `BATCHED_SAMPLE` items at a time, in place of keeping `ahead` calls in flight. */
  isBatched?: boolean
  /** The items that earlier tests have used. */
  used: Set<number>
}

export interface Cut {
  /** How many answers the guarantee covers. */
  answers: number
  /**
   * The judge's answer stands at this confidence or more (agreement), at this p or more (precision), or under this p
   * (recall). Null when nothing could be certified.
   */
  threshold: number | null
  evidence:
    | { candidates: (Trial & { threshold: number; size: number; needed: number })[] }
    | { draws: number; positives: number; allowed_misses: number }
}

const CANDIDATES = 20
const BATCHED_SAMPLE = 100

/** The probability of the judge's own answer. It is rounded, so that a yes/no question's 0.07 and 0.93 tie. */
function computeConfidence(p: number, { yesNo }: Pick<Population, 'yesNo'>): number {
  return Math.round((yesNo ? Math.max(p, 1 - p) : p) * 1e12) / 1e12
}

/** Whether a cut escalates an answer. A precision cut escalates only the judge's yeses, and a recall cut only its noes. */
export function escalates(
  { metric, threshold }: { metric: Metric; threshold: number | null },
  p: number,
  { yesNo }: { yesNo: boolean },
): boolean {
  if (metric === 'agreement') return computeConfidence(p, { yesNo }) < (threshold ?? Infinity)
  return metric === 'precision' ? p >= 0.5 && p < (threshold ?? Infinity) : p < 0.5 && p >= (threshold ?? 0)
}

export function chooseCut(population: Population, aim: CutGoal): Promise<Cut> {
  const { forced } = population
  const { metric, target } = aim
  if (metric === 'recall') return chooseRecallCut(population, aim)
  const p = population.p.map((each, at) => (forced[at] ? NaN : each))
  if (metric === 'agreement') {
    const answers = countValues(population.p, (each) => each >= 0)
    // Escalated answers agree by definition, so the others may hold all the disagreement that the target leaves.
    const meanFor = (kept: number): number => 1 - ((1 - target) * answers) / kept
    return certifyCandidates(population, aim, {
      scores: p.map((each) => computeConfidence(each, population)),
      answers,
      meanFor,
    })
  }
  // A test may sample only half of the items that its candidate adds. With few yeses, a step must be widened to allow a pass.
  const leastStep = 3 * estimateShortestTest(target, aim.delta)
  const scores = p.map((each) => (each >= 0.5 ? each : NaN))
  const answers = countValues(population.p, (each) => each >= 0.5)
  return certifyCandidates(population, aim, { scores, answers, meanFor: () => target, leastStep })
}

interface Ranking {
  /** Each item's score. A higher one is safer to leave with the judge, and NaN leaves the item out of every candidate. */
  scores: Float64Array
  /** How many answers the guarantee covers, forced ones included. */
  answers: number
  /** The share of a candidate that must agree, by the number of members that it keeps. */
  meanFor(kept: number): number
  /** The fewest items that each candidate adds to the one before. */
  leastStep?: number
}

/**
 * Tests ever lower thresholds, and stops at the first that fails. Each test may use the whole of delta: a wrong cut is
 * chosen only if the first bad candidate passes.
 */
async function certifyCandidates(
  { oracle }: Population,
  { delta, ahead, isBatched, used, steps = CANDIDATES, largestStake }: CutGoal,
  { scores, answers, meanFor, leastStep = 0 }: Ranking,
): Promise<Cut> {
  // Sorting puts NaN last.
  const sorted = scores
    .toSorted()
    .subarray(
      0,
      countValues(scores, (score) => !Number.isNaN(score)),
    )
    .reverse()
  const room = new Uint32Array(scores.length)
  const candidates: Extract<Cut['evidence'], { candidates: unknown }>['candidates'] = []
  let best: { threshold: number | null; size: number } = { threshold: null, size: 0 }
  const requested = new Set<number>()

  /** The candidates for agreement all sample the start of one order, so one group from it serves them all. */
  function askGroup(members: Uint32Array, item: number): void {
    const wanted = leastStep > 0 ? members : findIndices(scores, (score) => !Number.isNaN(score))
    for (const next of wanted.subarray(0, wanted.indexOf(item) + BATCHED_SAMPLE)) {
      if (!requested.has(next)) oracle(next)
      requested.add(next)
    }
  }

  for (let step = 1; step <= steps && best.size < sorted.length; step++) {
    const reach = Math.max(Math.ceil((step * sorted.length) / steps), step * leastStep)
    const threshold = sorted[Math.min(reach, sorted.length) - 1] as number
    if (threshold === best.threshold) continue
    const members = findIndices(scores, (score) => score >= threshold, room)
    const size = members.length
    const usedBefore = used.size
    const added = size - best.size
    const needed = meanFor(size)
    async function value(at: number): Promise<boolean> {
      const item = members[at] as number
      if (isBatched && !requested.has(item) && !used.has(item)) askGroup(members, item)
      if (!isBatched && !used.has(item)) for (const next of members.subarray(at, at + ahead)) oracle(next)
      used.add(item)
      // An item with no answer is never skipped. It counts against the cut.
      return (await oracle(item))?.agrees ?? false
    }
    // Passing would spare the re-asks of the added items, so the test is worth at most half as many.
    const isTooCostly = (): boolean => used.size - usedBefore >= added / 2
    const trial = await certifyMean({ size, value, isTooCostly, largestStake }, needed, delta)
    candidates.push({ threshold, size, needed, ...trial })
    if (!trial.passed) break
    best = { threshold, size }
  }
  return { answers, threshold: best.threshold, evidence: { candidates } }
}

/** An exact binomial bound on the yeses among a fixed number of draws, with replacement. */
async function chooseRecallCut(population: Population, aim: CutGoal): Promise<Cut> {
  const { oracle, forced } = population
  const { target, delta, seed, draws: wanted, used } = aim
  // A yes that is escalated whatever the cut is never missed.
  const p = population.p.map((each, at) => (forced[at] && each >= 0 ? 1 : each))
  const members = findIndices(p, (each) => each >= 0)
  // With so few noes, asking about all of them costs no more than the draws.
  const draws = countValues(p, (each) => each < 0.5) > wanted ? wanted : 0
  const scores = await Promise.all(
    Array.from({ length: draws }, async (_, turn) => {
      const item = members[Math.floor(drawNumber(seed, `draw ${turn}`) * members.length)] as number
      used.add(item)
      const said = await oracle(item)
      // An item with no answer counts as a yes that the judge missed.
      if (!said) return [0]
      return said.yes ? [p[item] as number] : []
    }),
  )
  const positives = Float64Array.from(scores.flat()).sort()
  const misses = binomialQuantile(positives.length, 1 - target, delta)
  const evidence = { draws, positives: positives.length, allowed_misses: Math.max(misses, 0) }
  return { answers: members.length, threshold: positives[misses] ?? null, evidence }
}

function countValues(values: Float64Array, test: (value: number) => boolean): number {
  return values.reduce((count, value) => count + Number(test(value)), 0)
}

/** The result is the start of `found`, which a caller may give in order to use it again. */
function findIndices(
  values: Float64Array,
  test: (value: number) => boolean,
  found = new Uint32Array(values.length),
): Uint32Array {
  let count = 0
  for (let at = 0; at < values.length; at++) if (test(values[at] as number)) found[count++] = at
  return found.subarray(0, count)
}
