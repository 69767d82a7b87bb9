import type { Answers, QuestionSet, Questions } from '../../policy/types.ts'
import type { Judgment } from '../../stages/item/judgment.ts'
import { answeredBy, findFinalAnswer, findJudgeVerdict } from '../../stages/item/tiers.ts'
import { CORRECTED_ANSWERED_BY, JUDGE_VERDICT } from '../store/final-answers.ts'
import { mapEntrySql } from '../store/sql.ts'
import { listLabelColumns } from './label-column.ts'
import type { TypedColumn } from './table.ts'

/**
 * A column of the results table. `of` gets its value from a judgment in memory. `sql` gets it from a row of
 * `store.corrected` that also has its `CORRECTED_ANSWERS` as `finals`.
 */
export interface JudgmentColumn extends TypedColumn {
  sql: string
  of(judgment: Judgment): unknown
}

const COMMON_COLUMNS: JudgmentColumn[] = [
  { name: 'item', type: 'VARCHAR', sql: 'item', of: (j) => j.item },
  { name: 'status', type: 'VARCHAR', sql: 'status', of: (j) => j.status },
  { name: 'verdict', type: 'VARCHAR', sql: 'verdict', of: (j) => j.verdict },
  { name: 'escalated', type: 'BOOLEAN', sql: 'escalated', of: (j) => j.escalated },
  {
    name: 'because',
    type: 'VARCHAR',
    sql: "json_extract_string(reason, '$.because')",
    of: ({ reason }) => (reason && 'because' in reason ? reason.because : undefined),
  },
  { name: 'error', type: 'VARCHAR', sql: 'error.message', of: (j) => j.error?.message },
]

const TIER_COLUMNS: JudgmentColumn[] = [
  { name: 'answered_by', type: 'VARCHAR', sql: CORRECTED_ANSWERED_BY, of: answeredBy },
  {
    name: 'judge_verdict',
    type: 'VARCHAR',
    sql: `if(person.final, person.judge_verdict, ${JUDGE_VERDICT})`,
    of: findJudgeVerdict,
  },
]

const REASONING_COLUMNS: JudgmentColumn[] = [
  { name: 'reasoning_error', type: 'VARCHAR', sql: 'reasoning.error.message', of: (j) => j.reasoning?.error?.message },
  { name: 'reasoning_reason', type: 'VARCHAR', sql: 'reasoning.reason', of: (j) => j.reasoning?.reason },
]

/**
 * A question's column holds its final probability, label or level. A choice adds `<name>_p`. In a cascade or with
 * corrections, the judge's own answers follow as `judge_<name>`.
 */
export function listJudgmentColumns(
  set: QuestionSet,
  { hasReasoner = false, hasCorrections = false } = {},
): JudgmentColumn[] {
  const all = { ...set.questions, ...set.probes }
  const finals = [...listAnswerColumns(all, '', 'finals', findFinalAnswer), ...listLabelColumns(set)]
  if (!hasReasoner && !hasCorrections) return appendColumns(COMMON_COLUMNS, finals, 'answer_')
  return appendColumns(
    [...COMMON_COLUMNS, ...TIER_COLUMNS, ...(hasReasoner ? REASONING_COLUMNS : [])],
    [...finals, ...listAnswerColumns(set.questions, 'judge_', 'answers', ({ answers }, name) => answers[name])],
    'answer_',
  )
}

function listAnswerColumns(
  questions: Questions,
  prefix: string,
  map: 'finals' | 'answers',
  find: (judgment: Judgment, question: string) => Answers[string] | undefined,
): JudgmentColumn[] {
  return Object.entries(questions).flatMap(([question, { type }]) => {
    const column = (name: string, key: 'p' | 'choice' | 'score'): JudgmentColumn => ({
      name: prefix + name,
      type: key === 'choice' ? 'VARCHAR' : 'DOUBLE',
      sql: `${mapEntrySql(map, question)}.${key}`,
      of: (judgment) => find(judgment, question)?.[key],
    })
    if (type === 'choice') return [column(question, 'choice'), column(`${question}_p`, 'p')]
    return [column(question, type === 'score' ? 'score' : 'p')]
  })
}

/** Adds columns, with a prefix on any whose name is taken. DuckDB and spreadsheets ignore letter case. */
export function appendColumns<T extends TypedColumn>(columns: T[], added: T[], prefix: string): T[] {
  const taken = new Set(['', ...columns.map(({ name }) => name.toLowerCase())])
  const renamed = added.map((column) => {
    let { name } = column
    while (taken.has(name.toLowerCase())) name = prefix + name
    taken.add(name.toLowerCase())
    return { ...column, name }
  })
  return [...columns, ...renamed]
}
