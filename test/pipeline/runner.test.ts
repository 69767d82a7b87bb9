import { setImmediate as turn } from 'node:timers/promises'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { batchCalls } from '../../pipeline/batch.ts'
import { stream } from '../../pipeline/runner.ts'
import { chain, fanOut } from '../../pipeline/stage.ts'

const bounds = (changes) => ({ working: 8, unconsumed: 8, weight: Infinity, weigh: () => 1, ...changes })
const never = () => new Promise(() => {})

async function collect(iterable) {
  const all = []
  for await (const each of iterable) all.push(each)
  return all
}

function endless() {
  const source = {
    taken: 0,
    *[Symbol.iterator]() {
      for (;;) yield ++source.taken
    },
  }
  return source
}

describe('the runner', () => {
  test('yields every item once and keeps its bound, whatever the delays', async () => {
    const property = fc.asyncProperty(fc.array(fc.nat(4)), fc.integer({ min: 1, max: 6 }), async (delays, working) => {
      let now = 0
      let most = 0
      const work = async ([index, delay]) => {
        most = Math.max(most, ++now)
        for (let i = 0; i < delay; i++) await turn()
        now--
        return index
      }
      const results = (await collect(stream(delays.entries(), work, bounds({ working })))).flat()
      expect(results.sort((a, b) => a - b)).toEqual([...delays.keys()])
      expect(most).toBeLessThanOrEqual(working)
    })
    await fc.assert(property, { seed: 1 })
  })

  test.each([
    ['count', bounds(), 17],
    ['weight', bounds({ working: 1000, unconsumed: 1000, weight: 100, weigh: () => 40 }), 3],
  ])('a stalled consumer stalls the source, by %s', async (_, limits, most) => {
    const source = endless()
    const results = stream(source, async (n) => n, limits)
    await results.next()
    for (let i = 0; i < 20; i++) await turn()
    expect(source.taken).toBeLessThanOrEqual(most)
    await results.return()
  })

  test('one slow item holds up no other', async () => {
    let release
    const slow = new Promise((resolve) => {
      release = resolve
    })
    const order = []
    for await (const ready of stream(Array(100).keys(), async (n) => (n === 0 ? slow : n), bounds())) {
      if (order.push(...ready) === 99) release(0)
    }
    expect(order.at(-1)).toBe(0)
  })

  test('a stop does not wait for a source that is blocked', async () => {
    async function* blocked() {
      yield 1
      await never()
    }
    const stop = new AbortController()
    const seen = []
    for await (const ready of stream(blocked(), async (n) => n, bounds(), stop.signal)) {
      seen.push(...ready)
      stop.abort()
    }
    expect(seen).toEqual([1])
  })

  test('what was started is yielded before a source failure is thrown', async () => {
    function* failing() {
      yield* [1, 2]
      throw new Error('gone')
    }
    const seen = []
    const consume = async () => {
      for await (const ready of stream(failing(), (n) => turn(n), bounds())) seen.push(...ready)
    }
    await expect(consume()).rejects.toThrow('gone')
    expect(seen).toEqual([1, 2])
  })
})

describe('work that waits for nothing', () => {
  test('is yielded in batches within the bounds, and before the failure that ends it', async () => {
    function work(n) {
      if (n === 30) throw new Error('broken')
      return n
    }
    const batches = []
    const consume = async () => {
      for await (const ready of stream(Array(100).keys(), work, bounds({ unconsumed: 8 }))) batches.push(ready)
    }
    await expect(consume()).rejects.toThrow('broken')
    expect(batches.flat()).toEqual([...Array(30).keys()])
    expect(batches.map(({ length }) => length)).toEqual([8, 8, 8, 6])
  })
})

describe('a chain', () => {
  const flow = {
    finished: (item) => item.done,
    fail: (item, error, stage) => ({ ...item, done: `${stage}: ${error.message}` }),
  }
  const add = { name: 'add', run: async (item) => ({ ...item, n: item.n + 1 }) }
  const picky = { name: 'picky', run: (item) => (item.n > 1 ? Promise.reject(new Error('too big')) : item) }

  test('marks a failed item and skips the stages after it', async () => {
    expect(await chain([add, picky, add], flow).run({ n: 0 })).toEqual({ n: 2 })
    expect(await chain([add, picky, add], flow).run({ n: 1 })).toEqual({ n: 2, done: 'picky: too big' })
  })

  test("a fan-out hands the reducer each part's own fate", async () => {
    const fan = { split: () => [{ n: 1 }, { n: 2 }], reduce: (_, parts) => parts }
    expect(await fanOut(picky, fan, flow).run({})).toEqual([{ n: 1 }, { n: 2, done: 'picky: too big' }])
  })
})

test('calls in one turn share a batch, up to its size', async () => {
  const batches = []
  const double = batchCalls(async (inputs) => batches.push(inputs) && inputs.map((n) => n * 2), 2)
  expect(await Promise.all([1, 2, 3].map(double))).toEqual([2, 4, 6])
  expect(batches).toEqual([[1, 2], [3]])
})
