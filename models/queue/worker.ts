import { once } from 'node:events'
import { type Job, Queue, WaitingError, Worker } from 'bullmq'
import { redactor } from '../../policy/redaction.ts'
import { createAnswerer } from '../answerer.ts'
import { type Backend, BackendError, type Reply, type Request } from '../backend.ts'
import { ItemError } from '../fault.ts'
import { createGovernor } from '../governor.ts'
import { LONGEST_PAUSE_MS } from '../probe.ts'
import type { Stop } from '../stop.ts'
import { connectToQueue, encodeAnnouncement, type JobResult, makeRequestKey, waitAtMost } from './protocol.ts'

export interface WorkerOptions {
  backend: Backend
  concurrency?: number
  /** Jobs a second, over all the workers. */
  rate?: number
  stop: Stop
  say(message: string): void
}

const CONCURRENCY = 32
/** A dead worker's jobs go back in the queue within about `LOCK_MS` plus `STALL_CHECK_MS`. */
const LOCK_MS = 10_000
const STALL_CHECK_MS = 3000
const MAX_STALLS_PER_JOB = 5

/** Answers the queue's requests until stopped. Gives how many it answered. */
export async function runWorker(url: string, options: WorkerOptions): Promise<number> {
  const { backend, concurrency = backend.concurrency ?? CONCURRENCY, rate = 1e9, stop, say } = options
  const { redis, queue, name } = await connectToQueue(url, process.env, say)
  const jobs = new Queue(queue, { connection: redis, skipMetasUpdate: true }).on('error', () => {})
  const govern = createGovernor({ backend, concurrency, stop, warn: say, mostToFail: 0 })
  const redactText = redactor()
  let answered = 0

  /** A refused question must stop the submitter's run and not this worker, so the governor sees it as one item's fault. */
  const own: Backend = {
    ...backend,
    ask: (request, signal) =>
      backend.ask(request, signal).catch((error) => {
        if (error instanceof BackendError && error.retryAfterMs) pauseAll(jobs, error.retryAfterMs).catch(() => {})
        throw error?.scope === 'run' && error.kind === 'invalid_request' ? new RefusedQuestion(error) : error
      }),
  }

  async function answer(job: Job, token?: string): Promise<JobResult> {
    const request = await redis.get(makeRequestKey(jobs, job.id as string))
    if (request === null) return { expired: true }
    const { state, questions } = JSON.parse(request) as Request
    try {
      const got = await createAnswerer({ set: { questions, needs: {} }, backend: own, govern })({ state, questions })
      const { inputTokens, outputTokens, backendMs: ms } = got.usage
      const model = Object.values(got.answers)[0]?.model ?? backend.model
      answered++
      return {
        reply: {
          model,
          answers: got.answers,
          inputTokens,
          outputTokens,
          ms,
          truncated: got.serverTruncated,
          doubt: got.doubt,
          stamp: { model: backend.model },
        } satisfies Reply,
      }
    } catch (error) {
      if (error instanceof ItemError || stop.requested.aborted) {
        await job.moveToWait(token)
        throw new WaitingError()
      }
      const kind = error instanceof BackendError ? error.kind : 'unknown'
      return {
        fault: {
          kind,
          scope: error instanceof RefusedQuestion ? 'run' : 'item',
          message: redactText((error as Error).message),
        },
      }
    }
  }

  // The server keeps one count for all the workers' limiters. A worker with no limiter would ignore `pauseAll`.
  const max = Math.ceil(rate / 10)
  const worker = new Worker(queue, answer, {
    connection: redis,
    name: encodeAnnouncement({ model: backend.model, isReported: backend.probe !== undefined }),
    concurrency,
    limiter: { max, duration: Math.round((max * 1000) / rate) },
    lockDuration: LOCK_MS,
    stalledInterval: STALL_CHECK_MS,
    maxStalledCount: MAX_STALLS_PER_JOB,
    runRetryDelay: 1000,
  }).on('error', () => {})
  await worker.waitUntilReady()
  say(`Answering ${name} with ${backend.name} (${backend.model})${backend.caveat ? `; ${backend.caveat}` : ''}`)
  if (!stop.requested.aborted) await once(stop.requested, 'abort')
  await waitAtMost(
    worker.close().then(() => jobs.close()),
    LOCK_MS / 2,
  )
  redis.disconnect()
  return answered
}

/** Pauses every worker, unless a longer pause is already in force. BullMQ takes whole milliseconds only. */
export async function pauseAll(jobs: Pick<Queue, 'getRateLimitTtl' | 'rateLimit'>, wantedMs: number): Promise<void> {
  const ms = Math.ceil(Math.min(wantedMs, LONGEST_PAUSE_MS))
  // A pause sets the limiter's count to this, which tells it from the limiter's own window.
  if ((await jobs.getRateLimitTtl(Number.MAX_SAFE_INTEGER)) < ms) await jobs.rateLimit(ms)
}

class RefusedQuestion extends BackendError {
  constructor({ kind, message }: BackendError) {
    super(kind, 'item', message)
  }
}
