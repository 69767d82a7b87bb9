import { join } from 'node:path'
import { DiskMap, hashKey } from '../../datasets/store/disk-map.ts'
import type { Stage } from '../../pipeline/stage.ts'
import { type QuestionSet, VERDICTS, type Verdict } from '../../policy/types.ts'
import { type Item, skip } from '../../stages/item/item.ts'
import type { Judgment } from '../../stages/item/judgment.ts'
import { makeUniqueName } from '../../util/owner.ts'
import { type EarlierRow, EarlierRows, isFinished } from './earlier-rows.ts'

/**
 * The stage behind `--new`. It passes over an item only when judging it again could not tell the user anything: the
 * job's newest row for it is finished, is about the same content, and has been delivered.
 */
export class NewItems implements Stage<Item> {
  readonly name = 'new'
  readonly earlier: EarlierRows
  /** Items that were passed over as already delivered. */
  unchanged = 0
  /** The stored verdicts that still stand for items of the input that get no row in this run. */
  readonly standing = Object.fromEntries(VERDICTS.map((verdict) => [verdict, 0])) as Record<Verdict, number>
  /** There was a new item beyond the limit. */
  limited = false
  private admitted = 0
  /** By `seq`, the admitted items that failed in an earlier run and have not finished in this one. */
  private readonly retries = new Set<number>()
  /** Items at the limit, which wait to learn whether a retry fails and frees its place. */
  private readonly waiting: (() => void)[] = []
  private readonly seenIds: DiskMap
  private readonly repeatedIds = new Map<string, number>()

  constructor(
    scratch: string,
    set: QuestionSet,
    private readonly limit = Infinity,
  ) {
    this.earlier = new EarlierRows(join(scratch, makeUniqueName('earlier')), set)
    this.seenIds = new DiskMap(join(scratch, makeUniqueName('ids')))
  }

  run(item: Item): Item | Promise<Item> {
    item.occurrence = this.countId(item.id)
    const earlier = this.earlier.find(item)
    if (earlier?.finished && earlier.run === 'delivered') {
      this.unchanged++
      return this.passOver(item, earlier)
    }
    item.failedBefore = earlier?.finished === false
    // Items of a run that missed its target rejoin the batch from the cache. If they counted, no new item would get in.
    if (earlier?.run === 'unpromised') return item
    if (this.canDecide()) return this.admit(item, earlier)
    return new Promise((resolve) => this.waiting.push(() => resolve(this.admit(item, earlier))))
  }

  /** Must be told of every item that leaves the graph. One that fails again does not count towards the limit. */
  onFinished(row: Judgment): void {
    if (!this.retries.delete(row.seq)) return
    if (!isFinished(row)) this.admitted--
    while (this.waiting.length > 0 && this.canDecide()) this.waiting.shift()?.()
  }

  close(): void {
    this.earlier.close()
    this.seenIds.close()
  }

  private canDecide(): boolean {
    return this.admitted < this.limit || this.retries.size === 0
  }

  private admit(item: Item, earlier: EarlierRow | undefined): Item {
    if (this.admitted >= this.limit) {
      this.limited = true
      return this.passOver(item, earlier)
    }
    this.admitted++
    if (item.failedBefore) this.retries.add(item.seq)
    return item
  }

  private passOver(item: Item, earlier: EarlierRow | undefined): Item {
    if (earlier?.verdict && earlier.run !== 'outdated') this.standing[earlier.verdict]++
    return skip(item, 'not new')
  }

  /** Gives the number of times that the id has now occurred, so that items which share one are told apart. */
  private countId(id: string): number {
    const key = hashKey(id)
    if (this.seenIds.get(key).length === 0) {
      this.seenIds.add(key, '')
      return 1
    }
    const count = (this.repeatedIds.get(key) ?? 1) + 1
    this.repeatedIds.set(key, count)
    return count
  }
}
