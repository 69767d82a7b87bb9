import { randomBytes } from 'node:crypto'
import { join } from 'node:path'
import type { DuckDBConnection } from '@duckdb/node-api'
import { Budget } from '../pipeline/budget.ts'
import { systemClock } from '../pipeline/clock.ts'
import { Limiter } from '../pipeline/limiter.ts'
import { stream } from '../pipeline/runner.ts'
import type { Stage } from '../pipeline/stage.ts'
import type { Window } from '../pipeline/window.ts'
import { policyFingerprints } from '../policy/fingerprint.ts'
import { projectRoot } from '../policy/locate.ts'
import { redactor } from '../policy/redaction.ts'
import type { Policy, QuestionSet } from '../policy/types.ts'
import type { Backend } from '../stages/backends/backend.ts'
import type { Entry, Fields, Skip } from '../stages/entry.ts'
import { governor } from '../stages/governor.ts'
import { type GraphOptions, graph } from '../stages/graph.ts'
import { type Item, newItem } from '../stages/item.ts'
import type { Judgment } from '../stages/judgment.ts'
import type { ReaskOptions } from '../stages/reask.ts'
import { DEEPEST } from '../stages/redact.ts'
import { Stop, type StopCause } from '../stages/stop.ts'
import { Guarantee, type Guaranteed } from './cascade/guarantee.ts'
import { type CascadeOptions, reasonerFor } from './cascade/reasoner.ts'
import { ReasoningTally } from './cascade/tally.ts'
import { NewItems } from './new-items.ts'
import { Recorder, type RunHeader } from './recorder.ts'
import { RunCache } from './store/cache.ts'
import { digest } from './store/disk-map.ts'
import { toJson } from './store/journal.ts'
import { ownedName } from './store/owner.ts'
import { select } from './store/sql.ts'
import type { Store } from './store/store.ts'
import { type Cause, Tally } from './tally.ts'

export interface RunOptions extends Pick<GraphOptions, 'id' | 'textOnly' | 'labels' | 'given' | 'stages'> {
  policy: Policy
  set: QuestionSet
  backend: Backend
  cascade?: CascadeOptions
  store: Store
  /** What the `runs` view shows as having started the run. */
  command: string
  inputs?: string[]
  /** The most requests in flight. */
  concurrency?: number
  /** The most requests a second. */
  rate?: number
  limit?: number
  maxTokens?: number
  /** Only the items that no stored run has finished. `limit` then counts those. */
  new?: boolean
  /** Asks again although the cache has the answers. */
  fresh?: boolean
  /** Reads the cache, and writes nothing. */
  unrecorded?: boolean
  warn?(message: string): void
}

export type Summary = Tally['counts'] & {
  run_id: string
  set: string
  backend: string
  model: string
  /** The versions that answered. */
  models: string[]
  caveat?: string
  stopped_because: StopCause | null
  stop_message?: string
  failures: Cause[]
  skips: Cause[]
  wall_ms: number
  /** With `new`: the items that were passed over. */
  unchanged?: number
  reasoning?: RunHeader['reasoning'] & ReasoningTally['counts'] & { models: string[]; failures: Cause[] }
  guarantee?: Guaranteed
}

export const DEFAULT_CONCURRENCY = 256

/** In a cascade, judging runs this far ahead of the re-asks. */
const WIDE = { working: 4096, unconsumed: 1024, weight: 16 * 1024 * 1024 }

/** Only enough to keep the window full, since items that wait long outlive the young heap and cost far more to collect. */
const narrow = (window: Window): typeof WIDE => ({
  ...WIDE,
  get working() {
    return 32 + 2 * window.size
  },
})

/** What an export sorts at a time. */
const STRETCH = { items: 16_384, weight: 12 * 1024 * 1024 }

/** One pass of a source through the graph and into the store. */
export class Run {
  /** Sorts by start time. */
  readonly id = `${new Date().toISOString().replace(/[-:.Z]/g, '')}-${randomBytes(3).toString('hex')}`
  readonly tally = new Tally()
  /** Entries taken from the source so far. */
  taken = 0
  /** Roughly the characters that they held. */
  weight = 0
  /** Where each full stretch of the input ends, by `seq`. */
  readonly stretches: number[] = []
  readonly newItems: NewItems | undefined
  /** Items through the graph, with those that wait for a cut. */
  passed = 0
  guarantee: Guarantee | undefined
  private readonly reasoningTally = new ReasoningTally()
  private readonly caches: RunCache[] = []
  private readonly started = performance.now()
  private readonly redactText: (text: string) => string
  private recorder: Recorder | undefined
  private limited = false

  constructor(
    readonly options: RunOptions,
    readonly stop = new Stop(),
  ) {
    this.redactText = redactor(options.set.redact)
    this.newItems = options.new ? new NewItems(options.store.scratch, options.limit) : undefined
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
      const work = async ({ item }: { item: Item; weight: number }): Promise<Judgment | undefined> =>
        this.take(item, await path(item))
      const bounds = Object.assign(reask ? { ...WIDE } : narrow(govern.window), {
        weigh: (each: { weight: number }) => each.weight,
      })
      if (!store.isNew) await store.read((db) => this.prepare(db), { copyIfHeld: true })
      this.begin()
      try {
        for await (const judgment of stream(this.items(entries), work, bounds, stop.requested, leave)) {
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
      this.limited || this.newItems?.limited
        ? ({ because: 'limit', message: `the limit of ${limit} item${limit === 1 ? '' : 's'} was reached` } as const)
        : undefined
    const cause = this.stop.cause ?? limited
    return {
      run_id: this.id,
      set: set.name,
      backend: backend.name,
      model: backend.model,
      models: [...this.tally.models],
      caveat: backend.caveat,
      ...this.tally.counts,
      unchanged: this.newItems?.unchanged,
      failures: [...this.tally.failures.values()],
      skips: [...this.tally.skips.values()],
      stopped_because: cause?.because ?? null,
      stop_message: cause && this.redactText(cause.message),
      wall_ms: Math.round(performance.now() - this.started),
      reasoning: this.reasoningSummary(),
      guarantee: this.guarantee?.result,
    }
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
    const { ask, cache, concurrency } = reasonerFor(cascade, setting)
    this.caches.push(cache)
    if (!cascade.target) return { ask, all: cascade.all }
    const path = join(store.scratch, ownedName('held'))
    this.guarantee = new Guarantee(cascade.target, { set, ask, concurrency, stop, path })
    return undefined
  }

  private async *settleHeld(): AsyncGenerator<Judgment> {
    if (!this.guarantee) return
    for (const cut of await this.guarantee.choose()) this.recorder?.write('cut', { run_id: this.id, ...cut })
    yield* this.guarantee.finish((row) => this.keep(row), WIDE)
  }

  private fail(error: unknown): void {
    this.stop.request('input', error instanceof Error ? error.message : String(error))
  }

  private async prepare(db: DuckDBConnection): Promise<void> {
    const { policy, set, backend, fresh, cascade, warn } = this.options
    await this.newItems?.load(db, policyFingerprints(policy, set).questions, !!cascade)
    if (!fresh) for (const cache of this.caches) await cache.load(db)
    const [last] = await select<{ backend: string }>(db, LAST_BACKEND, [set.name])
    if (last && last.backend !== backend.name) {
      warn?.(`the last run of the set "${set.name}" used ${last.backend}, and this one uses ${backend.name}`)
    }
  }

  private begin(): void {
    const { store, command, inputs = [], policy, set, backend, unrecorded } = this.options
    if (unrecorded) return
    const header = {
      id: this.id,
      command,
      project: projectRoot('.'),
      inputs: inputs.map((input) => this.redactText(input)),
      reasoning: this.reasoner(),
    }
    const recorder = new Recorder(store, { ...header, policy, set, backend }, this.stop)
    for (const cache of this.caches) cache.record = (row) => recorder.write('answer', row)
    this.recorder = recorder
  }

  private async *items(entries: AsyncIterable<Entry>): AsyncGenerator<{ item: Item; weight: number }> {
    let stretch = 0
    for await (const entry of entries) {
      this.limited = this.newItems ? this.newItems.limited : this.taken === this.options.limit
      if (this.limited) return
      const weight = sizeOf(entry)
      this.weight += weight
      stretch += Math.max(weight, STRETCH.weight / STRETCH.items)
      yield { item: newItem(entry, ++this.taken), weight }
      if (stretch < STRETCH.weight) continue
      this.stretches.push(this.taken)
      stretch = 0
    }
  }

  /** An item that a stop caught before its call is left for the next run, like those not yet read. */
  private take(item: Item, judgment: Judgment): Judgment | undefined {
    if (judgment.error?.kind === 'stopped') return undefined
    this.tally.addFields(item.aside)
    this.tally.addFields(item.data)
    this.passed++
    judgment.state_key ??= item.state && digest(item.state)
    if (this.guarantee?.hold(item, judgment)) return undefined
    this.keep(judgment)
    return judgment
  }

  private keep(judgment: Judgment): void {
    this.recorder?.write('judgment', `{"run_id":"${this.id}",${toJson(judgment).slice(1)}`)
    this.tally.add(judgment)
    this.reasoningTally.add(judgment)
  }

  private async end(): Promise<void> {
    const summary = this.summary()
    const { stopped_because, reasoning } = summary
    const status = stopped_because ? 'stopped' : 'complete'
    this.recorder?.write('run_end', { run_id: this.id, ended_at: new Date(), status, stopped_because, summary })
    await this.recorder?.close()
    for (const part of [...this.caches, this.guarantee, this.newItems]) part?.close()
    this.warnOfVersions(summary, '--model')
    if (reasoning) this.warnOfVersions(reasoning, '--reasoning-model')
  }

  private warnOfVersions({ model, models }: Pick<Summary, 'model' | 'models'>, flag: string): void {
    if (models.length < 2 || this.options.unrecorded) return
    this.options.warn?.(
      `${model} has answered as several versions (${models.join(', ')}), and this run mixes them; ` +
        `pin one with ${flag}, or ask again with --fresh`,
    )
  }
}

const LAST_BACKEND = 'SELECT backend FROM runs WHERE "set" = $1 ORDER BY started_at DESC LIMIT 1'

/** Roughly the characters that a value holds. Nesting too deep to be judged is not counted. */
function sizeOf(value: unknown, depth = 0): number {
  if (typeof value === 'string') return value.length
  if (typeof value !== 'object' || value === null || depth > DEEPEST + 2) return 8
  let size = 0
  for (const key in value) size += 8 + sizeOf((value as Fields)[key], depth + 1)
  return size
}
