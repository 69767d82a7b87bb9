// Tells the user that a check was not made in full, since a silent hook would look like a clean result.
import type { Conversation } from '../../datasets/logs/conversations.ts'
import type { HookName } from '../../policy/hooks.ts'
import type { Check } from '../../stages/item/check.ts'
import { clip } from '../../util/clip.ts'

const LONGEST_CAUSE = 160

/** In a conversation, each hook tells of its first incomplete check and of its first failed one, and of no other. */
export function takeUncheckedNotice(
  conversation: Conversation,
  hook: HookName,
  { status, because, error }: Pick<Check, 'status' | 'because' | 'error'>,
): string[] {
  // The breaker has a notice of its own.
  if (status === 'ok' || status === 'skipped' || error?.kind === 'breaker_open') return []
  if (conversation.takeUntold([`unchecked ${hook} ${status}`]).length === 0) return []
  const cause = clip(error?.message ?? because ?? 'the judge left a question unanswered', LONGEST_CAUSE)
  const outcome = status === 'failed' ? 'failed' : 'was incomplete'
  return [`Bouncer (${hook}): a check ${outcome}: ${cause.replace(/\.$/, '')}. /bouncer:status counts any more.`]
}
