import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { BackendError } from '../../models/backend.ts'
import { createGovernor } from '../../models/governor.ts'
import { classifyHttpError } from '../../models/http/http-errors.ts'
import { Stop } from '../../models/stop.ts'
import { Limiter } from '../../pipeline/limits/limiter.ts'
import { limitedServer, METERS, virtualClock } from '../support/virtual.ts'

const request = { state: '', questions: {} }
const PROBE_ITEM = Infinity

// The backoff's jitter is seeded, so that every simulation repeats exactly.
beforeEach(() => {
  let state = 1
  vi.spyOn(Math, 'random').mockImplementation(() => {
    state = (state * 48271) % 2147483647
    return state / 2147483647
  })
})
afterEach(() => vi.restoreAllMocks())

/** Puts `n` items through governors that share a limiter. `attempt(item)` makes one request. */
async function drive(clock, n, attempt, { rate, stages = 1, concurrency = 256 } = {}) {
  const stop = new Stop()
  const limiter = new Limiter(clock, stop.requested, rate)
  const governors = Array.from({ length: stages }, () =>
    createGovernor({ backend: { ask: () => attempt(PROBE_ITEM) }, concurrency, stop, clock, limiter }),
  )
  const failed = []
  let next = 0
  async function feed() {
    for (let item = next++; item < n && !stop.cause; item = next++)
      await governors[item % stages](request, () => attempt(item)).catch(
        ({ kind }) => kind !== 'stopped' && failed.push(item),
      )
  }
  await clock.until(Promise.all(Array.from({ length: 600 }, feed)))
  return { failed, seconds: clock.now() / 1000, stopped: stop.cause }
}

const SERVERS = [{ latency: 200 }, { latency: 40, strays: 0.01 }]
test.each(Object.keys(METERS).flatMap((meter) => SERVERS.map((server) => [meter, server])))(
  'it uses 85%% of a %s limit with at most 3%% refused, at %j',
  async (meter, server) => {
    const clock = virtualClock()
    const { seen, attempt } = limitedServer(clock, { meter: METERS[meter](), limit: 200, ...server })
    const { failed, seconds } = await drive(clock, 6000, attempt, { stages: 2 })
    expect(failed).toEqual([])
    expect(6000 / seconds / 200).toBeGreaterThanOrEqual(0.85)
    expect(seen.refused / seen.requests).toBeLessThanOrEqual(0.03)
  },
)

// Most refusals come before the limit is known, so their share falls with a run's length. These have 1,000 to 6,000 items.
const HARD_SERVERS = [
  ...[2, 10, 20, 50].flatMap((limit) => [40, 200, 1000].map((latency) => ({ limit, latency }))),
  ...[10, 20].map((limit) => ({ limit, latency: 200, refusalMs: 200 })),
  ...[40, 200].map((latency) => ({ limit: 200, latency, refusalMs: latency })),
]
test.each(Object.keys(METERS))(
  'when a %s limit is low or its 429s are slow, at most one in 50 is refused',
  async (meter) => {
    const missed = []
    for (const server of HARD_SERVERS) {
      const clock = virtualClock()
      const { seen, attempt } = limitedServer(clock, { meter: METERS[meter](), ...server })
      const items = Math.min(Math.max(40 * server.limit, 1000), 6000)
      const { failed, seconds } = await drive(clock, items, attempt)
      const used = items / seconds / server.limit
      const refused = seen.refused / seen.requests
      if (failed.length > 0 || used < 0.7 || refused > 0.02) missed.push({ ...server, used, refused })
    }
    expect(missed).toEqual([])
  },
)

test('it follows a limit down and up', async () => {
  const clock = virtualClock()
  const { seen, attempt } = limitedServer(clock, {
    limit: (at) => [100, 40, 40][Math.floor(at / 10_000)] ?? 160,
    latency: 100,
  })
  expect((await drive(clock, 7000, attempt)).failed).toEqual([])
  const rateIn = (from, to) => seen.accepted.filter((at) => at >= from * 1000 && at < to * 1000).length / (to - from)
  expect([rateIn(20, 30) > 32, rateIn(52, 60) > 136, seen.refused / seen.requests < 0.06]).toEqual([true, true, true])
})

test('refusals that have nothing to do with the rate fail no item, and do not bring it to a crawl', async () => {
  const clock = virtualClock()
  const { attempt } = limitedServer(clock, { limit: 1e6, latency: 200, strays: 0.3, strayKind: 'rate_limited' })
  const { failed, seconds } = await drive(clock, 4000, attempt)
  expect([failed, seconds < 40]).toEqual([[], true])
})

test('a rate is a ceiling for all the stages together', async () => {
  const clock = virtualClock()
  const { seen, attempt } = limitedServer(clock, { limit: 52, meter: METERS.sliding(), latency: 30 })
  const { seconds } = await drive(clock, 500, attempt, { rate: 50, stages: 2 })
  expect([seen.refused, Math.round(seconds)]).toEqual([0, 10])
})

const troubled = (clock, fault) => async (item) => {
  const error = fault(item, clock.now())
  await clock.sleep(error?.kind === 'timeout' ? 30_000 : 50)
  if (error) throw error
  return { model: 'm', answers: {} }
}

test.each([
  ['unavailable', 120_000],
  ['timeout', 120_000],
  ['rate_limited', 60_000],
])('after an outage that gives %s it carries on, and no item fails', async (kind, length) => {
  const clock = virtualClock()
  let wasted = 0
  const fault = (_, at) => (at > 400 && at < length && ++wasted ? new BackendError(kind, 'retry', 'down') : undefined)
  const { failed, stopped, seconds } = await drive(clock, 2000, troubled(clock, fault))
  expect([failed, stopped, wasted < 400, seconds < length / 1000 + 60]).toEqual([[], undefined, true, true])
})

test("a laptop's sleep fails nothing, and does not count as waiting", async () => {
  const clock = virtualClock()
  const night = 8 * 3600_000
  function fault(item, at) {
    if (item === 500 && at < night) clock.jump(night)
    return item >= 450 && at < night + 20_000
      ? new BackendError('unavailable', 'retry', 'no network', undefined, 'reach')
      : undefined
  }
  expect(await drive(clock, 1000, troubled(clock, fault))).toMatchObject({ failed: [], stopped: undefined })
})

test('refusals that never end stop the run as a spent quota', async () => {
  const clock = virtualClock()
  const fault = (item) => (item >= 100 ? new BackendError('rate_limited', 'retry', 'no') : undefined)
  const { failed, stopped } = await drive(clock, 1000, troubled(clock, fault))
  expect([failed, stopped.message]).toEqual([[], expect.stringContaining('quota')])
})

test.each([
  [{ error: { type: 'insufficient_quota' } }, {}, 'run'],
  [{ error: { message: 'Quota exceeded for requests per minute' } }, {}, 'retry'],
  [{ error: { type: 'quota_exceeded' } }, { 'retry-after': '5' }, 'retry'],
])('a 429 with %j and %j has the scope %s', (body, headers, scope) => {
  expect(classifyHttpError({ status: 429, headers }, body, 'KEY', 'chat').scope).toBe(scope)
})

test.each(['unavailable', 'timeout'])('items that always give %s fail alone, and hold up no other', async (kind) => {
  const clock = virtualClock()
  let lastGood = 0
  function fault(item, at) {
    if (item % 50 === 7) return new BackendError(kind, 'retry', 'bad')
    if (item !== PROBE_ITEM) lastGood = at
  }
  const { failed, stopped } = await drive(clock, 400, troubled(clock, fault), { concurrency: 16 })
  expect([failed.length, stopped, lastGood < 3000]).toEqual([8, undefined, true])
})

test.each([
  ['at the end', 204, 200],
  ['alone, as in a rerun', 40, 0],
])('bad items %s are no outage', async (_, n, good) => {
  const clock = virtualClock()
  const fault = (item) => (item >= good && item < n ? new BackendError('unavailable', 'retry', 'bad') : undefined)
  const { failed, stopped, seconds } = await drive(clock, n, troubled(clock, fault))
  expect([failed.length, stopped, seconds < 20]).toEqual([n - good, undefined, true])
})

const OUTAGES = ['unavailable', 'timeout'].flatMap((kind) => [1, 2, 3, 6].map((left) => [kind, left]))
test.each(OUTAGES)('an outage that gives %s is waited out with %i items left', async (kind, left) => {
  const clock = virtualClock()
  const end = kind === 'timeout' ? 200_000 : 12_000
  const fault = (item, at) => (item >= 20 && at < end ? new BackendError(kind, 'retry', 'down') : undefined)
  expect(await drive(clock, 20 + left, troubled(clock, fault))).toMatchObject({ failed: [], stopped: undefined })
})

test.each([1, 3, 6])('a short outage at the start of a run of %i items is waited out', async (n) => {
  const clock = virtualClock()
  const fault = (_, at) => (at < 12_000 ? new BackendError('unavailable', 'retry', 'down') : undefined)
  expect(await drive(clock, n, troubled(clock, fault))).toMatchObject({ failed: [], stopped: undefined })
})

test('a lone bad item fails after its four attempts', async () => {
  const clock = virtualClock()
  let attempts = 0
  const fault = (item) => (item === 0 && ++attempts ? new BackendError('unavailable', 'retry', 'bad') : undefined)
  expect((await drive(clock, 1, troubled(clock, fault))).failed).toEqual([0])
  expect(attempts).toBe(4)
})

test('an outage that never ends stops the run, even with one item left', async () => {
  const clock = virtualClock()
  const fault = (item) => (item >= 20 ? new BackendError('unavailable', 'retry', 'down') : undefined)
  expect(await drive(clock, 21, troubled(clock, fault))).toMatchObject({
    failed: [],
    stopped: { because: 'unavailable' },
  })
})
