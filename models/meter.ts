import type { Budget, Claim, Settle } from '../pipeline/limits/budget.ts'
import { formatDollars } from '../util/terminal.ts'
import { BackendError, type Billed, type Reply, type Request } from './backend.ts'
import type { ModelTier, PricedModel } from './prices.ts'
import type { Stop } from './stop.ts'
import { boundTokens, estimateTokens } from './tokens.ts'
import type { Pricer } from './usage.ts'

export interface MeterOptions {
  backend: PricedModel
  tier: ModelTier
  price: Pricer
  /** The budgets of `--max-tokens` and `--max-cost`, which a run's models share. */
  tokenBudget?: Budget
  costBudget?: Budget
  stop: Stop
}

/** What an estimate assumes that a call writes, thinking included. */
export const TYPICAL_OUTPUT_TOKENS: Record<ModelTier, number> = { judge: 50, reasoning: 500 }
/** What a call is taken to write at most, where its backend sets no cap. */
const UNCAPPED_OUTPUT_TOKENS = 32_000

/** Adds up what one model's calls cost, failed ones included, and holds them to the run's budgets. */
export class Meter {
  /** In US dollars. Null once a call has had no known price. */
  dollars: number | null = 0
  readonly price: Pricer
  readonly isFree: boolean

  constructor(private readonly options: MeterOptions) {
    this.price = options.price
    this.isFree = this.price({ inputTokens: 1, outputTokens: 1 }) === 0
  }

  /** Whether a call's price can be told before it is sent. */
  get hasPrice(): boolean {
    return this.price({ inputTokens: 1, outputTokens: 1 }) !== undefined
  }

  /** What a request is likely to cost, with nothing read from the provider's prompt cache. */
  estimateDollars(request: Request): number | undefined {
    return this.price(this.estimateBill(request))
  }

  /** Makes one attempt once the budgets have room for it. Stops the run if they never will. */
  async spend(request: Request, attempt: () => Promise<Reply>): Promise<Reply> {
    const { tokenBudget, costBudget, stop } = this.options
    const settleTokens = tokenBudget && (await this.reserveTokens(tokenBudget, request))
    const settleCost = costBudget && !this.isFree ? await this.reserveCost(costBudget, request) : undefined
    /** Undefined while it is unknown what the attempt cost. */
    let cost: { tokens?: number; dollars?: number } = { tokens: 0, dollars: 0 }
    try {
      stop.requested.throwIfAborted()
      const reply = await attempt()
      cost = this.record(request, reply)
      return reply
    } catch (error) {
      const { billed } = error as BackendError
      if (billed?.inputTokens !== undefined || billed?.dollars !== undefined) cost = this.record(request, billed)
      // The server may have done the work, and billed it.
      else if (error instanceof BackendError && ['timeout', 'malformed_response'].includes(error.kind)) cost = {}
      throw error
    } finally {
      settleTokens?.(cost.tokens)
      settleCost?.(cost.dollars)
    }
  }

  /** Counts a call that could not wait for a reservation, such as the probe of a service that seems to be down. */
  charge(request: Request, reply: Reply): void {
    const { tokens, dollars = this.estimateDollars(request) ?? 0 } = this.record(request, reply)
    this.options.tokenBudget?.charge(tokens)
    this.options.costBudget?.charge(dollars)
  }

  private record(request: Request, billed: Billed): { tokens: number; dollars?: number } {
    const dollars = this.price(billed)
    this.dollars = this.dollars === null || dollars === undefined ? null : this.dollars + dollars
    const input = billed.inputTokens ?? (this.options.tokenBudget ? estimateTokens(request) : 0)
    return { tokens: input + (billed.outputTokens ?? 0), dollars }
  }

  private async reserveTokens(budget: Budget, request: Request): Promise<Settle | undefined> {
    const { backend, stop } = this.options
    // A batch has no earlier call to show how much its model writes.
    const ceiling = backend.isBatched ? boundTokens(request) + this.mostOutputTokens : undefined
    const settle = await budget.reserve(this.toClaim(estimateTokens(request), ceiling))
    if (!settle) stop.request('max_tokens', `another call would pass the limit of ${budget.limit} tokens`)
    return settle
  }

  private async reserveCost(budget: Budget, request: Request): Promise<Settle | undefined> {
    const { backend, stop } = this.options
    const inputTokens = boundTokens(request)
    const longest = { inputTokens, outputTokens: this.mostOutputTokens, isBatched: backend.isBatched }
    const ceiling = Math.max(this.price(longest) ?? 0, this.price({ ...longest, cacheWriteTokens: inputTokens }) ?? 0)
    const settle = await budget.reserve(this.toClaim(this.estimateDollars(request) ?? Infinity, ceiling))
    if (!settle) stop.request('max_cost', describeCostLimit(budget.limit))
    return settle
  }

  private toClaim(estimate: number, ceiling: number | undefined): Claim {
    const { backend, tier } = this.options
    return { estimate, ceiling, payer: `${tier} ${backend.name} ${backend.model}`, isBatched: backend.isBatched }
  }

  private estimateBill(request: Request): Billed {
    const { backend, tier } = this.options
    const outputTokens = Math.min(TYPICAL_OUTPUT_TOKENS[tier], this.mostOutputTokens)
    return { inputTokens: estimateTokens(request), outputTokens, isBatched: backend.isBatched }
  }

  private get mostOutputTokens(): number {
    return this.options.backend.maxOutputTokens ?? UNCAPPED_OUTPUT_TOKENS
  }
}

export function describeCostLimit(limit: number): string {
  return `another call would pass the limit of ${formatDollars(limit)}`
}
