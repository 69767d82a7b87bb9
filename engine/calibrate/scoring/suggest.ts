import { select } from '../../../datasets/store/sql.ts'
import type { Verdict } from '../../../policy/types.ts'
import { formatCount, formatPercent } from '../../../util/terminal.ts'
import type { Arm, Scoring } from './arm.ts'
import { filterYesNo, type QuestionColumns } from './columns.ts'
import { type Interval, ratio, shareInterval } from './statistics.ts'

export interface Goal {
  metric: 'precision' | 'recall'
  target: number
}

export interface ThresholdRates {
  n: number
  precision: number | null
  precision_interval: Interval | null
  recall: number | null
  recall_interval: Interval | null
}

export type Suggestion =
  | { threshold: number; verdict: Verdict; chosen_on: ThresholdRates; held_out: ThresholdRates; holds: boolean }
  | { threshold: null; because: string }

/** Thresholds have three decimals. */
const STEPS = 1000
/** Each half needs this many rows of each label. With fewer, an interval spans most of 0..1. */
const FEWEST_OF_A_CLASS = 5

/** How many rows of one half, labelled yes and no, have a probability that rounds down to `step / STEPS`. */
interface Step {
  half: number
  step: number
  yes: number
  nos: number
}

/** For each yes/no question, chooses a threshold on half of the items and checks it on the other half. */
export async function suggestThresholds(
  scoring: Scoring,
  { table }: Arm,
  goal: Goal,
): Promise<Record<string, Suggestion>> {
  const found: [string, Suggestion][] = []
  for (const column of filterYesNo(scoring.columns)) {
    const { p, label } = column
    // The halves go by a hash of the id, so they are the same on every run, whatever the order of the rows.
    const steps = await select<Step>(
      scoring.db,
      `SELECT (md5_number_lower(item) % 2)::INT AS half, (near - (${p} < near / ${STEPS})::INT)::INT AS step,
         count(*) FILTER (${label} = 'true')::DOUBLE AS yes, count(*) FILTER (${label} = 'false')::DOUBLE AS nos
       FROM (SELECT *, round(${p} * ${STEPS}) AS near FROM ${table} WHERE ${p} IS NOT NULL) GROUP BY ALL`,
    )
    found.push([column.name, chooseThreshold(steps, goal, findReplacedVerdict(scoring, column))])
  }
  return Object.fromEntries(found)
}

function chooseThreshold(steps: Step[], { metric, target }: Goal, verdict: Verdict): Suggestion {
  const choosing = steps.filter(({ half }) => half === 0)
  const heldOut = steps.filter(({ half }) => half === 1)
  const fewest = Math.min(...[choosing, heldOut].flatMap((half) => [sum(half, 'yes'), sum(half, 'nos')]))
  if (fewest < FEWEST_OF_A_CLASS) {
    return {
      threshold: null,
      because: `too few rows: each half needs ${FEWEST_OF_A_CLASS} labelled yes and ${FEWEST_OF_A_CLASS} no`,
    }
  }
  const other = metric === 'precision' ? 'recall' : 'precision'
  const reaching = Array.from({ length: STEPS + 1 }, (_, step) => ({
    step,
    rates: computeRates(choosing, step),
  })).filter(({ rates }) => (rates[metric] ?? -1) >= target)
  if (reaching.length === 0) return { threshold: null, because: `no threshold reaches a ${metric} of ${target}` }
  const best = (among: typeof reaching, key: Goal['metric']): typeof reaching => {
    const top = Math.max(...among.map(({ rates }) => rates[key] ?? 0))
    return among.filter(({ rates }) => (rates[key] ?? 0) === top)
  }
  // Of thresholds that do equally well, the middle one is furthest from any row.
  const equal = best(best(reaching, other), metric)
  const { step, rates } = equal[Math.floor(equal.length / 2)] as (typeof equal)[number]
  const checked = computeRates(heldOut, step)
  return {
    threshold: step / STEPS,
    verdict,
    chosen_on: rates,
    held_out: checked,
    holds: (checked[metric] ?? -1) >= target,
  }
}

const sum = (steps: Step[], key: 'yes' | 'nos'): number => steps.reduce((total, step) => total + step[key], 0)

function computeRates(steps: Step[], from: number): ThresholdRates {
  const flagged = steps.filter(({ step }) => step >= from)
  const hits = sum(flagged, 'yes')
  const raised = hits + sum(flagged, 'nos')
  const wanted = sum(steps, 'yes')
  return {
    n: wanted + sum(steps, 'nos'),
    precision: ratio(hits, raised),
    precision_interval: shareInterval(hits, raised),
    recall: ratio(hits, wanted),
    recall_interval: shareInterval(hits, wanted),
  }
}

/** The verdict of the rule that the suggested one would replace. */
function findReplacedVerdict({ set }: Scoring, { name }: QuestionColumns): Verdict {
  const stops = set.rules.filter(({ when, verdict }) => when.length === 1 && verdict !== 'allow')
  const about = (question: string): Verdict | undefined =>
    stops.find(({ when }) => when[0]?.question === question)?.verdict
  return about(name) ?? about('any') ?? 'ask'
}

export function formatSuggestedRules({ metric }: Goal, found: Record<string, Suggestion>): string {
  const rate = (rates: ThresholdRates, key: Goal['metric']): string =>
    `${key} ${formatPercent(rates[key], 1)} (${rates[`${key}_interval`]?.map((end) => (end * 100).toFixed(1)).join('–') ?? '-'})`
  const lines = Object.entries(found).flatMap(([name, each]) => {
    const key = /^[a-z_]\w*$/i.test(name) ? name : JSON.stringify(name)
    if (each.threshold === null) return [`  # ${key}: ${each.because}`]
    const { held_out: held, holds } = each
    return [
      `  # On ${formatCount(held.n)} held-out rows: ${rate(held, 'precision')}, ${rate(held, 'recall')}.${holds ? '' : ` That misses the wanted ${metric}.`}`,
      `  - { when: { ${key}: { p: ">=${each.threshold}" } }, then: ${each.verdict} }`,
    ]
  })
  return ['rules:', ...(lines.length > 0 ? lines : ['  # The set has no yes/no question.'])].join('\n')
}
