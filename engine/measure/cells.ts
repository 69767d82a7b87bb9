// Groups a run's rows into cells. The rows of a cell share a fold and escalate together under every band, so any band,
// fold or pass can be scored by adding up cells.
import type { DuckDBConnection } from '@duckdb/node-api'
import { literal, select } from '../../datasets/store/sql.ts'
import type { Worth } from '../../models/usage.ts'
import type { QuestionSet } from '../../policy/types.ts'
import {
  answerSql,
  doubleSql,
  labelSql,
  listQuestionColumns,
  type QuestionColumns,
} from '../calibrate/scoring/columns.ts'

/** The ends that a band may have, from the middle outwards. */
export const LOWS = [0.5, 0.45, 0.4, 0.35, 0.3, 0.25, 0.2, 0.15, 0.1, 0.05, 0.02, 0.01, 0]
export const HIGHS = LOWS.map((low) => Number((1 - low).toFixed(2)))
export const FOLDS = 5

const ANSWERED_BY_JUDGE = 'fault IS NULL AND cardinality(answers) > 0'
export const ANSWERED_BY_BOTH = `${ANSWERED_BY_JUDGE} AND reasoning IS NOT NULL AND reasoning.error IS NULL`
export const ESCALATED = 'escalated AND rule IS NULL'

/** What the answers cost when they were first paid for. A total is NaN where any call went uncounted. */
export type Cost = Required<Worth>
export const COSTS = ['calls', 'ms', 'input_tokens', 'output_tokens', 'dollars'] as const

export interface Cell {
  fold: number
  /** The first of `LOWS`, and of `HIGHS`, that takes in one of an item's answers. */
  low: number
  high: number
  escalated: boolean
  items: number
  /** By question: the labelled answers, and how many each model got right. */
  rows: number[]
  judge: number[]
  reasoning: number[]
  /** Answers that only the reasoning model got right, and that only the judge did. */
  fixed: number
  broken: number
  /** The costs are read only when `answeredBy` is `both`. */
  judge_cost: Cost
  reasoning_cost: Cost
}

/** With `both`, only the labelled items that both models answered are read. With `judge`, all that it answered are. */
export function readCells(
  db: DuckDBConnection,
  run: string,
  set: QuestionSet,
  answeredBy: 'both' | 'judge',
): Promise<Cell[]> {
  const paired = answeredBy === 'both'
  const columns = listQuestionColumns(set).filter(({ probe }) => !probe)
  const models = paired ? { '': 'answers', second_: 'reasoning.answers' } : { '': 'answers' }
  // Taking one answer from a map copies the whole map, so the maps become plain lists first.
  const lists = Object.entries(models).map(
    ([prefix, map]) => `map_keys(${map}) AS ${prefix}names, [a.p FOR a IN map_values(${map})] AS ${prefix}ps,
      [a.choice FOR a IN map_values(${map})] AS ${prefix}choices`,
  )
  const answers = columns.flatMap(({ name, p, choice }, at) => [
    `written[list_position(labelled_names, ${literal(name)})] AS written${at}`,
    ...Object.keys(models).map((prefix) => {
      const position = `list_position(${prefix}names, ${literal(name)})`
      return `${prefix}ps[${position}] AS ${prefix}${p}, ${prefix}choices[${position}] AS ${prefix}${choice}`
    }),
  ])
  const labels = columns.map(
    ({ question, p, label }, at) =>
      `if(${p} IS NULL OR written${at} IS NULL, NULL, ${labelSql(question, `written${at}`)}) AS ${label}`,
  )
  const marks = columns.map((column, at) => {
    const second = { ...column, p: `second_${column.p}`, choice: `second_${column.choice}` }
    const right = (answer: QuestionColumns): string => `coalesce(${answerSql(answer)} = ${column.label}, false)`
    return `${right(column)} AS j${at}, ${paired ? right(second) : 'false'} AS r${at}`
  })
  const yesNo = columns.filter(({ question }) => question.type === 'noul')
  const below = yesNo.map(({ p }) => `if(${p} <= 0.5, ${p}, NULL)`)
  const above = columns.map((column) =>
    yesNo.includes(column) ? `if(${column.p} >= 0.5, ${column.p}, NULL)` : column.p,
  )
  const firstEndSql = (ends: number[], test: string): string =>
    `CASE ${ends.map((end, at) => `WHEN ${test} ${doubleSql(end)} THEN ${at}`).join(' ')} ELSE ${ends.length} END`
  // Each aggregate with a FILTER would hold its own copy of every column, which is quadratic in the questions.
  const each = (test: (at: number, label: string) => string): string[] =>
    columns.map(({ label }, at) => `count(nullif(${test(at, label)}, false))::DOUBLE`)
  const cost = (worth: string): string =>
    `{${COSTS.map((key) => `${key}: fsum(coalesce(${worth}.${key}, ${key === 'calls' ? 1 : "'NaN'::DOUBLE"}))`).join(', ')}}`
  const labelled = columns.map(({ label }) => `${label} IS NOT NULL`).join(' OR ')

  // Folds go by a hash of the id, so they are the same whatever the order of the rows.
  return select<Cell>(
    db,
    `SELECT ${paired ? `(md5_number_lower(item) % ${FOLDS})::INT` : 0} AS fold, ${firstEndSql(LOWS, 'below >=')} AS low,
       ${firstEndSql(HIGHS, 'above <=')} AS high, escalated, count(*)::DOUBLE AS items,
       [${each((_, label) => `${label} IS NOT NULL`)}] AS "rows", [${each((at) => `j${at}`)}] AS judge,
       [${each((at) => `r${at}`)}] AS reasoning, list_sum([${each((at) => `r${at} AND NOT j${at}`)}]) AS fixed,
       list_sum([${each((at) => `j${at} AND NOT r${at}`)}]) AS broken,
       ${paired ? cost('worth') : 'NULL'} AS judge_cost, ${paired ? cost('second_worth') : 'NULL'} AS reasoning_cost
     FROM (
       SELECT *, ${marks}, greatest(${[...below, 'NULL::DOUBLE']}) AS below, least(${above}) AS above
       FROM (
         SELECT *, ${labels} FROM (
           SELECT item, escalated, worth, second_worth, ${answers} FROM (
             SELECT item, ${ESCALATED} AS escalated, worth, reasoning.worth AS second_worth, ${lists},
               map_keys(labels) AS labelled_names, map_values(labels) AS written
             FROM ${run} WHERE ${paired ? ANSWERED_BY_BOTH : ANSWERED_BY_JUDGE}
           )
         )
       )
     ) WHERE ${paired ? labelled : 'true'} GROUP BY ALL ORDER BY fold, low, high, escalated`,
  )
}

export function sumCells(cells: Cell[], of: (cell: Cell) => number | number[]): number {
  let sum = 0
  for (const cell of cells) for (const value of [of(cell)].flat()) sum += value
  return sum
}
