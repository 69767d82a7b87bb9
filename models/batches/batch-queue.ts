// Gathers a run's re-asks into batches, and gives each its answer. docs/cascade.md has the guarantees.

import { hash, randomBytes } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { countNoun } from '../../util/terminal.ts'
import { BackendError, NotPaidError, type Reply, type Request } from '../backend.ts'
import { retryUngoverned } from '../probe.ts'
import type { Stop } from '../stop.ts'
import { collectBatch, type Ending, removeRemote, type StepSetting, submitBatch } from './batch-steps.ts'
import { findStatus } from './http.ts'
import { type BatchRecord, RECORD_VERSION } from './ledger.ts'
import { KEPT_MS } from './remote-batch.ts'

export interface BatchQueueSetting extends Omit<StepSetting, 'signal'> {
  stop: Stop
  /** Makes one ordinary call. */
  askDirectly(request: Request): Promise<Reply>
  /** The answer cache's key for a state, and whether the cache has answers to these questions under it. */
  makeKey(state: string): string
  isCached(key: string, questions: string[]): boolean
}

interface Waiter {
  /** The request as a batch's line holds it. */
  body: string
  attempts: number
  /** It waits for an earlier run's batch, and this run has not reserved its price. */
  isPickedUp: boolean
  reply: Promise<Reply>
  resolve(reply: Reply): void
  reject(error: unknown): void
}

/** Within both providers' limits: 50,000 requests and 200 MB at OpenAI, and more at Anthropic. */
export const LARGEST_BATCH = { requests: 50_000, bytes: 100_000_000 }
/** A batch is submitted when no request has come for this long. The time doubles for each batch that is running. */
const QUIET = { leastMs: 250, mostMs: 60_000 }
/** How often a request is submitted when it expires, or fails in a way that may pass. */
const MAX_ATTEMPTS = 3
const FULL_QUEUE_WAIT_MS = 60_000

export class BatchQueue {
  private readonly records = new Set<BatchRecord>()
  private readonly waiters = new Map<string, Waiter>()
  /** The keys of the requests that wait for the next batch, and of those that are in a running one. */
  private readonly queued = new Set<string>()
  private readonly running = new Set<string>()
  /** Fetched replies that no item has asked for yet. */
  private readonly replies = new Map<string, Reply>()
  private readonly tasks = new Set<Promise<void>>()
  private readonly closing = new AbortController()
  private readonly steps: StepSetting
  private largest = LARGEST_BATCH.requests
  private timer: NodeJS.Timeout | undefined
  private trial: Promise<unknown> | undefined

  /** Takes up the batches that earlier runs left. */
  constructor(private readonly setting: BatchQueueSetting) {
    const { ledger, stop, say } = setting
    this.steps = { ...setting, signal: this.closing.signal }
    for (const record of ledger.load()) {
      this.trial = Promise.resolve()
      for (const [key, reply] of Object.entries(record.replies ?? {})) this.replies.set(key, reply)
      if (!record.replies) say?.(`Picking up a batch of ${countNoun(record.requests.length, 'request')}`)
      this.track(record, async () =>
        record.replies ? removeRemote(record, this.steps) : this.finish(record, await collectBatch(record, this.steps)),
      )
    }
    stop.requested.addEventListener('abort', () => {
      this.endWaiting()
      for (const key of [...this.waiters.keys()]) this.settle(key, stop.requested.reason)
    })
  }

  /** Whether an earlier run has paid for this request, so that `ask` submits nothing for it. */
  holds(request: Request): boolean {
    const key = this.makeKey(request)
    return !this.waiters.has(key) && (this.running.has(key) || this.replies.has(key))
  }

  async ask(request: Request): Promise<Reply> {
    // A provider may accept a batch and refuse every line an hour later, so one request goes first as an ordinary call.
    if (!this.trial) {
      const reply = this.askFirst(request)
      this.trial = reply.catch(() => {})
      return reply
    }
    await this.trial
    this.setting.stop.requested.throwIfAborted()
    const key = this.makeKey(request)
    // Items that differ only in questions that are cached make the same request. The first is charged for it.
    const shared = this.waiters.get(key)
    if (shared) return { ...(await shared.reply), inputTokens: 0, outputTokens: 0 }
    const body = JSON.stringify(this.setting.api.buildBody(request))
    const waiter = { body, attempts: 0, isPickedUp: this.running.has(key) } as Waiter
    waiter.reply = new Promise((resolve, reject) => Object.assign(waiter, { resolve, reject }))
    this.waiters.set(key, waiter)
    const reply = this.replies.get(key)
    if (reply) this.settle(key, reply)
    else if (!waiter.isPickedUp) this.enqueue(key)
    return waiter.reply
  }

  /** Call it when the run's answers are in its journal. Only what the cache lacks is kept, unless the journal failed. */
  async close(): Promise<void> {
    const { api, ledger, stop, isCached, say } = this.setting
    this.endWaiting()
    await Promise.all(this.tasks)
    const isJournalled = !['disk_full', 'store'].includes(stop.cause?.because ?? '')
    for (const record of isJournalled ? this.records : []) {
      if (!record.replies) {
        const name = record.batchId ? `The batch ${record.batchId}` : 'A batch'
        say?.(`${name} goes on at the provider. The same command picks it up`)
        continue
      }
      const replies = Object.entries(record.replies).filter(
        ([key, { answers }]) => this.replies.has(key) && !isCached(key.split('-')[0] as string, Object.keys(answers)),
      )
      const isDone = record.isRemoved && replies.length === 0
      if (isDone || Date.now() - record.startedAt > KEPT_MS) ledger.remove(record)
      else await ledger.save({ ...record, replies: Object.fromEntries(replies) })
    }
    ledger.close()
    await api.close()
  }

  /** Waiting for a batch outlasts any outage, so an address that has never answered must stop the run here. */
  private async askFirst(request: Request): Promise<Reply> {
    const { askDirectly, stop } = this.setting
    try {
      return await retryUngoverned(() => askDirectly(request), { signal: stop.requested })
    } catch (error) {
      const isUnreachable = error instanceof BackendError && error.about === 'reach'
      throw isUnreachable ? new BackendError(error.kind, 'run', error.message) : error
    }
  }

  private makeKey({ state, questions }: Request): string {
    return `${this.setting.makeKey(state)}-${hash('sha256', Object.keys(questions).join()).slice(0, 8)}`
  }

  private endWaiting(): void {
    clearTimeout(this.timer)
    this.closing.abort()
  }

  private enqueue(key: string): void {
    if (this.closing.signal.aborted) return
    if (this.waiters.get(key)?.isPickedUp) {
      this.settle(key, new NotPaidError())
      return
    }
    this.queued.add(key)
    clearTimeout(this.timer)
    this.timer = setTimeout(() => this.submitQueued(), Math.min(QUIET.leastMs * 2 ** this.tasks.size, QUIET.mostMs))
  }

  private submitQueued(): void {
    const { api } = this.setting
    while (this.queued.size > 0) {
      const bodies = new Map<string, string>()
      let bytes = 0
      for (const key of this.queued) {
        const { body } = this.waiters.get(key) as Waiter
        bytes += Buffer.byteLength(body)
        if (bodies.size > 0 && (bodies.size >= this.largest || bytes > LARGEST_BATCH.bytes)) break
        bodies.set(key, body)
        this.queued.delete(key)
      }
      const record: BatchRecord = {
        version: RECORD_VERSION,
        label: randomBytes(12).toString('hex'),
        startedAt: Date.now(),
        keyCheck: api.keyCheck,
        requests: [...bodies.keys()],
      }
      this.track(record, async () => this.finish(record, await submitBatch(record, [...bodies.values()], this.steps)))
    }
  }

  /** Runs a batch's steps. If they fail, its record stays for the next run, and this run stops. */
  private track(record: BatchRecord, steps: () => Promise<void>): void {
    this.records.add(record)
    if (!record.replies) for (const key of record.requests) this.running.add(key)
    const task: Promise<void> = steps()
      .catch((error) => {
        const cause = error instanceof BackendError ? error.kind : 'store'
        if (!this.closing.signal.aborted) this.setting.stop.request(cause, `a batch: ${error.message}`)
      })
      .finally(() => this.tasks.delete(task))
    this.tasks.add(task)
  }

  /** Hands out a batch's replies, or decides what becomes of its requests. */
  private async finish(record: BatchRecord, ending: Ending): Promise<void> {
    if (ending.kind === 'collected') {
      this.release(record, (key) => {
        const outcome = ending.outcomes.get(key) as Reply | BackendError
        if (outcome instanceof BackendError && outcome.scope === 'retry') this.retry(key, outcome)
        else this.settle(key, outcome)
      })
      return removeRemote(record, this.steps)
    }
    this.records.delete(record)
    const size = record.requests.length
    if (ending.kind === 'failed') {
      const { isQueueFull, message } = ending
      const isAlone = this.tasks.size === 1
      if (!isQueueFull || (isAlone && size === 1))
        throw new BackendError('invalid_request', 'run', `it was refused: ${message}`)
      // A batch that is refused while no other of ours runs is too large by itself.
      return isAlone ? this.resubmitSmaller(record) : this.resubmit(record, message, FULL_QUEUE_WAIT_MS)
    }
    const { kind, error } = ending
    if (kind === 'missing') return this.release(record, (key) => this.retry(key, error))
    if (findStatus(error) === 413 && size > 1) return this.resubmitSmaller(record)
    if (error.scope === 'retry') return this.resubmit(record, error.message, error.retryAfterMs ?? FULL_QUEUE_WAIT_MS)
    if (findStatus(error) !== 413) throw error
    this.release(record, (key) => this.settle(key, error))
  }

  private resubmitSmaller(record: BatchRecord): Promise<void> {
    this.largest = Math.min(this.largest, Math.ceil(record.requests.length / 2))
    return this.resubmit(record, 'it is too large', 0)
  }

  /** The provider did no work, so this is no attempt. */
  private async resubmit(record: BatchRecord, cause: string, waitMs: number): Promise<void> {
    this.setting.say?.(`The provider cannot take a batch now (${cause}), so it will be submitted again`)
    await sleep(waitMs, undefined, { signal: this.closing.signal })
    this.release(record, (key) => this.waiters.has(key) && this.enqueue(key))
  }

  private retry(key: string, { kind, message }: BackendError): void {
    const waiter = this.waiters.get(key)
    if (waiter && ++waiter.attempts < MAX_ATTEMPTS) this.enqueue(key)
    else this.settle(key, new BackendError(kind, 'item', message))
  }

  private release({ requests }: BatchRecord, handle: (key: string) => unknown): void {
    for (const key of requests) {
      this.running.delete(key)
      handle(key)
    }
  }

  /** A reply that no item waits for is kept, since one may ask for it later. */
  private settle(key: string, outcome: Reply | Error): void {
    const waiter = this.waiters.get(key)
    this.waiters.delete(key)
    this.replies.delete(key)
    if (outcome instanceof Error) waiter?.reject(outcome)
    else if (waiter) waiter.resolve(outcome)
    else this.replies.set(key, outcome)
  }
}
