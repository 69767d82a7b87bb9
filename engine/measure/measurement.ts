import { isDeepStrictEqual } from 'node:util'
import type { DuckDBConnection } from '@duckdb/node-api'
import type { StoredRun } from '../../datasets/store/recording.ts'
import { selectOne } from '../../datasets/store/sql.ts'
import { findOwnPrice } from '../../models/prices.ts'
import { sum } from '../../models/weights.ts'
import type { Price } from '../../policy/types.ts'
import { listQuestionColumns } from '../calibrate/scoring/columns.ts'
import { differenceInterval, type Interval, ratio, shareInterval } from '../calibrate/scoring/statistics.ts'
import { type BandScore, type Recommendation, recommendBand, SYMMETRIC, scoreBand } from './bands.ts'
import { type Cell, COSTS, type Cost, readCells, sumCells } from './cells.ts'
import { type ClassesByPass, scorePassClasses } from './classes.ts'
import { type LearnerMethod, scoreLearner } from './learner.ts'

/** The passes whose answers are stored. The learner's are worked out from them. */
const PASSES = ['judge', 'reasoning', 'cascade'] as const
type PassName = (typeof PASSES)[number]

const COUNTS = COSTS.filter((key) => key !== 'dollars')
type Count = (typeof COUNTS)[number]

/** A total is null if any of its calls went uncounted. `cost` is in US dollars, and null when a price is unknown. */
export interface PassScore extends Record<Count, number | null> {
  n: number
  correct: number
  accuracy: number | null
  accuracy_interval: Interval | null
  cost: number | null
}

export interface Difference {
  difference: number | null
  interval: Interval | null
  /** Rows that only the first pass got right, and that only the second did. */
  better: number
  worse: number
}

export interface Measurement {
  run_id: string
  set: string
  judge: { backend?: string; models: string[] }
  reasoning: { backend?: string; models: string[]; saw_signals: boolean }
  /** How the learner was scored, or why it was not. Its figures below are there only in the first case. */
  learner: LearnerMethod | { because: string }
  /** Every figure is over the labelled items that both models answered. A row is one labelled answer. */
  items: number
  rows: number
  left_out: { unlabelled: number; judge_failed: number; reasoning_failed: number; first_fault: string | null }
  escalated: number
  passes: Record<PassName, PassScore> & { learner?: PassScore }
  differences: Record<'cascade_vs_judge' | 'cascade_vs_reasoning' | 'reasoning_vs_judge', Difference> & {
    learner_vs_judge?: Difference
  }
  escalating_made_it_worse: boolean
  questions: Record<string, { n: number; learner?: number | null } & Record<PassName, number | null>>
  /** Recall and precision, by question, pass and class. */
  classes: Record<string, ClassesByPass>
  bands: BandScore[]
  recommended: Recommendation
}

export async function scoreMeasurement(
  db: DuckDBConnection,
  run: StoredRun,
  prices: Record<string, Price>,
): Promise<Measurement> {
  const cells = await readCells(db, run.sql, run.set, 'both')
  const { judge_models, reasoning_models, all, ...faults } = await readCoverage(db, run)
  const learner = await scoreLearner(db, run)
  const learned = 'questions' in learner ? learner.questions : undefined
  const escalated = cells.filter((cell) => cell.escalated)
  const kept = cells.filter((cell) => !cell.escalated)
  const items = sumCells(cells, (cell) => cell.items)
  const rows = sumCells(cells, (cell) => cell.rows)

  /** The stored dollars know of cached and batched tokens, so they stand unless the user's price has changed since. */
  function findNewPrice(...names: (string | undefined)[]): Price | undefined {
    const price = findOwnPrice(prices, names)
    return isDeepStrictEqual(price, findOwnPrice(run.prices, names)) ? undefined : price
  }
  const judgeBill: Bill = [cells, 'judge_cost', findNewPrice('judge', ...judge_models, run.model, run.backend)]
  const reasoningPrice = findNewPrice('reasoning', ...reasoning_models, run.reasoning?.model, run.reasoning?.backend)
  const countRight = (pass: PassName, cell: Cell): number[] =>
    pass === 'reasoning' || (pass === 'cascade' && cell.escalated) ? cell.reasoning : cell.judge
  const sumRight = (pass: PassName): number => sumCells(cells, (cell) => countRight(pass, cell))
  const sumLearned = (count: 'correct' | 'better' | 'worse'): number =>
    sum([...(learned?.values() ?? [])].map((score) => score[count]))
  function scorePass(correct: number, ...bills: Bill[]): PassScore {
    const scores = { n: rows, correct, accuracy: ratio(correct, rows), accuracy_interval: shareInterval(correct, rows) }
    return { ...scores, ...sumCosts(bills), cost: priceBills(bills) }
  }
  function comparePasses(among: Cell[], better: 'fixed' | 'broken', worse: 'fixed' | 'broken'): Difference {
    const gained = sumCells(among, (cell) => cell[better])
    const lost = sumCells(among, (cell) => cell[worse])
    return toDifference(gained, lost, rows)
  }
  const questions = Object.keys(run.set.questions).map((name, at) => {
    const n = sumCells(cells, (cell) => cell.rows[at] as number)
    const accuracies = PASSES.map((pass) => {
      const correct = sumCells(cells, (cell) => countRight(pass, cell)[at] as number)
      return [pass, ratio(correct, n)]
    })
    const own = learned?.get(name)
    return [name, { n, ...Object.fromEntries(accuracies), ...(own && { learner: ratio(own.correct, n) }) }]
  })
  const classes: [string, ClassesByPass][] = []
  for (const column of listQuestionColumns(run.set).filter(({ probe }) => !probe)) {
    const own = learned?.get(column.name)
    classes.push([column.name, { ...(await scorePassClasses(db, run, column)), ...(own && { learner: own.classes }) }])
  }

  const cascade_vs_judge = comparePasses(escalated, 'fixed', 'broken')
  return {
    run_id: run.run_id,
    set: run.set.name,
    judge: { backend: run.backend, models: judge_models },
    reasoning: { backend: run.reasoning?.backend, models: reasoning_models, saw_signals: !run.reasoning?.blind },
    learner: 'because' in learner ? learner : { folds: learner.folds, texts: learner.texts },
    items,
    rows,
    left_out: { unlabelled: all - items - faults.judge_failed - faults.reasoning_failed, ...faults },
    escalated: sumCells(escalated, (cell) => cell.items),
    passes: {
      judge: scorePass(sumRight('judge'), judgeBill),
      reasoning: scorePass(sumRight('reasoning'), [cells, 'reasoning_cost', reasoningPrice]),
      cascade: scorePass(sumRight('cascade'), judgeBill, [escalated, 'reasoning_cost', reasoningPrice]),
      ...(learned && { learner: scorePass(sumLearned('correct')) }),
    },
    differences: {
      cascade_vs_judge,
      cascade_vs_reasoning: comparePasses(kept, 'broken', 'fixed'),
      reasoning_vs_judge: comparePasses(cells, 'fixed', 'broken'),
      ...(learned && { learner_vs_judge: toDifference(sumLearned('better'), sumLearned('worse'), rows) }),
    },
    escalating_made_it_worse: cascade_vs_judge.worse > cascade_vs_judge.better,
    questions: Object.fromEntries(questions),
    classes: Object.fromEntries(classes),
    bands: items > 0 ? SYMMETRIC.map((band) => scoreBand(cells, band)) : [],
    recommended: recommendBand(cells, run.set),
  }
}

function toDifference(better: number, worse: number, rows: number): Difference {
  return { difference: ratio(better - worse, rows), interval: differenceInterval(better, worse, rows), better, worse }
}

/** What one model was paid for some cells. With a price, their tokens are priced anew. */
type Bill = [cells: Cell[], model: 'judge_cost' | 'reasoning_cost', price: Price | undefined]

const sumBills = (bills: Bill[], of: (cost: Cost, price?: Price) => number): number =>
  bills.reduce((all, [cells, model, price]) => all + sumCells(cells, (cell) => of(cell[model], price)), 0)

const nanToNull = (value: number): number | null => (Number.isNaN(value) ? null : value)

function sumCosts(bills: Bill[]): Pick<PassScore, Count> {
  const totals = COUNTS.map((key) => [key, nanToNull(Math.round(sumBills(bills, (cost) => cost[key])))])
  return Object.fromEntries(totals)
}

function priceBills(bills: Bill[]): number | null {
  const priceTokens = (tokens: number, each = 0): number => each && (tokens * each) / 1e6
  return nanToNull(
    sumBills(bills, (cost, price) =>
      price
        ? priceTokens(cost.input_tokens, price.input) + priceTokens(cost.output_tokens, price.output)
        : cost.dollars,
    ),
  )
}

function readCoverage(
  db: DuckDBConnection,
  { sql }: StoredRun,
): Promise<
  Omit<Measurement['left_out'], 'unlabelled'> & { all: number; judge_models: string[]; reasoning_models: string[] }
> {
  const models = (answers: string): string =>
    `list_sort(coalesce(list(DISTINCT map_values(${answers})[1].model) FILTER (cardinality(${answers}) > 0), []))`
  return selectOne(
    db,
    `SELECT count(*)::DOUBLE AS "all", count(fault)::DOUBLE AS judge_failed,
       count(reasoning.error) FILTER (fault IS NULL)::DOUBLE AS reasoning_failed,
       arg_min(place || ': ' || coalesce(fault, reasoning.error.message), seq) AS first_fault,
       ${models('answers')} AS judge_models, ${models('reasoning.answers')} AS reasoning_models FROM ${sql}`,
  )
}
