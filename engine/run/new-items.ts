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
 *
 * It also applies `--limit`, which counts only the items that it lets through. An item that failed earlier and fails
 * again gives its place back, so that items which always fail cannot keep new ones out.
 */
export class NewItems implements Stage<Item> {
  readonly name = 'new'
  readonly earlier: EarlierRows
  /** Items that were passed over as already delivered. */
  unchanged = 0
  /** Counts the earlier verdicts of the items that were passed over, since `--fail-on` covers those items too. */
  readonly standing = Object.fromEntries(VERDICTS.map((verdict) => [verdict, 0])) as Record<Verdict, number>
  /** There was a new item beyond the limit. */
  limited = false
  /** How many items count towards the limit. */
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
    item.occurrence = this.countOccurrence(item.id)
    const earlier = this.earlier.find(item)
    if (earlier?.finished && earlier.runFate === 'delivered') {
      this.unchanged++
      return this.passOver(item, earlier)
    }
    item.failedBefore = earlier?.finished === false
    // An item whose run missed its target is judged again, from the cache. It does not count towards the limit, because
    // such items could fill the limit in every run.
    if (earlier?.runFate === 'missed-target') return item
    if (this.canAdmitOrRefuse()) return this.admitOrRefuse(item, earlier)
    return new Promise((resolve) => this.waiting.push(() => resolve(this.admitOrRefuse(item, earlier))))
  }

  /** Must be told of every item that leaves the graph. One that fails again does not count towards the limit. */
  onFinished(row: Judgment): void {
    if (!this.retries.delete(row.seq)) return
    if (!isFinished(row)) this.admitted--
    while (this.waiting.length > 0 && this.canAdmitOrRefuse()) this.waiting.shift()?.()
  }

  close(): void {
    this.earlier.close()
    this.seenIds.close()
  }

  /** False while the limit is reached but a retry in flight may still give its place back. */
  private canAdmitOrRefuse(): boolean {
    return this.admitted < this.limit || this.retries.size === 0
  }

  private admitOrRefuse(item: Item, earlier: EarlierRow | undefined): Item {
    if (this.admitted >= this.limit) {
      this.limited = true
      return this.passOver(item, earlier)
    }
    this.admitted++
    if (item.failedBefore) this.retries.add(item.seq)
    return item
  }

  private passOver(item: Item, earlier: EarlierRow | undefined): Item {
    if (earlier?.verdict && earlier.runFate !== 'outdated') this.standing[earlier.verdict]++
    return skip(item, 'not new')
  }

  /** Gives the number of times that the id has now occurred, so that items which share one are told apart. */
  private countOccurrence(id: string): number {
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
