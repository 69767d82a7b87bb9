// Finds the id and the answers in a row of a table of corrections, which may be one of our own exports.
import type { QuestionSet } from '../../policy/types.ts'
import { type Fields, getField, isFields } from '../../util/fields.ts'
import { listJudgmentColumns } from '../export/columns.ts'
import { CLASH_PREFIX } from '../export/kept-table.ts'
import { readNumber } from './written-label.ts'

export interface AnswerCell {
  question: string
  /** What an export has here: a probability or a mean score, an answer in words, or a level's index. */
  holds: 'number' | 'word' | 'index'
  text: string
  /** The question's probability in this row, if it is a fraction. The row was then exported with a model's answer. */
  sureness?: { value: number; places: number }
}

/** The cells that show which run wrote a row, and that a person has no need to edit. */
export type Marks = Partial<Record<'run_id' | 'verdict' | 'because' | 'reasoning_reason', string>>

export interface RowCells {
  /** Undefined when the row has no such column. */
  id: string | undefined
  /** Blank cells are among them. */
  cells: AnswerCell[]
  /** The row has columns that only our exports have, so it also has answers that nobody edited. */
  isExported: boolean
  /** The tier that the row names as having answered it. */
  answeredBy: string | undefined
  marks: Marks
}

export function createCellReader(set: QuestionSet): (fields: Fields) => RowCells {
  const common = listJudgmentColumns({ ...set, questions: {}, probes: {} }, { hasReasoner: true })
  const questions = Object.entries(set.questions)
  const derived = questions.flatMap(([name]) => [`${name}_p`, `${name}_label`, `judge_${name}`])

  return (fields) => {
    const columns = new Map(Object.entries(fields).map(([name, value]) => [toColumnKey(name), value]))
    /** Under `--keep-columns`, ours is the prefixed one of two columns with one name. */
    function read(name: string): string | undefined {
      const key = toColumnKey(name)
      if (columns.has(CLASH_PREFIX + key)) return read(CLASH_PREFIX + key)
      return columns.has(key) ? toText(columns.get(key)) : undefined
    }
    const has = (name: string): boolean => read(name) !== undefined
    const isLogLine = fields.consumer === 'judge' && has('run_id')
    const hasOwnColumn = has('answered_by') || derived.some((name) => has(name) && !Object.hasOwn(set.questions, name))
    const isExported = isLogLine || hasOwnColumn || (has('verdict') && (has('status') || has('escalated')))
    const cells: AnswerCell[] = []
    for (const [question, { type }] of questions) {
      const readLogged = (part: unknown): string => toText(isFields(part) ? getField(part, question) : '')
      const isRenamed = isExported && common.some(({ name }) => name === question.toLowerCase())
      const own = read(isRenamed ? `answer_${question}` : question)
      const number = readNumber((isLogLine ? readLogged(fields.answers) : (read(`${question}_p`) ?? own)) ?? '')
      const sureness = number && !Number.isInteger(number.value) ? number : undefined
      function add(holds: AnswerCell['holds'], text: string | undefined): void {
        if (text !== undefined) cells.push({ question, holds, text, sureness })
      }
      add(type === 'choice' ? 'word' : 'number', own)
      if (type !== 'choice') add('word', read(`${question}_label`))
      if (!isLogLine) continue
      if (type !== 'choice') add('number', readLogged(type === 'score' ? fields.scores : fields.answers))
      if (type !== 'noul') add(type === 'score' ? 'index' : 'word', readLogged(fields.choices))
    }
    const marks = {
      run_id: isLogLine ? read('run_id') : undefined,
      verdict: read('verdict'),
      because: isLogLine ? toText(getField(fields, 'reason.because')) : read('because'),
      reasoning_reason: isLogLine ? toText(getField(fields, 'reasoning.reason')) : read('reasoning_reason'),
    }
    return { id: read('item') ?? read('id'), cells, isExported, answeredBy: read('answered_by'), marks }
  }
}

/** `Refund label` names the column `refund_label`. */
const toColumnKey = (name: string): string =>
  name
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, '_')

function toText(value: unknown): string {
  return typeof value === 'object' && value !== null ? JSON.stringify(value) : String(value ?? '').trim()
}
