import type { Price } from '../../../policy/types.ts'
import { type Answered, type Arm, loadArm, type Scoring } from './arm.ts'
import { type Bar, readBar } from './bar.ts'
import { type ArmRow, armRows, type Comparison, compare } from './compare.ts'
import { type Mistakes, mistakesOf } from './mistakes.ts'
import { type Stability, stabilityOf } from './repeats.ts'
import { type StratumScore, strataOf } from './strata.ts'
import { type Goal, type Suggestion, suggestedYaml, suggestions } from './suggest.ts'

/** The first arm's report, with whatever else was asked for. */
export interface Report extends ArmRow, Mistakes, Bar {
  set: string
  caveat?: string
  stopped_because?: string | null
  strata?: Record<string, StratumScore[]>
  repeat?: Stability
  suggest?: { goal: Goal; questions: Record<string, Suggestion>; yaml: string }
  arms?: ArmRow[]
  comparisons?: Comparison[]
}

export interface Wanted {
  prices: Record<string, Price>
  goal?: Goal
  /** The later arms are the first again, and not its rivals. */
  repeats?: boolean
}

export async function calibrationReport(
  scoring: Scoring,
  answered: Answered[],
  { prices, goal, repeats }: Wanted,
): Promise<Report> {
  const arms: Arm[] = []
  for (const each of answered) arms.push(await loadArm(scoring, each, answered.length > 1))
  const [first, ...later] = arms as [Arm, ...Arm[]]
  const [row] = (await armRows(scoring, [first], prices)) as [ArmRow]
  const report: Report = {
    set: scoring.set.name,
    ...readBar(scoring.policy),
    ...row,
    ...(await mistakesOf(scoring, first)),
    strata: await strataOf(scoring, first),
  }

  if (goal) {
    const questions = await suggestions(scoring, first, goal)
    report.suggest = { goal, questions, yaml: suggestedYaml(goal, questions) }
  }
  if (repeats) report.repeat = await stabilityOf(scoring, arms)
  else if (later.length > 0) {
    report.arms = await armRows(scoring, arms, prices)
    report.comparisons = []
    for (const arm of later) report.comparisons.push(await compare(scoring, arm, first))
  }
  return report
}
