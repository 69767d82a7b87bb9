import type { DuckDBConnection } from '@duckdb/node-api'
import { CORRECTED_ANSWERS } from '../../datasets/store/final-answers.ts'
import { literal, select } from '../../datasets/store/sql.ts'
import { judgmentsWithTextSql } from '../../datasets/store/texts.ts'
import { yesNoQuestions } from '../../policy/rules.ts'
import type { QuestionSet } from '../../policy/types.ts'

// Findings that need all of a run's rows. They are queried from the store, so the run need not keep its rows in memory.

export interface RepeatedIds {
  count: number
  examples: { item: string; places: string[] }[]
}

export async function findRepeatedIds(db: DuckDBConnection, runId: string): Promise<RepeatedIds> {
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

export interface TopItem {
  item: string
  question: string
  p: number
  choice: string | null
  score: number | null
  verdict: string | null
  /** The start of the state. */
  preview: string | null
}

/** Ranks items by the question `by`. The default is each item's likeliest yes, or the first question if none is yes/no. */
export async function findTopItems(
  db: DuckDBConnection,
  runId: string,
  set: QuestionSet,
  most: number,
  by?: string,
): Promise<TopItem[]> {
  const yesNo = yesNoQuestions(set)
  const defaults = yesNo.length > 0 ? yesNo : Object.keys(set.questions).slice(0, 1)
  const questions = by ? [by] : defaults
  const ranked = await select<Omit<TopItem, 'preview'> & { seq: bigint }>(
    db,
    `SELECT seq, item, top.question, top.p, top.choice, top.score, verdict FROM (
       SELECT seq, item, verdict, list_max([
         {height: coalesce(a.value.score, a.value.p, -1), question: a.key, p: a.value.p, choice: a.value.choice, score: a.value.score}
         FOR a IN map_entries(${CORRECTED_ANSWERS}) IF a.key IN (${questions.map(literal)})
       ]) AS top FROM store.corrected WHERE run_id = $1
     ) WHERE top.height >= 0 ORDER BY top.height DESC, seq LIMIT ${most}`,
    [runId],
  )
  // Text is read only for the few that are shown.
  const shown = `run_id = ${literal(runId)} AND seq IN (${[0, ...ranked.map(({ seq }) => seq)]})`
  const texts = await select<{ seq: bigint; preview: string | null }>(
    db,
    `SELECT seq, left(state, 200) AS preview FROM ${judgmentsWithTextSql(shown)}`,
  )
  const previews = new Map(texts.map(({ seq, preview }) => [seq, preview]))
  return ranked.map(({ seq, ...row }) => ({ ...row, preview: previews.get(seq) ?? null }))
}
