import { isAskSet } from '../../policy/ask-words.ts'
import type { QuestionSet } from '../../policy/types.ts'
import { type Fields, getField, isEmpty, isFields, isMissing } from '../../util/fields.ts'
import type { Item } from './item.ts'

/** A column that labels a question. With `yes`, the label is whether the column has that value. */
export interface LabelColumn {
  question: string
  column: string
  yes?: string
}

export interface Labelling {
  set: QuestionSet
  labels?: LabelColumn[]
  /** Gives the labels that a person gave an item, by question. */
  given?(item: Item): Fields | undefined
}

/** A label given at the terminal wins over the item's own. */
export function collectLabels(item: Item, { set, labels, given }: Labelling): Fields | undefined {
  const own = readOwnLabels(item.aside, set, labels)
  const added = item.state === undefined ? undefined : given?.(item)
  return added ? { ...own, ...added } : own
}

/** An item's labels by question, as written. `expect` names its questions. A bare `label` counts only in a one-question set. */
export function readOwnLabels(aside: Fields, set: QuestionSet, columns: LabelColumn[] = []): Fields | undefined {
  const expect = getField(aside, 'expect')
  let labels = isFields(expect) ? expect : undefined
  const [only, other] = Object.keys(set.questions)
  const implied = only !== undefined && other === undefined && !labels && columns.length === 0
  for (const { question, column, yes } of implied ? [{ question: only, column: 'label' }] : columns) {
    const value = getField(aside, column)
    if (isMissing(value)) continue
    labels = {
      ...labels,
      [question]: yes === undefined ? toLevelIndex(value, set, question) : meansYes(value, yes),
    }
  }
  if (labels || columns.length > 0 || isEmpty(expect)) return labels
  // With several questions, a bare `expect` is kept under its own name, so that a calibration can report its line.
  return { [implied ? only : 'expect']: expect }
}

/** A number among labels is a level's index, from 0. Under `--scale 1,2,3` the user means the level of that name. */
function toLevelIndex(value: unknown, set: QuestionSet, name: string): unknown {
  const question = set.questions[name]
  if (!isAskSet(set) || question?.type !== 'score') return value
  const index = question.criteria.findIndex((level) => Number(level.split(': ')[0]) === Number(value))
  return index === -1 ? value : index
}

export const meansYes = (value: unknown, yes: string): boolean =>
  String(value).trim().toLowerCase() === yes.toLowerCase()
