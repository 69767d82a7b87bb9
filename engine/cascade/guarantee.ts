import type { Fault } from '../../models/fault.ts'
import type { Stop } from '../../models/stop.ts'
import { type Bounds, stream } from '../../pipeline/runner.ts'
import type { QuestionSet, Questions } from '../../policy/types.ts'
import type { Item } from '../../stages/item/item.ts'
import type { Judgment } from '../../stages/item/judgment.ts'
import type { Opinion, SecondOpinion } from '../../stages/second-opinion.ts'
import { type Aim, listAims, mustEscalate, type Subject, type Target } from './aims.ts'
import { type Cut, chooseCut, escalates, type Metric, type Population } from './cuts.ts'
import { HeldRows } from './held-rows.ts'
import { draw, randomOrder } from './order.ts'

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

interface Held {
  row: Judgment
  /** Where the row has none. */
  state?: string
  wholeState?: string
  failedBefore?: boolean
  questions: string[]
}

interface Setting {
  set: QuestionSet
  ask: SecondOpinion
  concurrency: number
  stop: Stop
  /** Where rows wait. */
  path: string
}

/** These faults are not the judge's, so no other model is asked in its place. */
const NOT_THE_JUDGES: Fault['kind'][] = ['bad_item', 'unknown']

/**
 * The cascade under a target. No cut can be chosen until every probability is known, so judged rows wait here while
 * a sample is asked. Each row is still written once, and every answer is in the cache from when it arrives.
 */
export class Guarantee {
  readonly result: Guaranteed
  private readonly aims: Aim[]
  private readonly draws: number
  private readonly held: HeldRows<Held>
  private readonly keys: number[] = []
  private readonly seqs: number[] = []
  /** By subject, the judge's probability for each held row. */
  private readonly probabilities: Map<Subject, number[]>
  private readonly forced: boolean[] = []
  private readonly samples = new Map<number, Promise<Opinion>>()
  private chosen = false

  constructor(
    target: Target,
    private readonly setting: Setting,
  ) {
    const { delta = DEFAULT_TARGET.delta, seed = DEFAULT_TARGET.seed, draws = DEFAULT_TARGET.draws } = target
    this.aims = listAims(target, setting.set)
    this.draws = draws
    this.probabilities = new Map(this.aims.map(({ subject }) => [subject, []]))
    this.held = new HeldRows(setting.set.storeState ? setting.path : undefined)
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
    this.keys.push(draw(this.result.seed, row.item))
    this.seqs.push(row.seq)
    this.result.items++
    const state = row.state === undefined ? item.state : undefined
    this.held.add({
      row: { ...row, escalated: false },
      state,
      wholeState: item.wholeState,
      failedBefore: item.failedBefore,
      questions: Object.keys(item.questions),
    })
    return true
  }

  /** Asks the sample. A run that stops meanwhile gets no cuts. */
  async choose(): Promise<ChosenCut[]> {
    const { stop, concurrency: ahead } = this.setting
    const { seed } = this.result
    const order = randomOrder(this.keys, this.seqs)
    const delta = this.result.delta / this.aims.length
    const used = new Set<number>()
    const cuts: ChosenCut[] = []
    for (const { subject, metric, target } of this.aims) {
      if (stop.requested.aborted) break
      const aim = { metric, target, delta, seed }
      const cut = await chooseCut(this.population(subject, order), { ...aim, draws: this.draws, ahead, used })
      cuts.push({ question: subject.name, ...aim, ...cut })
    }
    this.chosen = !stop.requested.aborted
    if (this.chosen) this.result.cuts = cuts
    return this.result.cuts
  }

  /** Gives every held row to `keep`: first those that need no call, then the escalated ones as they are answered. */
  async *finish(keep: (row: Judgment) => void, bounds: Omit<Bounds<unknown>, 'weigh'>): AsyncGenerator<Judgment> {
    const { held, result, samples, setting } = this
    const isBeyond = (index: number): boolean => this.isEscalated(index)
    function* waiting(): Generator<Held & { index: number; beyond: boolean }> {
      for (const beyond of [false, true])
        for (let index = 0; index < result.items; index++)
          if (isBeyond(index) === beyond) yield { ...held.get(index), index, beyond }
    }
    const settle = async (one: Held & { index: number; beyond: boolean }): Promise<Judgment> => {
      const sample = samples.get(one.index)
      const opinion = await (sample ?? (one.beyond ? this.opinionOf(one) : undefined))
      if (one.beyond && !opinion?.outcome) result.unanswered++
      const row = opinion ? amended(one.row, opinion, sample !== undefined) : one.row
      keep(row)
      return row
    }
    const weigh = ({ row, state, wholeState }: Held): number => (wholeState ?? row.state ?? state ?? '').length
    const leave = (): void => setting.stop.request('interrupted', 'the caller left the run unfinished')
    yield* stream(waiting(), settle, { ...bounds, weigh }, undefined, leave)
    result.holds = this.chosen && result.unanswered === 0 && result.items > 0
  }

  close(): void {
    this.held.close()
  }

  private isEscalated(index: number): boolean {
    if (!this.chosen) return false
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
        const { reasoning, outcome } = await this.sample(index)
        if (!outcome || outcome.status === 'failed') return undefined
        const reasoned = { answers: reasoning.answers, verdict: outcome.verdict }
        return { agrees: subject.agree(this.held.get(index).row, reasoned), yes: subject.probability(reasoned) >= 0.5 }
      },
    }
  }

  /** A failed sample counts against the cut, so it is worth a second try. */
  private sample(index: number): Promise<Opinion> {
    const ask = (): Promise<Opinion> => this.opinionOf(this.held.get(index))
    const sample = this.samples.get(index) ?? ask().then((first) => (first.outcome ? first : ask()))
    this.result.sampled = this.samples.set(index, sample).size
    return sample
  }

  private opinionOf({ row, state = row.state, questions: names, ...rest }: Held): Promise<Opinion> {
    const { set, ask } = this.setting
    const questions: Questions = Object.fromEntries(
      Object.entries(set.questions).filter(([name]) => names.includes(name)),
    )
    return ask({ ...row, ...rest, state, questions })
  }
}

function amended(row: Judgment, { reasoning, outcome }: Opinion, sampled: boolean): Judgment {
  const verdict = outcome && { verdict: undefined, error: undefined, ...outcome }
  return { ...row, ...verdict, escalated: true, reasoning: { ...reasoning, sampled, final: outcome !== undefined } }
}
