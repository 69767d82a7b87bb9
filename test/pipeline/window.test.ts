import { setImmediate as settle } from 'node:timers/promises'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { ConcurrencyWindow } from '../../pipeline/limits/window.ts'

const SEEDED = { seed: 1, numRuns: 100 }
const ceiling = fc.oneof(fc.integer({ min: 1, max: 8 }), fc.integer({ min: 1, max: 128 }))
const replyMs = fc.integer({ min: 1, max: 20_000 })
const reply = fc.record({
  ms: replyMs,
  isTimeout: fc.nat(30).map((roll) => roll === 15),
  isBusy: fc.boolean(),
})
const replies = fc.array(reply, { maxLength: 200, size: 'max' })

function openWindow(ceiling) {
  const state = { now: 0, isBusy: false }
  const window = new ConcurrencyWindow(ceiling, { now: () => state.now, isBusy: () => state.isBusy })
  function receive({ ms, isTimeout, isBusy = false }) {
    const sentAt = state.now + 1
    Object.assign(state, { now: sentAt + ms, isBusy })
    if (isTimeout) window.timedOut(sentAt)
    else window.succeeded(ms)
    return sentAt
  }
  return { window, receive }
}

test('the window stays between its first size and the ceiling', () => {
  const property = fc.property(ceiling, replies, (ceiling, replies) => {
    const { window, receive } = openWindow(ceiling)
    const first = window.size
    const limits = replies.map((reply) => {
      receive(reply)
      return Math.floor(window.size)
    })
    expect(limits.filter((limit) => limit < first || limit > ceiling)).toEqual([])
  })
  fc.assert(property, SEEDED)
})

test('timeouts of requests that were in flight together halve the window once', () => {
  const property = fc.property(ceiling, replies, fc.array(fc.nat(1000)), (ceiling, replies, delays) => {
    const { window, receive } = openWindow(ceiling)
    const first = window.size
    replies.forEach(receive)
    const before = window.size
    const sentAt = receive({ ms: 1000, isTimeout: true })
    for (const delay of delays) window.timedOut(sentAt + delay)
    expect(window.size).toBe(Math.max(before / 2, first))
  })
  fc.assert(property, SEEDED)
})

test('quick replies bring the window to its ceiling, whatever came before', () => {
  const property = fc.property(ceiling, replies, (ceiling, replies) => {
    const { window, receive } = openWindow(ceiling)
    replies.forEach(receive)
    for (let count = 0; count < 5 * ceiling; count++) receive({ ms: 10 })
    expect(Math.floor(window.size)).toBe(ceiling)
  })
  fc.assert(property, SEEDED)
})

test('a waiting request starts when, and only when, the window has room', async () => {
  const property = fc.asyncProperty(ceiling, replies, async (ceiling, replies) => {
    const { window, receive } = openWindow(ceiling)
    const inFlight = []
    const done = replies.map(async (reply) => {
      await window.enter()
      await new Promise((end) => inFlight.push({ reply, end }))
      window.leave()
    })
    let carriedOver = 0
    for (let left = replies.length; left > 0; left--) {
      await settle()
      // A window that shrinks calls no request back, so it may stay overfull until enough have ended.
      expect(inFlight.length).toBe(Math.max(Math.min(Math.floor(window.size), left), carriedOver))
      const { reply, end } = inFlight.shift()
      carriedOver = inFlight.length
      receive(reply)
      end()
    }
    await Promise.all(done)
  })
  await fc.assert(property, { ...SEEDED, numRuns: 40 })
})
