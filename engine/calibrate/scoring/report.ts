import type { Price } from '../../../policy/types.ts'
import { type Answered, type Arm, loadArm, type Scoring } from './arm.ts'
import { type Bar, readBar } from './bar.ts'
import { type ArmRow, type Comparison, compareArms, scoreArms } from './compare.ts'
import { findMistakes, type Mistakes } from './mistakes.ts'
import { measureStability, type Stability } from './repeats.ts'
import { type StratumScore, scoreStrata } from './strata.ts'
import { formatSuggestedRules, type Goal, type Suggestion, suggestThresholds } from './suggest.ts'

/** The first arm's report, with whatever else was asked for. */
export interface Scores extends ArmRow, Mistakes, Bar {
  set: string

  strata?: Record<string, StratumScore[]>
  repeat?: Stability
  suggest?: { goal: Goal; questions: Record<string, Suggestion>; yaml: string }
  arms?: ArmRow[]
  comparisons?: Comparison[]
}

export interface ScoreOptions {
  prices: Record<string, Price>
  goal?: Goal
  /** The arms are repeated runs of one model, and not rivals. */
  repeats?: boolean
}

export async function buildScores(
  scoring: Scoring,
  answered: Answered[],
  { prices, goal, repeats }: ScoreOptions,
): Promise<Scores> {
  const arms: Arm[] = []
  for (const each of answered) arms.push(await loadArm(scoring, each, { isPaired: answered.length > 1 }))
  const [first, ...later] = arms as [Arm, ...Arm[]]
  const [row] = (await scoreArms(scoring, [first], prices)) as [ArmRow]
  const report: Scores = {
    set: scoring.set.name,
    ...readBar(scoring.policy),
    ...row,
    ...(await findMistakes(scoring, first)),
    strata: await scoreStrata(scoring, first),
  }

  if (goal) {
    const questions = await suggestThresholds(scoring, first, goal)
    report.suggest = { goal, questions, yaml: formatSuggestedRules(goal, questions) }
  }
  if (repeats) report.repeat = await measureStability(scoring, arms)
  else if (later.length > 0) {
    report.arms = await scoreArms(scoring, arms, prices)
    report.comparisons = []
    for (const arm of later) report.comparisons.push(await compareArms(scoring, arm, first))
  }
  return report
}
