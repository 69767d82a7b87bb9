import { expect, test } from 'vitest'
import { openPricer } from '../../models/prices.ts'
import { formatDollars } from '../../util/terminal.ts'

// Its list prices for a million tokens: $1 in, $5 out, $0.10 read from the cache and $1.25 written to it.
const HAIKU = { name: 'anthropic', model: 'claude-haiku-4-5', pricedBy: 'anthropic' }
const TOKENS = { inputTokens: 10_000, outputTokens: 1000 }
const CACHED = { ...TOKENS, cacheReadTokens: 6000, cacheWriteTokens: 2000 }
const OWN = { input: 10, output: 20, cache_read: 1, cache_write: 15, batch: 0.5 }

const price = async (billed, { own = {}, ...backend } = {}) =>
  (await openPricer({ ...HAIKU, ...backend }, 'reasoning', own))(billed)

test.each([
  ['plain tokens', TOKENS, {}, 0.015],
  ['cached tokens', CACHED, {}, 0.0101],
  ['a batch', { ...CACHED, isBatched: true }, {}, 0.00505],
  ['more cached tokens than input', { ...TOKENS, cacheReadTokens: 99_000 }, {}, 0.006],
  ['the model that answered for a deployment', { ...TOKENS, model: HAIKU.model }, { model: 'mine' }, 0.015],
  ["the user's price", CACHED, { own: { [HAIKU.model]: OWN } }, 0.076],
  ["the user's price in a batch", { ...CACHED, isBatched: true }, { own: { reasoning: OWN } }, 0.038],
  ["the user's price with no cache rates", CACHED, { own: { anthropic: { input: 10 } } }, 0.1],
  ['a stated price', { ...TOKENS, dollars: 7 }, { own: { anthropic: OWN } }, 7],
  ['a free model that counts nothing', {}, { pricedBy: 'free' }, 0],
  ['uncounted output that is free', { inputTokens: 1e6 }, { own: { anthropic: { input: 2 } } }, 2],
])('prices %s', async (_, billed, setting, dollars) => {
  expect(await price(billed, setting)).toBeCloseTo(dollars, 10)
})

test.each([
  ['a model that is not listed', TOKENS, { model: 'claude-unheard-of' }],
  ['a server with no price list', TOKENS, { pricedBy: undefined }],
  ['a call that reported no tokens', {}, {}],
  ['a call that reported no output', { inputTokens: 10 }, {}],
])('the price of %s is unknown', async (_, billed, setting) => {
  expect(await price(billed, setting)).toBeUndefined()
})

test.each([
  [null, 'unknown'],
  [0, '$0'],
  [0.0000042, '$0.0000042'],
  [0.5, '$0.50'],
  [1234.567, '$1,234.57'],
])('%s dollars read as %s', (dollars, text) => {
  expect(formatDollars(dollars)).toBe(text)
})
