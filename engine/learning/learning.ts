// Learns from the reasoning model until certifying is cheaper than learning more. docs/cascade.md has the method.

import { createHash } from 'node:crypto'
import { hashKey } from '../../datasets/store/disk-map.ts'
import { EMBEDDED_CHARACTERS, hashFeatures, readStateText } from '../../models/learned/features.ts'
import type { Description } from '../../models/learned/question-model.ts'
import { listLabels } from '../../models/learned/question-model.ts'
import { findTopWords } from '../../models/learned/top-words.ts'
import { computeIdf } from '../../models/learned/weighting.ts'
import { countNoun, formatCount, formatPercent } from '../../util/terminal.ts'
import type { Target } from '../cascade/aims.ts'
import { type Batch, toContent } from '../cascade/batch.ts'
import { type Certified, certify, isBeyondCuts } from '../cascade/certify.ts'
import { orderByDraws } from '../cascade/order.ts'
import { drawByContent, drawPool, type Pool, readItemText } from './pool.ts'
import { propose } from './proposal.ts'
import type { Assessment } from './rounds.ts'
import { Rounds } from './rounds.ts'
import { type Lesson, Student } from './student.ts'
import type { LearnerSetting, LearningSummary, Memory } from './types.ts'

export const FIRST_SAMPLE = 100
/** For agreement, sampling goes on this far while a question has had only one answer. */
const ONE_LABEL_SAMPLE = 300
/** Past this many examples, fitting takes long and gains little. */
const MAX_EXAMPLES = 12_000
const MAX_REMEMBERED = 8000
/** The learner predicts this share of the remembered answers before it trains on them, to estimate its own error rate. */
const KEPT_BACK = 0.2
/** Remembered answers are dropped once this many, and this share, of the learner's confident predictions prove wrong. */
const MISLED = { leastErrors: 8, errorShare: 0.3 }
/** Each attempt to certify spends its own share of delta. A recall target's sample is too costly to draw twice. */
const DELTA_SHARES = [0.7, 0.2, 0.1]
/** Learning ends when this many rounds have not lowered the calls that the whole run is expected to need. */
const PATIENCE = { rounds: 4, leastGain: 0.01, fromExamples: 1000 }
/** The user is told when more than this share of the batch looks likely to be asked. */
const LITTLE_SAVED = { share: 0.7, fromExamples: 200 }
/** The embedding model takes milliseconds an item and reads English. It pays when there are many labels to tell apart. */
const EMBEDDING = { leastLabels: 8, leastItems: 1000, leastAsciiShare: 0.97 }
/** A certifying test tries a threshold for about this many items, within limits. */
const STEPS = { items: 150, least: 20, most: 100 }
/** A test may stake more on each item when hardly any error is expected. */
const BOLD_STAKE = { stake: 0.9, underErrorShare: 0.3 }

export class Learning {
  readonly summary: LearningSummary = {
    remembered: 0,
    examples: 0,
    embedding: false,
    attempts: 0,
    certifying: 0,
    curve: [],
  }
  private phase = 'Reading the batch'
  private hasWarned = false
  /** The lessons from a person's corrections, which are never dropped. */
  private corrections: Lesson[] = []

  constructor(
    private readonly batch: Batch,
    private readonly target: Target & { delta: number; seed: number },
    private readonly setting: LearnerSetting,
  ) {}

  private get isStopped(): boolean {
    return this.batch.setting.stop.requested.aborted
  }

  describePhase(): string {
    const last = this.summary.curve.at(-1)
    const agreement = last ? `, agreement about ${formatPercent(last.agreement, 1)}` : ''
    const count = this.batch.askedCount
    const asked = this.setting.asksPerson
      ? `${countNoun(count, 'item')} put to you`
      : countNoun(count, 'reasoning call')
    return `${this.phase}: ${asked} so far${agreement}`
  }

  /**
   * Gives the certified proposal that leaves the fewest items to escalate, or nothing if the run stops first. It learns
   * from no correction that is newer than `knownUntil`.
   */
  async run(knownUntil: number): Promise<Certified | undefined> {
    const { batch, target } = this
    const shares = target.recall === undefined ? DELTA_SHARES : [1]
    const memories = (await this.setting.recall?.(this.digestBatch(), MAX_REMEMBERED, knownUntil)) ?? []
    const rounds = await this.prepare(memories, (shares[0] as number) * target.delta)
    await this.sampleAtRandom(rounds)
    let best: Certified | undefined
    for (const share of shares) {
      const assessment = await this.learnInRounds(rounds)
      if (this.isStopped) return undefined
      if (best && assessment.calls >= this.countEscalations(best)) break
      const askedBefore = batch.askedCount
      const certified = await this.certifyStudent(rounds, assessment, share * target.delta, memories)
      const cost = batch.askedCount - askedBefore
      this.summary.certifying += cost
      if (this.isStopped) return undefined
      if (!best || this.countEscalations(certified) < this.countEscalations(best)) best = certified
      // Another attempt costs about as much as this one did, so there must be clearly more than that to save.
      const isWorthAnother = this.countEscalations(best) > Math.max(2 * cost, FIRST_SAMPLE)
      if (!isWorthAnother || this.summary.attempts === shares.length) break
      await rounds.learn([])
    }
    this.summarize(rounds.student, memories)
    return best
  }

  /** Draws the pool, and teaches the student what earlier runs learned. */
  private async prepare(memories: Memory[], delta: number): Promise<Rounds> {
    const { batch, target } = this
    const pool = await drawPool(batch, target.seed)
    const remembered: Description[] = memories.map(({ state }) => ({ features: hashFeatures(readStateText(state)) }))
    const descriptions = [...pool.items.map(({ description }) => description), ...remembered]
    await this.addEmbeddings(pool, memories, descriptions)
    const student = new Student(batch.setting.set.questions, computeIdf(descriptions.map(({ features }) => features)))
    for (const { state_key, isCached } of memories) if (isCached) batch.answered.add(toContent(state_key))
    this.summary.remembered = memories.length
    const lessons = memories.map(({ judged, answers }, at) => ({
      description: remembered[at] as Description,
      judged,
      truth: answers,
    }))
    this.corrections = lessons.filter((_, at) => memories[at]?.labels !== undefined)
    const firstPart = Math.floor(lessons.length * (1 - KEPT_BACK))
    if (firstPart > 0) await student.study(lessons.slice(0, firstPart))
    if (lessons.length > 0) await student.study(lessons.slice(firstPart))
    student.sure = { count: 0, wrong: 0 }
    return new Rounds(batch, pool, student, { delta, draws: target.draws, hasJudge: this.setting.hasJudge })
  }

  /** Only a pool that holds the whole batch is embedded, since the rest would have to be embedded too. */
  private async addEmbeddings(pool: Pool, memories: Memory[], descriptions: Description[]): Promise<void> {
    const { embed, warn } = this.setting
    const questions = Object.values(this.batch.setting.set.questions)
    const hasManyLabels = questions.some((question) => listLabels(question).length >= EMBEDDING.leastLabels)
    if (!embed || !hasManyLabels || pool.scale > 1 || pool.items.length < EMBEDDING.leastItems) return
    const pooled = pool.items.map(({ index }) => readItemText(this.batch.get(index)).slice(0, EMBEDDED_CHARACTERS))
    const texts = [...pooled, ...memories.map(({ state }) => readStateText(state).slice(0, EMBEDDED_CHARACTERS))]
    const letters = texts.slice(0, FIRST_SAMPLE).join('').replace(/\P{L}/gu, '')
    if (letters.replace(/[^a-z]/g, '').length < EMBEDDING.leastAsciiShare * letters.length) return
    this.phase = 'Embedding the batch'
    try {
      for (const [at, embedding] of (await embed(texts)).entries())
        (descriptions[at] as Description).embedding = embedding
      this.summary.embedding = true
    } catch (error) {
      if (!this.isStopped)
        warn?.(`learning without the embedding model, which may take more calls: ${(error as Error).message}`)
    }
  }

  /** A student that starts from a judge or from earlier runs already has something to be unsure with. */
  private async sampleAtRandom(rounds: Rounds): Promise<void> {
    const { student } = rounds
    if (this.setting.hasJudge) return
    this.phase = 'Learning'
    const furthest = this.target.agreement === undefined ? MAX_EXAMPLES : ONE_LABEL_SAMPLE
    while (
      !this.isStopped &&
      (student.examples < FIRST_SAMPLE || (student.hasSeenOneLabel && student.examples < furthest))
    ) {
      if (student.examples >= ONE_LABEL_SAMPLE) this.warnOfFewSavings()
      const items = rounds.listUnasked().slice(0, Math.max(FIRST_SAMPLE, rounds.roundSize))
      if (items.length === 0) return
      await rounds.learn(items)
    }
  }

  /** Earlier answers that contradict today's, as after a change of the data or the model, would take many calls to outweigh. */
  private async dropMisleadingMemories(rounds: Rounds): Promise<void> {
    const { count, wrong } = rounds.student.sure
    const hasMemories = this.summary.remembered > this.corrections.length
    if (!hasMemories || wrong < MISLED.leastErrors || wrong < MISLED.errorShare * count) return
    this.summary.remembered = this.corrections.length
    this.setting.say?.("The job's earlier answers disagree with today's, so the learner starts afresh")
    await rounds.startAfresh(this.corrections)
    await this.sampleAtRandom(rounds)
  }

  /** Goes on while a round asks about items that would be escalated anyway, or saves more calls than it makes. */
  private async learnInRounds(rounds: Rounds): Promise<Assessment> {
    const { batch } = this
    const totals: number[] = []
    this.phase = 'Learning'
    for (;;) {
      await this.dropMisleadingMemories(rounds)
      const assessment = await rounds.assess()
      const { calls, callsAfterRound, escalations, agreement, candidates } = assessment
      const { examples } = rounds.student
      const total = batch.askedCount + calls
      this.summary.curve.push({ calls: batch.askedCount, agreement })
      if (
        total > LITTLE_SAVED.share * batch.size &&
        examples >= LITTLE_SAVED.fromExamples &&
        calls > 0 &&
        total >= (totals.at(-2) ?? Infinity) * (1 - PATIENCE.leastGain)
      )
        this.warnOfFewSavings()
      totals.push(total)
      const hasStalled =
        examples >= PATIENCE.fromExamples &&
        total > (totals.at(-1 - PATIENCE.rounds) ?? Infinity) * (1 - PATIENCE.leastGain)
      if (this.isStopped || hasStalled || examples >= MAX_EXAMPLES || candidates.length === 0) return assessment
      const size =
        calls - callsAfterRound > rounds.roundSize
          ? rounds.roundSize
          : Math.min(rounds.roundSize, Math.floor(escalations))
      if (size < rounds.roundSize / 2) return assessment
      await rounds.learn(rounds.chooseRound(assessment, size))
    }
  }

  private async certifyStudent(
    rounds: Rounds,
    { forecasts }: Assessment,
    delta: number,
    memories: Memory[],
  ): Promise<Certified> {
    const { batch } = this
    const { seed } = this.target
    const { student } = rounds
    this.phase = 'Certifying'
    this.summary.attempts++
    const hasLearned = student.examples > 0 || !this.setting.hasJudge
    const proposal = hasLearned
      ? await propose(batch, student, (index, item) => rounds.describe(index, item))
      : batch.byJudge
    // The sample must be independent of all that shaped the student, in this run or an earlier one. So its order is a
    // hash of those very examples.
    const taught = [
      ...memories.map(({ state_key, labels = '' }) => state_key + labels),
      ...batch.listAsked().map((index) => batch.contents.get(index)),
    ]
    const draws = await drawByContent(
      batch,
      seed,
      hashKey(`${batch.setting.salt ?? ''}${this.summary.attempts}:${taught.sort()}`),
    )
    const isSure = forecasts.every(({ errorShare }) => errorShare < BOLD_STAKE.underErrorShare)
    return certify(batch, proposal, {
      order: orderByDraws(draws, batch.seqs.view()),
      delta,
      seed,
      draws: Math.max(...forecasts.map((each) => each.draws ?? 0)),
      steps: Math.max(STEPS.least, Math.min(Math.floor(batch.size / STEPS.items), STEPS.most)),
      largestStake: isSure ? BOLD_STAKE.stake : undefined,
    })
  }

  /** How many calls a certified proposal still needs. */
  private countEscalations(certified: Certified): number {
    const { batch } = this
    let count = 0
    for (let index = 0; index < batch.size; index++)
      if (!batch.isAnswered(index) && isBeyondCuts(certified, batch.aims, index)) count++
    return count
  }

  private warnOfFewSavings(): void {
    if (this.hasWarned) return
    this.hasWarned = true
    const cause =
      this.target.recall === undefined
        ? 'little can be learned so far'
        : 'there seem to be too few yeses to certify recall cheaply, or little can be learned'
    this.setting.warn?.(
      `${cause}, so most of the ${formatCount(this.batch.size)} items may be escalated. Ctrl-C stops the run, and keeps its answers`,
    )
  }

  /** The same for the same items and target, whatever their order. */
  private digestBatch(): string {
    const contents = this.batch.contents.view().toSorted()
    return createHash('sha256').update(JSON.stringify(this.target)).update(contents).digest('hex').slice(0, 32)
  }

  private summarize({ examples, courses }: Student, memories: Memory[]): void {
    const { batch } = this
    this.summary.examples = examples
    if (!batch.setting.set.storeState || examples === 0) return
    function* listTexts(): Generator<string> {
      for (const index of batch.listAsked()) yield readItemText(batch.get(index))
      for (const { state } of memories) yield readStateText(state)
    }
    this.summary.words = Object.fromEntries(
      [...courses].map(([name, { model }]) => [name, findTopWords(model, listTexts())]),
    )
  }
}
