import { expect, test } from 'vitest'
import { binomialQuantile } from '../../engine/cascade/betting.ts'
import { drawNumber } from '../../engine/cascade/order.ts'
import { simulate } from '../support/guarantee.ts'

const batch = (n, item) =>
  Array.from({ length: n }, (_, i) => ({ id: `i${i}`, ...item(i / n, drawNumber(1, `y${i}`), i) }))

async function missRate(items, targets, options) {
  let missed = 0
  for (let seed = 0; seed < 60; seed++)
    missed += (await simulate(items, targets, { seed, delta: 0.1, ...options })).missed
  return missed / 60
}

// The judge's confidence says nothing in these, and it falls just short of each target.
test.each([
  [{ agreement: 0.9 }, (u, y) => ({ p: 0.5 + u / 2, yes: y < 0.87 })],
  [{ precision: 0.9 }, (u, y) => ({ p: 0.5 + u / 2, yes: y < 0.87 })],
  [{ recall: 0.9 }, (u, y) => ({ p: u * 0.6, yes: y < 0.5 })],
])('%j is missed no more often than delta by a judge that misleads', async (targets, item) => {
  expect(await missRate(batch(1000, item), targets, { draws: 150 })).toBeLessThanOrEqual(0.1)
})

test('copies of one id are no evidence for each other', async () => {
  const items = batch(1000, (u, _, i) => ({ id: `i${i % 5}`, p: 0.99 - u / 1000, yes: i % 5 > 0 }))
  expect(await missRate(items, { agreement: 0.9 })).toBeLessThanOrEqual(0.1)
})

test.each([{ agreement: 0.95 }, { precision: 0.9 }, { recall: 0.9 }])(
  'a good judge saves most calls at %j',
  async (targets) => {
    const items = batch(4000, (u) => ({ p: u, yes: u >= 0.5 }))
    // A fifth of these are unsure, and escalate whatever the cut.
    const { calls, holds, missed } = await simulate(items, targets, { draws: 300 })
    expect([calls < 1200, holds, missed]).toEqual([true, true, false])
  },
)

test('ties are never split', async () => {
  const { cuts } = await simulate(
    batch(1000, (u) => ({ p: u < 0.5 ? 0.07 : 0.93, yes: u >= 0.5 })),
    { agreement: 0.9 },
  )
  expect(cuts[0].evidence.candidates).toMatchObject([{ size: 1000, threshold: 0.93, passed: true }])
})

test('an item whose call fails is not skipped, and an unanswered escalation voids the promise', async () => {
  const items = batch(1000, (u, y) => ({ p: 1 - u / 2, yes: y < 0.3 ? undefined : true }))
  const { holds, unanswered, cuts } = await simulate(items, { agreement: 0.95 })
  expect([holds, unanswered > 0, cuts[0].threshold > 0.9]).toEqual([false, true, true])
})

test('the binomial bound needs 59 yeses for 95% recall', () => {
  expect([58, 59, 1000].map((n) => binomialQuantile(n, 0.05, 0.05))).toEqual([-1, 0, 38])
})
