// The steps of one batch, each saved in its record: submitting it, collecting its replies, and deleting the provider's copy.

import type { Questions } from '../../policy/types.ts'
import { countNoun } from '../../util/terminal.ts'
import { BackendError, type Reply } from '../backend.ts'
import type { BatchEnd } from './api.ts'
import { findStatus } from './http.ts'
import type { BatchRecord } from './ledger.ts'
import { awaitEnd, type Following, toLineId } from './remote-batch.ts'

export interface StepSetting extends Following {
  /** Every question that a request may hold. */
  questions: Questions
  /** Gives what may be stored of a reply's reason. */
  cleanReason(reason?: string): string | undefined
  say?(message: string): void
}

/** Unless a batch was `collected`, the provider did no work for it, and its record is gone. */
export type Ending =
  | { kind: 'collected'; outcomes: Map<string, Reply | BackendError> }
  | { kind: 'missing' | 'refused'; error: BackendError }
  | { kind: 'failed'; message: string; isQueueFull: boolean }

export async function submitBatch(record: BatchRecord, bodies: string[], setting: StepSetting): Promise<Ending> {
  const { api, ledger, say } = setting
  await ledger.save(record)
  try {
    record.batchId = await api.submit(
      record.label,
      bodies.map((body, at) => ({ id: toLineId(record, at), body })),
    )
  } catch (error) {
    if (!(error instanceof BackendError)) throw error
    // Only a 4xx says for certain that no batch was made.
    const status = findStatus(error) ?? 0
    if (status < 400 || status >= 500 || status === 408) return collectBatch(record, setting, error)
    await discard(record, setting)
    return { kind: 'refused', error }
  }
  if (record.batchId) {
    await ledger.save(record)
    say?.(
      `Waiting for the batch ${record.batchId}, of ${countNoun(bodies.length, 'request')}. Ctrl-C leaves it running`,
    )
  }
  return collectBatch(record, setting)
}

/** Waits for a batch and stores its replies. `error` is what its requests get if the provider does not have it. */
export async function collectBatch(
  record: BatchRecord,
  setting: StepSetting,
  error = createUnanswered('the provider has no such batch'),
): Promise<Ending> {
  const end = await awaitEnd(record, setting)
  if (!end || end.refusal) await discard(record, setting)
  if (!end) return { kind: 'missing', error }
  if (end.refusal) return { kind: 'failed', ...end.refusal }
  const outcomes = new Map(record.requests.map((key, at) => [key, readOutcome(end, toLineId(record, at), setting)]))
  record.replies = {}
  for (const [key, outcome] of outcomes) if (!(outcome instanceof BackendError)) record.replies[key] = outcome
  await setting.ledger.save(record)
  return { kind: 'collected', outcomes }
}

/** Call it only when the batch's replies are stored. A failure is a warning, and a later run tries again. */
export async function removeRemote(record: BatchRecord, setting: StepSetting): Promise<void> {
  if (record.isRemoved || !(await tryRemoving(record, setting))) return
  await setting.ledger.save(Object.assign(record, { isRemoved: true }))
}

function readOutcome(
  { results, wasCancelled }: BatchEnd,
  line: string,
  { api, questions, cleanReason }: StepSetting,
): Reply | BackendError {
  const result = results.get(line)
  if (!result && wasCancelled) return new BackendError('unavailable', 'item', 'its batch was cancelled')
  if (!result) return createUnanswered('its batch expired')
  try {
    const reply = api.readResult(result, { state: '', questions })
    return { ...reply, reason: cleanReason(reply.reason), isBatched: true }
  } catch (error) {
    if (!(error instanceof BackendError)) throw error
    return Object.assign(error, { billed: error.billed && { ...error.billed, isBatched: true } })
  }
}

async function discard(record: BatchRecord, setting: StepSetting): Promise<void> {
  await tryRemoving(record, setting)
  setting.ledger.remove(record)
}

async function tryRemoving({ label, batchId }: BatchRecord, { api, warn }: StepSetting): Promise<boolean> {
  try {
    await api.remove(label, batchId)
    return true
  } catch (error) {
    warn?.(`cannot delete the provider's copy of the batch ${batchId ?? label}: ${(error as Error).message}`)
    return false
  }
}

const createUnanswered = (message: string): BackendError => new BackendError('unavailable', 'retry', message)
