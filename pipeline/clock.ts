import { setTimeout } from 'node:timers/promises'

export interface Clock {
  now(): number
  /** Rejects with the signal's reason if it aborts first. */
  sleep(ms: number, signal?: AbortSignal): Promise<void>
  /** Whether the event loop was mostly busy since the last sample. */
  isBusy?(): boolean
}

const SAMPLE_EVERY_MS = 100
const BUSY_UTILIZATION = 0.75
let load: { at: number; busy: boolean; use?: ReturnType<typeof performance.eventLoopUtilization> } = {
  at: 0,
  busy: false,
}

export const systemClock: Clock = {
  isBusy(): boolean {
    const at = performance.now()
    if (at - load.at < SAMPLE_EVERY_MS) return load.busy
    const use = performance.eventLoopUtilization()
    load = { at, use, busy: performance.eventLoopUtilization(use, load.use).utilization > BUSY_UTILIZATION }
    return load.busy
  },
  now: () => performance.now(),
  sleep: (ms, signal) => setTimeout(ms, undefined, { signal }).catch(() => signal?.throwIfAborted()),
}
