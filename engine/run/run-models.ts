import type { DuckDBConnection } from '@duckdb/node-api'
import { RunCache } from '../../datasets/store/cache.ts'
import { hashKey } from '../../datasets/store/disk-map.ts'
import { select } from '../../datasets/store/sql.ts'
import type { Unfolded } from '../../datasets/store/unfolded.ts'
import {
  describeVersionChange,
  findLastUnfoldedVersion,
  findLastVersion,
  findPresentGiver,
} from '../../datasets/store/versions.ts'
import { type Backend, isBackend, type Request, type Stamp } from '../../models/backend.ts'
import type { BatchQueue } from '../../models/batches/batch-queue.ts'
import { createGovernor, type Governor } from '../../models/governor.ts'
import type { ModelTier } from '../../models/prices.ts'
import { REASONING_CONCURRENCY } from '../../models/providers.ts'
import type { Stop } from '../../models/stop.ts'
import type { Pricer } from '../../models/usage.ts'
import { systemClock } from '../../pipeline/clock.ts'
import { Limiter } from '../../pipeline/limits/limiter.ts'
import type { ConcurrencyWindow } from '../../pipeline/limits/window.ts'
import { redactor } from '../../policy/redaction.ts'
import type { ReaskOptions } from '../../stages/reask.ts'
import { once } from '../../util/once.ts'
import { FailureWatch } from '../cascade/failure-watch.ts'
import { openBatchQueue } from './run-batches.ts'
import type { Cascade, NamedReasoner, RunOptions, Summary } from './types.ts'

const DEFAULT_CONCURRENCY = 256
const VERSION_FLAGS = { judge: '--model', reasoning: '--reasoning-model' }
const LAST_BACKEND = 'SELECT backend FROM runs WHERE job = $1 ORDER BY started_at DESC LIMIT 1'

/** A run's judge and reasoning model, each with its own cache and limits. */
export class RunModels {
  /** Absent when there is no judge to ask. */
  readonly judging:
    | {
        backend: Backend
        cache: RunCache
        price?: Pricer
        isUnlimited: boolean
        govern: Governor & { window: ConcurrencyWindow }
      }
    | undefined
  readonly reasking: (ReaskOptions & { cache: RunCache; concurrency: number }) | undefined
  private readonly limiter: Limiter
  private batches: BatchQueue | undefined
  private reasonerStamp: Stamp | undefined
  private readonly lastVersions: Partial<Record<ModelTier, string>> = {}

  constructor(
    private readonly options: RunOptions,
    private readonly stop: Stop,
  ) {
    const { judge, cascade, rate } = options
    this.limiter = new Limiter(systemClock, stop.requested, rate)
    this.judging = isBackend(judge) ? this.openJudging(judge) : undefined
    this.reasking = cascade && this.openReasking(cascade)
    this.reasonerStamp = cascade?.backend.adopt?.(() => false).stamp
  }

  get caches(): RunCache[] {
    return [this.judging?.cache, this.reasking?.cache].filter((cache) => cache !== undefined)
  }

  /** A digest of the models' endpoints and scripts, which can change while the models' names stay the same. */
  get key(): string {
    return hashKey(
      JSON.stringify([this.judging?.backend.identity, this.reasking?.backend.identity, this.reasonerStamp]),
    )
  }

  get namedReasoner(): NamedReasoner | undefined {
    const { cascade } = this.options
    return cascade && { backend: cascade.backend.name, model: cascade.backend.model, blind: !!cascade.blind }
  }

  /** Finds out which reasoning model answers now. Only the first call asks, and a failure is a warning. */
  readonly identifyReasoner = once(async (): Promise<void> => {
    const backend = this.reasking?.backend
    try {
      await backend?.identify?.(this.stop.abandoned)
    } catch (error) {
      const cause = redactor()((error as Error).message)
      this.warn(
        `cannot tell which model ${backend?.name} serves now (${cause}), so its cached answers are used unchecked`,
      )
    }
  })

  /** Reads the cached answers, and what the store knows of the versions behind them. Only the judge reads `unfolded`. */
  async load(db: DuckDBConnection, unfolded: Unfolded, job: string): Promise<void> {
    const { judge, cascade, fresh } = this.options
    if (!fresh) await this.judging?.cache.load(db)
    if (!fresh) this.judging?.cache.loadUnfolded(unfolded)
    if (!fresh && !cascade?.backend.isPerson) await this.reasking?.cache.load(db)
    this.lastVersions.judge = findLastUnfoldedVersion(unfolded, judge) ?? (await findLastVersion(db, 'judge', judge))
    if (cascade) this.reasonerStamp = (await findPresentGiver(db, cascade.backend))?.stamp
    // A model with `identify` needs no last version: its cached answers are checked against the model that is served now.
    if (cascade && !cascade.backend.identify)
      this.lastVersions.reasoning = await findLastVersion(db, 'reasoning', cascade.backend)
    const last =
      unfolded.run_start.findLast((run) => run.job === job) ??
      (await select<{ backend: string }>(db, LAST_BACKEND, [job]))[0]
    // A calibration changes the backend on purpose, to compare them.
    if (last && last.backend !== judge.name && this.options.command !== 'calibrate')
      this.warn(`the last run of this job used ${last.backend}, and this one uses ${judge.name}`)
  }

  /** Under `--batch`, takes up the batches that the job's earlier runs left. */
  async openBatches(job: string): Promise<void> {
    const { options, reasking, stop } = this
    if (options.cascade && reasking)
      this.batches = await openBatchQueue(options, options.cascade, { job, cache: reasking.cache, stop })
  }

  /** Call it after the run's journal is closed. */
  async close(): Promise<void> {
    try {
      await this.batches?.close()
    } finally {
      for (const cache of this.caches) cache.close()
    }
  }

  /** `passedOver` has the versions that answered the items which `--new` passed over. */
  warnOfVersions(summary: Summary, passedOver?: Record<ModelTier, Set<string>>): void {
    for (const tier of ['judge', 'reasoning'] as const) {
      const answered = tier === 'judge' ? summary : summary.reasoning
      if (!answered) continue
      const models = [...new Set([...answered.models, ...(passedOver?.[tier] ?? [])])]
      const change = describeVersionChange({ ...answered, models }, this.lastVersions[tier])
      const askAgain = this.options.new ? '--fresh and no --new' : '--fresh'
      if (change) this.warn(`${change}; pin one with ${VERSION_FLAGS[tier]}, or ask again with ${askAgain}`)
    }
  }

  private readonly warn = (message: string): void => this.options.session.host.warn?.(message)

  private openJudging(backend: Backend): RunModels['judging'] {
    const { asking, session, rate, concurrency = backend.concurrency ?? DEFAULT_CONCURRENCY } = this.options
    const { limiter, stop, warn } = this
    const meter = this.options.meters.judge
    const cache = new RunCache(session.store.scratch, backend, { ...asking.set.questions, ...asking.set.probes })
    return {
      backend,
      cache,
      price: meter?.price,
      isUnlimited: rate === undefined && !!meter?.isFree && !!backend.usesNoTokens,
      govern: createGovernor({ backend, concurrency, limiter, meter, stop, warn }),
    }
  }

  private openReasking(cascade: Cascade): RunModels['reasking'] {
    const { backend, blind, all, concurrency = backend.concurrency ?? REASONING_CONCURRENCY } = cascade
    const { judge, asking, session } = this.options
    const { stop, warn } = this
    const meter = this.options.meters.reasoning
    // The cache key names the judge whose signals the model saw. It leaves out the signals, so that moving a threshold is free.
    const saw = blind ? null : [this.judging?.backend.identity ?? judge.name, judge.model]
    const identity = JSON.stringify(['reasoning', backend.identity ?? backend.name, saw])
    const cache = new RunCache(session.store.scratch, { ...backend, identity }, asking.set.questions)
    const limiter = backend.name === judge.name ? this.limiter : undefined
    const isPaid = (request: Request): boolean => this.batches?.holds(request) ?? false
    const role = 'the reasoning model'
    const govern = createGovernor({ backend, concurrency, limiter, meter, isPaid, stop, warn, role })
    const failures = new FailureWatch(stop)
    const watch: ReaskOptions['watch'] = async (item) => {
      const report = failures.begin(item)
      if (cache.hasStoredAnswers) await this.identifyReasoner()
      return report
    }
    const ask: Backend['ask'] = (request) => (this.batches as BatchQueue).ask(request)
    const asked = backend.isBatched ? { ...backend, ask } : backend
    return { set: asking.set, backend: asked, blind, all, cache, price: meter?.price, govern, concurrency, watch, warn }
  }
}
