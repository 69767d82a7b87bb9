// What a call costs in US dollars. Only a batch imports this file, so the price list stays out of the hook's bundles.

import type { Price } from '../policy/types.ts'
import type { Backend, Billed } from './backend.ts'
import type { Pricer } from './usage.ts'

/** The tiers that a backend answers for. */
export type ModelTier = 'judge' | 'reasoning'

export type PricedModel = Pick<
  Backend,
  | 'name'
  | 'model'
  | 'pricedBy'
  | 'isBatched'
  | 'maxOutputTokens'
  | 'takesOutputCap'
  | 'mostInputFactor'
  | 'usesNoTokens'
>

interface Tokens {
  input: number
  output: number
  cacheRead: number
  cacheWrite: number
}

/** Gives the price of one call, or undefined for a model that it has no price for. */
type PriceList = (model: string, tokens: Tokens, isBatched: boolean) => number | undefined

/** The price list takes a good part of a millisecond for a call, and a run's calls repeat a few thousand token counts. */
const MOST_REMEMBERED = 20_000

/** The user's own price under the first of these names that has one, or else under `*`. */
export function findOwnPrice(prices: Record<string, Price>, names: (string | undefined)[]): Price | undefined {
  const name = [...names, '*'].find((each) => each && Object.hasOwn(prices, each))
  return name ? prices[name] : undefined
}

/**
 * Makes the function that prices a model's calls. A price that the service states comes first, then the user's own, then
 * the price list's. The model that answered is looked up before the one that was asked for.
 */
export async function openPricer(backend: PricedModel, tier: ModelTier, own: Record<string, Price>): Promise<Pricer> {
  const { name, pricedBy } = backend
  const hasOwnPrices = Object.keys(own).length > 0
  const findPrice = (model?: string): Price | undefined =>
    hasOwnPrices ? findOwnPrice(own, [tier, model, backend.model, name]) : undefined
  const needsList = pricedBy && pricedBy !== 'free' && !findPrice()
  const list = needsList ? await loadPriceList(pricedBy) : undefined

  return (billed) => {
    if (billed.dollars !== undefined) return billed.dollars
    const { model = backend.model, isBatched = false } = billed
    const price = findPrice(model)
    if (!price && !list) return pricedBy === 'free' ? 0 : undefined
    const priceTokens = (input: number, output: number): number | undefined => {
      const tokens = splitTokens(input, output, billed)
      if (price) return applyOwnPrice(price, tokens, isBatched)
      return list?.(model, tokens, isBatched) ?? list?.(backend.model, tokens, isBatched)
    }
    const { inputTokens, outputTokens } = billed
    const dollars = priceTokens(inputTokens ?? 0, outputTokens ?? 0)
    if (inputTokens !== undefined && outputTokens !== undefined) return dollars
    // A count that is missing leaves the price unknown, unless such tokens cost nothing.
    return dollars === priceTokens(inputTokens ?? 1, outputTokens ?? 1) ? dollars : undefined
  }
}

/** Cached tokens are parts of the input, so a server that reports more of them than that is not believed. */
function splitTokens(input: number, output: number, { cacheReadTokens = 0, cacheWriteTokens = 0 }: Billed): Tokens {
  const cacheWrite = Math.min(cacheWriteTokens, input)
  return { input, output, cacheWrite, cacheRead: Math.min(cacheReadTokens, input - cacheWrite) }
}

function applyOwnPrice(price: Price, { input, output, cacheRead, cacheWrite }: Tokens, isBatched: boolean): number {
  const millionths =
    (input - cacheRead - cacheWrite) * price.input +
    cacheRead * (price.cache_read ?? price.input) +
    cacheWrite * (price.cache_write ?? price.input) +
    output * (price.output ?? 0)
  return (millionths / 1e6) * (isBatched ? (price.batch ?? 1) : 1)
}

/** The list is the one inside the package, and nothing is fetched. */
async function loadPriceList(providerId: string): Promise<PriceList> {
  const { calcPrice } = await import('@pydantic/genai-prices')
  const remembered = new Map<string, number | undefined>()
  return (model, { input, output, cacheRead, cacheWrite }, isBatched) => {
    const key = `${input} ${output} ${cacheRead} ${cacheWrite} ${isBatched} ${model}`
    if (remembered.has(key)) return remembered.get(key)
    const usage = {
      input_tokens: input,
      output_tokens: output,
      cache_read_tokens: cacheRead,
      cache_write_tokens: cacheWrite,
    }
    const priceContext = isBatched ? { processing: 'batch' } : undefined
    const dollars = calcPrice(usage, model, { providerId, priceContext })?.total_price
    if (remembered.size >= MOST_REMEMBERED) remembered.clear()
    remembered.set(key, dollars)
    return dollars
  }
}
