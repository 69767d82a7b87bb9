// Connects `--batch` to a run.

import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import type { RunCache } from '../../datasets/store/cache.ts'
import { hashKey } from '../../datasets/store/disk-map.ts'
import type { Backend } from '../../models/backend.ts'
import type { BatchQueue } from '../../models/batches/batch-queue.ts'
import { createReasonCleaner } from '../../models/reason.ts'
import type { Stop } from '../../models/stop.ts'
import type { Cascade, RunOptions } from './types.ts'

/** Marks a reasoning model as one whose calls go through its batch API. */
export function markBatched(backend: Backend): Backend {
  if (!backend.openBatchApi) throw new Error('--batch needs --reasoning anthropic or --reasoning openai')
  return { ...backend, isBatched: true }
}

/** Gives nothing for a run that makes ordinary calls. */
export async function openBatchQueue(
  { session, asking: { set } }: RunOptions,
  { backend, blind }: Cascade,
  { job, cache, stop }: { job: string; cache: RunCache; stop: Stop },
): Promise<BatchQueue | undefined> {
  if (!backend.openBatchApi) return undefined
  const { say, warn } = session.host
  // A batch's answers serve only a run that would send the same requests.
  const purpose = JSON.stringify([job, backend.identity, backend.model, set.questions, Boolean(blind)])
  const folder = join(session.home, 'batches', hashKey(purpose))
  if (!backend.isBatched) {
    if (!existsSync(folder) || !readdirSync(folder).some((name) => name.endsWith('.json'))) return undefined
    throw new Error(
      `this job has a paid batch to pick up, so add --batch; or delete ${folder} to pay for its items again`,
    )
  }
  const [{ BatchQueue }, { BatchLedger }] = await Promise.all([
    import('../../models/batches/batch-queue.ts'),
    import('../../models/batches/ledger.ts'),
  ])
  return new BatchQueue({
    ledger: new BatchLedger(folder),
    api: await backend.openBatchApi(stop.abandoned),
    stop,
    questions: set.questions,
    askDirectly: (request) => backend.ask(request, stop.abandoned),
    makeKey: cache.makeKey,
    isCached: (key, questions) => questions.every((name) => name in cache.get(key)),
    cleanReason: createReasonCleaner(set),
    say,
    warn,
  })
}
