// The column that gives an answer of `--ask` in words. Its SQL mirrors stages/item/plain-answer.ts.
import { isAskSet, nameVerdict, UNSURE } from '../../policy/ask-words.ts'
import type { QuestionSet, Test } from '../../policy/types.ts'
import { findLabel, toPlainAnswer } from '../../stages/item/plain-answer.ts'
import { findFinalAnswer } from '../../stages/item/tiers.ts'
import { ANSWERED_BY } from '../store/final-answers.ts'
import { literal, mapEntrySql } from '../store/sql.ts'
import type { JudgmentColumn } from './columns.ts'

const SIGNS: Record<keyof Test, string> = { above: '>', atLeast: '>=', below: '<', atMost: '<=' }

/** `<name>_label` is yes, no or unsure, or a score's likeliest level. A choice's own column already has its label. */
export function listLabelColumns(set: QuestionSet): JudgmentColumn[] {
  if (!isAskSet(set)) return []
  return Object.entries(set.questions).flatMap(([name, question]): JudgmentColumn[] => {
    const column = { name: `${name}_label`, type: 'VARCHAR' }
    if (question.type === 'choice') return []
    if (question.type === 'noul')
      return [{ ...column, sql: buildYesNoSql(set, name), of: (row) => toPlainAnswer(row, set, name) }]
    const sql = `[${question.criteria.map(literal)}][TRY_CAST(${mapEntrySql('finals', name)}.choice AS INTEGER) + 1]`
    const of: JudgmentColumn['of'] = (row) => {
      const answer = findFinalAnswer(row, name)
      return answer && findLabel(question, answer)
    }
    return [{ ...column, sql, of }]
  })
}

function buildYesNoSql(set: QuestionSet, name: string): string {
  const p = `${mapEntrySql('finals', name)}.p`
  const bands = set.rules.flatMap(({ when: [condition], verdict }) => {
    if (condition?.question !== 'any' || !condition.p) return []
    const tests = Object.entries(condition.p).map(([end, bound]) => `${p} ${SIGNS[end as keyof Test]} ${bound}`)
    return `WHEN ${tests.join(' AND ')} THEN ${literal(nameVerdict(set, verdict))}`
  })
  const isDoubted = `person.answers[${literal(name)}] IS NULL AND (json_extract_string(reason, '$.kind') = 'doubt' OR (doubt IS NOT NULL AND ${ANSWERED_BY} = 'judge'
    AND json_extract_string(reason, '$.question') IS DISTINCT FROM ${literal(name)}))`
  return `CASE WHEN verdict IS NULL OR ${p} IS NULL THEN NULL WHEN ${isDoubted} THEN '${UNSURE}' ${bands.join(' ')}
    WHEN status = 'ok' THEN ${literal(nameVerdict(set, 'allow'))} ELSE '${UNSURE}' END`
}
