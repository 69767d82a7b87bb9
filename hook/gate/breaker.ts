import type { Conversation, Memory } from '../../datasets/logs/conversations.ts'
import { BackendError } from '../../models/backend.ts'

const MOST_FAILURES = 5
const MOST_SLOW = 20
/** After this long an open breaker lets calls through again, and the first to go wrong reopens it. */
const PAUSE_MS = 10 * 60 * 1000

export const isBreakerOpen = ({ open }: Memory): boolean => open !== undefined && Date.now() - open.at < PAUSE_MS

/** Stops a conversation's calls to a judge that keeps failing or keeps the agent waiting. */
export class Breaker {
  /** This call was the conversation's first, which finds every cache cold and is not counted. */
  warmup = false
  private admitted = false

  constructor(private readonly conversation: Conversation) {}

  /** Throws while the breaker is open. */
  admit(): void {
    const memory = this.conversation.recall()
    if (isBreakerOpen(memory))
      throw new BackendError('breaker_open', 'item', `the judge is paused after ${memory.open?.because}`)
    this.warmup = memory.calls === 0
    this.admitted = true
  }

  /** Counts the call that was admitted, if one was. */
  record({ failure, overBudget }: { failure?: string; overBudget?: boolean }): void {
    if (!this.admitted) return
    this.conversation.update((memory) => {
      const failures = failure && !this.warmup ? memory.failures + 1 : 0
      const slow = overBudget && !this.warmup ? memory.slow + 1 : 0
      const because =
        (failures >= MOST_FAILURES && `${failures} failures in a row (${failure})`) ||
        (slow >= MOST_SLOW && `${slow} calls in a row over timeout_ms`)
      return { calls: memory.calls + 1, failures, slow, open: because ? { at: Date.now(), because } : undefined }
    })
  }

  /** Tells the user that the breaker is open, once in a conversation. */
  takeNotices(): string[] {
    const memory = this.conversation.recall()
    if (!isBreakerOpen(memory) || this.conversation.takeUntold(['breaker']).length === 0) return []
    const pause = `It will try again in ${PAUSE_MS / 60_000} minutes; hard rules still apply.`
    return [`Bouncer has paused its judge after ${memory.open?.because}. ${pause}`]
  }
}
