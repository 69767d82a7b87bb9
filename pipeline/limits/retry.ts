import type { Clock } from '../clock.ts'

const FIRST_WAIT_MS = 250
const LONGEST_WAIT_MS = 5000

/** How long to wait after so many failures: doubling, with jitter. */
export function computeBackoff(failures: number): number {
  return Math.min(FIRST_WAIT_MS * 2 ** (failures - 1), LONGEST_WAIT_MS) * (1 - Math.random() / 4)
}

/**
 * Repeats `attempt` with backoff, or after the error's `retryAfterMs` if that is longer. `attemptsFor` says how many
 * attempts in all the latest error allows.
 */
export async function retry<T>(
  attempt: () => Promise<T>,
  attemptsFor: (error: unknown) => number,
  clock: Clock,
  signal?: AbortSignal,
): Promise<T> {
  for (let made = 1; ; made++) {
    try {
      return await attempt()
    } catch (error) {
      if (made >= attemptsFor(error)) throw error
      const { retryAfterMs = 0 } = error as { retryAfterMs?: number }
      await clock.sleep(Math.max(computeBackoff(made), retryAfterMs), signal)
    }
  }
}
