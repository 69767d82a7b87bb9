import type { QuestionSet } from '../policy/types.ts'
import type { Fields } from './entry.ts'
import { fieldOf, isEmpty, isFields } from './fields.ts'

/** A column that labels a question. With `yes`, the label is whether the column has that value. */
export interface LabelColumn {
  question: string
  column: string
  yes?: string
}

/** By question, as written. `expect` names its questions, and a bare `label` can only mean a set's one question. */
export function labelsOf(aside: Fields, set: QuestionSet, columns: LabelColumn[] = []): Fields | undefined {
  const expect = fieldOf(aside, 'expect')
  const [only, ...others] = Object.keys(set.questions)
  const implied = only !== undefined && others.length === 0 && !isFields(expect) && columns.length === 0
  const given = (implied ? [{ question: only, column: 'label' }] : columns).flatMap(
    ({ question, column, yes }: LabelColumn) => {
      const value = fieldOf(aside, column)
      if (isEmpty(value)) return []
      return [[question, yes === undefined ? value : String(value).trim().toLowerCase() === yes.toLowerCase()]]
    },
  )
  return isFields(expect) || given.length > 0
    ? { ...(isFields(expect) && expect), ...Object.fromEntries(given) }
    : undefined
}
