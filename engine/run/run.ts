import { randomBytes } from 'node:crypto'
import { join } from 'node:path'
import type { DuckDBConnection } from '@duckdb/node-api'
import { JobFiles } from '../../datasets/store/job-files.ts'
import { defaultJobName } from '../../datasets/store/jobs.ts'
import { publishProgress } from '../../datasets/store/progress.ts'
import { NOTHING_UNFOLDED } from '../../datasets/store/unfolded.ts'
import { isBackend, LEARNER_ALONE } from '../../models/backend.ts'
import { Stop } from '../../models/stop.ts'
import type { ConcurrencyWindow } from '../../pipeline/limits/window.ts'
import { stream } from '../../pipeline/runner.ts'
import { andThen, type Stage } from '../../pipeline/stage.ts'
import { policyFingerprints } from '../../policy/fingerprint.ts'
import { projectRoot } from '../../policy/locate.ts'
import { redactor } from '../../policy/redaction.ts'
import { type Graph, graph, laterPassGraph } from '../../stages/graph.ts'
import { correctRow } from '../../stages/item/correction.ts'
import type { Skip } from '../../stages/item/entry.ts'
import { type Item, isSkipped, settle } from '../../stages/item/item.ts'
import type { Judgment } from '../../stages/item/judgment.ts'
import { awaitLearner } from '../../stages/learned.ts'
import { makeUniqueName } from '../../util/owner.ts'
import { countNoun } from '../../util/terminal.ts'
import { countFewestSamples, Guarantee } from '../cascade/guarantee.ts'
import { FIRST_SAMPLE } from '../learning/learning.ts'
import { connectLearner } from '../learning/run-learner.ts'
import type { LearnerSetting } from '../learning/types.ts'
import type { Progress } from '../session.ts'
import { AnswerTally } from './answer-tally.ts'
import { Corrections, joinAskedLabels } from './corrections.ts'
import { ReaskEstimator } from './cost-estimate.ts'
import { CallCounter, type Plan, toPlan } from './dry-run.ts'
import { digestContent } from './earlier-rows.ts'
import { FieldUse } from './field-use.ts'
import { Intake, type WeighedItem } from './intake.ts'
import { chooseKnownUntil } from './known-corrections.ts'
import { listOwnPrices, sumDollars } from './meters.ts'
import { NewItems } from './new-items.ts'
import { Recorder } from './recorder.ts'
import { RunModels } from './run-models.ts'
import { Tally } from './tally.ts'
import type { RunOptions, SourceOpener, Summary } from './types.ts'

/** In a cascade, judging runs this far ahead of the re-asks. */
const WIDE_BOUNDS = { working: 4096, unconsumed: 1024, weight: 16 * 1024 * 1024 }

/** A target's sample is asked ahead of the test that reads it, and the calls past the test's end are paid for too. */
const MOST_SAMPLED_AHEAD = 16
/** Under `--batch`, a whole batch of re-asks must be able to wait at once. */
const BATCH_BOUNDS = { ...WIDE_BOUNDS, working: 50_000, weight: 64 * 1024 * 1024 }

/** Admits only enough items to keep the concurrency window full. Items that wait long cost the garbage collector far more. */
const createNarrowBounds = (window?: ConcurrencyWindow): typeof WIDE_BOUNDS => ({
  ...WIDE_BOUNDS,
  get working() {
    return 16 + 1.5 * (window?.size ?? 0)
  },
})

/** One pass of a source through the graph and into the store. `openRun` makes it. */
export class Run {
  /** Run ids sort by their start time. */
  readonly id = `${new Date().toISOString().replace(/[-:.Z]/g, '')}-${randomBytes(3).toString('hex')}`
  readonly job: string
  readonly jobFiles: JobFiles
  readonly stop: Stop
  readonly tally = new Tally()
  readonly intake = new Intake()
  private readonly started = performance.now()
  private readonly redactText: (text: string) => string
  private readonly inputs: string[]
  private readonly source: ReturnType<SourceOpener>
  private readonly models: RunModels
  private readonly fieldUse: FieldUse
  private readonly answerTally: AnswerTally
  private readonly newItems: NewItems | undefined
  private readonly counter: CallCounter | undefined
  private readonly reasks: ReaskEstimator
  private guarantee: Guarantee | undefined
  private corrections: Corrections | undefined
  private recorder: Recorder | undefined
  /** How many items have left the graph, including those that wait for a cut. */
  private passed = 0

  constructor(readonly options: RunOptions) {
    const { session, asking, limit, maxTokens, maxCost, meters, stop = new Stop() } = options
    const { policy, set } = asking
    const { scratch } = session.store
    this.stop = stop
    this.redactText = redactor(set.redact)
    this.inputs = (options.inputs ?? []).map((input) => this.redactText(input))
    const wording = policyFingerprints(policy, set).questions
    this.job =
      options.job ??
      defaultJobName({
        set: set.name,
        wording,
        inputs: this.inputs,
        sheet: options.sheet,
        cwd: '.',
        project: projectRoot('.'),
      })
    this.jobFiles = new JobFiles(session.home, this.job)
    this.source = options.source((skipped) => this.recordSkip(skipped))
    this.models = new RunModels(options, stop)
    this.fieldUse = new FieldUse(set)
    this.answerTally = new AnswerTally(set)
    this.newItems = options.new ? new NewItems(scratch, set, limit) : undefined
    const { judging } = this.models
    const counting = { scratch, stop, maxTokens, maxCost, meter: meters.judge }
    this.counter = options.dryRun && judging ? new CallCounter({ ...judging, ...counting }) : undefined
    this.reasks = new ReaskEstimator(meters, set)
  }

  /** The judge's caveat. A saved learner's says that no guarantee holds, which a target makes untrue. */
  get caveat(): string | undefined {
    const { judge, plannedTarget } = this.options
    return plannedTarget && isBackend(judge) && judge.isTrainedOnItems ? undefined : judge.caveat
  }

  /** Whether a person has corrected any answer to its questions. It is known once the run has started. */
  get hasCorrections(): boolean {
    return this.corrections !== undefined
  }

  /** Yields each item's row, in the order of finishing. */
  async *rows(): AsyncGenerator<Judgment> {
    for await (const rows of this.rowBatches()) yield* rows
  }

  /** Yields the rows that finish together. */
  private async *rowBatches(): AsyncGenerator<Judgment[]> {
    const { signal, watch } = this.options.session.host
    const interrupt = (): void => this.stop.request('interrupted', 'the run was aborted')
    if (signal?.aborted) interrupt()
    signal?.addEventListener('abort', interrupt)
    const unwatch = watch?.(this)
    const unpublish = publishProgress(this.options.session.store, this.id, () => this.progress())
    try {
      const judgeItem = await this.start()
      try {
        yield* this.judgeItems(judgeItem)
      } catch (error) {
        // Rows that wait for a cut are still written.
        this.stopFor(error)
        yield* this.finishHeldItems()
        throw error
      }
      yield* this.finishHeldItems()
    } catch (error) {
      this.stopFor(error)
      throw error
    } finally {
      unpublish()
      await this.end()
      unwatch?.()
      signal?.removeEventListener('abort', interrupt)
    }
  }

  /** Runs to the end. A source that fails part-way only stops the run, and the summary says so. `onRow` may give a promise to wait for. */
  async drain(onRow?: (row: Judgment) => unknown): Promise<Summary> {
    try {
      for await (const rows of this.rowBatches()) {
        for (const row of rows) {
          const pause = onRow?.(row)
          if (pause instanceof Promise) await pause
        }
      }
    } catch (error) {
      if (this.intake.taken === 0) throw error
    }
    return this.summary()
  }

  summary(): Summary {
    const { asking, judge, limit = 0 } = this.options
    const { tally, newItems } = this
    const isLimited = this.intake.limited || newItems?.limited
    const limited = { because: 'limit', message: `the limit of ${countNoun(limit, 'item')} was reached` } as const
    const cause = this.stop.cause ?? (isLimited ? limited : undefined)
    const reasoner = this.models.namedReasoner
    const learning = this.guarantee?.learning?.summary
    const judged = tally.tiers.judge
    return {
      run_id: this.id,
      job: this.job,
      set: asking.set.name,
      backend: judge.name,
      model: judge.model,
      models: [...judged.models],
      caveat: this.caveat,
      ...tally.counts,
      answers: this.answerTally.summarize(),
      calls: judged.counts.calls,
      cache_hits: judged.counts.cache_hits,
      ...judged.tokens,
      dollars: sumDollars(this.options.meters),
      unchanged: newItems?.unchanged,
      standing_verdicts: newItems?.standing,
      fields: this.fieldUse.list(),
      doubts: [...tally.doubts.values()],
      failures: [...tally.failures.values()],
      skips: [...tally.skips.values()],
      stopped_because: cause?.because ?? null,
      stop_message: cause && this.redactText(cause.message),
      wall_ms: Math.round(performance.now() - this.started),
      reasoning: reasoner && {
        ...reasoner,
        caveat: this.options.cascade?.backend.caveat,
        ...tally.tiers.reasoning.summarize(),
      },
      guarantee: this.guarantee?.result,
      learning: learning && { ...learning, answered: tally.tiers.learned.decided },
    }
  }

  /** What a dry run would have sent. */
  plan(): Plan {
    const { plannedTarget, plannedReasoner, asking, judge } = this.options
    const { counter, reasks } = this
    const summary = this.summary()
    let fewest = plannedReasoner?.all ? reasks.items : undefined
    if (plannedTarget) {
      const firstSample = judge === LEARNER_ALONE ? FIRST_SAMPLE : 0
      fewest = Math.min(firstSample + countFewestSamples(plannedTarget, asking.set, summary.items), reasks.items)
    }
    return {
      ...toPlan(summary, counter, reasks.estimate(counter ? counter.dollars : 0, fewest ?? 0)),
      fewest_reasoning_calls: fewest,
      most_reasoning_calls: plannedReasoner && reasks.items,
    }
  }

  progress(): Progress {
    const { items, failed } = this.tally.counts
    const share = this.source.progress?.()
    const limit = this.newItems ? undefined : this.options.limit
    const total = Math.min(share ? Math.round(this.intake.taken / share) : Infinity, limit ?? Infinity)
    return {
      phase: this.guarantee?.describePhase(),
      done: this.guarantee?.isChosen ? items : this.passed + (this.newItems?.unchanged ?? 0),
      failed,
      total: Number.isFinite(total) ? total : undefined,
      isTotalExact: share === 1,
    }
  }

  /** Reads what the store has for this run, opens its journal, and gives its graph. */
  private async start(): Promise<Graph> {
    const {
      session,
      asking,
      judge,
      cascade,
      given,
      stages,
      answerWith = judge === LEARNER_ALONE ? this.standInForLearner() : this.counter,
      graph: build = graph,
    } = this.options
    const { set, reading } = asking
    const { judging, reasking } = this.models
    const window = await judging?.backend.window?.({ ...set.questions, ...set.probes })
    const options = {
      ...reading,
      ...judging,
      set,
      backend: judge,
      window,
      given,
      stages,
      answerWith: answerWith && this.options.plannedReasoner ? this.reasks.watch(answerWith) : answerWith,
      filter: this.newItems,
      sparesEmpty: this.options.sparesEmpty ?? true,
    }
    if (cascade?.target && reasking) {
      const isAsGiven = cascade.concurrency !== undefined
      const concurrency = isAsGiven ? reasking.concurrency : Math.min(reasking.concurrency, MOST_SAMPLED_AHEAD)
      const laterPass = laterPassGraph({ ...options, reask: { ...reasking, hasTarget: true } })
      const path = join(session.store.scratch, makeUniqueName('held'))
      const learner = cascade.learns && (judging || judge === LEARNER_ALONE) ? this.connectLearner() : undefined
      const salt = judging?.backend.isTrainedOnItems ? judge.model : undefined
      this.guarantee = new Guarantee(
        cascade.target,
        { set, laterPass, concurrency, isBatched: cascade.backend.isBatched, stop: this.stop, path, salt },
        learner,
      )
    }
    if (!session.store.isNew && !this.options.ignoresStore) await this.loadStored()
    await this.models.openBatches(this.job)
    if (!this.options.dryRun) this.openRecorder()
    // Under a target, escalation waits for the cuts.
    return build({ ...options, corrections: this.corrections, reask: this.guarantee ? undefined : reasking })
  }

  private standInForLearner(): Stage<Item> {
    if (!this.options.dryRun) return awaitLearner
    return { name: 'judge', run: (item) => settle(item, { status: 'incomplete', reason: { kind: 'dry-run' } }) }
  }

  private readonly recordBatch = (key: string): Promise<void> | undefined =>
    this.recorder?.write('batch', { run_id: this.id, key })

  private connectLearner(): LearnerSetting {
    const { id, job, options, models, stop, recordBatch } = this
    const isCorrectedHere = (key: string): boolean => this.corrections?.met.has(key) ?? false
    return connectLearner({ id, job, options, models, stop, recordBatch, isCorrectedHere })
  }

  private async loadStored(): Promise<void> {
    const { session, asking, judge, cascade, plannedTarget } = this.options
    const { models, newItems } = this
    if (newItems) await models.identifyReasoner()
    const load = async (db: DuckDBConnection, unfolded = NOTHING_UNFOLDED): Promise<void> => {
      await models.load(db, unfolded, this.job)
      const setting = { hasTarget: !!plannedTarget, asksPerson: !!cascade?.backend.isPerson }
      // A calibration has a graph of its own, and scores the models alone.
      if (!this.options.graph)
        this.corrections = await Corrections.load(db, { set: asking.set, job: this.job }, setting)
      const method = {
        set: asking.set,
        backend: judge.name,
        model: judge.model,
        reasoning: models.namedReasoner,
        modelsKey: models.key,
        backends: { judge: models.judging?.backend, reasoning: models.reasking?.backend },
        guarantee: this.guarantee?.result,
      }
      await newItems?.earlier.load(db, this.job, method, this.jobFiles)
    }
    // `--new` and the reasoning models query the earlier runs, so those must be in the database.
    const needsFold = newItems || cascade || models.judging?.backend.adopt
    await (needsFold ? session.store.read(load, { copyIfHeld: true }) : session.store.readWithoutFolding(load))
  }

  private openRecorder(): void {
    const { session, command, asking, judge } = this.options
    const header = {
      id: this.id,
      job: this.job,
      command,
      project: projectRoot('.'),
      inputs: this.inputs,
      models_key: this.models.key,
      prices: listOwnPrices(this.options),
      reasoning: this.models.namedReasoner,
      policy: asking.policy,
      set: asking.set,
      backend: judge,
    }
    const recorder = new Recorder(session.store, header, this.stop)
    for (const cache of this.models.caches) cache.record = (row) => recorder.write('answer', row)
    this.recorder = recorder
  }

  private async *judgeItems(judgeItem: Graph): AsyncGenerator<Judgment[]> {
    const { judging, reasking } = this.models
    const work = ({ item }: WeighedItem): Judgment | undefined | Promise<Judgment | undefined> =>
      andThen(judgeItem(item), (row) => this.acceptRow(item, row))
    const bounds = reasking && !this.guarantee ? { ...this.reaskBounds } : createNarrowBounds(judging?.govern.window)
    const weighing = Object.assign(bounds, { weigh: ({ weight }: WeighedItem) => weight })
    const leave = (): void => this.stop.request('interrupted', 'the caller left the run unfinished')
    const items = this.intake.items(this.source, () => this.isFull())
    for await (const rows of stream(items, work, weighing, this.stop.requested, leave))
      yield rows.filter((row) => row !== undefined)
  }

  private async *finishHeldItems(): AsyncGenerator<Judgment[]> {
    if (!this.guarantee) return
    this.recorder?.flushHeldRows()
    const { job, options, models, corrections, recordBatch } = this
    const run = { job, options, modelsKey: models.key, corrections, recordBatch }
    const cuts = await this.guarantee.choose((items, mayKeep) => chooseKnownUntil(run, items, mayKeep))
    for (const cut of cuts) this.recorder?.write('cut', { run_id: this.id, ...cut })
    yield* this.guarantee.finish((row) => this.recordRow(row), this.reaskBounds)
  }

  private get reaskBounds(): typeof WIDE_BOUNDS {
    return this.options.cascade?.backend.isBatched ? BATCH_BOUNDS : WIDE_BOUNDS
  }

  private isFull(): boolean {
    const { limit, readPastLimit } = this.options
    return this.newItems ? this.newItems.limited && !readPastLimit : this.intake.taken === limit
  }

  /** Counts and records an item that has left the graph. Gives its row, unless the item was skipped or waits for a cut. */
  private acceptRow(item: Item, row: Judgment): Judgment | undefined {
    this.newItems?.onFinished(this.correct(row))
    if (isSkipped(item)) {
      if (row.reason?.kind === 'skipped' && row.reason.because !== 'stopped') this.intake.follower?.onPassOver(item.seq)
      return undefined
    }
    this.fieldUse.add(item)
    this.tally.addFields(item.aside, item.entry.timeTypes)
    this.tally.addFields(item.data, item.entry.timeTypes)
    this.passed++
    item.stateKey = item.state && digestContent(item, this.options.asking.set)
    row.state_key = item.stateKey
    if (this.guarantee?.hold(item, row)) {
      this.recorder?.holdRow(row)
      return undefined
    }
    return this.recordRow(row, item.lacks)
  }

  /** Stores the row as the models left it, and gives it with its corrections. */
  private recordRow(row: Judgment, lacks?: string): Judgment {
    if (this.options.cascade?.backend.isPerson) row.corrected_with = joinAskedLabels(row)
    this.recorder?.writeRow(row)
    const final = this.correct(row)
    this.tally.add(final, lacks)
    this.answerTally.add(final)
    return final
  }

  private correct(row: Judgment): Judgment {
    return row.corrected_with ? correctRow(row, JSON.parse(row.corrected_with), this.options.asking.set) : row
  }

  private recordSkip({ place, reason, detail }: Skip): void {
    const clean = { place: this.redactText(place), reason, detail: detail && this.redactText(detail) }
    this.tally.addSkip(clean)
    this.recorder?.write('skip', { run_id: this.id, ...clean })
  }

  private stopFor(error: unknown): void {
    this.stop.request('input', error instanceof Error ? error.message : String(error))
  }

  private async end(): Promise<void> {
    const { models, newItems } = this
    const summary = this.summary()
    await this.recorder?.end(summary, this.tally.timeTypes)
    await models.close()
    for (const part of [this.guarantee, newItems, this.counter]) part?.close()
    for (const warning of this.corrections?.describeLapsed() ?? []) this.options.session.host.warn?.(warning)
    if (this.recorder) models.warnOfVersions(summary, newItems?.unchanged ? newItems.earlier.versions : undefined)
  }
}
