import { randomBytes } from 'node:crypto'
import { join } from 'node:path'
import type { DuckDBConnection } from '@duckdb/node-api'
import { RunCache } from '../../datasets/store/cache.ts'
import { digest } from '../../datasets/store/disk-map.ts'
import { JobFiles } from '../../datasets/store/job-files.ts'
import { defaultJobName } from '../../datasets/store/jobs.ts'
import { select } from '../../datasets/store/sql.ts'
import { describeVersionChange, findLastVersion, findPresentGiver } from '../../datasets/store/versions.ts'
import type { Stamp } from '../../models/backend.ts'
import { governor } from '../../models/governor.ts'
import { Stop } from '../../models/stop.ts'
import { systemClock } from '../../pipeline/clock.ts'
import { Budget } from '../../pipeline/limits/budget.ts'
import { Limiter } from '../../pipeline/limits/limiter.ts'
import type { ConcurrencyWindow } from '../../pipeline/limits/window.ts'
import { stream } from '../../pipeline/runner.ts'
import type { Stage } from '../../pipeline/stage.ts'
import { policyFingerprints } from '../../policy/fingerprint.ts'
import { projectRoot } from '../../policy/locate.ts'
import { redactor } from '../../policy/redaction.ts'
import { graph } from '../../stages/graph.ts'
import type { Entry, Skip } from '../../stages/item/entry.ts'
import type { Item } from '../../stages/item/item.ts'
import type { Judgment } from '../../stages/item/judgment.ts'
import type { ReaskOptions } from '../../stages/reask.ts'
import { makeUniqueName } from '../../util/owner.ts'
import { Guarantee } from '../cascade/guarantee.ts'
import { reasonerFor } from '../cascade/reasoner.ts'
import { ReasoningTally } from '../cascade/tally.ts'
import { digestContent } from './earlier-rows.ts'
import { FieldUse } from './field-use.ts'
import { Intake, type Weighed } from './intake.ts'
import { NewItems } from './new-items.ts'
import { Recorder, type RunHeader } from './recorder.ts'
import { Tally } from './tally.ts'
import type { RunOptions, Summary } from './types.ts'

export const DEFAULT_CONCURRENCY = 256

/** In a cascade, judging runs this far ahead of the re-asks. */
const WIDE = { working: 4096, unconsumed: 1024, weight: 16 * 1024 * 1024 }

/** Only enough to keep the window full, since items that wait long outlive the young heap and cost far more to collect. */
const narrow = (window: ConcurrencyWindow): typeof WIDE => ({
  ...WIDE,
  get working() {
    return 32 + 2 * window.size
  },
})

/** One pass of a source through the graph and into the store. */
export class Run {
  /** Sorts by start time. */
  readonly id = `${new Date().toISOString().replace(/[-:.Z]/g, '')}-${randomBytes(3).toString('hex')}`
  readonly job: string
  readonly jobFiles: JobFiles
  readonly tally = new Tally()
  readonly intake = new Intake()
  readonly newItems: NewItems | undefined
  /** Items through the graph, with those that wait for a cut. */
  passed = 0
  guarantee: Guarantee | undefined
  private readonly reasoningTally = new ReasoningTally()
  private readonly fieldUse: FieldUse
  private readonly caches: RunCache[] = []
  private readonly started = performance.now()
  private readonly redactText: (text: string) => string
  private recorder: Recorder | undefined
  private reasonerStamp: Stamp | undefined
  private identifyReasoner: (() => Promise<void>) | undefined
  private lastVersions: { judge?: string; reasoning?: string } = {}

  constructor(
    readonly options: RunOptions,
    readonly stop = new Stop(),
  ) {
    this.redactText = redactor(options.set.redact)
    this.fieldUse = new FieldUse(options.set)
    this.job = options.job ?? this.nameJob()
    this.jobFiles = new JobFiles(options.store.home, this.job)
    this.newItems = options.new ? new NewItems(options.store.scratch, options.set, options.limit) : undefined
  }

  /** Yields each item's row, in the order of finishing. */
  async *judge(entries: AsyncIterable<Entry>): AsyncGenerator<Judgment> {
    const { set, backend, store, concurrency = backend.concurrency ?? DEFAULT_CONCURRENCY, maxTokens } = this.options
    const { rate, warn } = this.options
    const { stop } = this
    const questions = { ...set.questions, ...set.probes }
    const window = await backend.window?.(questions)
    const budget = maxTokens === undefined ? undefined : new Budget(maxTokens)
    const cache = new RunCache(store.scratch, backend, questions)
    this.caches.push(cache)
    const leave = (): void => stop.request('interrupted', 'the caller left the run unfinished')

    try {
      const limiter = new Limiter(systemClock, stop.requested, rate)
      const reask = this.openCascade(limiter, budget)
      const govern = governor({ backend, concurrency, limiter, budget, stop, warn })
      const path = graph({
        ...this.options,
        stages: (standard) => this.stagesFrom(standard),
        window,
        cache,
        govern,
        reask,
      })
      const work = async ({ item }: Weighed): Promise<Judgment | undefined> => this.take(item, await path(item))
      const bounds = Object.assign(reask ? { ...WIDE } : narrow(govern.window), {
        weigh: (each: Weighed) => each.weight,
      })
      this.reasonerStamp = this.options.cascade?.backend.adopt?.(() => false).stamp
      if (!store.isNew && this.newItems) await this.identifyReasoner?.()
      if (!store.isNew) await store.read((db) => this.prepare(db), { copyIfHeld: true })
      this.begin()
      try {
        const items = this.intake.items(entries, () => this.isFull())
        for await (const judgment of stream(items, work, bounds, stop.requested, leave)) {
          if (judgment) yield judgment
        }
      } catch (error) {
        // Rows that wait for a cut are still written.
        this.fail(error)
        yield* this.settleHeld()
        throw error
      }
      yield* this.settleHeld()
    } catch (error) {
      this.fail(error)
      throw error
    } finally {
      await this.end()
    }
  }

  /** Counts and records something that the source passed over. */
  skip({ place, reason, detail }: Skip): void {
    const clean = { place: this.redactText(place), reason, detail: detail && this.redactText(detail) }
    this.tally.addSkip(clean)
    this.recorder?.write('skip', { run_id: this.id, ...clean })
  }

  summary(): Summary {
    const { set, backend, limit } = this.options
    const limited =
      this.intake.limited || this.newItems?.limited
        ? ({ because: 'limit', message: `the limit of ${limit} item${limit === 1 ? '' : 's'} was reached` } as const)
        : undefined
    const cause = this.stop.cause ?? limited
    return {
      run_id: this.id,
      job: this.job,
      set: set.name,
      backend: backend.name,
      model: backend.model,
      models: [...this.tally.models],
      caveat: backend.caveat,
      ...this.tally.counts,
      unchanged: this.newItems?.unchanged,
      standing_verdicts: this.newItems?.standing,
      fields: this.fieldUse.list(),
      doubts: [...this.tally.doubts.values()],
      failures: [...this.tally.failures.values()],
      skips: [...this.tally.skips.values()],
      stopped_because: cause?.because ?? null,
      stop_message: cause && this.redactText(cause.message),
      wall_ms: Math.round(performance.now() - this.started),
      reasoning: this.reasoningSummary(),
      guarantee: this.guarantee?.result,
    }
  }

  private nameJob(): string {
    const { policy, set } = this.options
    const wording = policyFingerprints(policy, set).questions
    return defaultJobName({ set: set.name, wording, inputs: this.inputs(), cwd: '.', project: projectRoot('.') })
  }

  private inputs(): string[] {
    return (this.options.inputs ?? []).map((input) => this.redactText(input))
  }

  private modelsKey(): string {
    const { backend, cascade } = this.options
    return digest(JSON.stringify([backend.identity, cascade?.backend.identity, this.reasonerStamp]))
  }

  private stagesFrom(standard: Stage<Item>[]): Stage<Item>[] {
    const after = standard.findIndex(({ name }) => name === 'build-state') + 1
    const all = this.newItems ? standard.toSpliced(after, 0, this.newItems) : standard
    return this.options.stages?.(all) ?? all
  }

  private reasoningSummary(): Summary['reasoning'] {
    const { counts, models, failures } = this.reasoningTally
    const named = this.reasoner()
    return named && { ...named, models: [...models], ...counts, failures: [...failures.values()] }
  }

  private reasoner(): RunHeader['reasoning'] {
    const { cascade } = this.options
    return cascade && { backend: cascade.backend.name, model: cascade.backend.model, blind: !!cascade.blind }
  }

  /** Gives the reask stage's options. Under a target there is no such stage, since escalation waits for the cut. */
  private openCascade(judges: Limiter, budget?: Budget): ReaskOptions | undefined {
    const { cascade, set, backend: judge, store, warn } = this.options
    if (!cascade) return undefined
    const { stop } = this
    const limiter = cascade.backend.name === judge.name ? judges : undefined
    const setting = { set, judge, scratch: store.scratch, limiter, budget, stop, warn }
    const { ask, cache, concurrency, identify } = reasonerFor(cascade, setting)
    this.identifyReasoner = identify
    this.caches.push(cache)
    if (!cascade.target) return { ask, all: cascade.all }
    const path = join(store.scratch, makeUniqueName('held'))
    this.guarantee = new Guarantee(cascade.target, { set, ask, concurrency, stop, path })
    return undefined
  }

  private async *settleHeld(): AsyncGenerator<Judgment> {
    if (!this.guarantee) return
    this.recorder?.flushHeldRows()
    for (const cut of await this.guarantee.choose()) this.recorder?.write('cut', { run_id: this.id, ...cut })
    yield* this.guarantee.finish((row) => this.keep(row), WIDE)
  }

  private fail(error: unknown): void {
    this.stop.request('input', error instanceof Error ? error.message : String(error))
  }

  private async prepare(db: DuckDBConnection): Promise<void> {
    const { set, backend, fresh, cascade, warn } = this.options
    if (cascade) this.reasonerStamp = (await findPresentGiver(db, cascade.backend))?.stamp
    const method = {
      set,
      backend: backend.name,
      model: backend.model,
      reasoning: this.reasoner(),
      modelsKey: this.modelsKey(),
      backends: { judge: backend, reasoning: cascade?.backend },
      guarantee: this.guarantee?.result,
    }
    await this.newItems?.earlier.load(db, this.job, method, this.jobFiles)
    if (!fresh) for (const cache of this.caches) await cache.load(db)
    this.lastVersions = {
      judge: await findLastVersion(db, 'judge', backend),
      // The cached answers of a model that identifies itself are held against that instead.
      reasoning:
        cascade && !cascade.backend.identify ? await findLastVersion(db, 'reasoning', cascade.backend) : undefined,
    }
    const [last] = await select<{ backend: string }>(db, LAST_BACKEND, [set.name])
    if (last && last.backend !== backend.name) {
      warn?.(`the last run of the set "${set.name}" used ${last.backend}, and this one uses ${backend.name}`)
    }
  }

  private begin(): void {
    const { store, command, policy, set, backend, unrecorded } = this.options
    if (unrecorded) return
    const header = {
      id: this.id,
      job: this.job,
      command,
      project: projectRoot('.'),
      inputs: this.inputs(),
      models_key: this.modelsKey(),
      reasoning: this.reasoner(),
    }
    const recorder = new Recorder(store, { ...header, policy, set, backend }, this.stop)
    for (const cache of this.caches) cache.record = (row) => recorder.write('answer', row)
    this.recorder = recorder
  }

  private isFull(): boolean {
    const { limit, readPastLimit } = this.options
    return this.newItems ? this.newItems.limited && !readPastLimit : this.intake.taken === limit
  }

  /** An item that a stop caught before its call is left for the next run, like those not yet read. */
  private take(item: Item, judgment: Judgment): Judgment | undefined {
    this.newItems?.onFinished(judgment)
    if (judgment.error?.kind === 'stopped') return undefined
    this.fieldUse.add(item)
    this.tally.addFields(item.aside)
    this.tally.addFields(item.data)
    this.passed++
    judgment.state_key = item.state && digestContent(item, this.options.set)
    if (this.guarantee?.hold(item, judgment)) {
      this.recorder?.holdRow(judgment)
      return undefined
    }
    this.keep(judgment)
    return judgment
  }

  private keep(judgment: Judgment): void {
    this.recorder?.writeRow(judgment)
    this.tally.add(judgment)
    this.reasoningTally.add(judgment)
  }

  private async end(): Promise<void> {
    const summary = this.summary()
    const { reasoning } = summary
    await this.recorder?.end(summary)
    for (const part of [...this.caches, this.guarantee, this.newItems]) part?.close()
    this.warnOfVersions('judge', summary)
    if (reasoning) this.warnOfVersions('reasoning', reasoning)
  }

  /** Under `--new`, the answers of the items that were passed over count too. */
  private warnOfVersions(tier: 'judge' | 'reasoning', answered: Pick<Summary, 'model' | 'models' | 'calls'>): void {
    const passedOver = this.newItems?.unchanged ? this.newItems.earlier.versions[tier] : []
    const models = [...new Set([...answered.models, ...passedOver])]
    const change = describeVersionChange({ ...answered, models }, this.lastVersions[tier])
    if (!change || this.options.unrecorded) return
    const flag = tier === 'judge' ? '--model' : '--reasoning-model'
    this.options.warn?.(
      `${change}; pin one with ${flag}, or ask again with --fresh${this.newItems ? ' and no --new' : ''}`,
    )
  }
}

const LAST_BACKEND = 'SELECT backend FROM runs WHERE "set" = $1 ORDER BY started_at DESC LIMIT 1'
