// What the verdicts of `--ask` mean to the person who asked. The store keeps the verdicts themselves.
import { yesNoQuestions } from './rules.ts'
import type { QuestionSet, Verdict } from './types.ts'

export const UNSURE = 'unsure'
export const SURE = 'sure'

export const isAskSet = ({ name }: QuestionSet): boolean => name === 'ask'

/** For `--ask` it is yes, no or unsure, or `sure` where every question has labels. Other sets keep the verdict. */
export function nameVerdict(set: QuestionSet, verdict: Verdict): string {
  if (!isAskSet(set) || verdict === 'warn') return verdict
  return { deny: 'yes', ask: UNSURE, allow: yesNoQuestions(set).length > 0 ? 'no' : SURE }[verdict]
}
