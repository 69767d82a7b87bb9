import { resolve } from 'node:path'
import { type EntrySource, openSource, type SourceOptions } from '../datasets/sources/index.ts'
import { Store } from '../datasets/store/store.ts'
import { type Backend, isBackend, type Judge } from '../models/backend.ts'
import type { ModelOptions } from '../models/open.ts'
import { openJudge, openReasoner } from '../models/open.ts'
import type { Stop } from '../models/stop.ts'
import { Budget } from '../pipeline/limits/budget.ts'
import { isAskSet } from '../policy/ask-words.ts'
import { dataHome } from '../policy/locate.ts'
import type { Policy, QuestionSet } from '../policy/types.ts'
import { toOneLine } from '../util/terminal.ts'
import type { Asking } from './questions.ts'
import type { JudgeSettings, LimitSettings, ReasoningSettings } from './settings.ts'

/** What the engine's caller, the command line or a library user, provides: a data folder, a stop signal and callbacks. */
export interface Host {
  /** The data folder, in place of `$BOUNCER_HOME` or `~/.bouncer`. */
  home?: string
  /** Stops the runs when it aborts. */
  signal?: AbortSignal
  warn?(message: string): void
  /** Takes messages about progress. */
  say?(message: string): void
  /** Is told when a run starts. Gives the function to call when it ends. */
  watch?(run: WatchedRun): () => void
}

export interface WatchedRun {
  id: string
  stop: Stop
  /** Absent when no progress should be shown. */
  progress?(): Progress
}

export interface Progress {
  /** What the run is doing, when that is not judging its items. */
  phase?: string
  done: number
  failed: number
  /** How many items there are to do. It is an estimate until `isTotalExact`. */
  total?: number
  isTotalExact: boolean
}

/** Owns the store and the models of one command, which may make several runs. */
export class Session {
  readonly home: string
  private openedStore: Store | undefined
  private costBudget: Budget | undefined
  private readonly models: Judge[] = []

  constructor(readonly host: Host) {
    this.home = host.home ?? dataHome()
  }

  get store(): Store {
    this.openedStore ??= new Store(this.home, this.host.warn)
    return this.openedStore
  }

  /** A command's runs spend from one budget, so that the limit is the command's. */
  shareCostBudget(limit: number): Budget {
    this.costBudget ??= new Budget(limit)
    return this.costBudget
  }

  /** Opens the judge that the settings name, or else the policy's. The policy's model applies only to its own backend. */
  async openJudge(
    settings: JudgeSettings & Pick<LimitSettings, 'dryRun' | 'fresh'> & Pick<ModelOptions, 'strict'>,
    policy: Policy,
  ): Promise<Judge> {
    const { backend = policy.backend, queue, timeoutMs, dryRun, fresh, strict } = settings
    if (typeof backend === 'object') return backend
    if (queue) {
      const submitter = await import('../models/queue/submitter.ts')
      return this.closeWithSession(
        await submitter.openQueueBackend(queue, { model: settings.model, fresh, warn: this.host.warn ?? (() => {}) }),
      )
    }
    const model = settings.model ?? (backend === policy.backend ? policy.model : undefined)
    return this.closeWithSession(
      await openJudge(backend, {
        model,
        timeoutMs,
        dryRun,
        strict,
        isFromPolicy: settings.backend === undefined,
        home: this.home,
        onProgress: this.host.say,
      }),
    )
  }

  async openReasoner(
    settings: ReasoningSettings & Pick<LimitSettings, 'dryRun'>,
    judge: Judge,
  ): Promise<Backend | undefined> {
    const { reasoning, reasoningModel: model, reasoningTimeoutMs: timeoutMs, dryRun } = settings
    if (typeof reasoning !== 'string') return reasoning
    const backend = this.closeWithSession(
      await openReasoner(reasoning, { model, timeoutMs, dryRun, judge: judge.name }),
    )
    this.host.say?.(`Reasoning by ${toOneLine(backend.name, 100)}${model ? ` (${model})` : ''}`)
    return backend
  }

  /** Opens files as a run's source. The data folder is never read. The id, state and label columns help to find a CSV header. */
  openFiles(paths: string[], { set, reading }: Omit<Asking, 'policy'>, options: SourceOptions = {}): EntrySource {
    const expectedColumns = [
      reading.id ?? [],
      set.state?.map(({ name }) => name) ?? [],
      reading.labels?.map(({ column }) => column) ?? [],
    ]
    const avoid = [this.home, ...(options.avoid ?? [])].map((path) => resolve(path))
    return openSource(paths, { warn: this.host.warn, ...options, columns: expectedColumns.flat(), avoid })
  }

  async close(): Promise<void> {
    this.openedStore?.close()
    for (const model of this.models) if (isBackend(model)) await model.close?.()
  }

  private closeWithSession<Model extends Judge>(model: Model): Model {
    this.models.push(model)
    return model
  }
}

export async function withSession<T>(host: Host, use: (session: Session) => Promise<T>): Promise<T> {
  const session = new Session(host)
  try {
    return await use(session)
  } finally {
    await session.close()
  }
}

/** The line that opens a run. It names the set of questions, unless the user has just typed them. */
export function describeJudge({ name, model, caveat }: Judge, set?: QuestionSet): string {
  const questions = set && !isAskSet(set) ? `, on the set of questions "${set.name}"` : ''
  return `Judging with ${name} (${model})${questions}${caveat ? `; ${caveat}` : ''}`
}
