import { hash, randomUUID } from 'node:crypto'
import { Queue, QueueEvents } from 'bullmq'
import { batchCalls } from '../../pipeline/batch.ts'
import { type Backend, BackendError, type Reply, type Request } from '../backend.ts'
import {
  type Announcement,
  connectToQueue,
  decodeAnnouncement,
  type JobResult,
  makeRequestKey,
  type QueueConnection,
  waitAtMost,
} from './protocol.ts'

export interface QueueOptions {
  /** Names the workers' model, for the cache. */
  model?: string
  /** Takes no result that an earlier run left in the queue. */
  fresh?: boolean
  env?: NodeJS.ProcessEnv
  warn?(message: string): void
}

interface Waiter {
  request: Request
  settled: Promise<Reply>
  resolve(reply: Reply): void
  reject(error: unknown): void
}

const MAX_JOBS = 1024
const SWEEP_MS = 1000
/** A finished job stays this long, so that its answer reaches the journal before the queue forgets it. */
const REMOVE_AFTER_MS = 50
const IDLE_SWEEPS_BEFORE_WARNING = 5
const PATIENCE_MS = 300_000
/** What a killed submitter left waits this long for it to resume. */
const RETENTION_SECONDS = 24 * 60 * 60
const RESULT_RETENTION = { age: RETENTION_SECONDS, count: 16 * MAX_JOBS }

/** A backend whose requests are answered by `bouncer worker`s. */
export async function openQueueBackend(
  url: string,
  { env = process.env, ...options }: QueueOptions = {},
): Promise<Backend> {
  const submitter = new Submitter(await connectToQueue(url, env, options.warn), options)
  await submitter.ready()
  if (!options.model && submitter.workers.length === 0)
    options.warn?.(
      'no worker has said which model it has, so cached answers are used unchecked; start the workers first, or name their model with --model',
    )
  return submitter
}

/**
 * A job's id is its request's digest, so adding it twice is harmless and a resumed run finds its own results. Events
 * bring results quickly, and a sweep finds what they missed and adds again what a restarted server forgot.
 */
class Submitter implements Backend {
  readonly name: string
  readonly model: string
  readonly concurrency = MAX_JOBS
  /** The workers that were connected at the start. */
  workers: Announcement[] = []
  private readonly salt: string
  private readonly jobs: Queue<object, JobResult>
  private readonly events: QueueEvents
  private readonly waiting = new Map<string, Waiter>()
  private readonly removals = new Map<string, Promise<unknown>>()
  private readonly signals = new WeakSet<AbortSignal>()
  private readonly timer = setInterval(() => this.sweep(), SWEEP_MS)
  private readonly submit = batchCalls(
    (ids: string[]) =>
      this.add(ids)
        .then(() => this.collect(ids))
        .then(() => ids),
    MAX_JOBS,
  )
  private sweeping = false
  private idleSweeps = 0

  constructor(
    private readonly connection: QueueConnection,
    private readonly options: QueueOptions,
  ) {
    const { redis, queue, name } = connection
    this.name = `queue@${name}`
    this.model = options.model ?? 'workers'
    this.salt = options.fresh ? randomUUID() : this.model
    // These errors are ignored, because the connection itself warns once when it is lost.
    this.jobs = new Queue<object, JobResult>(queue, {
      connection: redis,
      streams: { events: { maxLen: 4 * MAX_JOBS } },
    }).on('error', () => {})
    this.events = new QueueEvents(queue, { connection: redis, blockingTimeout: SWEEP_MS }).on('error', () => {})
    this.events.on('completed', ({ jobId, returnvalue }) => this.settle(jobId, returnvalue as unknown as JobResult))
  }

  async ready(): Promise<void> {
    await Promise.all([this.jobs.waitUntilReady(), this.events.waitUntilReady()])
    // A server may deny this user the list of its connections.
    const connections = await this.jobs.getWorkers().catch(() => [])
    this.workers = connections.flatMap(({ rawname = '' }) => decodeAnnouncement(rawname) ?? [])
  }

  isCurrent(answer: Pick<Reply, 'model' | 'stamp'>): boolean {
    const gave = ({ model, isReported }: Announcement): boolean =>
      isReported ? answer.model === model : (answer.stamp?.model ?? model) === model
    return this.workers.length === 0 || this.workers.some(gave)
  }

  async ask({ state, questions }: Request, signal?: AbortSignal): Promise<Reply> {
    const request = { state, questions }
    const id = `r${hash('sha256', JSON.stringify([this.salt, request])).slice(0, 32)}`
    await this.removals.get(id)
    const known = this.waiting.get(id)
    if (known) return known.settled
    if (signal && !this.signals.has(signal)) signal.addEventListener('abort', () => this.abandon(signal.reason))
    if (signal) this.signals.add(signal)

    const waiter = { request } as Waiter
    waiter.settled = new Promise((resolve, reject) => Object.assign(waiter, { resolve, reject }))
    this.waiting.set(id, waiter)
    // The sweep adds a job that could not be added now.
    this.submit(id).catch((error: Error) => this.onError(error))
    return waiter.settled
  }

  async close(): Promise<void> {
    clearInterval(this.timer)
    await waitAtMost(
      Promise.all(this.removals.values()).then(() => Promise.all([this.events.close(), this.jobs.close()])),
    )
    this.connection.redis.disconnect()
  }

  private async add(ids: string[]): Promise<void> {
    const open = ids.filter((id) => this.waiting.has(id))
    if (open.length === 0) return
    const writes = this.connection.redis.pipeline()
    for (const id of open)
      writes.set(makeRequestKey(this.jobs, id), JSON.stringify(this.waiting.get(id)?.request), 'EX', RETENTION_SECONDS)
    const failure = (await writes.exec())?.find(([error]) => error)?.[0]
    if (failure) throw failure
    const retention = { removeOnComplete: RESULT_RETENTION, removeOnFail: RESULT_RETENTION }
    await this.jobs.addBulk(open.map((jobId) => ({ name: 'ask', data: {}, opts: { jobId, ...retention } })))
  }

  /** Settles the jobs that have ended, and gives those that the server does not have. */
  private async collect(ids: string[]): Promise<string[]> {
    const reads = ids.map((id) => ['hmget', this.jobs.toKey(id), 'timestamp', 'returnvalue', 'failedReason'])
    const found = (await this.connection.redis.pipeline(reads).exec()) ?? []
    return ids.filter((id, at) => {
      const [added, result, failure] = (found[at]?.[1] ?? ['unknown']) as (string | null)[]
      if (result) this.settle(id, JSON.parse(result))
      else if (failure)
        this.settle(id, { fault: { kind: 'unavailable', scope: 'item', message: `on a worker: ${failure}` } })
      return !added
    })
  }

  private async sweep(): Promise<void> {
    const { name, downMs } = this.connection
    if (downMs() > PATIENCE_MS)
      this.abandon(new BackendError('unavailable', 'run', `the queue at ${name} has been gone for 5 minutes`))
    if (this.sweeping || this.waiting.size === 0) return
    this.sweeping = true
    try {
      await this.add(await this.collect([...this.waiting.keys()]))
      if (++this.idleSweeps >= IDLE_SWEEPS_BEFORE_WARNING && (await this.jobs.getActiveCount()) === 0) {
        this.idleSweeps = -Infinity
        this.options.warn?.(`no worker is answering; start one with: bouncer worker --queue ${name}`)
      }
    } catch (error) {
      this.onError(error as Error)
    } finally {
      this.sweeping = false
    }
  }

  /** A server that refuses a command, as for want of memory or permission, will go on refusing it. */
  private onError({ name, message }: Error): void {
    if (name === 'ReplyError' && !message.startsWith('LOADING'))
      this.abandon(new BackendError('unavailable', 'run', `the queue refuses jobs: ${message}`))
  }

  private settle(id: string, result: JobResult): void {
    const waiter = this.waiting.get(id)
    if (!waiter) return
    this.idleSweeps = 0
    if ('expired' in result) {
      // The sweep adds it again, with its request.
      this.jobs.remove(id).catch(() => {})
      return
    }
    this.remove(id)
    if ('reply' in result) waiter.resolve(result.reply)
    else waiter.reject(new BackendError(result.fault.kind, result.fault.scope, result.fault.message))
  }

  /** Jobs that no worker has begun are withdrawn. BullMQ keeps the others, and their results wait for the next run. */
  private abandon(reason: unknown): void {
    for (const [id, waiter] of this.waiting) {
      this.remove(id, 0)
      waiter.reject(reason)
    }
  }

  private remove(id: string, afterMs = REMOVE_AFTER_MS): void {
    this.waiting.delete(id)
    const removal = new Promise((resolve) => setTimeout(resolve, afterMs)).then(() =>
      Promise.all([this.connection.redis.del(makeRequestKey(this.jobs, id)), this.jobs.remove(id)]),
    )
    this.removals.set(
      id,
      removal.catch(() => {}).then(() => this.removals.delete(id)),
    )
  }
}
