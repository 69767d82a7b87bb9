// A run's items for one question: a page of the table, or some items whole. The browser sends a filter, never SQL.
import type { DuckDBConnection } from '@duckdb/node-api'
import * as z from 'zod'
import type { StoredRun } from '../../datasets/store/recording.ts'
import { literal, mapEntrySql, select, selectOne } from '../../datasets/store/sql.ts'
import { judgmentsWithTextSql } from '../../datasets/store/texts.ts'
import { answerSql, doubleSql, labelSql } from '../../engine/calibrate/scoring/columns.ts'
import type { Question } from '../../policy/types.ts'
import { LATER_TIERS, type Tier } from '../../stages/item/tiers.ts'
import { formatItemText } from '../item-text.ts'

const PAGE_SIZE = 50
const LONGEST_PREVIEW = 300
const MODEL_TIERS = ['judge', ...LATER_TIERS] as const

/** What each order sorts by. `doubt` puts the least supported answers first, and the corrected ones last. */
const SORTS = {
  seq: 'seq',
  item: 'item',
  answer: 'answer',
  p: 'p',
  tier: 'tier',
  status: 'status',
  doubt: 'if(person IS NULL, coalesce(support, 2), 3)',
}

const DISAGREEMENTS = {
  tiers: [...MODEL_TIERS.map((tier) => `${tier}_answer`), 'person'].map((said) => `${said} <> answer`).join(' OR '),
  label: 'model_answer <> label',
}

const keysOf = <Key extends string>(object: Record<Key, string>): Key[] => Object.keys(object) as Key[]
const probability = z.coerce.number().min(0).max(1).optional()

export const FILTER = z.object({
  question: z.string().optional(),
  search: z.string().max(200).optional(),
  answer: z.string().optional(),
  min: probability,
  max: probability,
  tier: z.enum([...MODEL_TIERS, 'person', 'models']).optional(),
  status: z.enum(['ok', 'incomplete', 'failed', 'empty', 'escalated']).optional(),
  disagree: z.enum(keysOf(DISAGREEMENTS)).optional(),
  sort: z.enum(keysOf(SORTS)).default('seq'),
  order: z.enum(['asc', 'desc']).default('asc'),
  page: z.coerce.number().int().min(1).max(1e9).default(1),
})
type Filter = z.infer<typeof FILTER>

/** An answer is `true` or `false`, a choice's label, or a level's index. */
interface Answered {
  seq: number
  item: string
  status: string | null
  escalated: boolean | null
  /** The final answer, and the tier that gave it. */
  answer: string | null
  tier: string | null
  /** The final answer among the models, and its probability: that of a yes, for a yes/no question. */
  model_answer: string | null
  p: number | null
  /** The user's correction. */
  person: string | null
  /** The label in the input. */
  label: string | null
}
const ANSWERED = 'seq::DOUBLE AS seq, item, status, escalated, answer, tier, model_answer, p, person, label'

export interface ItemPage {
  total: number
  pageSize: number
  rows: (Answered & { text: string })[]
}

export interface WholeItem extends Answered {
  state: string | null
  truncated: boolean | null
  error: string | null
  /** The reasoning model's own words. */
  reason: string | null
  opinions: { tier: Tier; answer: string | null; p: number | null; model: string | null }[]
}

export const previewText = (state: string | null): string => formatItemText(state ?? '', LONGEST_PREVIEW)

export async function readPage(db: DuckDBConnection, run: StoredRun, name: string, filter: Filter): Promise<ItemPage> {
  const { sort, order, page, search = '' } = filter
  const words = search.split(/\s+/).filter(Boolean)
  const searched = words.length > 0 ? await searchSql(db, run, words) : 'true'
  const rows = `(FROM store.judgment WHERE run_id = ${literal(run.run_id)} AND ${searched})`
  // Only numbers and keys are sorted. The texts are read afterwards, for one page.
  await db.run(`CREATE TEMP TABLE found AS
    SELECT seq, ${SORTS[sort]} AS key FROM ${answersSql(run, name, rows)} WHERE ${filterSql(filter)}`)
  const { total } = await selectOne<{ total: number }>(db, 'SELECT count(*)::DOUBLE AS total FROM found')
  const found = await select<{ seq: bigint }>(
    db,
    `SELECT seq FROM found ORDER BY key ${order} NULLS LAST, seq LIMIT ${PAGE_SIZE} OFFSET ${(page - 1) * PAGE_SIZE}`,
  )
  const seqs = found.map(({ seq }) => seq)
  const shown = await select<Answered & { state: string | null }>(
    db,
    `SELECT ${ANSWERED}, state FROM ${answersSql(run, name, rowsSql(run, seqs))}
     ORDER BY list_position([${seqs}]::BIGINT[], seq)`,
  )
  return { total, pageSize: PAGE_SIZE, rows: shown.map(({ state, ...row }) => ({ ...row, text: previewText(state) })) }
}

export function readItems(db: DuckDBConnection, run: StoredRun, name: string, seqs: number[]): Promise<WholeItem[]> {
  const opinions = MODEL_TIERS.map(
    (tier) => `{tier: '${tier}', answer: ${tier}_answer, p: ${tier}_said.p, model: ${tier}_said.model}`,
  )
  return select<WholeItem>(
    db,
    `SELECT ${ANSWERED}, state, truncated,
       coalesce('This item failed: ' || error.message, 'The reasoning model failed: ' || reasoning.error.message) AS error,
       reasoning.reason AS reason, [said FOR said IN [${opinions}] IF said.answer IS NOT NULL] AS opinions
     FROM ${answersSql(run, name, rowsSql(run, seqs))}`,
  )
}

const rowsSql = ({ run_id }: StoredRun, seqs: (number | bigint)[]): string =>
  judgmentsWithTextSql(`run_id = ${literal(run_id)} AND seq IN (${seqs.join(', ') || 'NULL'})`)

/** Adds each tier's answer to `rows`. `support` is the mean probability that the models gave to their final answer. */
function answersSql({ run_id, set }: StoredRun, name: string, rows: string): string {
  const question = set.questions[name] as Question
  const said = MODEL_TIERS.map(
    (tier) => `${mapEntrySql(tier === 'judge' ? 'answers' : `${tier}.answers`, name)} AS ${tier}_said`,
  )
  const answers = MODEL_TIERS.map(
    (tier) => `${answerSql({ question, p: `${tier}_said.p`, choice: `${tier}_said.choice` })} AS ${tier}_answer`,
  )
  const final = (value: (tier: Tier) => string): string => {
    const later = LATER_TIERS.toReversed().map(
      (tier) => `WHEN ${tier}.final AND ${tier}_said.p IS NOT NULL THEN ${value(tier)}`,
    )
    return `CASE ${later.join(' ')} WHEN judge_said.p IS NOT NULL THEN ${value('judge')} END`
  }
  const supports = MODEL_TIERS.map((tier) => {
    const agrees = question.type === 'noul' ? 'p >= 0.5' : `${tier}_answer = model_answer`
    return `coalesce(if(${agrees}, ${tier}_said.p, 1 - ${tier}_said.p), 0)`
  })
  const opinions = MODEL_TIERS.map((tier) => `(${tier}_said.p IS NOT NULL)::INT`)
  const given = mapEntrySql('person.answers', name)
  const corrected = answerSql({ question, p: `${given}.p`, choice: `${given}.choice` })
  return `(
    SELECT * REPLACE (coalesce(corrected_status, status) AS status, coalesce(still_escalated, escalated) AS escalated),
      coalesce(person, model_answer) AS answer, if(person IS NULL, ${final((tier) => `'${tier}'`)}, 'person') AS tier,
      (${supports.join(' + ')}) / nullif(${opinions.join(' + ')}, 0) AS support
    FROM (
      SELECT *, ${final((tier) => `${tier}_said.p`)} AS p, ${final((tier) => `${tier}_answer`)} AS model_answer,
        CASE WHEN labels IS NOT NULL THEN ${labelSql(question, `labels[${literal(name)}]`)} END AS label
      FROM (SELECT *, ${answers} FROM (SELECT *, ${said} FROM ${rows}))
    ) LEFT JOIN (
      SELECT seq, status AS corrected_status, escalated AS still_escalated, ${corrected} AS person
      FROM store.correction WHERE run_id = ${literal(run_id)}
    ) USING (seq)
  )`
}

function filterSql({ answer, min, max, tier, status, disagree }: Filter): string {
  const tests = [
    answer !== undefined && `answer = ${literal(answer)}`,
    min !== undefined && `p >= ${doubleSql(min)}`,
    max !== undefined && `p <= ${doubleSql(max)}`,
    tier && (tier === 'models' ? 'person IS NULL' : `tier = '${tier}'`),
    status && (status === 'escalated' ? 'escalated' : `status = '${status}'`),
    disagree && `(${DISAGREEMENTS[disagree]})`,
  ]
  return tests.filter(Boolean).join(' AND ') || 'true'
}

/** Tests that each word, in any letter case, is in a row's id or text. The text may be stored with an earlier run. */
async function searchSql(db: DuckDBConnection, { run_id }: StoredRun, words: string[]): Promise<string> {
  const holders = await select<{ holder: string }>(
    db,
    'SELECT DISTINCT text_run AS holder FROM store.judgment WHERE run_id = $1 AND text_run IS NOT NULL',
    [run_id],
  )
  const matchSql = (column: string, text: string, after = ''): string =>
    `regexp_matches(${column}, ${literal(`(?i)${text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}${after}`)})`
  const tests = words.map((word) => {
    // A state is JSON, in which a field's name is the string that a colon follows.
    const inText = matchSql('state', JSON.stringify(word).slice(1, -1), String.raw`(?:[^"\\]|\\.)*(?:"[^:]|$)`)
    const inSharedText = holders.map(
      ({ holder }) =>
        `text_run = ${literal(holder)} AND text_seq IN (SELECT seq FROM store.judgment WHERE run_id = ${literal(holder)} AND ${inText})`,
    )
    return `(${[matchSql('item', word), inText, ...inSharedText].join(' OR ')})`
  })
  return tests.join(' AND ')
}
