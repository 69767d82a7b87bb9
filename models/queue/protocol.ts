// What a submitter and its workers share. A job stands for a request, and its result is a reply or a fault.
import type { Queue } from 'bullmq'
import { Redis } from 'ioredis'
import type { BackendError, Reply } from '../backend.ts'

export type JobResult =
  | { reply: Reply }
  | { fault: Pick<BackendError, 'kind' | 'scope' | 'message'> }
  /** The job's request was gone when a worker came to it. */
  | { expired: true }

/**
 * A job's request has a key of its own, which the server expires. BullMQ never evicts a waiting job, and evicts a finished
 * one only when another ends, so a state inside a job could stay for ever.
 */
export const makeRequestKey = (jobs: Pick<Queue, 'toKey'>, id: string): string => `${jobs.toKey(id)}:request`

/** Says which model a worker has. It is stored as the name of the worker's connection, so it ends with the worker. */
export interface Announcement {
  model: string
  /** The model's server reported this name, as it does with every answer. Otherwise the name may be an alias. */
  isReported: boolean
}

/** A connection's name may hold no space. */
export const encodeAnnouncement = (announcement: Announcement): string =>
  `model.${Buffer.from(JSON.stringify(announcement)).toString('base64url')}`

export function decodeAnnouncement(connectionName: string): Announcement | undefined {
  const encoded = /:w:model\.([\w-]+)/.exec(connectionName)?.[1]
  return encoded ? JSON.parse(Buffer.from(encoded, 'base64url').toString()) : undefined
}

export interface QueueConnection {
  redis: Redis
  /** BullMQ's name for the queue. */
  queue: string
  /** The queue's URL without credentials, so that it can be shown and stored. */
  name: string
  /** For how long the server has been out of reach. */
  downMs(): number
}

const RECONNECT_MS = 500

/** Takes a URL such as `redis://host:6379/0#name`. It fails at once if the server is down, but later reconnects for ever. */
export async function connectToQueue(
  written: string,
  env: NodeJS.ProcessEnv,
  warn?: (message: string) => void,
): Promise<QueueConnection> {
  const url = URL.canParse(written) ? new URL(written.replace(/^valkey/, 'redis')) : undefined
  if (!url || !/^rediss?:$/.test(url.protocol) || !/^(?:#[\w.-]+)?$/.test(url.hash)) {
    throw new Error('--queue needs a URL such as redis://localhost:6379, with an optional #name')
  }
  const name = `${url.protocol}//${url.host}${url.pathname}${url.hash}`
  const queue = `bouncer${url.hash.replace('#', '-')}`
  url.hash = ''
  const password = url.password ? undefined : env.BOUNCER_QUEUE_PASSWORD
  const options = { lazyConnect: true, maxRetriesPerRequest: null, retryStrategy: () => RECONNECT_MS }
  const redis = new Redis(url.href, password ? { ...options, password } : options)
  let cause: Error | undefined
  redis.on('error', (error) => {
    cause = error
  })
  try {
    await redis.connect()
  } catch (error) {
    redis.disconnect()
    const { message, code } = (cause ?? error) as NodeJS.ErrnoException
    throw new Error(`cannot use the queue at ${name}: ${message || code}`)
  }

  let lostAt: number | undefined
  redis.on('reconnecting', () => {
    if (lostAt === undefined) warn?.(`lost the queue at ${name}; waiting for it`)
    lostAt ??= performance.now()
  })
  redis.on('ready', () => {
    lostAt = undefined
  })
  return { redis, queue, name, downMs: () => performance.now() - (lostAt ?? performance.now()) }
}

/** Waits for `work` for at most `ms`, and ignores its failure. Closing a queue would wait for ever on a server that is gone. */
export function waitAtMost(work: Promise<unknown>, ms = 2000): Promise<unknown> {
  return Promise.race([work.catch(() => {}), new Promise((resolve) => setTimeout(resolve, ms).unref())])
}
