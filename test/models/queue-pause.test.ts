import { expect, test } from 'vitest'
import { pauseAll } from '../../models/queue/worker.ts'

test.each([
  [150.5, 0, [151]],
  [1000, 60_000, []],
  [60_000, 1000, [60_000]],
  [1e9, 0, [120_000]],
])('a wait of %d ms, with %d ms of a pause left, sets %j', async (wanted, left, expected) => {
  const set = []
  await pauseAll({ getRateLimitTtl: async () => left, rateLimit: async (ms) => void set.push(ms) }, wanted)
  expect(set).toEqual(expected)
})
