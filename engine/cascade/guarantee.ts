import type { Fault } from '../../models/fault.ts'
import type { Stop } from '../../models/stop.ts'
import { type Bounds, stream } from '../../pipeline/runner.ts'
import type { QuestionSet } from '../../policy/types.ts'
import type { Graph } from '../../stages/graph.ts'
import type { Item } from '../../stages/item/item.ts'
import type { Judgment } from '../../stages/item/judgment.ts'
import { formatCount } from '../../util/terminal.ts'
import { type Aim, listAims, mustEscalate, type Subject, type Target } from './aims.ts'
import { type Cut, chooseCut, escalates, type Metric, type Population } from './cuts.ts'
import { HeldItems } from './held-items.ts'
import { drawNumber, orderByDraws } from './order.ts'

export interface ChosenCut extends Cut {
  question: string
  metric: Metric
  target: number
  /** This cut's share of the run's. */
  delta: number
  seed: number
}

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

interface Setting {
  set: QuestionSet
  /** Re-asks an escalated item, and gives any item's row. */
  laterPass: Graph
  concurrency: number
  stop: Stop
  /** Where items wait. */
  path: string
}

/** These faults are not the judge's, so no other model is asked in its place. */
const NOT_THE_JUDGES: Fault['kind'][] = ['bad_item', 'unknown']

/**
 * The cascade under a target. No cut can be chosen until every probability is known, so judged items wait here while
 * a sample is asked. Each row is still written once, and every answer is in the cache from when it arrives.
 */
export class Guarantee {
  readonly result: Guaranteed
  private readonly aims: Aim[]
  private readonly draws: number
  private readonly held: HeldItems
  private readonly keys: number[] = []
  private readonly seqs: number[] = []
  /** By subject, the judge's probability for each held row. */
  private readonly probabilities: Map<Subject, number[]>
  private readonly forced: boolean[] = []
  private readonly samples = new Map<number, Promise<Judgment>>()
  isChosen = false

  constructor(
    target: Target,
    private readonly setting: Setting,
  ) {
    const { delta = DEFAULT_TARGET.delta, seed = DEFAULT_TARGET.seed, draws = DEFAULT_TARGET.draws } = target
    this.aims = listAims(target, setting.set)
    this.draws = draws
    this.probabilities = new Map(this.aims.map(({ subject }) => [subject, []]))
    this.held = new HeldItems(setting.set, setting.set.storeState ? setting.path : undefined)
    const targets = Object.fromEntries(this.aims.map(({ metric, target }) => [metric, target]))
    this.result = { targets, delta, seed, items: 0, holds: false, sampled: 0, unanswered: 0, cuts: [] }
  }

  /** Takes a row that reached the judge, answered or not, and says whether it did. */
  hold(item: Item, row: Judgment): boolean {
    const judgeFailed = item.state !== undefined && row.error && !NOT_THE_JUDGES.includes(row.error.kind)
    if (row.source !== 'judge' && !judgeFailed) return false
    if (!Object.keys(item.questions).some((name) => name in this.setting.set.questions)) return false
    for (const [subject, given] of this.probabilities) given.push(subject.probability(row))
    this.forced.push(mustEscalate(row, this.setting.set))
    this.keys.push(drawNumber(this.result.seed, row.item))
    this.seqs.push(row.seq)
    this.result.items++
    this.held.add(item)
    return true
  }

  /** Asks the sample. A run that stops meanwhile gets no cuts. */
  async choose(): Promise<ChosenCut[]> {
    const { stop, concurrency: ahead } = this.setting
    const { seed } = this.result
    const order = orderByDraws(this.keys, this.seqs)
    const delta = this.result.delta / this.aims.length
    const used = new Set<number>()
    const cuts: ChosenCut[] = []
    for (const { subject, metric, target } of this.aims) {
      if (stop.requested.aborted) break
      const aim = { metric, target, delta, seed }
      const cut = await chooseCut(this.population(subject, order), { ...aim, draws: this.draws, ahead, used })
      cuts.push({ question: subject.name, ...aim, ...cut })
    }
    this.isChosen = !stop.requested.aborted
    if (this.isChosen) this.result.cuts = cuts
    return this.result.cuts
  }

  /** Gives every held item's row to `keep`: first those that need no call, then the escalated ones as they are answered. */
  async *finish(keep: (row: Judgment) => void, bounds: Omit<Bounds<unknown>, 'weigh'>): AsyncGenerator<Judgment> {
    const { result, samples, setting } = this
    async function finishItem({ index, item }: { index: number; item: Item }): Promise<Judgment> {
      const needsAnswer = item.escalated
      const row = await (samples.get(index) ?? setting.laterPass(item))
      if (needsAnswer && !row.reasoning?.final) result.unanswered++
      keep(row)
      return row
    }
    const weigh = ({ item }: { item: Item }): number => (item.wholeState ?? item.state ?? '').length
    const leave = (): void => setting.stop.request('interrupted', 'the caller left the run unfinished')
    yield* stream(this.listHeldItems(), finishItem, { ...bounds, weigh }, undefined, leave)
    result.holds = this.isChosen && result.unanswered === 0 && result.items > 0
  }

  describePhase(): string | undefined {
    const { items, sampled } = this.result
    return sampled > 0 && !this.isChosen
      ? `${formatCount(items)} judged, ${formatCount(sampled)} sampled to choose the cut`
      : undefined
  }

  close(): void {
    this.held.close()
  }

  private *listHeldItems(): Generator<{ index: number; item: Item }> {
    for (const escalated of [false, true]) {
      for (let index = 0; index < this.result.items; index++) {
        if (this.isEscalated(index) === escalated)
          yield { index, item: Object.assign(this.held.get(index), { escalated }) }
      }
    }
  }

  private isEscalated(index: number): boolean {
    if (!this.isChosen) return false
    if (this.forced[index]) return true
    return this.aims.some(({ subject, metric }, at) => {
      const { threshold } = this.result.cuts[at] as ChosenCut
      return escalates(metric, threshold, this.probabilities.get(subject)?.[index] as number, subject.yesNo)
    })
  }

  private population(subject: Subject, order: Uint32Array): Population {
    const given = this.probabilities.get(subject) as number[]
    return {
      yesNo: subject.yesNo,
      p: Float64Array.from(order, (index) => given[index] as number),
      forced: Uint8Array.from(order, (index) => Number(this.forced[index])),
      oracle: async (at) => {
        const index = order[at] as number
        if (!this.samples.has(index) && this.setting.stop.requested.aborted) return undefined
        const { reasoning, verdict, answers } = await this.sample(index)
        if (!reasoning?.final) return undefined
        const reasoned = { answers: reasoning.answers, verdict }
        const agrees = subject.agree({ answers, verdict: reasoning.judge_verdict }, reasoned)
        return { agrees, yes: subject.probability(reasoned) >= 0.5 }
      },
    }
  }

  /** A failed sample counts against the cut, so it is worth a second try. */
  private sample(index: number): Promise<Judgment> {
    const ask = (): Promise<Judgment> =>
      this.setting.laterPass({ ...this.held.get(index), escalated: true, sampled: true })
    const sample = this.samples.get(index) ?? ask().then((first) => (first.reasoning?.final ? first : ask()))
    this.result.sampled = this.samples.set(index, sample).size
    return sample
  }
}
