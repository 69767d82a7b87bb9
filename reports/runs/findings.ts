import type { DuckDBConnection } from '@duckdb/node-api'
import { finalAnswerSql } from '../../datasets/cascade/final.ts'
import { literal, select } from '../../datasets/store/sql.ts'
import { yesNoQuestions } from '../../policy/rules.ts'
import type { QuestionSet } from '../../policy/types.ts'

// What only the whole of a run can tell. It is asked of the store, so that the run's own memory stays flat.

export interface RepeatedIds {
  count: number
  examples: { item: string; places: string[] }[]
}

export async function repeatedIds(db: DuckDBConnection, runId: string): Promise<RepeatedIds> {
  const rows = await select<{ item: string; places: string[]; total: number }>(
    db,
    `WITH repeated AS (
       SELECT item, count(*) OVER ()::DOUBLE AS total FROM store.judgment WHERE run_id = $1
       GROUP BY item HAVING count(*) > 1 ORDER BY min(seq) LIMIT 3
     )
     SELECT item, total, arg_min(place, seq, 3) AS places FROM store.judgment JOIN repeated USING (item)
     WHERE run_id = $1 GROUP BY ALL ORDER BY min(seq)`,
    [runId],
  )
  return { count: rows[0]?.total ?? 0, examples: rows.map(({ item, places }) => ({ item, places })) }
}

export interface Likely {
  item: string
  question: string
  p: number
  choice: string | null
  score: number | null
  verdict: string | null
  /** The start of the state. */
  preview: string | null
}

/** Ranks items by one question; else by their highest yes; else, with no yes/no question, by the first. */
export function likeliest(
  db: DuckDBConnection,
  runId: string,
  set: QuestionSet,
  most: number,
  by?: string,
): Promise<Likely[]> {
  const yesNo = yesNoQuestions(set)
  const questions = by ? [by] : yesNo.length > 0 ? yesNo : Object.keys(set.questions).slice(0, 1)
  const answers = questions.map((name) => {
    const answer = finalAnswerSql(name)
    return `{'height': coalesce(${answer}.score, ${answer}.p, -1), 'question': ${literal(name)}, 'p': ${answer}.p,
      'choice': ${answer}.choice, 'score': ${answer}.score}`
  })
  return select<Likely>(
    db,
    `SELECT item, top.question, top.p, top.choice, top.score, verdict, left(state, 200) AS preview
     FROM (SELECT *, list_max([${answers.join(', ')}]) AS top FROM store.with_text WHERE run_id = $1)
     WHERE top.height >= 0 ORDER BY top.height DESC, seq LIMIT ${most}`,
    [runId],
  )
}
