import type { DuckDBConnection } from '@duckdb/node-api'
import type { StoredRun } from '../../datasets/store/recording.ts'
import { literal, mapEntrySql, select } from '../../datasets/store/sql.ts'
import { type ClassScore, scoreClasses } from '../calibrate/scoring/classes.ts'
import { answerSql, labelSql, type QuestionColumns } from '../calibrate/scoring/columns.ts'
import { ANSWERED_BY_BOTH, ESCALATED } from './cells.ts'

type StoredPass = 'judge' | 'reasoning' | 'cascade'
export type ClassesByPass = Record<StoredPass, Record<string, ClassScore>> & { learner?: Record<string, ClassScore> }

/** Each pass's recall and precision for one question, over the labelled items that both models answered. */
export async function scorePassClasses(
  db: DuckDBConnection,
  run: StoredRun,
  column: QuestionColumns,
): Promise<ClassesByPass> {
  const { name, question } = column
  const said = (answers: string): string =>
    answerSql({ ...column, p: `${mapEntrySql(answers, name)}.p`, choice: `${mapEntrySql(answers, name)}.choice` })
  const rows = await select<Record<StoredPass, string | null> & { label: string; n: number }>(
    db,
    `SELECT label, by_judge AS judge, by_reasoning AS reasoning, if(is_escalated, by_reasoning, by_judge) AS "cascade",
       count(*)::DOUBLE AS n
     FROM (
       SELECT ${labelSql(question, `labels[${literal(name)}]`)} AS label, ${said('answers')} AS by_judge,
         ${said('reasoning.answers')} AS by_reasoning, ${ESCALATED} AS is_escalated
       FROM ${run.sql} WHERE ${ANSWERED_BY_BOTH}
     ) WHERE label IS NOT NULL AND by_judge IS NOT NULL GROUP BY ALL`,
  )
  const scorePass = (pass: StoredPass): Record<string, ClassScore> =>
    scoreClasses(
      question,
      rows.map((row) => ({ label: row.label, answer: row[pass], n: row.n })),
    )
  return { judge: scorePass('judge'), reasoning: scorePass('reasoning'), cascade: scorePass('cascade') }
}
