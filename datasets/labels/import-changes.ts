// Tells the cells that a person edited from those that are as the run delivered them.

import { UNSURE } from '../../policy/ask-words.ts'
import type { Answer, Question, QuestionSet } from '../../policy/types.ts'
import { toPersonAnswer } from '../../stages/item/correction.ts'
import type { Judgment } from '../../stages/item/judgment.ts'
import { toPlainAnswer } from '../../stages/item/plain-answer.ts'
import { LATER_TIERS } from '../../stages/item/tiers.ts'
import type { AnswerCell, RowCells } from './import-cells.ts'
import type { DeliveredRow, RunItem } from './run-items.ts'
import { listAnswerNames, readLabel, readNumber, toLooseName } from './written-label.ts'

/** Programs differ in the digits that they keep past this many. */
const MOST_PLACES = 6
export const NAME_THE_RUN = 'if another run wrote the table, name it: bouncer label RUN --import FILE'

export interface TableRow extends RowCells {
  place: string
  /** More than one if the id is ambiguous. */
  items: RunItem[]
}

export interface Change {
  row: TableRow
  cell: AnswerCell
  item: RunItem
  label: string | null
  /** The correction that stands now. */
  standing: string | null
}

/** What a cell is compared with. `places` is how many decimal places the cell's column shows. */
export interface Comparison {
  set: QuestionSet
  row: RowCells
  delivered: DeliveredRow
  places: number
}

/** Gives the label that a cell sets, null if it withdraws one, and undefined if it says nothing new. Throws for an unknown value. */
export function readChange(cell: AnswerCell, comparison: Comparison): string | null | undefined {
  const { set, row } = comparison
  const { question: name, holds, text } = cell
  const question = set.questions[name] as Question
  const names = listAnswerNames(question)
  if (text === '' || (toLooseName(text) === UNSURE && !names.some((each) => toLooseName(each) === UNSURE)))
    return undefined
  const exported = findExportedAnswer(cell, comparison)
  if (isFromAnotherRun(cell, exported, comparison))
    throw new Error(`its answer to ${name} is not this run's; ${NAME_THE_RUN}`)
  const number = holds === 'word' ? undefined : readNumber(text)
  if (number && holds === 'index' && names[number.value]) return exported?.choice === text ? undefined : text
  const isFraction = number !== undefined && !Number.isInteger(number.value)
  if (number && (row.isExported || isFraction)) {
    const places = isFraction ? number.places : comparison.places
    if (isRounded({ ...number, places }, exported?.score ?? exported?.p)) return undefined
    if (isFraction)
      throw new Error(
        `${name} is ${text}, which is not what this run gave; write ${names.join(', ')} or withdraw, or ${NAME_THE_RUN}`,
      )
    if (question.type === 'score' && names.some((each, at) => (readNumber(each)?.value ?? at) !== at))
      throw new Error(`${name} counts levels from 0, so ${text} is ambiguous; write the level in ${name}_label`)
  }
  const label = readLabel(text, set, name)
  const isAsExported = row.isExported && holds === 'word' && label === findExportedLabel(name, exported, comparison)
  return isAsExported ? undefined : label
}

function isRounded({ value, places }: { value: number; places: number }, exact = Number.NaN): boolean {
  return Math.abs(value - exact) <= 0.5001 * 10 ** -Math.min(places, MOST_PLACES)
}

/** Another run's answers would pass for edits. A row shows its run by its tier, and by a choice's probability. */
function isFromAnotherRun(
  { question, sureness }: AnswerCell,
  exported: Answer | undefined,
  { set, row, delivered }: Comparison,
): boolean {
  if (!row.isExported) return false
  const isByModel = ['judge', ...LATER_TIERS].includes(row.answeredBy ?? '')
  if (isByModel && row.answeredBy !== delivered.answered_by) return true
  return set.questions[question]?.type === 'choice' && sureness !== undefined && !isRounded(sureness, exported?.p)
}

/** A run's own table has the corrections that stood then, and one from the review page has later ones too. */
function findExportedAnswer(
  { question: name, sureness }: AnswerCell,
  { set, row, delivered }: Comparison,
): Answer | undefined {
  const { answers, corrections, corrected_with = '{}' } = delivered
  const label = JSON.parse(corrected_with)[name] ?? (row.answeredBy === 'person' ? corrections?.[name] : undefined)
  return sureness || label === undefined ? answers?.[name] : toPersonAnswer(set.questions[name] as Question, label)
}

/** Undefined where the export said "unsure". */
function findExportedLabel(
  name: string,
  answer: Answer | undefined,
  { set, delivered }: Comparison,
): string | undefined {
  if (!answer || set.questions[name]?.type !== 'noul') return answer?.choice
  const row = { ...delivered, answers: { [name]: answer } } as Judgment
  const word = toPlainAnswer(row, set, name)
  return word === 'yes' || word === 'no' ? String(word === 'yes') : undefined
}
