import { STRETCH } from '../../datasets/export/exported-run.ts'
import type { Entry } from '../../stages/item/entry.ts'
import { type Item, newItem } from '../../stages/item/item.ts'
import { MAX_NESTING } from '../../stages/redact.ts'
import type { Fields } from '../../util/fields.ts'

export interface WeighedItem {
  item: Item
  weight: number
}

/** Follows a run's items from their entry, in order to put their rows back in order. */
export interface Follower {
  /** The item enters the run when this resolves. */
  onTake(taken: WeighedItem): Promise<void>
  /** The item will get no row, although the run goes on. */
  onPassOver(seq: number): void
}

/** Numbers and weighs a source's entries as they enter a run. */
export class Intake {
  /** Entries taken from the source so far. */
  taken = 0
  /** Roughly how many characters those entries held. */
  weight = 0
  /** Where each full stretch of the input ends, by `seq`. */
  readonly stretches: number[] = []
  /** The source had an entry beyond the limit. */
  limited = false
  follower: Follower | undefined
  /** Is told of each entry as it is numbered, before anything is redacted. */
  onEntry: ((entry: Entry, seq: number) => void) | undefined

  async *items(entries: AsyncIterable<Entry> | Iterable<Entry>, isFull: () => boolean): AsyncGenerator<WeighedItem> {
    let stretch = 0
    for await (const entry of entries) {
      this.limited = isFull()
      if (this.limited) return
      const weight = estimateSize(entry)
      this.weight += weight
      stretch += Math.max(weight, STRETCH.weight / STRETCH.items)
      const taken = { item: newItem(entry, ++this.taken), weight }
      this.onEntry?.(entry, this.taken)
      if (this.follower) await this.follower.onTake(taken)
      yield taken
      if (stretch < STRETCH.weight) continue
      this.stretches.push(this.taken)
      stretch = 0
    }
  }
}

/** Roughly the characters that a value holds. Nesting too deep to be judged is not counted. */
export function estimateSize(value: unknown, depth = 0): number {
  if (typeof value === 'string') return value.length
  if (typeof value !== 'object' || value === null || depth > MAX_NESTING + 2) return 8
  let size = 0
  for (const key in value) size += 8 + estimateSize((value as Fields)[key], depth + 1)
  return size
}
