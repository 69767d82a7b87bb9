import { setImmediate as nextTurn } from 'node:timers/promises'

interface Waiter<Out> {
  tokens: number[]
  signal?: AbortSignal
  resolve(output: Out): void
  reject(error: unknown): void
}

/** The most tokens in a batch, padding included. A larger batch is no faster on a CPU. */
const BATCH_TOKENS = 512
/** A row joins a batch only if it is at least this share of the longest row. */
const MIN_LENGTH_SHARE = 0.75

/** Runs sequences in batches of like length. Each batch holds the one that has waited longest, so none starves. */
export function batchByLength<Out>(
  runMany: (rows: number[][]) => Promise<Out[]>,
): (tokens: number[], signal?: AbortSignal) => Promise<Out> {
  const waiting = new Set<Waiter<Out>>()
  let draining = false

  function nextBatch(): Waiter<Out>[] {
    const batch: Waiter<Out>[] = []
    let shortest = Infinity
    let longest = 0
    for (const waiter of waiting) {
      const { length } = waiter.tokens
      const low = Math.min(shortest, length)
      const high = Math.max(longest, length)
      if (batch.length > 0 && (low < high * MIN_LENGTH_SHARE || high * (batch.length + 1) > BATCH_TOKENS)) continue
      waiting.delete(waiter)
      if (waiter.signal?.aborted) {
        waiter.reject(waiter.signal.reason)
        continue
      }
      batch.push(waiter)
      shortest = low
      longest = high
    }
    return batch
  }

  async function drain(): Promise<void> {
    draining = true
    for (await nextTurn(); waiting.size > 0; await nextTurn()) {
      const batch = nextBatch()
      try {
        const outputs = batch.length > 0 ? await runMany(batch.map(({ tokens }) => tokens)) : []
        for (const [index, { resolve }] of batch.entries()) resolve(outputs[index] as Out)
      } catch (error) {
        for (const { reject } of batch) reject(error)
      }
    }
    draining = false
  }

  return (tokens, signal) =>
    new Promise((resolve, reject) => {
      waiting.add({ tokens, signal, resolve, reject })
      if (!draining) drain()
    })
}
