interface Waiter<In, Out> {
  input: In
  resolve(output: Out): void
  reject(error: unknown): void
}

/**
 * Turns a function of many inputs into a function of one. Calls made in the same turn of the event loop, or while a
 * batch is running, share the next batch. Batches run one at a time, and `runMany` answers in input order.
 */
export function batchCalls<In, Out>(
  runMany: (inputs: In[]) => Promise<Out[]>,
  maxBatchSize: number,
): (input: In) => Promise<Out> {
  const waiting: Waiter<In, Out>[] = []
  let draining = false

  async function drain(): Promise<void> {
    while (waiting.length > 0) {
      const batch = waiting.splice(0, maxBatchSize)
      try {
        const outputs = await runMany(batch.map((waiter) => waiter.input))
        for (const [index, waiter] of batch.entries()) waiter.resolve(outputs[index] as Out)
      } catch (error) {
        for (const waiter of batch) waiter.reject(error)
      }
    }
    draining = false
  }

  return (input) =>
    new Promise((resolve, reject) => {
      waiting.push({ input, resolve, reject })
      if (draining) return
      draining = true
      setImmediate(drain)
    })
}
