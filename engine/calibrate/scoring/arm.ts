import type { DuckDBConnection } from '@duckdb/node-api'
import type { Recording } from '../../../datasets/store/recording.ts'
import { literal, selectOne } from '../../../datasets/store/sql.ts'
import type { Policy, QuestionSet } from '../../../policy/types.ts'
import {
  anySql,
  labelSql,
  listQuestionColumns,
  type QuestionColumns,
  riskSql,
  unreadableFactSql,
  verdictSql,
} from './columns.ts'
import type { Scorecard } from './scorecard.ts'

/** What every part of a calibration report is worked out from. */
export interface Scoring {
  db: DuckDBConnection
  set: QuestionSet
  columns: QuestionColumns[]
  policy: Policy
  /** The most rows in any list. */
  listed: number
  /** The scorecards built so far, by the SQL of their rows. A comparison needs each one more than once. */
  scorecards: Map<string, Scorecard>
}

/** One model's answers. `truth` is SQL for the labels to join them to; without it, they carry their own. */
export interface Answered extends Recording {
  name: string
  truth?: string
}

export interface Coverage {
  items: number
  unlabelled: number
  /** Items that lack an answer to a question, labelled ones and those that could not be read. */
  unanswered: number
  truncated: number
  /** Recorded answers whose id no item has. */
  unmatched: number
  first_fault?: string
}

/** One model's answers, joined to their labels and ready to score. */
export interface Arm extends Answered {
  /**
   * The name of a table with a row for each labelled item and answer. In it, `scored` marks a verdict that rests on whole
   * evidence. `comparable` also takes in those for which the server cut the text.
   */
  table: string
  coverage: Coverage
  models: string[]
}

let tableCount = 0

export function createScoring(db: DuckDBConnection, policy: Policy, set: QuestionSet, listed: number): Scoring {
  return { db, policy, set, columns: listQuestionColumns(set), listed, scorecards: new Map() }
}

/**
 * Joins answers to labels in a temporary table, and applies today's rules. An `ask` that came from a doubt stays an `ask`.
 * An empty item has no answer to score, so it counts as unlabelled.
 * `isPaired` numbers the repeats of each id, so that the table can be joined to another arm's.
 */
export async function loadArm(
  { db, set, columns }: Scoring,
  answered: Answered,
  { isPaired }: { isPaired: boolean },
): Promise<Arm> {
  const { sql, truth } = answered
  const table = `arm${++tableCount}`
  const given = columns.flatMap(({ name, p, choice, score }) =>
    Object.entries({ p, choice, score }).map(([key, alias]) => `answers[${literal(name)}].${key} AS ${alias}`),
  )
  const answers = `seq, item, cut, server_cut, in_doubt, is_empty, ms, input_tokens, output_tokens, fault, ${given.join(', ')},
    CASE WHEN cardinality(answers) > 0 THEN coalesce(map_values(answers)[1].model, '') END AS model`
  const wanted = columns.map(
    ({ name, question, label }) => `${labelSql(question, `labels[${literal(name)}]`)} AS ${label}`,
  )
  const labels = `place, note, stratum, facts, rule, rule_verdict, ${wanted.join(', ')}`
  // An item with no recorded answer gets no verdict, not even a hard rule's.
  const joined = truth
    ? `SELECT * EXCLUDE (line, unread) REPLACE (
         coalesce(seq, -line) AS seq, coalesce(unread, fault) AS fault, CASE WHEN seq > 0 THEN rule END AS rule,
         CASE WHEN seq > 0 THEN rule_verdict END AS rule_verdict
       ), line IS NULL AS unmatched
       FROM (SELECT ${answers} FROM ${sql}) FULL JOIN (SELECT seq AS line, item, fault AS unread, ${labels} FROM ${truth}) USING (item)`
    : `SELECT ${answers}, ${labels}, false AS unmatched FROM ${sql}`
  const required = columns.filter(({ name, probe }) => !probe && !Object.hasOwn(set.needs, name))
  const { risky, safe } = riskSql(set)
  await db.run(`
    CREATE TEMP TABLE ${table} AS
    SELECT * EXCLUDE (said, rule_verdict),
      coalesce(rule_verdict, CASE WHEN comparable OR said IN ('ask', 'deny') THEN said END) AS verdict,
      ${isPaired ? 'row_number() OVER (PARTITION BY item ORDER BY seq)' : '1'} AS turn
    FROM (
      SELECT *, if(in_doubt, 'ask', ${verdictSql(set)}) AS said, is_empty IS NOT TRUE AND (${anySql(columns.map(({ label }) => `${label} IS NOT NULL`))}) AS labelled,
        model IS NOT NULL AND ${required.map(({ p }) => `${p} IS NOT NULL AND `).join('')} fault IS NULL AS whole,
        rule IS NOT NULL OR (whole AND NOT cut) AS comparable,
        rule IS NOT NULL OR (whole AND NOT cut AND NOT server_cut) AS scored,
        ${anySql(risky)} AS risky, NOT risky AND ${anySql(safe)} AS safe
      FROM (
        SELECT * REPLACE (coalesce(fault, if(rule IS NULL AND model IS NOT NULL, ${unreadableFactSql(set)}, NULL)) AS fault)
        FROM (${joined})
      )
    )`)
  const { models, first_fault, ...counts } = await selectOne<Coverage & { models: string[] | null }>(
    db,
    `SELECT count(*) FILTER (NOT unmatched)::DOUBLE AS items,
       count(*) FILTER (NOT unmatched AND NOT labelled AND fault IS NULL)::DOUBLE AS unlabelled,
       count(*) FILTER (NOT unmatched AND NOT whole AND (fault IS NOT NULL OR (labelled AND rule IS NULL)))::DOUBLE AS unanswered,
       count(*) FILTER (labelled AND (cut OR server_cut))::DOUBLE AS truncated, count(*) FILTER (unmatched)::DOUBLE AS unmatched,
       arg_min(place || ': ' || fault, abs(seq)) AS first_fault, list(DISTINCT model) FILTER (model <> '') AS models
     FROM ${table}`,
  )
  await db.run(`DELETE FROM ${table} WHERE NOT labelled`)
  return {
    ...answered,
    table,
    coverage: { ...counts, first_fault: first_fault ?? undefined },
    models: (models ?? []).sort(),
  }
}

/** An arm's rows, without the answers that any of the other arms lacks. */
export function pairedRowsSql({ columns }: Scoring, arm: Arm, others: Arm[]): string {
  const rest = others.filter((other) => other !== arm).map(({ table }) => table)
  if (rest.length === 0) return arm.table
  const shared = columns.map(
    ({ p }) => `CASE WHEN ${rest.map((table) => `${table}.${p} IS NOT NULL`).join(' AND ')} THEN own.${p} END AS ${p}`,
  )
  const scored = `${['own', ...rest].map((table) => `${table}.scored`).join(' AND ')} AS scored`
  const joins = rest.map((table) => `JOIN ${table} ON ${table}.item = own.item AND ${table}.turn = own.turn`)
  return `(SELECT own.* REPLACE (${[...shared, scored].join(', ')}) FROM ${arm.table} own ${joins.join(' ')})`
}
