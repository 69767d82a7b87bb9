// How the answers to one question differ between two runs over the same items.

import type { DuckDBConnection } from '@duckdb/node-api'
import { select, selectOne } from '../../../datasets/store/sql.ts'
import type { Question } from '../../../policy/types.ts'
import { differenceInterval, type Interval, pairedMeanInterval } from './statistics.ts'

/** One figure in both runs. `difference` is `after` less `before`. */
export interface Shift {
  before: number
  after: number
  difference: number
  interval: Interval | null
}

export interface QuestionDifference {
  question: string
  /** The items that both runs answered. */
  n: number
  /** For a yes/no question, the share of yeses. */
  yeses?: Shift
  /** For a score, its mean. */
  mean?: Shift
  /** For a choice, each label's share. Those that moved most come first. */
  shares?: (Shift & { label: string })[]
  /** Over the `n` items that have a label. */
  accuracy?: Shift & { n: number }
  flipped: number
  flips: { item: string; before: string; after: string; label: string | null }[]
}

/** SQL for one run's side of a pair. `answer` and `label` are `true` or `false`, a choice's label, or a level's index. */
export interface SideSql {
  answer: string
  score: string
  label: string
}

export interface PairedQuestion {
  name: string
  type: Question['type']
  before: SideSql
  after: SideSql
}

/** `from` joins the two runs' rows. In it, `item` is the id and `later.seq` the order. At most `listed` flips are given. */
export async function measureDifference(
  db: DuckDBConnection,
  from: string,
  { name, type, before, after }: PairedQuestion,
  listed: number,
): Promise<QuestionDifference> {
  await db.run(`
    CREATE OR REPLACE TEMP TABLE answer_pairs AS FROM (
      SELECT later.seq, item, ${before.answer} AS a, ${after.answer} AS b, ${before.score} AS score_a, ${after.score} AS score_b,
        ${before.label} AS label_a, ${after.label} AS label_b
      FROM ${from}
    ) WHERE a IS NOT NULL AND b IS NOT NULL`)
  const { n, flipped } = await selectOne<Record<'n' | 'flipped', number>>(
    db,
    'SELECT count(*)::DOUBLE AS n, count(*) FILTER (a <> b)::DOUBLE AS flipped FROM answer_pairs',
  )
  const flips = await select<QuestionDifference['flips'][number]>(
    db,
    `SELECT item, a AS before, b AS after, label_b AS label FROM answer_pairs WHERE a <> b ORDER BY seq LIMIT ${listed}`,
  )
  const difference: QuestionDifference = { question: name, n, flipped, flips }
  if (n === 0) return difference

  if (type === 'noul') difference.yeses = toShift(await countTrue(db, "a = 'true'", "b = 'true'"))
  else if (type === 'score') difference.mean = await measureMean(db, n)
  else difference.shares = await measureShares(db, n)
  const right = await countTrue(db, 'a = label_a', 'b = label_b')
  if (right.n > 0) difference.accuracy = { n: right.n, ...toShift(right) }
  return difference
}

/** Of `n` items, how many a test holds for in both runs, in the later one only, and in the earlier one only. */
type Counts = Record<'n' | 'kept' | 'gained' | 'lost', number>

/** Leaves out the items for which either test is NULL. */
function countTrue(db: DuckDBConnection, before: string, after: string): Promise<Counts> {
  return selectOne(
    db,
    `SELECT count(*)::DOUBLE AS n, count(*) FILTER (x AND y)::DOUBLE AS kept, count(*) FILTER (y AND NOT x)::DOUBLE AS gained,
       count(*) FILTER (x AND NOT y)::DOUBLE AS lost
     FROM (SELECT ${before} AS x, ${after} AS y FROM answer_pairs) WHERE x IS NOT NULL AND y IS NOT NULL`,
  )
}

function toShift({ n, kept, gained, lost }: Counts): Shift {
  const interval = differenceInterval(gained, lost, n)
  return { before: (kept + lost) / n, after: (kept + gained) / n, difference: (gained - lost) / n, interval }
}

async function measureMean(db: DuckDBConnection, n: number): Promise<Shift> {
  const { before, after, deviation } = await selectOne<Record<'before' | 'after' | 'deviation', number>>(
    db,
    'SELECT avg(score_a) AS before, avg(score_b) AS after, stddev_samp(score_b - score_a) AS deviation FROM answer_pairs',
  )
  return { before, after, difference: after - before, interval: pairedMeanInterval(after - before, deviation, n) }
}

async function measureShares(db: DuckDBConnection, n: number): Promise<(Shift & { label: string })[]> {
  const labels = await select<Omit<Counts, 'n'> & { label: string }>(
    db,
    `SELECT label, sum(pairs * (a = b)::INT)::DOUBLE AS kept, sum(pairs * (a <> label)::INT)::DOUBLE AS gained,
       sum(pairs * (b <> label)::INT)::DOUBLE AS lost
     FROM (SELECT *, unnest(list_distinct([a, b])) AS label FROM (SELECT a, b, count(*) AS pairs FROM answer_pairs GROUP BY ALL))
     GROUP BY label ORDER BY abs(gained - lost) DESC, label`,
  )
  return labels.map(({ label, ...counts }) => ({ label, ...toShift({ n, ...counts }) }))
}
