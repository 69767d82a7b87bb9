// A question as the user writes it for `--ask`. ask.ts makes a set of such questions.
import { MOST_LABELS } from './types.ts'

/** A question that needs no policy. With neither `choose` nor `scale`, its answer is yes or no. */
export interface Asked {
  /** Without `name`, it may start with `name=`. */
  question: string
  name?: string
  /** The labels to choose from, or each label with its description. */
  choose?: string[] | Record<string, string | null>
  /** The levels of a score, lowest first. */
  scale?: string[]
}

const NAMED = /^(\p{L}\p{ID_Continue}*)=(.*)$/su
const NOT_YES_OR_NO = /^[\s"'“‘]*(?:which|how\s+many)\b/i

/** Splits `name=question`. The name may be in any script. */
export function splitName(written: string): { name?: string; question: string } {
  const [, name, question = written] = NAMED.exec(written) ?? []
  return { name, question }
}

/** Whether a question plainly asks for a label or a number. */
export const needsLabels = (question: string): boolean => NOT_YES_OR_NO.test(question)

export function findLabelsFault(labels: string[], most = MOST_LABELS): string | undefined {
  if (labels.length < 2 || labels.length > most)
    return `takes 2 to ${most} labels, as a,b,c or @file, and was given ${labels.length}`
  const repeated = labels.find((label, at) => labels.indexOf(label) < at)
  return repeated && `has "${repeated}" twice`
}
