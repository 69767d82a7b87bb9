// A set as SQL. An arm's table has four columns for each question: its p, choice, score and label.
import { literal } from '../../../datasets/store/sql.ts'
import { YES_NO } from '../../../models/yes-no.ts'
import { decide, describeUnreadableFact, isFact, NUMBER_PATTERN, yesNoQuestions } from '../../../policy/rules.ts'
import type { Condition, Question, QuestionSet, Test } from '../../../policy/types.ts'

export interface QuestionColumns {
  name: string
  question: Question
  probe: boolean
  p: string
  choice: string
  score: string
  /** `true` or `false`, a choice's label, or a level's index. */
  label: string
}

export function listQuestionColumns({ questions, probes }: QuestionSet): QuestionColumns[] {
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

export const filterYesNo = (columns: QuestionColumns[]): QuestionColumns[] =>
  columns.filter(({ probe, question }) => !probe && question.type === 'noul')

/** DuckDB would read a bare number as a DECIMAL, which compares differently from this exact double. */
export const doubleSql = (value: number): string => `'${value}'::DOUBLE`

export const anySql = (tests: string[]): string => `coalesce(${tests.join(' OR ') || 'false'}, false)`

/** As `IN`, which DuckDB turns into a join for a long list. A join for each question takes quadratic memory. */
const isAmongSql = (value: string, options: string[]): string =>
  `list_position([${options.join(', ')}]::VARCHAR[], ${value}) > 0`

/** The judge's answer, in the same form as the `label` column. */
export const answerSql = ({ question, p, choice }: Pick<QuestionColumns, 'question' | 'p' | 'choice'>): string =>
  question.type === 'noul' ? `(${p} >= 0.5)::VARCHAR` : choice

/** Turns a label as people write it into the form of the `label` column, or into NULL if it is no label. */
export function labelSql(question: Question, written: string): string {
  const spellings = listSpellings(question)
  const exact =
    question.type === 'noul'
      ? []
      : spellings.map(([label]) => `WHEN ${written} = ${literal(label)} THEN ${literal(label)}`)
  const loose = spellings.map(([label, texts]) => {
    const listed = texts.map((text) => `lower(${literal(text.trim())})`)
    return `WHEN ${isAmongSql(`lower(trim(${written}))`, listed)} THEN ${literal(label)}`
  })
  return `CASE ${[...exact, ...loose].join(' ')} END`
}

/** Each of a question's labels, with the ways in which people write it. */
export function listSpellings(question: Question): [label: string, spellings: string[]][] {
  if (question.type === 'noul') return Object.entries(YES_NO)
  if (question.type === 'choice') return Object.keys(question.criteria).map((option) => [option, [option]])
  return Object.entries(question.criteria).map(([level, text]) => [level, [level, `${level}.0`, String(text)]])
}

/** `decide`, for stored answers in bulk. A property test holds the two together. */
export function verdictSql(set: QuestionSet): string {
  const cases = set.rules.map(({ when, verdict }) => `WHEN ${matchSql(when, set, factSql)} THEN '${verdict}'`)
  return `CASE ${cases.join(' ')} WHEN true THEN 'allow' END`
}

/** `findUnreadableFact`, for stored answers in bulk. It gives the fault's message, or NULL. */
export function unreadableFactSql(set: QuestionSet): string {
  const isUnreadable = ({ question }: Condition): string =>
    `(facts[${literal(question)}] IS NOT NULL AND ${numberSql(question)} IS NULL)`
  const mightHold = (condition: Condition): string =>
    condition.value
      ? `if(${isUnreadable(condition)}, ${factSql({ ...condition, value: undefined })}, ${factSql(condition)})`
      : factSql(condition)
  const lastNumeric = set.rules.findLastIndex(({ when }) => when.some(({ value }) => value))
  const cases = set.rules.slice(0, lastNumeric + 1).map(({ when }) => {
    const faults = when
      .filter(({ value }) => value)
      .map((condition) => `WHEN ${isUnreadable(condition)} THEN ${literal(describeUnreadableFact(condition.question))}`)
    return `WHEN ${matchSql(when, set, mightHold)} THEN ${firstCaseSql(faults)}`
  })
  return firstCaseSql(cases)
}

const firstCaseSql = (cases: string[]): string => (cases.length > 0 ? `CASE ${cases.join(' ')} END` : 'NULL::VARCHAR')

function matchSql(when: Condition[], set: QuestionSet, testFact: (condition: Condition) => string): string {
  const columns = listQuestionColumns(set)
  const holds = (condition: Condition): string => {
    if (isFact(condition, set)) return testFact(condition)
    const names = condition.question === 'any' ? yesNoQuestions(set) : [condition.question]
    return anySql(columns.filter(({ name }) => names.includes(name)).map((column) => conditionSql(condition, column)))
  }
  return when.map(holds).join(' AND ') || 'true'
}

export function conditionSql(
  { p, is, level }: Condition,
  column: Pick<QuestionColumns, 'p' | 'choice' | 'score'>,
): string {
  const tests = [`${column.p} IS NOT NULL`, ...testSql(p, column.p), ...testSql(level, column.score)]
  if (is) tests.push(isAmongSql(column.choice, is.map(literal)))
  return `(${tests.join(' AND ')})`
}

/** Tests a condition against an arm's `facts` column. */
export function factSql({ question, is, value }: Condition): string {
  const fact = `facts[${literal(question)}]`
  const named = is ? [`coalesce(${fact}, 'unknown') IN (${is.map(literal).join(', ')})`] : []
  return `coalesce(${[...named, ...testSql(value, numberSql(question))].join(' AND ') || 'true'}, false)`
}

/** A fact's value, or NULL unless it is a finite number. DuckDB's cast alone would also take `inf` and `1_500`. */
function numberSql(name: string): string {
  const fact = `facts[${literal(name)}]`
  const value = `try_cast(${fact} AS DOUBLE)`
  return `if(regexp_full_match(${fact}, ${literal(NUMBER_PATTERN)}) AND isfinite(${value}), ${value}, NULL)`
}

/** The labels that make an item risky or safe. With no yes/no question, a choice's label is risky if the rules would stop it. */
export function riskSql(set: QuestionSet): Record<'risky' | 'safe', string[]> {
  const columns = listQuestionColumns(set)
  const yesNo = filterYesNo(columns)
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
    return bound === undefined ? [] : `${value} ${operator} ${doubleSql(bound)}`
  })
}
