import { setImmediate as nextTurn } from 'node:timers/promises'
import { Notifier } from '../../pipeline/runner.ts'
import type { Entry } from '../../stages/item/entry.ts'
import type { Judgment } from '../../stages/item/judgment.ts'
import type { Run } from './run.ts'

export interface OrderedRow<Kept> {
  row: Judgment
  /** What was kept of the item's entry. */
  kept: Kept
}

interface Slot<Kept> {
  kept: Kept
  weight: number
  /** Null for an item that gets no row, such as one that is not new. */
  row?: Judgment | null
}

/** Reading pauses while the items that wait for their turn hold this many characters. */
const MOST_WAITING = 32 * 1024 * 1024
/** What a row weighs apart from its text. */
const ROW_WEIGHT = 2048
const LARGEST_BATCH = 1024

/**
 * Runs to the end, and yields the rows in input order, each as soon as those before it are known. A run that stops
 * early yields the rows up to its first unanswered item. Leaving the loop stops the run. `keep` sees entries as the
 * source gave them, secrets included, and what it gives stays in memory. `onFinished` gets every row, in the order of finishing.
 */
export async function* streamInOrder<Kept>(
  run: Run,
  keep: (entry: Entry) => Kept,
  onFinished?: (row: Judgment) => void,
): AsyncGenerator<OrderedRow<Kept>[]> {
  const slots = new Map<number, Slot<Kept>>()
  const hasChanged = new Notifier()
  const hasRoomToRead = new Notifier()
  const hasRoomToFinish = new Notifier()
  // A target gives no row until the input has ended, and a batch API takes hours, so their reading never pauses.
  const { cascade } = run.options
  const mostWaiting = cascade?.target || cascade?.backend.isBatched ? Infinity : MOST_WAITING
  let next = 1
  let weight = 0
  let hasEnded = false
  let hasLeft = false

  const isFinished = (seq: number): boolean => slots.get(seq)?.row !== undefined

  function finish(seq: number, row: Judgment | null): void {
    ;(slots.get(seq) as Slot<Kept>).row = row
    if (seq === next) hasChanged.notify()
  }

  function takeReady(): OrderedRow<Kept>[] {
    const ready: OrderedRow<Kept>[] = []
    for (; isFinished(next) && ready.length < LARGEST_BATCH; next++) {
      const slot = slots.get(next) as Slot<Kept>
      slots.delete(next)
      weight -= slot.weight
      if (slot.row) ready.push({ row: slot.row, kept: slot.kept })
    }
    return ready
  }

  run.intake.follower = {
    async onTake({ item, weight: size }) {
      while (weight > mostWaiting) await hasRoomToRead.wait()
      slots.set(item.seq, { kept: keep(item.entry), weight: size + ROW_WEIGHT })
      weight += size + ROW_WEIGHT
    },
    onPassOver: (seq) => finish(seq, null),
  }
  const draining = run.drain((row) => {
    onFinished?.(row)
    finish(row.seq, row)
    const isConsumerBehind = !hasLeft && row.seq > next + LARGEST_BATCH && isFinished(next)
    return isConsumerBehind ? hasRoomToFinish.wait() : undefined
  })
  function end(): void {
    hasEnded = true
    hasChanged.notify()
  }
  draining.then(end, end)

  try {
    while (!hasEnded || isFinished(next)) {
      if (!isFinished(next)) await hasChanged.wait()
      // Rows that finish together go out in one write.
      await nextTurn()
      const ready = takeReady()
      hasRoomToRead.notify()
      hasRoomToFinish.notify()
      if (ready.length > 0) yield ready
    }
  } finally {
    hasLeft = true
    hasRoomToFinish.notify()
    if (!hasEnded) run.stop.request('interrupted', 'the output was closed')
    await draining
  }
}
