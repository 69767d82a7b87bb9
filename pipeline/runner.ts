import { setImmediate as nextTurn } from 'node:timers/promises'

export interface Bounds<In> {
  /** The most items in progress at once. */
  working: number
  /** The most results waiting for the consumer. */
  unconsumed: number
  /** The most total weight of items in progress or waiting, which bounds memory when items are large. */
  weight: number
  weigh(input: In): number
}

/** Once a bound is reached, reading resumes when the load falls to this share of it. */
const REFILL_AT = 0.75
const LONGEST_TURN_MS = 10

/**
 * Works on a source's items concurrently and yields the results that finish together, so a slow item holds up no other and a
 * slow consumer stalls the source. After `stop`, or a failure, nothing more is read and what was started is yielded.
 * If the consumer leaves early, `onLeave` may hurry the work that was started, which is then awaited.
 */
export async function* stream<In, Out>(
  source: AsyncIterable<In> | Iterable<In>,
  work: (input: In) => Out | Promise<Out>,
  bounds: Bounds<In>,
  stop?: AbortSignal,
  onLeave?: () => void,
): AsyncGenerator<Out[]> {
  const hasRoom = new Notifier()
  const hasChanged = new Notifier()
  let results: Out[] = []
  let resultsWeight = 0
  let working = 0
  let unconsumed = 0
  let weight = 0
  let reading = !stop?.aborted
  let failure: { error: unknown } | undefined

  const load = (): number => Math.max(working / bounds.working, unconsumed / bounds.unconsumed, weight / bounds.weight)

  function stopReading(): void {
    reading = false
    hasRoom.notify()
    hasChanged.notify()
  }

  function fail(error: unknown): void {
    failure ??= { error }
    stopReading()
  }

  function start(input: In): void {
    const inputWeight = bounds.weigh(input)
    weight += inputWeight
    const output = work(input)
    if (output instanceof Promise) awaitResult(output, inputWeight)
    else addResult(output, inputWeight)
  }

  async function awaitResult(output: Promise<Out>, inputWeight: number): Promise<void> {
    working++
    try {
      addResult(await output, inputWeight)
    } catch (error) {
      fail(error)
    }
    working--
  }

  function addResult(output: Out, inputWeight: number): void {
    hasChanged.notifySoon()
    results.push(output)
    resultsWeight += inputWeight
    unconsumed++
  }

  async function read(): Promise<void> {
    let turn = performance.now()
    for await (const input of source) {
      if (!reading) return
      start(input)
      // Reading in bursts lets the stages batch their look-ups.
      if (load() >= 1) while (reading && load() > REFILL_AT) await hasRoom.wait()
      // A source that never waits would starve sockets, timers and signals.
      if (performance.now() - turn > LONGEST_TURN_MS) turn = await nextTurn().then(() => performance.now())
      if (!reading) return
    }
  }

  stop?.addEventListener('abort', stopReading)
  // Not awaited: a source blocked on input must not delay a stop.
  if (reading) read().then(stopReading, fail)
  try {
    while (reading || working > 0 || results.length > 0) {
      if (results.length === 0) await hasChanged.wait()
      if (results.length === 0) continue
      const ready = { results, count: results.length, weight: resultsWeight }
      results = []
      resultsWeight = 0
      yield ready.results
      unconsumed -= ready.count
      weight -= ready.weight
      if (load() <= REFILL_AT) hasRoom.notify()
    }
    if (failure) throw failure.error
  } finally {
    stop?.removeEventListener('abort', stopReading)
    if (reading || working > 0) onLeave?.()
    stopReading()
    while (working > 0) await hasChanged.wait()
  }
}

/** Wakes its one waiter, if there is one. */
export class Notifier {
  private wake: (() => void) | undefined
  private isDue = false

  wait(): Promise<void> {
    return new Promise((resolve) => {
      this.wake = resolve
    })
  }

  notify(): void {
    this.wake?.()
    this.wake = undefined
  }

  /** Notifies after every promise that is ready has run, so that the waiter wakes once for all that happens together. */
  notifySoon(): void {
    if (this.isDue) return
    this.isDue = true
    process.nextTick(() => {
      this.isDue = false
      this.notify()
    })
  }
}
