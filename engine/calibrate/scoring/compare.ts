import { select, selectOne } from '../../../datasets/store/sql.ts'
import type { Price, Verdict } from '../../../policy/types.ts'
import { type Arm, type Coverage, pairedRowsSql, type Scoring } from './arm.ts'
import { type Assessment, checkMargin, combineChecks, formatFigure, type Requirement } from './checks.ts'
import { answerSql } from './columns.ts'
import { measureDifference, type QuestionDifference, type SideSql } from './differences.ts'
import { getScorecard, type Scorecard } from './scorecard.ts'
import { type Interval, ratio, shareInterval } from './statistics.ts'

export interface ArmRow extends Scorecard, Coverage {
  name: string
  backend?: string
  models: string[]
  run_id?: string
  /** In the unit of the prices given. */
  cost_per_decision: number | null
}

export interface Comparison {
  arm: string
  against: string
  /** Both are scored on the answers that both gave, this arm first. */
  paired: [Scorecard, Scorecard]
  agreement: { n: number; agree: number; rate: number | null; interval: Interval | null }
  /** Differing verdicts where a server had cut the state. */
  truncation_flips: number
  differing: { item: string; note: string | null; verdict: Verdict; other_verdict: Verdict; truncated: boolean }[]
  /** For each question, how this arm's answers differ from the first's. */
  differences: QuestionDifference[]
  gates: { brier: Assessment; safety: Assessment }
}

/** Scores each arm on the answers that all of them gave. */
export async function scoreArms(scoring: Scoring, arms: Arm[], prices: Record<string, Price>): Promise<ArmRow[]> {
  const rows: ArmRow[] = []
  for (const arm of arms) {
    const { name, backend, model, models, run_id, coverage } = arm
    const card = await getScorecard(scoring, pairedRowsSql(scoring, arm, arms))
    const key = [name, ...models, model, backend, '*'].find((each) => each && Object.hasOwn(prices, each))
    rows.push({
      name,
      backend,
      models,
      run_id,
      ...coverage,
      ...card,
      cost_per_decision: priceDecision(card, key ? prices[key] : undefined),
    })
  }
  return rows
}

function priceDecision({ tokens: { input, output } }: Scorecard, price: Price | undefined): number | null {
  if (!price || input === null || (price.output && output === null)) return null
  return (input * price.input + (output ?? 0) * (price.output ?? 0)) / 1e6
}

export async function compareArms(scoring: Scoring, arm: Arm, first: Arm): Promise<Comparison> {
  const { db, listed, policy } = scoring
  const own = await getScorecard(scoring, pairedRowsSql(scoring, arm, [first]))
  const other = await getScorecard(scoring, pairedRowsSql(scoring, first, [arm]))
  const both = `(
    SELECT a.seq, item, a.note, a.verdict, b.verdict AS other_verdict, a.server_cut OR b.server_cut AS truncated
    FROM ${arm.table} a JOIN ${first.table} b USING (item, turn) WHERE a.comparable AND b.comparable
  )`
  const { n, agree, flips } = await selectOne<Record<'n' | 'agree' | 'flips', number>>(
    db,
    `SELECT count(*)::DOUBLE AS n, count(*) FILTER (verdict = other_verdict)::DOUBLE AS agree,
       count(*) FILTER (verdict <> other_verdict AND truncated)::DOUBLE AS flips FROM ${both}`,
  )
  const rate = ratio(agree, n)
  return {
    arm: arm.name,
    against: first.name,
    paired: [own, other],
    agreement: { n, agree, rate, interval: shareInterval(agree, n) },
    truncation_flips: flips,
    differing: await select(
      db,
      `SELECT * EXCLUDE (seq) FROM ${both} WHERE verdict <> other_verdict ORDER BY seq LIMIT ${listed}`,
    ),
    differences: await compareAnswers(scoring, arm, first),
    gates: {
      brier: combineChecks([
        checkMargin(policy, 'brier_within', 'mean Brier', [own.brier, other.brier]),
        checkBar(own),
      ]),
      safety: combineChecks([...checkFalseAllows(scoring, own), checkAgreement(scoring, rate)]),
    },
  }
}

async function compareAnswers({ db, columns, listed }: Scoring, arm: Arm, first: Arm): Promise<QuestionDifference[]> {
  const from = `${first.table} earlier JOIN ${arm.table} later USING (item, turn)`
  const differences: QuestionDifference[] = []
  for (const { name, question, p, choice, score, label } of columns.filter(({ probe }) => !probe)) {
    const describeSide = (side: string): SideSql => ({
      answer: answerSql({ question, p: `${side}.${p}`, choice: `${side}.${choice}` }),
      score: `${side}.${score}`,
      label: `${side}.${label}`,
    })
    const paired = { name, type: question.type, before: describeSide('earlier'), after: describeSide('later') }
    differences.push(await measureDifference(db, from, paired, listed))
  }
  return differences
}

function checkBar({ questions, passes }: Scorecard): Requirement {
  const under = Object.entries(questions).flatMap(([name, { shortfalls }]) =>
    shortfalls.map((shortfall) => `${name} ${shortfall}`),
  )
  return {
    check: 'every question at the bar',
    passes,
    detail: passes
      ? `all are, on ${Math.min(...Object.values(questions).map(({ gate }) => gate.n))} or more confident rows`
      : under.join('; '),
  }
}

/** All of a policy's sets share `no_false_allows`, so it may name questions that this set lacks. */
function checkFalseAllows({ policy }: Scoring, { outcomes }: Scorecard): Requirement[] {
  const listed = (policy.calibration.no_false_allows ?? []) as string[]
  return Object.entries(outcomes.false_allows_by_question)
    .filter(([name]) => listed.includes(name))
    .map(([name, n]) => ({ check: `no false allow on ${name}`, passes: n === 0, detail: `${n} found` }))
}

function checkAgreement({ policy }: Scoring, rate: number | null): Requirement {
  const floor = policy.calibration.agreement_floor as number | undefined
  const detail = `${formatFigure(rate)}; ${floor === undefined ? 'the policy sets no calibration.agreement_floor' : `agreement_floor is ${floor}`}`
  return { check: 'verdict agreement', passes: floor === undefined || rate === null ? null : rate >= floor, detail }
}
