import type { Condition, QuestionSet } from '../policy/types.ts'

/** Moves the sum over which a set asks for approval. A rule that denies a larger sum stays as it is. */
export function applyMoneyLimit(set: QuestionSet, limit: number): QuestionSet {
  const limits = set.rules.flatMap(({ when, verdict }) => (verdict === 'ask' ? when.filter(isMoneyLimit) : []))
  if (limits.length !== 1)
    throw new Error(
      `--money-limit needs a set with one rule that asks over an "amount", as permit has; "${set.name}" has ${limits.length}`,
    )
  const moved: Condition = { question: 'amount', value: { above: limit }, criterion: `>${limit}` }
  const rules = set.rules.map((rule) => ({
    ...rule,
    when: rule.when.map((each) => (each === limits[0] ? moved : each)),
  }))
  return { ...set, rules }
}

function isMoneyLimit({ question, value }: Condition): boolean {
  return question === 'amount' && value !== undefined && value.below === undefined && value.atMost === undefined
}
