import { createHash } from 'node:crypto'
import { hashKey } from '../../datasets/store/disk-map.ts'
import type { Fault } from '../../models/fault.ts'
import { type Bounds, stream } from '../../pipeline/runner.ts'
import type { QuestionSet } from '../../policy/types.ts'
import type { Item } from '../../stages/item/item.ts'
import { type Judgment, toJudgment } from '../../stages/item/judgment.ts'
import { isAwaitingLearner } from '../../stages/learned.ts'
import { NumberList } from '../../util/number-list.ts'
import { formatCount } from '../../util/terminal.ts'
import { countPositivesNeeded } from '../learning/forecast.ts'
import { Learning } from '../learning/learning.ts'
import { type LearnerSetting, SMALLEST_BATCH_TO_LEARN_FROM } from '../learning/types.ts'
import { listAims, type Target } from './aims.ts'
import { Batch, type BatchSetting, toContent } from './batch.ts'
import { type Certified, type ChosenCut, certify, isBeyondCuts } from './certify.ts'
import { CorrectedItems } from './corrected-items.ts'
import type { Metric } from './cuts.ts'
import { drawNumber, orderByDraws } from './order.ts'

export interface Guaranteed {
  targets: Partial<Record<Metric, number>>
  delta: number
  seed: number
  /** The items that the promise is about. */
  items: number
  /** Every cut was chosen, and every item beyond one was answered. */
  holds: boolean
  sampled: number
  /** Items beyond a cut that the reasoning model has not answered. */
  unanswered: number
  cuts: ChosenCut[]
}

const DEFAULT_TARGET = { delta: 0.05, seed: 0, draws: 1000 }

/** These faults are not the judge's, so no other model is asked in its place. */
const NOT_THE_JUDGES: Fault['kind'][] = ['bad_item', 'unknown']

/**
 * The cascade under a target. No cut can be chosen until every probability is known, so items wait here while the
 * learner learns and a sample is asked. Each row is still written once, and every answer is in the cache from when it arrives.
 */
export class Guarantee {
  readonly result: Guaranteed
  /** Present once learning has begun. */
  learning: Learning | undefined
  private readonly batch: Batch
  /** For each item, a random number that its id decides. The learner orders its samples itself, and needs none. */
  private readonly idDraws = new NumberList()
  private readonly corrected: CorrectedItems
  private certified: Certified | undefined

  /** Without `learner`, the judge's answers are certified as they are. */
  constructor(
    private readonly target: Target,
    setting: BatchSetting,
    private readonly learner?: LearnerSetting,
  ) {
    const { delta = DEFAULT_TARGET.delta, seed = DEFAULT_TARGET.seed } = target
    this.batch = new Batch(listAims(target, setting.set), setting, learner?.hasJudge ?? true)
    this.corrected = new CorrectedItems(setting.set, setting.path)
    const targets = Object.fromEntries(this.batch.aims.map(({ metric, target }) => [metric, target]))
    this.result = { targets, delta, seed, items: 0, holds: false, sampled: 0, unanswered: 0, cuts: [] }
  }

  get isChosen(): boolean {
    return this.certified !== undefined
  }

  private get willLearn(): boolean {
    const { learner, batch } = this
    return learner !== undefined && batch.size >= (learner.hasJudge ? SMALLEST_BATCH_TO_LEARN_FROM : 1)
  }

  /** Takes an item that reached the judge's place, answered or not, and says whether it did. */
  hold(item: Item, row: Judgment): boolean {
    const judgeFailed = item.state !== undefined && row.error && !NOT_THE_JUDGES.includes(row.error.kind)
    if (row.source !== 'judge' && !judgeFailed && !isAwaitingLearner(item)) return false
    if (!Object.keys(item.questions).some((name) => name in this.batch.setting.set.questions)) return false
    if (item.correction?.isComplete) this.corrected.add(item)
    else this.add(item, row)
    return true
  }

  /** Learns where that applies, and asks the sample. A run that stops meanwhile gets no cuts. */
  async choose(chooseKnownUntil: ChooseKnownUntil = async () => 0): Promise<ChosenCut[]> {
    const { batch, learner, result } = this
    const { delta, seed } = result
    if (batch.setting.stop.requested.aborted) return []
    const knownUntil = await this.placeCorrected(chooseKnownUntil)
    if (learner && this.willLearn) this.learning = new Learning(batch, { ...this.target, delta, seed }, learner)
    const certified = await (this.learning?.run(knownUntil) ?? this.certifyJudge())
    result.sampled = batch.askedCount
    if (batch.setting.stop.requested.aborted) return []
    this.certified = certified
    result.cuts = certified?.cuts ?? []
    return result.cuts
  }

  /** Passes every held item's row through `keep`: first those that need no call, then the escalated ones as they are answered. */
  async *finish(keep: (row: Judgment) => Judgment, bounds: Omit<Bounds<unknown>, 'weigh'>): AsyncGenerator<Judgment[]> {
    const { result, batch, certified, corrected } = this
    for (const each of corrected.list) yield [keep(await this.finishLeftOut(corrected.get(each)))]
    async function finishItem({ index, item, isBeyond }: HeldItem): Promise<Judgment> {
      const row = await batch.finish(item, index, certified?.proposal)
      if (isBeyond && !row.reasoning?.final && !item.correction?.isComplete) result.unanswered++
      return keep(row)
    }
    const weigh = ({ item }: HeldItem): number => (item.wholeState ?? item.state ?? '').length
    const leave = (): void => batch.setting.stop.request('interrupted', 'the caller left the run unfinished')
    yield* stream(this.listHeldItems(), finishItem, { ...bounds, weigh }, undefined, leave)
    result.holds = this.isChosen && result.unanswered === 0 && result.items > 0
  }

  describePhase(): string | undefined {
    const { size, askedCount } = this.batch
    if (this.isChosen) return undefined
    if (this.learning) return this.learning.describePhase()
    return askedCount > 0
      ? `${formatCount(size)} judged, ${formatCount(askedCount)} sampled to choose the cut-off`
      : undefined
  }

  close(): void {
    this.batch.close()
    this.corrected.close()
  }

  private add(item: Item, row: Judgment): void {
    this.batch.add(item, row)
    if (!this.willLearn) this.idDraws.push(drawNumber(this.result.seed, (this.batch.setting.salt ?? '') + row.item))
    this.result.items++
  }

  /**
   * People correct the errors that they were shown, among them a sample's, so that sample would flatter the batch if it
   * lost those items or were scored on their corrections. An item that was corrected since the sample was drawn therefore
   * stays in the batch, and is scored on the reasoning model's answer as before. The others are left out, and salt the order.
   */
  private async placeCorrected(chooseKnownUntil: ChooseKnownUntil): Promise<number> {
    const { batch, corrected } = this
    const { set, salt } = batch.setting
    const contents = new Float64Array(batch.size + corrected.list.length)
    contents.set(corrected.list.map(({ stateKey }) => toContent(stateKey)))
    contents.set(batch.contents.view(), corrected.list.length)
    const knownUntil = await chooseKnownUntil(createHash('sha256').update(contents.sort()).digest('hex'), (until) =>
      corrected.list.every(({ givenAt, isAsBefore }) => givenAt <= until || isAsBefore),
    )
    for (const item of corrected.takeAfter(knownUntil)) this.add(item, toJudgment(item, { set }))
    const leftOut = corrected.list.map(({ stateKey }) => stateKey)
    if (leftOut.length > 0) batch.setting.salt = hashKey(`${salt}${leftOut.sort()}`)
    return knownUntil
  }

  /** Gives the row of a corrected item, with the reasoning model's opinion if that is cached. */
  private async finishLeftOut(item: Item): Promise<Judgment> {
    const { laterPass } = this.batch.setting
    const reasked = await laterPass({ ...item, escalated: true })
    return reasked.reasoning ? reasked : laterPass({ ...item, escalated: false })
  }

  private certifyJudge(): Promise<Certified> {
    const { batch, result } = this
    const { draws = DEFAULT_TARGET.draws } = this.target
    const redraw = (draw: number): number => drawNumber(result.seed, `${batch.setting.salt}${draw}`)
    const idDraws = this.idDraws.view()
    const order = orderByDraws(this.corrected.list.length > 0 ? idDraws.map(redraw) : idDraws, batch.seqs.view())
    return certify(batch, batch.byJudge, { order, delta: result.delta, seed: result.seed, draws })
  }

  private *listHeldItems(): Generator<HeldItem> {
    const { batch, certified } = this
    for (const wanted of [false, true]) {
      for (let index = 0; index < batch.size; index++) {
        const isBeyond = certified !== undefined && isBeyondCuts(certified, batch.aims, index)
        if (isBeyond !== wanted) continue
        // A copy of an item that has been answered gets that answer from the cache.
        const escalated = isBeyond || (certified !== undefined && batch.isAnswered(index))
        yield { index, isBeyond, item: Object.assign(batch.get(index), { escalated }) }
      }
    }
  }
}

/** Takes a digest of the batch's items, and gives the time of the newest correction that the sample may know of. */
type ChooseKnownUntil = (items: string, mayKeep: (until: number) => boolean) => Promise<number>

interface HeldItem {
  index: number
  item: Item
  isBeyond: boolean
}

/** About how many of a batch's items are sampled to certify a cheap tier that is never wrong. */
export function countFewestSamples(target: Target, set: QuestionSet, items: number): number {
  const aims = listAims(target, set)
  const delta = (target.delta ?? DEFAULT_TARGET.delta) / aims.length
  // No sample can certify a share with fewer agreeing members than this, and a small batch only needs enough to reach it.
  const needed = aims.map((aim) => Math.min(countPositivesNeeded(aim.target, delta, 0), Math.ceil(aim.target * items)))
  return Math.max(...needed)
}
