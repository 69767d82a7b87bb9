import { hashFeatures } from '../../models/learned/features.ts'
import type { Description } from '../../models/learned/question-model.ts'
import type { Item } from '../../stages/item/item.ts'
import { takeTurns } from '../../util/turns.ts'
import type { Decided } from '../cascade/aims.ts'
import type { Batch } from '../cascade/batch.ts'
import type { Forecast, Share } from './forecast.ts'
import { forecast, type Outlook } from './forecast.ts'
import { type Pool, type PoolItem, readItemText } from './pool.ts'
import { decideByStudent } from './proposal.ts'
import type { Lesson, Student } from './student.ts'

/** What the student makes of the pool after a fit. */
export interface Assessment {
  /** For each of the batch's aims. */
  forecasts: Forecast[]
  /** The calls that the costliest aim still needs, now and after one more round. */
  calls: number
  callsAfterRound: number
  escalations: number
  agreement: number
  /** The pool's unanswered items, those that would teach the most first. */
  candidates: PoolItem[]
}

/** Each round asks about this share of the examples so far. */
const GROWTH = 0.2
const SMALLEST_ROUND = 20
/** For the size of a round, remembered examples count as at most this share of the batch, so that a small batch takes small steps. */
const REMEMBERED_BATCH_SHARE = 0.1
/** This share of a round is drawn at random, so that confident mistakes are seen too. */
const RANDOM_SHARE = 0.1
/** To estimate what a round gains, a judge counts as this many examples. */
const JUDGE_WORTH = 200

/** Teaches a student the reasoning model's answers to the items of a pool. */
export class Rounds {
  private readonly taught = new Set<number>()
  private readonly byContent: Map<number, PoolItem>
  /** For each answered item of the pool: what the student said before it was taught, and the reasoning model's answer. */
  private readonly before = new Map<PoolItem, Decided & { isForced: boolean }>()
  private readonly truths = new Map<PoolItem, Decided>()
  private isAssessed = false

  constructor(
    private readonly batch: Batch,
    readonly pool: Pool,
    readonly student: Student,
    private readonly setting: { delta: number; draws?: number; hasJudge: boolean },
  ) {
    this.byContent = new Map(pool.items.map((item) => [item.content, item]))
  }

  get roundSize(): number {
    const { batch, student } = this
    const spent = Math.max(batch.askedCount, batch.size * REMEMBERED_BATCH_SHARE)
    return Math.max(SMALLEST_ROUND, Math.ceil(GROWTH * Math.min(student.examples, spent)))
  }

  describe(index: number, item: Item): Description {
    const pooled = this.byContent.get(this.batch.contents.get(index))
    return pooled?.description ?? { features: hashFeatures(readItemText(item)) }
  }

  /** The pool's items that have not been asked, in a random order. */
  listUnasked(): PoolItem[] {
    return this.pool.items.filter(({ index }) => !this.batch.isAnswered(index) && !this.batch.wasAsked(index))
  }

  chooseRound({ candidates }: Assessment, size: number): PoolItem[] {
    const random = this.listUnasked().slice(0, Math.floor(size * RANDOM_SHARE))
    return [...new Set([...candidates.slice(0, size - random.length), ...random])]
  }

  /** Asks about these items at once, teaches every answer that is new to the student, and fits it. */
  async learn(items: PoolItem[]): Promise<void> {
    const { batch, student } = this
    await Promise.all(items.map(({ index }) => batch.ask(index)))
    const lessons: Lesson[] = []
    for (const index of batch.listAsked()) {
      const content = batch.contents.get(index)
      const pooled = this.byContent.get(content)
      if (pooled && this.isAssessed) this.decideOnce(pooled)
      const truth = this.taught.has(content) ? undefined : await batch.ask(index)
      if (!truth) continue
      this.taught.add(content)
      const item = batch.get(index)
      lessons.push({ description: this.describe(index, item), judged: item.answers, truth: truth.answers })
      if (pooled) this.truths.set(pooled, truth)
    }
    if (!batch.setting.stop.requested.aborted) await student.study(lessons)
  }

  /** Teaches the student again, from `kept` and this run's answers alone. */
  async startAfresh(kept: Lesson[]): Promise<void> {
    this.student.forget()
    if (kept.length > 0) await this.student.study(kept)
    this.taught.clear()
    this.before.clear()
    this.isAssessed = false
    await this.learn([])
  }

  async assess(): Promise<Assessment> {
    const { batch, pool, student } = this
    const { aims, size } = batch
    const outlooks = aims.map(() => ({
      ...this.setting,
      shares: [] as Share[],
      size,
      knownYeses: 0,
      delta: this.setting.delta / aims.length,
    }))
    const doubts = new Map<PoolItem, number>()
    let errors = 0
    this.isAssessed = true
    await takeTurns(pool.items.length, (at) => {
      const pooled = pool.items[at] as PoolItem
      const isKnown = batch.isAnswered(pooled.index) || batch.wasAsked(pooled.index)
      // An answered item still stands for the like items outside the pool, about which the student is as unsure as it was.
      const count = pooled.copies * (isKnown ? pool.scale - 1 : pool.scale)
      const decided = isKnown ? this.decideOnce(pooled) : this.decide(pooled)
      let doubt = 0
      for (const [turn, { subject }] of aims.entries()) {
        const outlook = outlooks[turn] as (typeof outlooks)[number]
        const p = subject.probability(decided)
        if (Number.isNaN(p)) continue
        if (isKnown && subject.probability(this.truths.get(pooled) ?? decided) >= 0.5)
          outlook.knownYeses += pooled.copies
        if (count > 0) outlook.shares.push({ p, count, isForced: decided.isForced })
        doubt = Math.max(doubt, subject.yesNo ? Math.min(p, 1 - p) : 1 - p)
      }
      errors += count * doubt
      if (!isKnown) doubts.set(pooled, doubt * pooled.copies)
    })

    // Errors fall about in proportion to the examples, when those are the items that the student is least sure of.
    const worth = student.examples + (this.setting.hasJudge ? JUDGE_WORTH : 0)
    const forecastAll = (errorScale: number): Forecast[] =>
      aims.map((aim, turn) => forecast(aim, outlooks[turn] as Outlook, errorScale))
    const forecasts = forecastAll(1)
    const most = (all: Forecast[], key: 'calls' | 'escalations'): number => Math.max(...all.map((each) => each[key]))
    return {
      forecasts,
      calls: most(forecasts, 'calls'),
      callsAfterRound: most(forecastAll(worth / (worth + this.roundSize)), 'calls'),
      escalations: most(forecasts, 'escalations'),
      agreement: 1 - errors / size,
      candidates: [...doubts.keys()].sort((a, b) => (doubts.get(b) as number) - (doubts.get(a) as number)),
    }
  }

  private decide({ description, item }: PoolItem): Decided & { isForced: boolean } {
    return decideByStudent(this.student, description, item, this.batch.setting.set)
  }

  /** What the student said of an item the first time that this was called for it. */
  private decideOnce(pooled: PoolItem): Decided & { isForced: boolean } {
    const decided = this.before.get(pooled) ?? this.decide(pooled)
    this.before.set(pooled, decided)
    return decided
  }
}
