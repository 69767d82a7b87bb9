import { once } from '../util/once.ts'
import { BackendError } from './backend.ts'
import type { Governor } from './governor.ts'

/** The time allowed for a call that no agent waits for. Its answer is still worth having after `timeout_ms`. */
export const BACKGROUND_TIMEOUT_MS = 5000
const RETRY_AFTER_MS = 120

/** One time limit for all of an item's calls, each with one retry. `admit` may refuse the call by throwing. */
export function createDeadlineGovernor(budgetMs: number, admit: () => void = () => {}): Governor {
  const limit = once(() => ({ deadline: Date.now() + budgetMs, signal: AbortSignal.timeout(Math.ceil(budgetMs)) }))
  return async (_, attempt) => {
    admit()
    const { deadline, signal } = limit()
    try {
      return await attempt(signal)
    } catch (error) {
      if (!(error instanceof BackendError) || error.scope !== 'retry') throw error
      const wait = error.retryAfterMs ?? RETRY_AFTER_MS * (1 + Math.random())
      if (Date.now() + wait >= deadline) throw error
      await new Promise((resolve) => setTimeout(resolve, wait))
      return attempt(signal)
    }
  }
}
