// All that a page shows, aggregated in SQL so that its size does not follow the run's.
import type { DuckDBConnection } from '@duckdb/node-api'
import { FINAL_ANSWERS, JUDGE_VERDICT } from '../../datasets/store/final-answers.ts'
import { hasOnlyLearner, type StoredRun } from '../../datasets/store/recording.ts'
import { literal, mapEntrySql, select, selectOne } from '../../datasets/store/sql.ts'
import { labelSql } from '../../engine/calibrate/scoring/columns.ts'
import { type Cell, readCells } from '../../engine/measure/cells.ts'
import { type Measurement, scoreMeasurement } from '../../engine/measure/measurement.ts'
import type { Summary } from '../../engine/run/types.ts'
import type { Price, Question } from '../../policy/types.ts'
import { type EscalatedRow, readEscalatedRows } from './escalations.ts'

export const BINS = 50
export const MOST_QUESTIONS = 30

/** Whose probabilities decided what to escalate. A learner may have started from a judge's answers. */
export type CheapTier = 'judge' | 'learner'

export interface VerdictGroup {
  status: string
  verdict: string | null
  judge_verdict: string | null
  escalated: boolean
  is_learned: boolean
  failed_reask: boolean
  n: number
}

/** Answers with about the same p. `hits` counts those labelled yes or, for a choice or score, those that match the label. */
export interface Bin {
  bin: number
  /** A choice's label, or a score's likeliest level. */
  choice: string | null
  n: number
  escalated: number
  labelled: number
  labelled_p: number
  hits: number
}

export interface RunData {
  run: StoredRun
  about: { status: string; started_at: Date; inputs: string[] | null; summary?: Partial<Summary> }
  tier: CheapTier
  groups: VerdictGroup[]
  questions: { name: string; question: Question; bins: Bin[] }[]
  /** The judge's answers, where the run has a judge and is no measurement. */
  cells: Cell[]
  /** The final answers of a run that learned, in the place of a judge's. */
  finalCells: Cell[]
  measured?: Measurement
  escalations: EscalatedRow[]
}

export async function readRunData(
  db: DuckDBConnection,
  run: StoredRun,
  prices: () => Record<string, Price>,
): Promise<RunData> {
  const id = literal(run.run_id)
  const { summary, ...about } = await selectOne<Omit<RunData['about'], 'summary'> & { summary: string | null }>(
    db,
    `SELECT status, started_at, inputs, summary FROM runs WHERE run_id = ${id}`,
  )
  const groups = await select<VerdictGroup>(
    db,
    `SELECT status, verdict, ${JUDGE_VERDICT} AS judge_verdict, escalated, learned IS NOT NULL AS is_learned,
       reasoning.error.kind IS NOT NULL AS failed_reask, count(*)::DOUBLE AS n
     FROM store.corrected WHERE run_id = ${id} GROUP BY ALL`,
  )
  const tier = hasOnlyLearner(run) || groups.some(({ is_learned }) => is_learned) ? 'learner' : 'judge'
  const questions: RunData['questions'] = []
  for (const [name, question] of Object.entries(run.set.questions).slice(0, MOST_QUESTIONS))
    questions.push({ name, question, bins: await readBins(db, run, tier, name, question) })
  const measured = run.command === 'measure' ? await scoreMeasurement(db, run, prices()) : undefined
  const isPaired = !!measured?.rows
  return {
    run,
    about: { ...about, summary: JSON.parse(summary ?? 'null') ?? undefined },
    tier,
    groups,
    questions,
    cells: isPaired || hasOnlyLearner(run) ? [] : await readCells(db, run.sql, run.set, 'judge'),
    finalCells: tier === 'learner' ? await readFinalCells(db, run) : [],
    measured: isPaired ? measured : undefined,
    escalations: await readEscalatedRows(db, run.run_id),
  }
}

/** An item that the judge failed on may still have a final answer. */
function readFinalCells(db: DuckDBConnection, { sql, set }: StoredRun): Promise<Cell[]> {
  return readCells(db, `(SELECT * REPLACE (${FINAL_ANSWERS} AS answers, NULL AS fault) FROM ${sql})`, set, 'judge')
}

/** A learner was trained on most escalated items, so their labels say nothing of how reliable it is. */
function readBins(
  db: DuckDBConnection,
  { sql }: StoredRun,
  tier: CheapTier,
  name: string,
  question: Question,
): Promise<Bin[]> {
  const answer = mapEntrySql(tier === 'learner' ? 'learned.answers' : 'answers', name)
  const isScored = `labels IS NOT NULL${tier === 'learner' ? ' AND NOT escalated' : ''}`
  return select<Bin>(
    db,
    `SELECT least(floor(p * ${BINS} + 1e-9), ${BINS - 1}) AS bin, choice, count(*)::DOUBLE AS n,
       count(*) FILTER (escalated)::DOUBLE AS escalated, count(label)::DOUBLE AS labelled,
       coalesce(sum(p) FILTER (label IS NOT NULL), 0) AS labelled_p,
       count(*) FILTER (label = ${question.type === 'noul' ? "'true'" : 'choice'})::DOUBLE AS hits
     FROM (
       SELECT ${answer}.p AS p, ${answer}.choice AS choice, escalated,
         CASE WHEN ${isScored} THEN ${labelSql(question, `labels[${literal(name)}]`)} END AS label
       FROM ${sql}
     ) WHERE p IS NOT NULL GROUP BY ALL ORDER BY bin, choice`,
  )
}
