import { setImmediate as nextTurn } from 'node:timers/promises'

const LONGEST_TURN_MS = 10
const STEPS_BETWEEN_CHECKS = 16

/** Does `count` synchronous steps, and lets sockets, timers and signals have their turn every few milliseconds. */
export async function takeTurns(count: number, step: (at: number) => void): Promise<void> {
  let turnStarted = performance.now()
  for (let at = 0; at < count; at++) {
    step(at)
    if (at % STEPS_BETWEEN_CHECKS !== 0 || performance.now() - turnStarted < LONGEST_TURN_MS) continue
    await nextTurn()
    turnStarted = performance.now()
  }
}
