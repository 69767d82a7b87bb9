// `finalAnswers` and `answeredBy` of stages/item/tiers.ts, as SQL. Over `store.judgment` they give the models'
// final answers, which are the ones to score. The `corrected` forms need the rows of `store.corrected`.
import { LATER_TIERS } from '../../stages/item/tiers.ts'
import { literal } from './sql.ts'

const MOST_TRUSTED_FIRST = LATER_TIERS.toReversed()

export function finalAnswerSql(question: string): string {
  const later = MOST_TRUSTED_FIRST.map((tier) => `if(${tier}.final, ${tier}.answers[${literal(question)}], NULL)`)
  return `(coalesce(${later.join(', ')}, answers[${literal(question)}]))`
}

export const FINAL_ANSWERS = `CASE ${MOST_TRUSTED_FIRST.map((tier) => `WHEN ${tier}.final THEN map_concat(answers, ${tier}.answers)`).join(' ')} ELSE answers END`

export const ANSWERED_BY = `CASE ${MOST_TRUSTED_FIRST.map((tier) => `WHEN ${tier}.final THEN '${tier}'`).join(' ')} WHEN source = 'judge' THEN 'judge' END`

/** The verdict before any later tier changed it. */
export const JUDGE_VERDICT = `CASE ${LATER_TIERS.map((tier) => `WHEN ${tier}.final THEN ${tier}.judge_verdict`).join(' ')} ELSE verdict END`

export const CORRECTED_ANSWERS = `map_concat(${FINAL_ANSWERS}, person.answers)`

export const CORRECTED_ANSWERED_BY = `if(person.final, 'person', ${ANSWERED_BY})`
