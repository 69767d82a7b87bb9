import { setTimeout } from 'node:timers/promises'

export interface Clock {
  now(): number
  /** Rejects with the signal's reason if it aborts first. */
  sleep(ms: number, signal?: AbortSignal): Promise<void>
  /** Whether this thread has lately had no time to spare. */
  isBusy?(): boolean
}

const LOOK_EVERY_MS = 100
let load: { at: number; busy: boolean; use?: ReturnType<typeof performance.eventLoopUtilization> } = {
  at: 0,
  busy: false,
}

export const systemClock: Clock = {
  isBusy(): boolean {
    const at = performance.now()
    if (at - load.at < LOOK_EVERY_MS) return load.busy
    const use = performance.eventLoopUtilization()
    load = { at, use, busy: performance.eventLoopUtilization(use, load.use).utilization > 0.75 }
    return load.busy
  },
  now: () => performance.now(),
  sleep: (ms, signal) => setTimeout(ms, undefined, { signal }).catch(() => signal?.throwIfAborted()),
}
