import type { DuckDBConnection } from '@duckdb/node-api'
import type { StoredRun } from '../../datasets/store/recording.ts'
import { literal, select } from '../../datasets/store/sql.ts'
import { judgmentsWithTextSql } from '../../datasets/store/texts.ts'
import { type Changes, compareRuns } from '../runs/changes.ts'
import { previewText } from './items.ts'

const MOST_FLIPS = 200

export interface FlippedText {
  item: string
  seq: number
  text: string
}

export interface Comparison extends Changes {
  /** The text of each listed item, as each run had it. */
  texts: Record<'earlier' | 'later', FlippedText[]>
}

/** What `bouncer runs A B` finds, with the texts of the items whose answers changed. */
export async function compareSideBySide(
  db: DuckDBConnection,
  earlier: StoredRun,
  later: StoredRun,
): Promise<Comparison> {
  const changes = await compareRuns(db, earlier, later, MOST_FLIPS)
  const items = changes.questions.flatMap(({ flips }) => flips.map(({ item }) => literal(item)))

  async function readTexts({ run_id }: StoredRun): Promise<FlippedText[]> {
    const rows = await select<{ item: string; seq: number; state: string | null }>(
      db,
      `SELECT item, seq::DOUBLE AS seq, state
       FROM ${judgmentsWithTextSql(`run_id = ${literal(run_id)} AND item IN (${['NULL', ...items]})`)}
       QUALIFY count(*) OVER (PARTITION BY item) = 1 -- An id that repeats names no one text.`,
    )
    return rows.map(({ state, ...row }) => ({ ...row, text: previewText(state) }))
  }
  return { ...changes, texts: { earlier: await readTexts(earlier), later: await readTexts(later) } }
}
