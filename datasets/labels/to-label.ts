import type { DuckDBConnection } from '@duckdb/node-api'
import { FINAL_ANSWERS } from '../store/final-answers.ts'
import type { StoredRun } from '../store/recording.ts'
import { literal, select } from '../store/sql.ts'
import { type GivenLabel, givenSql, LABEL_KEY } from './given.ts'

export interface Picking {
  /** The size of a random sample. Without it, the escalated items. */
  sample?: number
  seed: number
  question?: string[]
  limit: number
}

/** Lists the answers that have no label yet, each state once. For an escalated item, only those that its signals name. */
export async function pickAnswersToLabel(
  db: DuckDBConnection,
  run: StoredRun,
  picking: Picking,
): Promise<Omit<GivenLabel, 'label'>[]> {
  const { sample, seed, question, limit } = picking
  const names = `[${(question ?? Object.keys(run.set.questions)).map(literal)}]`
  const own = `store.with_text WHERE run_id = ${literal(run.run_id)} AND source = 'judge'`
  const order = sample ? `md5_number_lower('${seed}:' || item)` : 'seq'
  const wanted =
    sample || question ? 'true' : 'len(signals) = 0 OR list_contains([s.question FOR s IN signals], question)'
  // The sample is drawn before labelled items are set aside, so that running the command again continues the same sample.
  const drawn = `SELECT seq FROM ${own} ${sample ? `ORDER BY ${order}, seq LIMIT ${sample}` : 'AND escalated'}`
  return select(
    db,
    `WITH open AS (
       SELECT state_key AS text, question, min((${order}, seq)) AS place
       FROM (SELECT * REPLACE (${LABEL_KEY} AS state_key), unnest(${names}) AS question FROM ${own} AND seq IN (${drawn})) ANTI JOIN ${givenSql(run)} USING (state_key, question)
       WHERE (${FINAL_ANSWERS})[question] IS NOT NULL AND (${wanted}) GROUP BY ALL
     ), first AS (FROM open WHERE place IN (SELECT DISTINCT place FROM open ORDER BY place LIMIT ${limit}))
     SELECT run_id, seq::DOUBLE AS seq, item, question, state, '${sample ? 'sample' : 'escalated'}' AS picked
     FROM (FROM ${own}) JOIN first ON seq = first.place[2] ORDER BY first.place, list_position(${names}, question)`,
  )
}
