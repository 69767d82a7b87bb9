import type { QuestionSet } from '../../policy/types.ts'
import type { Judgment } from '../../stages/judgment.ts'
import { literal } from '../store/sql.ts'
import type { Column } from './arrow.ts'

/** A column of the table with a row per item, and how to get it from the store and from memory. */
export interface JudgmentColumn extends Column {
  sql: string
  of(judgment: Judgment): unknown
}

const FIXED: JudgmentColumn[] = [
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

/** A question's column holds its probability, label or level. A choice adds `<name>_p`. */
export function judgmentColumns(set: QuestionSet): JudgmentColumn[] {
  const answers = Object.entries({ ...set.questions, ...set.probes }).flatMap(([question, { type }]) => {
    const column = (name: string, key: 'p' | 'choice' | 'score'): JudgmentColumn => ({
      name,
      type: key === 'choice' ? 'VARCHAR' : 'DOUBLE',
      sql: `answers[${literal(question)}].${key}`,
      of: (judgment) => judgment.answers[question]?.[key],
    })
    if (type === 'choice') return [column(question, 'choice'), column(`${question}_p`, 'p')]
    return [column(question, type === 'score' ? 'score' : 'p')]
  })
  return append(FIXED, answers, 'answer_')
}

/** Adds columns, with a prefix on any whose name is taken. DuckDB and spreadsheets ignore letter case. */
export function append<T extends Column>(columns: T[], added: T[], prefix: string): T[] {
  const taken = new Set(['', ...columns.map(({ name }) => name.toLowerCase())])
  const renamed = added.map((column) => {
    let { name } = column
    while (taken.has(name.toLowerCase())) name = prefix + name
    taken.add(name.toLowerCase())
    return { ...column, name }
  })
  return [...columns, ...renamed]
}
