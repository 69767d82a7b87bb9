import { setImmediate as turn } from 'node:timers/promises'
import { describe, expect, test } from 'vitest'
import { BackendError } from '../../models/backend.ts'
import { createGovernor } from '../../models/governor.ts'
import { Meter } from '../../models/meter.ts'
import { Stop } from '../../models/stop.ts'
import { Budget } from '../../pipeline/limits/budget.ts'

const request = { state: '{}', questions: {} }
const reply = { model: 'm', answers: {} }

function setUp(options) {
  let now = 0
  const clock = {
    now: () => now,
    async sleep(ms, signal) {
      const until = now + ms
      await turn()
      signal?.throwIfAborted()
      now = Math.max(now, until)
    },
  }
  const stop = new Stop()
  const meter = new Meter({ backend: {}, tier: 'judge', price: () => 0, stop, tokenBudget: options?.tokenBudget })
  const govern = createGovernor({ concurrency: 16, stop, clock, meter, ...options })
  const many = (n, attempt) => Promise.allSettled(Array.from({ length: n }, () => govern(request, attempt)))
  return { clock, stop, govern, many }
}

const failing = (...args) => Promise.reject(new BackendError(...args))

describe('the governor', () => {
  test('ramps up to the ceiling and no further', async () => {
    let now = 0
    const levels = []
    await setUp().many(200, async () => {
      levels.push(++now)
      await turn()
      now--
      return reply
    })
    expect(Math.max(...levels)).toBe(16)
  })

  test.each([
    ['retry', 4],
    ['item', 1],
  ])('an error of scope %s gets %i attempts and leaves the run going', async (scope, attempts) => {
    const { govern, stop } = setUp()
    let made = 0
    await expect(govern(request, () => ++made && failing('unavailable', scope, 'no'))).rejects.toThrow('no')
    expect(made).toBe(attempts)
    expect(stop.cause).toBeUndefined()
  })

  test('a fault of the whole run stops it after the first few requests', async () => {
    const { many, stop } = setUp()
    let made = 0
    const results = await many(100, () => ++made && turn().then(() => failing('auth', 'run', 'bad key')))
    expect(made).toBe(4)
    expect(stop.cause).toEqual({ because: 'auth', message: 'bad key' })
    expect(results.filter(({ reason }) => reason.kind === 'stopped')).toHaveLength(96)
  })

  test('Retry-After pauses every caller', async () => {
    const { govern, clock } = setUp()
    const sent = []
    const attempt = async () => (sent.push(clock.now()) === 1 ? failing('rate_limited', 'retry', 'wait', 9000) : reply)
    const first = govern(request, attempt)
    await turn()
    await Promise.all([first, govern(request, attempt)])
    expect(sent).toEqual([0, 9000, 9000])
  })

  test('a pause of hours stops the run instead', async () => {
    const { many, stop } = setUp()
    await many(1, () => failing('rate_limited', 'retry', 'quota', 7_200_000))
    expect(stop.cause).toEqual({ because: 'rate_limited', message: 'quota; it asks for a pause of 120 minutes' })
  })

  test('finds a limit on concurrency without failing an item', async () => {
    let now = 0
    const results = await setUp().many(300, async () => {
      if (now >= 3) return failing('rate_limited', 'retry', 'busy')
      now++
      await turn()
      now--
      return reply
    })
    expect(results.filter(({ status }) => status === 'rejected')).toEqual([])
  })

  test('a service that is down stops the run, rather than fail every item', async () => {
    const { many, stop } = setUp()
    const results = await many(1000, () => failing('unavailable', 'retry', 'down'))
    expect(stop.cause.because).toBe('unavailable')
    expect(results.filter(({ reason }) => reason.kind === 'stopped').length).toBeGreaterThan(950)
  })

  test('no probe is sent that the limit has no room for', async () => {
    const countProbes = async (limit) => {
      const probes = []
      const backend = { ask: async (probe) => probes.push(probe) && reply }
      const { many } = setUp({ backend, tokenBudget: new Budget(limit) })
      await many(1, () => failing('unavailable', 'retry', 'down'))
      return probes.length
    }
    expect([await countProbes(330), (await countProbes(10_000)) > 0]).toEqual([0, true])
  })

  test.each([50, 400, 3000])('the token limit holds, and is used, when a call costs %i', async (cost) => {
    const { many, stop } = setUp({ tokenBudget: new Budget(10_000) })
    let spent = 0
    await many(500, async () => {
      spent += cost
      return turn({ ...reply, inputTokens: cost })
    })
    expect(spent).toBeLessThanOrEqual(10_000)
    expect(spent).toBeGreaterThan(10_000 - Math.max(cost, 400) - 1)
    expect(stop.cause.because).toBe('max_tokens')
  })
})
