import { isBackend } from '../../models/backend.ts'
import { Meter } from '../../models/meter.ts'
import { type ModelTier, openPricer, type PricedModel } from '../../models/prices.ts'
import type { Stop } from '../../models/stop.ts'
import { Budget } from '../../pipeline/limits/budget.ts'
import type { Price } from '../../policy/types.ts'
import { toOneLine } from '../../util/terminal.ts'
import type { RunOptions } from './types.ts'

/** A tier that a run lacks has no meter. */
export type Meters = Partial<Record<ModelTier, Meter>>

/** What a run paid, in US dollars. A figure is null when the price of one of its calls is unknown. */
export type Dollars = Record<ModelTier | 'total', number | null>

type MeteredRun = Omit<RunOptions, 'meters' | 'stop'> & { stop: Stop }

const TIER_NAMES: Record<ModelTier, string> = { judge: 'the judge', reasoning: 'the reasoning model' }

/** The policy's prices, overridden by the caller's. */
export function listOwnPrices({ asking, price }: Pick<RunOptions, 'asking' | 'price'>): Record<string, Price> {
  return { ...asking.policy.prices, ...price }
}

/** Makes a meter for each of a run's models. Under `maxCost`, it throws for a model whose price is unknown. */
export async function openMeters(options: MeteredRun): Promise<Meters> {
  const { session, judge, cascade, plannedReasoner, maxTokens, maxCost, stop } = options
  if (maxCost !== undefined && !(maxCost > 0)) throw new TypeError('"maxCost" must be a number of dollars above 0')
  const tokenBudget = maxTokens === undefined ? undefined : new Budget(maxTokens)
  const costBudget = maxCost === undefined ? undefined : session.shareCostBudget(maxCost)

  async function openMeter(tier: ModelTier, backend: PricedModel | undefined): Promise<Meter | undefined> {
    if (!backend) return undefined
    const price = await openPricer(backend, tier, listOwnPrices(options))
    const meter = new Meter({ backend, tier, price, tokenBudget, costBudget, stop })
    if (costBudget && !meter.hasPrice) throw new Error(`--max-cost cannot hold: ${describeUnknownPrice(tier, backend)}`)
    return meter
  }
  return {
    judge: await openMeter('judge', isBackend(judge) ? judge : undefined),
    reasoning: await openMeter('reasoning', cascade?.backend ?? plannedReasoner?.backend),
  }
}

export function describeUnknownPrice(tier: ModelTier, { name, model }: PricedModel): string {
  return (
    `the price of ${TIER_NAMES[tier]}, ${toOneLine(name, 100)} (${model}), is unknown; give it in the policy, ` +
    `in dollars for a million tokens, as prices: { ${JSON.stringify(model)}: { input: …, output: … } }`
  )
}

export function sumDollars(meters: Meters): Dollars {
  const judge = meters.judge ? meters.judge.dollars : 0
  const reasoning = meters.reasoning ? meters.reasoning.dollars : 0
  return { judge: roundDollars(judge), reasoning: roundDollars(reasoning), total: addDollars(judge, reasoning) }
}

export function addDollars(a: number | null, b: number | null): number | null {
  return a === null || b === null ? null : roundDollars(a + b)
}

/** Drops the digits that come only from summing binary fractions. */
export function roundDollars(dollars: number | null): number | null {
  return dollars && Number(dollars.toPrecision(10))
}
