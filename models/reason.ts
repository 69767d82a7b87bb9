import { redactor } from '../policy/redaction.ts'
import type { QuestionSet } from '../policy/types.ts'
import { toOneLine } from '../util/terminal.ts'

const LONGEST_REASON = 300

/**
 * Makes the function that turns a model's reason into what may be kept: one short line with no secret. A reason can
 * quote its item, so under `store_state: false` none is kept.
 */
export function createReasonCleaner(
  set: Pick<QuestionSet, 'redact' | 'storeState'>,
): (reason: unknown) => string | undefined {
  const redactText = redactor(set.redact)
  return (reason) => {
    if (!set.storeState || typeof reason !== 'string') return undefined
    // Redaction comes first, since a secret that was cut in two would no longer be recognised.
    const plain = redactText(reason).replace(/\p{Cc}/gu, ' ')
    return toOneLine(plain.trim(), LONGEST_REASON).toWellFormed() || undefined
  }
}
