import type { Answer, Answers, Condition, Facts, QuestionSet, Test, Verdict } from './types.ts'

/** One answer that satisfied one rule. Rules are numbered from 1. */
export interface Signal {
  question: string
  p: number
  criterion: string
  ruleIndex: number
  verdict: Verdict
  /** Whether this rule gave the verdict. */
  decided: boolean
}

export type RuleReason =
  | { kind: 'rule'; ruleIndex: number; question: string; p: number | null; because?: string }
  | { kind: 'no-rule-matched' }

export interface RuleDecision {
  verdict: Verdict
  reason: RuleReason
  signals: Signal[]
}

type Match = Pick<Signal, 'question' | 'p' | 'criterion'>

/** The first matching rule decides, and every match is kept as a signal. With no match the verdict is allow. */
export function decide(set: QuestionSet, answers: Answers, facts?: Facts): RuleDecision {
  const signals: Signal[] = []
  let decision: RuleDecision | undefined
  let ruleIndex = 0
  for (const { when, verdict, because } of set.rules) {
    ruleIndex++
    const matches = match(when, set, answers, facts)
    if (!matches) continue
    for (let at = 0; at < matches.length; at++) {
      const { question, p, criterion } = matches[at] as Match
      signals.push({ question, p, criterion, ruleIndex, verdict, decided: !decision && (at === 0 || when.length > 1) })
    }
    const { question, p } = matches[0] ?? { question: when[0]?.question ?? 'default', p: null }
    decision ??= {
      verdict,
      reason: { kind: 'rule', ruleIndex, question, p, because: fillInFacts(because, facts) },
      signals,
    }
  }
  return decision ?? { verdict: 'allow', reason: { kind: 'no-rule-matched' }, signals }
}

/** Returns the answers that satisfy the conditions, or undefined unless all hold. Conditions on facts add no entry. */
export function match(
  conditions: Condition[],
  set: QuestionSet,
  answers: Answers,
  facts: Facts = {},
): Match[] | undefined {
  const matches: Match[] = []
  for (const condition of conditions) {
    if (isFact(condition, set)) {
      if (factHolds(condition, facts)) continue
      return undefined
    }
    const before = matches.length
    for (const question of condition.question === 'any' ? yesNoQuestions(set) : [condition.question]) {
      const answer = answers[question]
      if (answer && answerHolds(condition, answer))
        matches.push({ question, p: answer.p, criterion: condition.criterion })
    }
    if (matches.length === before) return undefined
  }
  return matches
}

export function yesNoQuestions(set: QuestionSet): string[] {
  return Object.keys(set.questions).filter((name) => set.questions[name]?.type === 'noul')
}

/** Replaces each `{name}` in a rule's reason with that fact's value. */
export function fillInFacts(because: string | undefined, facts: Facts | undefined): string | undefined {
  return facts
    ? because?.replace(/\{(\w+)\}/g, (whole, name) => (Object.hasOwn(facts, name) ? (facts[name] as string) : whole))
    : because
}

export const isFact = ({ question }: Condition, { facts }: Pick<QuestionSet, 'facts'>): boolean =>
  facts !== undefined && Object.hasOwn(facts, question)

/** What a `value` test reads as a number: plain decimal, with an optional exponent. The SQL evaluator uses it too. */
export const NUMBER_PATTERN = '[+-]?(?:[0-9]+(?:[.][0-9]*)?|[.][0-9]+)(?:[eE][+-]?[0-9]+)?'
const NUMBER = new RegExp(`^${NUMBER_PATTERN}$`)

/** Gives NaN, which passes no test, for anything but a finite number. */
function readNumber(fact = ''): number {
  const value = NUMBER.test(fact) ? Number(fact) : Number.NaN
  return Number.isFinite(value) ? value : Number.NaN
}

export const isNumber = (fact: string | undefined): boolean => !Number.isNaN(readNumber(fact))

/**
 * Names a fact that leaves the verdict open: it is given but is no number, and a rule that tests its value would
 * otherwise be the first to match.
 */
export function findUnreadableFact(set: QuestionSet, answers: Answers, facts?: Facts): string | undefined {
  if (!facts) return undefined
  const isUnreadable = ({ question, value }: Condition): boolean =>
    value !== undefined && facts[question] !== undefined && !isNumber(facts[question])
  for (const { when } of set.rules) {
    const readable = when.map((condition) => (isUnreadable(condition) ? { ...condition, value: undefined } : condition))
    if (match(readable, set, answers, facts)) return when.find(isUnreadable)?.question
  }
  return undefined
}

/** The value is left out, because a message is stored even under `store_state: false`. */
export const describeUnreadableFact = (name: string): string =>
  `a rule compares the fact "${name}" with a number, and its value is not a plain number such as 1500.25`

/** An unknown fact passes only the test `is: unknown`. */
function factHolds({ question, is, value }: Condition, facts: Facts): boolean {
  const known = facts[question]
  return (!is || is.includes(known ?? 'unknown')) && (!value || passesTest(value, readNumber(known)))
}

function answerHolds({ p, is, level }: Condition, answer: Answer): boolean {
  return (
    (!p || passesTest(p, answer.p)) &&
    (!is || is.includes(answer.choice as string)) &&
    (!level || passesTest(level, answer.score as number))
  )
}

function passesTest({ above, atLeast, below, atMost }: Test, value: number): boolean {
  return (
    (above === undefined || value > above) &&
    (atLeast === undefined || value >= atLeast) &&
    (below === undefined || value < below) &&
    (atMost === undefined || value <= atMost)
  )
}
