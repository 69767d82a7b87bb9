import type { Stop } from '../../models/stop.ts'
import type { QuestionSet } from '../../policy/types.ts'
import type { Graph } from '../../stages/graph.ts'
import { findVerdict, type Item } from '../../stages/item/item.ts'
import type { Judgment } from '../../stages/item/judgment.ts'
import { decideLearned } from '../../stages/learned.ts'
import { NumberList } from '../../util/number-list.ts'
import type { Aim, Decided, Subject } from './aims.ts'
import { mustEscalate } from './aims.ts'
import { HeldItems } from './held-items.ts'

/** What a cheap tier says about every item of a batch, by index. Cuts decide where it stands. */
export interface Proposal {
  /** NaN where an item has no such answer. */
  probabilities: Map<Subject, ArrayLike<number>>
  /** 1 for an item that goes to the reasoning model whatever the cuts are. */
  forced: ArrayLike<number>
  /** The learner's answers. Where there are none, the judge's are meant. */
  getLearned?(index: number): Item['answers'] | undefined
}

export interface BatchSetting {
  set: QuestionSet
  /** Re-asks an escalated item, and gives any item's row. */
  laterPass: Graph
  /** How many items the reasoning model is asked about at once. */
  concurrency: number
  /** Each wait for the reasoning model is a whole batch, so samples are asked in a few large groups. */
  isBatched?: boolean
  stop: Stop
  /** Joins the hash that orders the sample, so that a saved learner is not certified on the sample that trained it. */
  salt?: string
  /** Where items wait. */
  path: string
}

/** What a re-ask added to an item. The item's text stays on disk. */
type Reasoned = Pick<Item, 'opinions' | 'outcome' | 'latencyMs'>

/** The items that a target is about, and the reasoning model's answers to those that have been asked so far. */
export class Batch {
  readonly seqs = new NumberList()
  /** For each item, 52 bits of its state's digest. Items with the same one are copies, and share an answer. */
  readonly contents = new NumberList()
  /** The contents that the reasoning model has answered, so that their copies cost no call. */
  readonly answered = new Set<number>()
  /** Both stay empty in a run with no judge. */
  private readonly judged: Map<Subject, NumberList>
  private readonly forced = new NumberList()
  private readonly held: HeldItems
  private readonly asked = new Map<number, Promise<Reasoned>>()

  constructor(
    readonly aims: Aim[],
    readonly setting: BatchSetting,
    private readonly hasJudge: boolean,
  ) {
    this.held = new HeldItems(setting.set, setting.set.storeState ? setting.path : undefined)
    this.judged = new Map(aims.map(({ subject }) => [subject, new NumberList()]))
  }

  get size(): number {
    return this.seqs.length
  }

  get askedCount(): number {
    return this.asked.size
  }

  get byJudge(): Proposal {
    const probabilities = new Map([...this.judged].map(([subject, given]) => [subject, given.view()]))
    return { probabilities, forced: this.forced.view() }
  }

  add(item: Item, row: Judgment): void {
    if (this.hasJudge) {
      for (const [subject, given] of this.judged) given.push(subject.probability(row))
      this.forced.push(Number(mustEscalate(row, this.setting.set)))
    }
    this.seqs.push(item.seq)
    this.contents.push(toContent(item.stateKey as string))
    this.held.add(item)
  }

  get(index: number): Item {
    return this.held.get(index)
  }

  /** In the order of asking. */
  listAsked(): number[] {
    return [...this.asked.keys()]
  }

  wasAsked(index: number): boolean {
    return this.asked.has(index)
  }

  isAnswered(index: number): boolean {
    return this.answered.has(this.contents.get(index))
  }

  /** Gives nothing when the reasoning model could not answer. Asking twice about an item costs nothing more. */
  async ask(index: number): Promise<Decided | undefined> {
    if (!this.asked.has(index)) {
      if (this.setting.stop.requested.aborted) return undefined
      this.asked.set(index, this.reaskWithRetry(index))
    }
    const reasoned = (await this.asked.get(index)) as Reasoned
    const opinion = reasoned.opinions?.reasoning
    return opinion?.final ? { answers: opinion.answers, verdict: findVerdict(reasoned) } : undefined
  }

  /** Waits for the calls that were sent ahead, so that what is known next does not depend on their timing. */
  async awaitAsked(): Promise<void> {
    await Promise.all(this.asked.values())
  }

  /** What a proposal says about an item. */
  decide(index: number, proposal: Proposal): Decided {
    const item = this.get(index)
    const answers = proposal.getLearned?.(index)
    if (!answers) return { answers: item.answers, verdict: findVerdict(item) }
    return { answers, verdict: findVerdict({ outcome: decideLearned(item, answers, this.setting.set) }) }
  }

  /** Gives an item's row, with the learner's opinion and any answer that the reasoning model has given or now gives. */
  async finish(item: Item, index: number, proposal?: Proposal): Promise<Judgment> {
    const answers = proposal?.getLearned?.(index)
    const learned = answers && { answers, final: true, judge_verdict: findVerdict(item), calls: 0 }
    const asked = this.asked.get(index)
    if (asked) Object.assign(item, await asked, { escalated: true })
    if (learned) item.opinions = { ...item.opinions, learned }
    return this.setting.laterPass(item)
  }

  close(): void {
    this.held.close()
  }

  /** A failed sample counts against a cut, so it is worth a second try. The row has the costs of both. */
  private async reaskWithRetry(index: number): Promise<Reasoned> {
    const first = await this.reask(index)
    const failed = first.opinions?.reasoning
    if (failed?.final || this.setting.stop.requested.aborted) return first
    const second = await this.reask(index)
    const retried = second.opinions?.reasoning
    if (!failed || !retried) return second
    retried.calls += failed.calls
    for (const key of ['input_tokens', 'output_tokens', 'dollars'] as const)
      if (failed[key] !== undefined) retried[key] = failed[key] + (retried[key] ?? 0)
    if (retried.error?.kind === 'stopped') retried.error = failed.error
    return second
  }

  private async reask(index: number): Promise<Reasoned> {
    const item = { ...this.get(index), escalated: true, sampled: true }
    const row = await this.setting.laterPass(item)
    if (row.reasoning?.final) this.answered.add(this.contents.get(index))
    return { opinions: item.opinions, outcome: item.outcome, latencyMs: item.latencyMs }
  }
}

export const toContent = (stateKey: string): number => Number.parseInt(stateKey.slice(0, 13), 16)
