import type { DuckDBConnection } from '@duckdb/node-api'
import { literal, one, select } from './sql.ts'
import { insertJudgments } from './texts.ts'

export interface Pruning {
  /** Runs are removed when they meet all of these that are given, and at least one is. */
  runs?: string[]
  olderThan?: Date
  /** The newest of each set that stay. A run with no rows does not count. */
  keep?: number
  cacheOlderThan?: Date
}

export interface Doomed {
  runs: string[]
  answers: number
  /** Items whose newest row goes with them. */
  newest_rows: number
}

const isKept = ({ cacheOlderThan }: Pruning): string => `paid_at >= ${cacheOlderThan?.getTime() ?? 0}`

/** A run that is still going is never among them. */
export async function doomed(db: DuckDBConnection, pruning: Pruning): Promise<Doomed> {
  const { runs, olderThan, keep } = pruning
  const tests = [
    runs && `run_id IN (${runs.map(literal)})`,
    olderThan && `epoch_ms(started_at) < ${olderThan.getTime()}`,
    keep !== undefined &&
      `count_if(has_rows) OVER (PARTITION BY "set" ORDER BY run_id DESC) - has_rows::INT >= ${keep}`,
  ].filter(Boolean)
  const found = await select<{ run_id: string }>(
    db,
    `SELECT run_id FROM (
       SELECT *, ${tests.join(' AND ') || 'false'} AS goes FROM (SELECT *, run_id IN (SELECT DISTINCT run_id FROM store.judgment) AS has_rows FROM runs)
     ) WHERE goes AND status <> 'running' ORDER BY 1`,
  )
  const { answers } = await one<Doomed>(
    db,
    `SELECT count(*)::DOUBLE AS answers FROM store.answer WHERE NOT ${isKept(pruning)}`,
  )
  const ids = found.map(({ run_id }) => run_id)
  const { newest_rows } = await one<Doomed>(
    db,
    `SELECT count(*)::DOUBLE AS newest_rows FROM latest WHERE run_id IN (${['', ...ids].map(literal)})`,
  )
  return { runs: ids, answers, newest_rows }
}

/** Copies what stays from the attached `bouncer` into the current, empty store. */
export async function copyKept(db: DuckDBConnection, pruning: Pruning, { runs }: Doomed): Promise<void> {
  const stays = `run_id NOT IN (${['', ...runs].map(literal)})`
  const tests: Record<string, string> = {
    run_start: stays,
    run_end: stays,
    skip: stays,
    cut: stays,
    answer: isKept(pruning),
  }
  const tables = await select<{ name: string }>(
    db,
    `SELECT table_name AS name FROM duckdb_tables()
     WHERE database_name = 'bouncer' AND schema_name = 'store' AND name NOT IN ('migration', 'judgment')`,
  )
  for (const { name } of tables)
    await db.run(`INSERT INTO store.${name} FROM bouncer.store.${name} WHERE ${tests[name] ?? 'true'}`)
  // One run at a time, so that the oldest that stays takes over the text of those that go.
  const kept = await select<{ id: string }>(
    db,
    `SELECT DISTINCT run_id AS id FROM bouncer.store.judgment WHERE ${stays} ORDER BY id`,
  )
  for (const { id } of kept)
    await db.run(insertJudgments(`(FROM bouncer.store.with_text WHERE run_id = ${literal(id)})`, id))
}
