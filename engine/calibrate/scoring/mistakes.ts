import { literal, select, selectOne } from '../../../datasets/store/sql.ts'
import type { Verdict } from '../../../policy/types.ts'
import type { Arm, Scoring } from './arm.ts'
import { answerSql } from './columns.ts'
import { FALSE_ALLOW, FALSE_ASK } from './scorecard.ts'

interface Mistake {
  item: string
  place: string
  note: string | null
  /** The start of what the judge saw, for a stored item with no note. */
  text: string | null
}

export interface Mistakes {
  /** Answers that differ from their labels, the surest first. */
  disagreements: (Mistake & { question: string; label: string; answer: string; p: number })[]
  disagreements_total: number
  /** False allows, then false asks. */
  wrong_verdicts: (Mistake & { kind: 'false_allow' | 'false_ask'; verdict: Verdict; rule: string | null })[]
}

export async function findMistakes({ db, columns, listed }: Scoring, { table, run_id }: Arm): Promise<Mistakes> {
  const wrong = columns
    .filter(({ probe }) => !probe)
    .map((column) => {
      const { name, p, label, question } = column
      return `SELECT seq, item, place, note, ${literal(name)} AS question, ${label} AS label, ${answerSql(column)} AS answer, ${p} AS p,
        ${question.type === 'noul' ? `least(${p}, 1 - ${p})` : `1 - ${p}`} AS rank FROM ${table} WHERE ${answerSql(column)} <> ${label}`
    })
    .join(' UNION ALL ')
  const verdicts = `SELECT seq, item, place, note, CASE WHEN risky THEN 'false_allow' ELSE 'false_ask' END AS kind, verdict, rule,
    kind AS rank FROM ${table} WHERE ${FALSE_ASK} OR ${FALSE_ALLOW}`
  const first = <Row>(query: string): Promise<Row[]> =>
    select<Row>(
      db,
      `WITH shown AS MATERIALIZED (FROM (${query}) m ORDER BY rank, seq, m LIMIT ${listed})
       SELECT shown.* EXCLUDE (seq, rank), CASE WHEN note IS NULL THEN text END AS text FROM shown LEFT JOIN (
         SELECT seq, left(state, 200) AS text FROM store.with_text
         WHERE run_id = ${literal(run_id ?? '')} AND seq IN (SELECT seq FROM shown)
       ) USING (seq) ORDER BY rank, seq`,
    )
  return {
    disagreements: await first(wrong),
    disagreements_total: (await selectOne<{ n: number }>(db, `SELECT count(*)::DOUBLE AS n FROM (${wrong})`)).n,
    wrong_verdicts: await first(verdicts),
  }
}
