import { expect, test } from 'vitest'
import { drawNumber } from '../../engine/cascade/order.ts'
import { createSet, simulateLearning } from '../support/learning.ts'
import { createTopicRows } from '../support/topics.ts'

const set = createSet()
const withTruth = (rows, findTruth = ({ topic }) => topic === 0) =>
  rows.map((row) => ({ ...row, truth: findTruth(row) }))
const rows = withTruth(createTopicRows(1500))
const learn = (batch, options = {}) => simulateLearning(batch, { set, target: { agreement: 0.95 }, ...options })
const listAsked = ({ memories }) => memories.map(({ state }) => state).sort()

test('a learnable question keeps its target for a fraction of the calls, whatever the order of the input', async () => {
  const result = await learn(rows)
  expect(result).toMatchObject({ holds: true, missed: false, warnings: [] })
  expect(result.avoided).toBeGreaterThan(0.75)
  expect(listAsked(await learn(rows.toSorted((a, b) => a.truth - b.truth)))).toEqual(listAsked(result))
})

test('a choice is learned', async () => {
  const labels = ['a', 'b', 'c']
  const result = await learn(
    withTruth(rows, ({ topic }) => labels[topic]),
    { set: createSet(labels) },
  )
  expect(result.agreement).toBeGreaterThanOrEqual(0.95)
  expect(result.avoided).toBeGreaterThan(0.7)
})

test.each([{ precision: 0.9 }, { recall: 0.9 }, { precision: 0.9, recall: 0.9 }])('%o is kept', async (target) => {
  const result = await learn(rows, { target })
  expect(result).toMatchObject({ holds: true, missed: false })
  expect(result.avoided).toBeGreaterThan(0.5)
})

test('answers that have nothing to do with the text are asked for, after a warning', async () => {
  const result = await learn(withTruth(rows.slice(0, 800), ({ text }) => drawNumber(1, text) < 0.5))
  expect(result).toMatchObject({
    holds: true,
    missed: false,
    warnings: [expect.stringContaining('little can be learned')],
  })
  expect(result.avoided).toBeLessThan(0.15)
})

test('too few yeses for a recall target get a warning, and none is missed', async () => {
  const rare = withTruth(rows.slice(0, 800), ({ text }) => drawNumber(1, text) < 0.01)
  const result = await learn(rare, { target: { recall: 0.95 } })
  expect(result).toMatchObject({ recall: 1, warnings: [expect.stringContaining('too few yeses')] })
})

test('copies of a text cost one call, and count once each toward the target', async () => {
  const copies = rows.slice(0, 600).flatMap((row, at) => Array(at < 5 ? 100 : 1).fill(row))
  const result = await learn(copies)
  expect(result).toMatchObject({ items: 1095, holds: true, missed: false })
  expect(result.calls).toBeLessThan(400)
})

test('a second batch costs less than the first, unless the data has drifted', async () => {
  const first = await learn(rows)
  const { memories } = first
  const second = await learn(withTruth(createTopicRows(1500, { from: 1500 })), { memories })
  expect(second.learning.remembered).toBe(first.calls)
  expect(second.calls).toBeLessThan(0.6 * first.calls)

  // The same words now mean another answer, so the remembered learner is sure and wrong.
  const drifted = await learn(
    withTruth(createTopicRows(1500, { from: 1500 }), ({ topic }) => topic === 1),
    { memories },
  )
  expect(drifted).toMatchObject({ holds: true, missed: false })
  expect(drifted.learning.remembered).toBe(0)
  expect(drifted.avoided).toBeGreaterThan(0.5)
})

test("on top of a judge, learning costs fewer calls than the judge's own answers", async () => {
  const judged = rows.map((row) => ({ ...row, judge_p: 0.7 * drawNumber(2, row.text) + 0.3 * row.truth }))
  const learned = await learn(judged, { hasJudge: true })
  const plain = await learn(judged, { hasJudge: true, learns: false })
  expect([learned.missed, plain.learning]).toEqual([false, undefined])
  expect(learned.calls).toBeLessThan(0.6 * plain.calls)
})

test('text with no spaces is learned', async () => {
  const toIdeographs = (word) =>
    String.fromCharCode(...[1, 2].map((at) => 0x4e00 + Math.floor(3000 * drawNumber(at, word))))
  const result = await learn(rows.map((row) => ({ ...row, text: row.text.split(' ').map(toIdeographs).join('') })))
  expect(result.missed).toBe(false)
  expect(result.avoided).toBeGreaterThan(0.7)
})
