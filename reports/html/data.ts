// All that a page shows, aggregated in SQL so that its size does not follow the run's.
import type { DuckDBConnection } from '@duckdb/node-api'
import type { StoredRun } from '../../datasets/store/recording.ts'
import { literal, mapEntrySql, select, selectOne } from '../../datasets/store/sql.ts'
import { labelSql } from '../../engine/calibrate/scoring/columns.ts'
import { type Cell, readCells } from '../../engine/measure/cells.ts'
import { type Measurement, scoreMeasurement } from '../../engine/measure/measurement.ts'
import type { Summary } from '../../engine/run/types.ts'
import type { Price, Question } from '../../policy/types.ts'
import { type EscalatedRow, readEscalatedRows } from './escalations.ts'

export const BINS = 50
export const MOST_QUESTIONS = 30

export interface VerdictGroup {
  status: string
  verdict: string | null
  judge_verdict: string | null
  escalated: boolean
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
  groups: VerdictGroup[]
  questions: { name: string; question: Question; bins: Bin[] }[]
  cells: Cell[]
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
    `SELECT status, verdict, if(reasoning.final, reasoning.judge_verdict, verdict) AS judge_verdict, escalated,
       reasoning.error.kind IS NOT NULL AS failed_reask, count(*)::DOUBLE AS n
     FROM store.judgment WHERE run_id = ${id} GROUP BY ALL`,
  )
  const questions: RunData['questions'] = []
  for (const [name, question] of Object.entries(run.set.questions).slice(0, MOST_QUESTIONS))
    questions.push({ name, question, bins: await readBins(db, run, name, question) })
  const measured = run.command === 'measure' ? await scoreMeasurement(db, run, prices()) : undefined
  const isPaired = !!measured?.rows
  return {
    run,
    about: { ...about, summary: JSON.parse(summary ?? 'null') ?? undefined },
    groups,
    questions,
    cells: isPaired ? [] : await readCells(db, run.sql, run.set, 'judge'),
    measured: isPaired ? measured : undefined,
    escalations: await readEscalatedRows(db, run.run_id),
  }
}

function readBins(db: DuckDBConnection, { sql }: StoredRun, name: string, question: Question): Promise<Bin[]> {
  const answer = mapEntrySql('answers', name)
  return select<Bin>(
    db,
    `SELECT least(floor(p * ${BINS} + 1e-9), ${BINS - 1}) AS bin, choice, count(*)::DOUBLE AS n,
       count(*) FILTER (escalated)::DOUBLE AS escalated, count(label)::DOUBLE AS labelled,
       coalesce(sum(p) FILTER (label IS NOT NULL), 0) AS labelled_p,
       count(*) FILTER (label = ${question.type === 'noul' ? "'true'" : 'choice'})::DOUBLE AS hits
     FROM (
       SELECT ${answer}.p AS p, ${answer}.choice AS choice, escalated,
         CASE WHEN labels IS NOT NULL THEN ${labelSql(question, `labels[${literal(name)}]`)} END AS label
       FROM ${sql}
     ) WHERE p IS NOT NULL GROUP BY ALL ORDER BY bin, choice`,
  )
}
