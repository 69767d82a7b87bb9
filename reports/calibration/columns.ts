// A set as SQL. An arm's table has four columns for each question: its p, choice, score and label.
import { literal } from '../../datasets/store/sql.ts'
import { decide, isFact, yesNoQuestions } from '../../policy/rules.ts'
import type { Condition, Question, QuestionSet, Test } from '../../policy/types.ts'
import { YES_NO } from '../../stages/item/labels.ts'

export interface Column {
  name: string
  question: Question
  probe: boolean
  p: string
  choice: string
  score: string
  /** `true` or `false`, a choice's label, or a level's index. */
  label: string
}

export function columnsOf({ questions, probes }: QuestionSet): Column[] {
  return Object.entries({ ...questions, ...probes }).map(([name, question], at) => ({
    name,
    question,
    probe: Object.hasOwn(probes, name),
    p: `p${at}`,
    choice: `c${at}`,
    score: `s${at}`,
    label: `l${at}`,
  }))
}

export const yesNoColumns = (columns: Column[]): Column[] =>
  columns.filter(({ probe, question }) => !probe && question.type === 'noul')

/** Exactly this double. A bare number would be a DECIMAL. */
export const double = (value: number): string => `'${value}'::DOUBLE`

export const anyOf = (tests: string[]): string => `coalesce(${tests.join(' OR ') || 'false'}, false)`

export const saidOf = ({ question, p, choice }: Column): string =>
  question.type === 'noul' ? `(${p} >= 0.5)::VARCHAR` : choice

/** A label as people write it becomes the column's form, or NULL. */
export function labelSql(question: Question, written: string): string {
  const spellings: [string, string[]][] =
    question.type === 'noul'
      ? Object.entries(YES_NO)
      : Object.entries(question.criteria).map(([option, text]) => [
          option,
          question.type === 'score' ? [option, `${option}.0`, String(text)] : [option],
        ])
  const exact =
    question.type === 'noul'
      ? []
      : spellings.map(([label]) => `WHEN ${written} = ${literal(label)} THEN ${literal(label)}`)
  const loose = spellings.map(([label, texts]) => {
    const listed = texts.map((text) => `lower(${literal(text.trim())})`).join(', ')
    return `WHEN lower(trim(${written})) IN (${listed}) THEN ${literal(label)}`
  })
  return `CASE ${[...exact, ...loose].join(' ')} END`
}

/** `decide`, for stored answers in bulk. A property test holds the two together. */
export function verdictSql(set: QuestionSet): string {
  const columns = columnsOf(set)
  const holds = (condition: Condition): string => {
    if (isFact(condition, set)) return factSql(condition)
    const names = condition.question === 'any' ? yesNoQuestions(set) : [condition.question]
    return anyOf(columns.filter(({ name }) => names.includes(name)).map((column) => conditionSql(condition, column)))
  }
  const cases = set.rules.map(
    ({ when, verdict }) => `WHEN ${when.map(holds).join(' AND ') || 'true'} THEN '${verdict}'`,
  )
  return `CASE ${cases.join(' ')} WHEN true THEN 'allow' END`
}

export function conditionSql({ p, is, level }: Condition, column: Pick<Column, 'p' | 'choice' | 'score'>): string {
  const tests = [`${column.p} IS NOT NULL`, ...testSql(p, column.p), ...testSql(level, column.score)]
  if (is) tests.push(`${column.choice} IN (${is.map(literal).join(', ')})`)
  return `(${tests.join(' AND ')})`
}

/** Over an arm's `facts` column. */
export function factSql({ question, is, value }: Condition): string {
  const fact = `facts[${literal(question)}]`
  const named = is ? [`coalesce(${fact}, 'unknown') IN (${is.map(literal).join(', ')})`] : []
  return `coalesce(${[...named, ...testSql(value, `try_cast(${fact} AS DOUBLE)`)].join(' AND ')}, false)`
}

/** The labels that make an item risky or safe. With no yes/no question, a choice's label is risky if the rules would stop it. */
export function riskSql(set: QuestionSet): Record<'risky' | 'safe', string[]> {
  const columns = columnsOf(set)
  const yesNo = yesNoColumns(columns)
  const meaning = (value: string): string[] => yesNo.map(({ label }) => `${label} = '${value}'`)
  const [only, other] = columns.filter(({ probe }) => !probe)
  if (only?.question.type !== 'choice' || other) return { risky: meaning('true'), safe: meaning('false') }
  const stopped = Object.keys(only.question.criteria).filter(
    (choice) => decide(set, { [only.name]: { p: 1, choice } }).verdict !== 'allow',
  )
  return {
    risky: stopped.map((choice) => `${only.label} = ${literal(choice)}`),
    safe: stopped.length > 0 ? [`${only.label} IS NOT NULL`] : [],
  }
}

const OPERATORS = { above: '>', atLeast: '>=', below: '<', atMost: '<=' }

function testSql(test: Test | undefined, value: string): string[] {
  return Object.entries(OPERATORS).flatMap(([end, operator]) => {
    const bound = test?.[end as keyof Test]
    return bound === undefined ? [] : `${value} ${operator} ${double(bound)}`
  })
}
