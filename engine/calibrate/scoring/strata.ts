import { select } from '../../../datasets/store/sql.ts'
import type { Arm, Scoring } from './arm.ts'
import { answerSql, factSql, filterYesNo } from './columns.ts'
import { ratio } from './statistics.ts'

export interface StratumRates {
  correct: number
  accuracy: number | null
  f1: number | null
}

export interface StratumScore {
  /** Null for all the rows together. */
  stratum: string | null
  n: number
  judge: StratumRates
  /** Absent for a question that has none. */
  baseline?: StratumRates
}

type Counts = Record<'n' | 'yes' | 'judge_yes' | 'judge_hit' | 'base_yes' | 'base_hit', number> & {
  stratum: string | null
}

/** By question: the judge and the policy's baseline, on each stratum of the fixtures and on all. */
export async function scoreStrata(
  { db, set, columns }: Scoring,
  { table }: Arm,
): Promise<Record<string, StratumScore[]> | undefined> {
  const scored: [string, StratumScore[]][] = []
  const stratified = (await select(db, `SELECT 1 FROM ${table} WHERE stratum IS NOT NULL LIMIT 1`)).length > 0
  for (const column of filterYesNo(columns)) {
    const baseline = set.baselines?.[column.name]
    if (!baseline && !stratified) continue
    const tests = {
      yes: 'truth',
      judge_yes: 'judge',
      judge_hit: 'judge AND truth',
      base_yes: 'base',
      base_hit: 'base AND truth',
    }
    const counts = await select<Counts>(
      db,
      `SELECT part AS stratum, count(*)::DOUBLE AS n, ${Object.entries(tests).map(([name, test]) => `count(*) FILTER (${test})::DOUBLE AS ${name}`)}
       FROM (
         SELECT coalesce(stratum, 'none') AS part, ${column.label} = 'true' AS truth, ${answerSql(column)} = 'true' AS judge,
           ${baseline?.map(factSql).join(' AND ') ?? 'false'} AS base
         FROM ${table} WHERE ${column.label} IS NOT NULL AND ${column.p} IS NOT NULL
       ) GROUP BY ${stratified ? 'ROLLUP (part)' : 'ROLLUP (part) HAVING part IS NULL'} ORDER BY part NULLS LAST LIMIT 100`,
    )
    const scores = counts.map(({ stratum, n, yes, ...said }) => ({
      stratum,
      n,
      judge: computeRates(n, yes, said.judge_yes, said.judge_hit),
      baseline: baseline && computeRates(n, yes, said.base_yes, said.base_hit),
    }))
    if (scores.some(({ n }) => n > 0)) scored.push([column.name, scores])
  }
  return scored.length > 0 ? Object.fromEntries(scored) : undefined
}

function computeRates(n: number, yes: number, saidYes: number, hits: number): StratumRates {
  const correct = n - yes - saidYes + 2 * hits
  return { correct, accuracy: ratio(correct, n), f1: yes > 0 ? ratio(2 * hits, yes + saidYes) : null }
}
