import { expect, test } from 'vitest'
import { BatchQueue } from '../../models/batches/batch-queue.ts'
import { BatchLedger } from '../../models/batches/ledger.ts'
import { openReasoner } from '../../models/open.ts'
import { Stop } from '../../models/stop.ts'
import { batchServer } from '../support/batch-server.ts'
import { workspace } from '../support/workspace.ts'

test('two items that make the same request are both answered, and one is charged', async () => {
  const server = await batchServer('anthropic', { answer: () => ({ spam: true }) })
  const backend = await openReasoner(`anthropic@${server.url}`, { model: 'm', env: server.env })
  const questions = { spam: { type: 'noul', instructions: 'Is it spam?' } }
  const stop = new Stop()
  const queue = new BatchQueue({
    api: await backend.openBatchApi(stop.abandoned),
    ledger: new BatchLedger(workspace().path('batches')),
    stop,
    questions,
    askDirectly: backend.ask,
    makeKey: (state) => state,
    isCached: () => true,
    cleanReason: () => undefined,
  })
  const replies = await Promise.all(['a', 'b', 'b'].map((state) => queue.ask({ state, questions })))
  await Promise.all([queue.close(), backend.close()])
  expect(replies.map(({ answers, inputTokens }) => [answers.spam.p, inputTokens])).toEqual([
    [1, 1000],
    [1, 1000],
    [1, 0],
  ])
  expect(server.countPaid()).toBe(2)
})
