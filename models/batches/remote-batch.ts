// Follows one batch at its provider. Submitting is not idempotent, so a batch whose id is unknown is looked for, never sent again.

import { setTimeout as sleep } from 'node:timers/promises'
import { BackendError } from '../backend.ts'
import type { BatchApi, BatchEnd } from './api.ts'
import { findStatus } from './http.ts'
import type { BatchLedger, BatchRecord } from './ledger.ts'

export interface Following {
  api: BatchApi
  ledger: BatchLedger
  /** Ends the waiting, and leaves the batch running. */
  signal: AbortSignal
  warn?(message: string): void
}

const DAY_MS = 24 * 60 * 60 * 1000
/** The providers keep results for at least this long. */
export const KEPT_MS = 29 * DAY_MS
/** The wait between polls is a share of the time waited so far, within limits. */
const POLL = { share: 0.2, leastMs: 200, mostMs: 60_000 }
/** A provider may list a batch a moment after it accepts it. */
const LISTED_AFTER_MS = 3000

export const toLineId = ({ label }: BatchRecord, at: number): string => `${label}-${at}`

/** Waits for a batch to end. Gives nothing if the provider does not have it, so that its requests may be submitted again. */
export async function awaitEnd(record: BatchRecord, following: Following): Promise<BatchEnd | undefined> {
  const { api, ledger, signal } = following
  const candidates = new Set(record.batchId ? [record.batchId] : await findCandidates(record, following))
  const started = Date.now()
  while (candidates.size > 0) {
    for (const id of candidates) {
      const end = await persist(() => api.fetchEnd(id), following).catch((error) => {
        if (findStatus(error) !== 404) throw error
        candidates.delete(id)
      })
      if (!end) continue
      if ([...end.results.keys()].some((line) => line.startsWith(record.label))) record.batchId = id
      if (id === record.batchId) return end
      candidates.delete(id)
    }
    if (candidates.size > 0) await sleep(computePollMs(started), undefined, { signal })
  }
  if (record.keyCheck === api.keyCheck || Date.now() - record.startedAt > KEPT_MS) return undefined
  const advice = `use that key, or delete ${ledger.locate(record)} to pay for its items again`
  throw new BackendError('auth', 'run', `this job has a batch that was submitted with another key; ${advice}`)
}

/** The batches that may be this one. Where the provider keeps no label, only the ids of a batch's results can tell. */
async function findCandidates(record: BatchRecord, following: Following): Promise<string[]> {
  const { api, ledger, signal } = following
  await sleep(LISTED_AFTER_MS, undefined, { signal })
  return persist(async () => {
    const alike: string[] = []
    for await (const { id, createdAt, label, size } of api.list()) {
      // The day allows for a clock that differs from the provider's.
      if (createdAt < record.startedAt - DAY_MS) break
      if (label === undefined && size === record.requests.length) alike.push(id)
      if (label !== record.label) continue
      await ledger.save(Object.assign(record, { batchId: id }))
      return [id]
    }
    return alike
  }, following)
}

/** Repeats a call for as long as its failures may pass, since a batch outlasts any outage. */
async function persist<T>(call: () => Promise<T>, { signal, warn }: Following): Promise<T> {
  const started = Date.now()
  for (let failures = 1; ; failures++) {
    try {
      return await call()
    } catch (error) {
      if (!(error instanceof BackendError) || error.scope !== 'retry') throw error
      if (failures === 5) warn?.(`cannot check on a batch (${error.message}); still trying`)
      await sleep(Math.max(error.retryAfterMs ?? 0, computePollMs(started)), undefined, { signal })
    }
  }
}

const computePollMs = (started: number): number =>
  Math.max(POLL.leastMs, Math.min(POLL.share * (Date.now() - started), POLL.mostMs))
