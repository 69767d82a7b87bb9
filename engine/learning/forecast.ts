// Estimates what it would cost to stop learning now. The guarantee never rests on these figures: they only decide when to certify.

import type { Aim } from '../cascade/aims.ts'
import { binomialQuantile } from '../cascade/betting.ts'

/** Items of the batch that have one probability, and whose answer is not known. */
export interface Share {
  p: number
  count: number
  isForced: boolean
}

export interface Outlook {
  shares: Share[]
  /** The batch's items, and the yeses among those that have been answered. */
  size: number
  knownYeses: number
  delta: number
  /** For recall: the draws that the user asked for. */
  draws?: number
}

export interface Forecast {
  /** The further calls to keep the aim: `escalations`, and the sample that certifies the rest. */
  calls: number
  escalations: number
  /** The errors expected among the items that are not escalated, as a share of those that the target allows. */
  errorShare: number
  draws?: number
}

/** A recall cut is put at about the third-lowest yes of its draws. An earlier one would vary too much. */
const RECALL_MISSES = 2
const CUTS_TRIED = 400

/** `errorScale` shrinks every chance of an error, to tell what a better model would save. */
export function forecast(aim: Aim, outlook: Outlook, errorScale = 1): Forecast {
  const { subject, metric } = aim
  const isMember = { agreement: () => true, precision: (p: number) => p >= 0.5, recall: (p: number) => p < 0.5 }[metric]
  const toError = (p: number): number => errorScale * (subject.yesNo ? Math.min(p, 1 - p) : 1 - p)
  const members = outlook.shares
    .filter(({ p }) => isMember(p))
    // A spread would make each of these many objects several times as large.
    .map(({ p, count, isForced }) => ({ count, isForced, error: toError(p) }))
    .sort((a, b) => Number(b.isForced) - Number(a.isForced) || b.error - a.error)
  return metric === 'recall' ? forecastRecall(aim, outlook, members) : forecastTest(aim, outlook, members)
}

type Member = Omit<Share, 'p'> & { error: number }

const sum = <T>(items: T[], value: (item: T) => number): number => items.reduce((total, item) => total + value(item), 0)

/** Tries escalating ever more of the least sure items, and keeps the cheapest plan. */
function forecastTest({ metric, target }: Aim, { size, delta }: Outlook, members: Member[]): Forecast {
  const total = sum(members, ({ count }) => count)
  const stride = Math.ceil(members.length / CUTS_TRIED)
  let errors = sum(members, ({ count, error }) => count * error)
  let escalations = 0
  let best: Forecast = { calls: total, escalations: total, errorShare: 0 }
  for (const [at, member] of members.entries()) {
    if (!member.isForced && (at % stride === 0 || members[at - 1]?.isForced)) {
      const kept = total - escalations
      const allowed = (1 - target) * (metric === 'agreement' ? size : kept)
      const calls = escalations + estimateSample(errors / kept, allowed / kept, kept, delta)
      if (calls < best.calls) best = { calls, escalations, errorShare: errors / allowed }
    }
    escalations += member.count
    errors -= member.count * member.error
  }
  return best
}

/** About how many of `size` items a sequential test visits to show that their error rate is under `allowed`. */
function estimateSample(rate: number, allowed: number, size: number, delta: number): number {
  if (allowed >= 1) return 0
  if (rate >= allowed) return size
  const seen = Math.max(rate, allowed / 100)
  const divergence = seen * Math.log(seen / allowed) + (1 - seen) * Math.log((1 - seen) / (1 - allowed))
  return 1 / (divergence / Math.log(1 / delta) + 1 / size)
}

function forecastRecall({ target }: Aim, outlook: Outlook, noes: Member[]): Forecast {
  const { shares, size, knownYeses, delta } = outlook
  const yeses = knownYeses + sum(shares, ({ p, count }) => p * count)
  const positives = countPositivesNeeded(target, delta, RECALL_MISSES)
  const { draws = Math.ceil((positives * size) / Math.max(yeses, 1)) } = outlook
  const missable = ((RECALL_MISSES + 1) / positives) * yeses
  let missed = sum(noes, ({ count, error }) => count * error)
  let escalations = 0
  for (const { count, error, isForced } of noes) {
    if (missed <= missable && !isForced) break
    missed -= count * error
    escalations += count
  }
  const total = sum(noes, ({ count }) => count)
  const sampled = (sum(shares, ({ count }) => count) - escalations) * (1 - Math.exp(-draws / size))
  // Where the draws would cost as much as asking about every no, there are none.
  if (escalations + sampled >= total || draws >= total)
    return { calls: total, escalations: total, errorShare: 0, draws: size }
  return { calls: escalations + sampled, escalations, errorShare: 1, draws }
}

/** How many yeses a sample must hold for a recall cut to be allowed this many misses among them. */
export function countPositivesNeeded(target: number, delta: number, misses: number): number {
  let positives = Math.ceil(Math.log(delta) / Math.log(target))
  while (binomialQuantile(positives, 1 - target, delta) < misses) positives = Math.ceil(positives * 1.02)
  // The draws' share of yeses is only an estimate, so a tenth more are planned for.
  return misses > 0 ? Math.ceil(positives * 1.1) : positives
}
