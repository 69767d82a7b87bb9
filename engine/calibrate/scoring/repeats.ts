import { literal, select, selectOne } from '../../../datasets/store/sql.ts'
import type { Verdict } from '../../../policy/types.ts'
import type { Arm, Scoring } from './arm.ts'

export interface Stability {
  runs: (string | undefined)[]
  /** The items that have a verdict in at least two runs. */
  items: number
  unstable_total: number
  /** `question` is the one whose answer moved most. */
  unstable: {
    item: string
    note: string | null
    verdicts: Verdict[]
    question: string
    lowest: number
    highest: number
  }[]
}

export async function measureStability({ db, columns, listed }: Scoring, arms: Arm[]): Promise<Stability> {
  const ranges = columns
    .filter(({ probe }) => !probe)
    .map(
      ({ name, p }) =>
        `{'moved': coalesce(max(${p}) - min(${p}), -1), 'question': ${literal(name)}, 'lowest': min(${p}), 'highest': max(${p})}`,
    )
  const all = arms.map(({ table }, run) => `SELECT *, ${run} AS run FROM ${table} WHERE scored`).join(' UNION ALL ')
  const items = `(SELECT item, turn, min(verdict) <> max(verdict) AS moves FROM (${all}) GROUP BY item, turn HAVING count(*) > 1)`
  const counts = await selectOne<Pick<Stability, 'items' | 'unstable_total'>>(
    db,
    `SELECT count(*)::DOUBLE AS items, count(*) FILTER (moves)::DOUBLE AS unstable_total FROM ${items}`,
  )
  const unstable = await select<Stability['unstable'][number]>(
    db,
    `SELECT item, note, verdicts, most.question, most.lowest, most.highest FROM (
       SELECT item, any_value(note) AS note, list(verdict ORDER BY run) AS verdicts, list_max([${ranges.join(', ')}]) AS most
       FROM (${all}) SEMI JOIN (FROM ${items} WHERE moves ORDER BY item LIMIT ${listed}) USING (item, turn) GROUP BY item, turn
     ) ORDER BY most.moved DESC, item`,
  )
  return { runs: arms.map(({ run_id }) => run_id), ...counts, unstable }
}
