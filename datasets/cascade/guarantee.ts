import { type Bounds, stream } from '../../pipeline/runner.ts'
import { yesNoQuestions } from '../../policy/rules.ts'
import type { Answer, QuestionSet, Questions } from '../../policy/types.ts'
import type { Opinion, SecondOpinion } from '../../stages/asking/second-opinion.ts'
import type { Stop } from '../../stages/asking/stop.ts'
import { type Cut, chooseCut, escalates, METRICS, type Metric, type Population } from '../../stages/guarantee/cuts.ts'
import { draw, randomOrder } from '../../stages/guarantee/order.ts'
import type { Item } from '../../stages/item/item.ts'
import type { Judgment } from '../../stages/item/judgment.ts'
import { HeldRows } from './held-rows.ts'

export interface Target extends Partial<Record<Metric, number>> {
  /** The chance that the promise fails. */
  delta?: number
  seed?: number
  /** For recall: how many items are drawn. */
  draws?: number
}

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

/** Throws for a target that cannot be met on this set. Gives a cut to choose for each question and metric. */
export function aimsOf(target: Target, set: QuestionSet): Pick<ChosenCut, 'question' | 'metric' | 'target'>[] {
  for (const key of [...METRICS, 'delta'] as const) {
    const value = target[key]
    if (value !== undefined && !(value > 0 && value < 1)) throw new RangeError(`${key} must lie between 0 and 1`)
  }
  if (target.draws !== undefined && !(Number.isInteger(target.draws) && target.draws > 0))
    throw new RangeError('draws must be a whole number, 1 or more')
  const metrics = METRICS.filter((metric) => target[metric] !== undefined)
  if (metrics.length === 0) throw new RangeError(`a target needs one of ${METRICS.join(', ')}`)
  return metrics.flatMap((metric) => {
    const questions = metric === 'agreement' ? Object.keys(set.questions) : yesNoQuestions(set)
    if (questions.length === 0) throw new RangeError(`a ${metric} target needs a yes/no question`)
    return questions.map((question) => ({ question, metric, target: target[metric] as number }))
  })
}

/**
 * The cascade under a target. No cut can be chosen until every probability is known, so judged rows wait here while
 * a sample is asked. Each row is still written once, and every answer is in the cache from when it arrives.
 */
export class Guarantee {
  readonly result: Guaranteed
  private readonly aims: ReturnType<typeof aimsOf>
  private readonly draws: number
  private readonly held: HeldRows<Held>
  private readonly keys: number[] = []
  private readonly seqs: number[] = []
  private readonly answers: Map<string, number[]>
  private readonly samples = new Map<number, Promise<Opinion>>()
  private chosen = false

  constructor(
    target: Target,
    private readonly setting: Setting,
  ) {
    const { delta = DEFAULT_TARGET.delta, seed = DEFAULT_TARGET.seed, draws = DEFAULT_TARGET.draws } = target
    this.aims = aimsOf(target, setting.set)
    this.draws = draws
    this.answers = new Map(this.aims.map(({ question }) => [question, []]))
    this.held = new HeldRows(setting.set.storeState ? setting.path : undefined)
    const targets = Object.fromEntries(this.aims.map(({ metric, target }) => [metric, target]))
    this.result = { targets, delta, seed, items: 0, holds: false, sampled: 0, unanswered: 0, cuts: [] }
  }

  /** Takes a row that has a judge's answer, and says whether it did. */
  hold(item: Item, row: Judgment): boolean {
    if (row.source !== 'judge' || ![...this.answers.keys()].some((question) => row.answers[question])) return false
    for (const [question, given] of this.answers) given.push(row.answers[question]?.p ?? NaN)
    this.keys.push(draw(this.result.seed, row.item))
    this.seqs.push(row.seq)
    this.result.items++
    const state = row.state === undefined ? item.state : undefined
    this.held.add({ row: { ...row, escalated: false }, state, questions: Object.keys(item.questions) })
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
    for (const aim of this.aims) {
      if (stop.requested.aborted) break
      const population = this.population(aim.question, order)
      cuts.push({
        ...aim,
        delta,
        seed,
        ...(await chooseCut(population, { ...aim, delta, seed, draws: this.draws, ahead, used })),
      })
    }
    this.chosen = !stop.requested.aborted
    if (this.chosen) this.result.cuts = cuts
    return this.result.cuts
  }

  /** Gives every held row to `keep`: first those that need no call, then the escalated ones as they are answered. */
  async *finish(keep: (row: Judgment) => void, bounds: Omit<Bounds<unknown>, 'weigh'>): AsyncGenerator<Judgment> {
    const { held, result, samples, setting } = this
    const isBeyond = (index: number): boolean =>
      result.cuts.some(({ question, metric, threshold }) =>
        escalates(metric, threshold, this.answers.get(question)?.[index] as number, this.isYesNo(question)),
      )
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
    const weigh = ({ row, state }: Held): number => (row.state ?? state ?? '').length
    const leave = (): void => setting.stop.request('interrupted', 'the caller left the run unfinished')
    yield* stream(waiting(), settle, { ...bounds, weigh }, undefined, leave)
    result.holds = this.chosen && result.unanswered === 0 && result.items > 0
  }

  close(): void {
    this.held.close()
  }

  private isYesNo(question: string): boolean {
    return this.setting.set.questions[question]?.type === 'noul'
  }

  private population(question: string, order: Uint32Array): Population {
    const given = this.answers.get(question) as number[]
    const yesNo = this.isYesNo(question)
    const said = ({ p, choice }: Answer): unknown => (yesNo ? p >= 0.5 : choice)
    return {
      yesNo,
      p: Float64Array.from(order, (index) => given[index] as number),
      oracle: async (at) => {
        const index = order[at] as number
        if (!this.samples.has(index) && this.setting.stop.requested.aborted) return undefined
        const { reasoning, outcome } = await this.sample(index)
        if (!outcome) return undefined
        const [own, judged] = [reasoning.answers[question], this.held.get(index).row.answers[question]] as [
          Answer,
          Answer,
        ]
        return { agrees: said(own) === said(judged), yes: own.p >= 0.5 }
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

  private opinionOf({ row, state = row.state, questions: names }: Held): Promise<Opinion> {
    const { set, ask } = this.setting
    const questions: Questions = Object.fromEntries(
      Object.entries(set.questions).filter(([name]) => names.includes(name)),
    )
    return ask({ ...row, state, questions })
  }
}

function amended(row: Judgment, { reasoning, outcome }: Opinion, sampled: boolean): Judgment {
  const verdict = outcome && { verdict: undefined, error: undefined, ...outcome }
  return { ...row, ...verdict, escalated: true, reasoning: { ...reasoning, sampled, final: outcome !== undefined } }
}
