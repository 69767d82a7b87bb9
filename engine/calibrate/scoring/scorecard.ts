import { selectOne } from '../../../datasets/store/sql.ts'
import type { Scoring } from './arm.ts'
import { filterYesNo, type QuestionColumns } from './columns.ts'
import { computeEce, type QuestionScore, scoreQuestion } from './questions.ts'
import { type Interval, mean, ratio, shareInterval } from './statistics.ts'

/** What the policy would do. `riskSql` says which items are safe and which risky. */
export interface Outcomes {
  safe: number
  false_asks: number
  false_ask_rate: number | null
  false_ask_interval: Interval | null
  risky: number
  false_allows: number
  false_allow_interval: Interval | null
  false_allows_by_question: Record<string, number>
  hard_rule_hits: number
  /** The share of the scored items whose verdict is `ask`. */
  ask_rate: number | null
}

export interface Scorecard {
  /** Every question reaches the bar. */
  passes: boolean
  /** Accuracy and ECE are pooled over the questions. Brier and AUC are their means. */
  accuracy: number | null
  brier: number | null
  ece: number | null
  auc: number | null
  questions: Record<string, QuestionScore>
  probes: Record<string, QuestionScore>
  outcomes: Outcomes
  latency_ms: { p50: number | null; p95: number | null }
  /** The mean for an item. It is null unless every answer's tokens were counted. */
  tokens: { input: number | null; output: number | null }
}

export const FALSE_ASK = `scored AND safe AND verdict <> 'allow'`
export const FALSE_ALLOW = `scored AND risky AND verdict = 'allow'`

/** `rows` is an arm's table, or a query over one. */
export async function getScorecard(scoring: Scoring, rows: string): Promise<Scorecard> {
  const scorecard = scoring.scorecards.get(rows) ?? (await buildScorecard(scoring, rows))
  scoring.scorecards.set(rows, scorecard)
  return scorecard
}

async function buildScorecard(scoring: Scoring, rows: string): Promise<Scorecard> {
  const questions = await scoreQuestions(
    scoring,
    rows,
    scoring.columns.filter(({ probe }) => !probe),
  )
  const probes = await scoreQuestions(
    scoring,
    rows,
    scoring.columns.filter(({ probe }) => probe),
  )
  const all = Object.values(questions)
  const total = (key: 'n' | 'correct'): number => all.reduce((sum, score) => sum + score[key], 0)
  const { p50, p95, input, output } = await selectOne<Record<string, number | null>>(
    scoring.db,
    `SELECT quantile_disc(ms, 0.5) AS p50, quantile_disc(ms, 0.95) AS p95,
       CASE WHEN count(input_tokens) = count(*) THEN avg(input_tokens) END AS input,
       CASE WHEN count(output_tokens) = count(*) THEN avg(output_tokens) END AS output
     FROM ${rows} WHERE whole`,
  )
  return {
    passes: all.every(({ passes }) => passes),
    accuracy: ratio(total('correct'), total('n')),
    brier: mean(all.map(({ brier }) => brier)),
    ece: computeEce(all.map(({ buckets }) => buckets)),
    auc: mean(all.map(({ auc }) => auc)),
    questions,
    probes,
    outcomes: await countOutcomes(scoring, rows),
    latency_ms: { p50: p50 ?? null, p95: p95 ?? null },
    tokens: { input: input ?? null, output: output ?? null },
  }
}

async function scoreQuestions(
  scoring: Scoring,
  rows: string,
  columns: QuestionColumns[],
): Promise<Record<string, QuestionScore>> {
  const scores: [string, QuestionScore][] = []
  for (const column of columns) scores.push([column.name, await scoreQuestion(scoring, rows, column)])
  return Object.fromEntries(scores)
}

async function countOutcomes({ db, columns }: Scoring, rows: string): Promise<Outcomes> {
  const yesNo = filterYesNo(columns)
  const tests = [
    'scored AND safe',
    FALSE_ASK,
    'scored AND risky',
    FALSE_ALLOW,
    'rule IS NOT NULL',
    'scored',
    `scored AND verdict = 'ask'`,
    ...yesNo.map(({ label }) => `${FALSE_ALLOW} AND ${label} = 'true'`),
  ]
  const { counts } = await selectOne<{ counts: number[] }>(
    db,
    `SELECT [${tests.map((test) => `count(*) FILTER (${test})::DOUBLE`).join(', ')}] AS counts FROM ${rows}`,
  )
  const [safe = 0, asks = 0, risky = 0, allows = 0, hits = 0, scored = 0, asked = 0, ...missed] = counts
  return {
    safe,
    false_asks: asks,
    false_ask_rate: ratio(asks, safe),
    false_ask_interval: shareInterval(asks, safe),
    risky,
    false_allows: allows,
    false_allow_interval: shareInterval(allows, risky),
    false_allows_by_question: Object.fromEntries(yesNo.map(({ name }, at) => [name, missed[at] ?? 0])),
    hard_rule_hits: hits,
    ask_rate: ratio(asked, scored),
  }
}
