import type { Budget, Claim, Reservation } from '../pipeline/limits/budget.ts'
import { formatDollars } from '../util/terminal.ts'
import { BackendError, type Billed, CutOffError, NotPaidError, type Reply, type Request } from './backend.ts'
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

/** Makes one call. `maxOutputTokens` is set where a limit has no room for the backend's longest reply. */
type Attempt = (maxOutputTokens?: number) => Promise<Reply>

/** What one call asks of one budget. */
interface Demand {
  unit: 'tokens' | 'dollars'
  budget: Budget
  claim: Claim
  /** The most that the call can cost if it writes so many tokens. Absent where a budget goes by estimates alone. */
  bound?(outputTokens: number): number
}

type Held = Demand & Reservation

/** What an estimate assumes that a call writes, thinking included. */
export const TYPICAL_OUTPUT_TOKENS: Record<ModelTier, number> = { judge: 50, reasoning: 500 }
/** What a call is taken to write at most, where its backend sets no cap. */
const UNCAPPED_OUTPUT_TOKENS = 32_000
/** A model refuses a cap above its own, which for some is 16,384. */
const HIGHEST_LOWERED_CAP = 16_000
/**
 * At its backend's cap, a batch would use only a few hundredths of what it reserves. So once this many replies are known,
 * a batched call is capped at a multiple of the longest.
 */
const BATCH_CAP = { afterReplies: 20, timesLongest: 2, least: 1000 }

/** Adds up what one model's calls cost, failed ones included, and holds them to the run's budgets. */
export class Meter {
  /** In US dollars. Null once a call has had no known price. */
  dollars: number | null = 0
  readonly price: Pricer
  readonly isFree: boolean
  private hasSpent = false
  private replies = 0
  private longestReply = 0

  constructor(private readonly options: MeterOptions) {
    this.price = options.price
    this.isFree = this.price({ inputTokens: 1, outputTokens: 1 }) === 0
  }

  /** Whether a call's price can be told before it is sent. */
  get hasPrice(): boolean {
    return this.price({ inputTokens: 1, outputTokens: 1 }) !== undefined
  }

  /** What a request is likely to cost, with nothing read from the provider's prompt cache. */
  estimateDollars(request: Request, isBatched = this.options.backend.isBatched): number | undefined {
    return this.price({ inputTokens: estimateTokens(request), outputTokens: this.typicalOutputTokens, isBatched })
  }

  /**
   * Makes one attempt once the budgets have room for it, and stops the run if they never will. A request that an earlier
   * run's batch has paid for needs no room, though it takes its share.
   */
  spend(request: Request, attempt: Attempt, isPaid = false): Promise<Reply> {
    const { tokenBudget, costBudget } = this.options
    const hasNoLimit = !tokenBudget && !costBudget && !isPaid
    return hasNoLimit ? this.attemptWithin([], request, attempt) : this.spendFromBudgets(request, attempt, isPaid)
  }

  /** For an ordinary call that cannot wait, such as the probe of a service that seems down. Gives nothing if it does not fit. */
  spendIfRoom(request: Request, attempt: Attempt): Promise<Reply> | undefined {
    const demands = this.listDemands(request, false)
    const fits = demands.every(({ budget, claim }) => budget.hasRoomFor(claim))
    return fits ? this.attemptWithin(take(demands), request, attempt) : undefined
  }

  private async spendFromBudgets(request: Request, attempt: Attempt, isPaid: boolean): Promise<Reply> {
    // A batched run's first call is an ordinary one, at the full price.
    const isBatched = Boolean(this.options.backend.isBatched) && this.hasSpent
    this.hasSpent = true
    if (isPaid) {
      try {
        return await this.attemptWithin(take(this.listDemands(request, true)), request, attempt)
      } catch (error) {
        if (!(error instanceof NotPaidError)) throw error
      }
    }
    let cutOff: CutOffError | undefined
    for (let leastOutput = this.typicalOutputTokens; ; ) {
      const held = await this.reserve(this.listDemands(request, isBatched, leastOutput))
      if (!held) throw cutOff ?? this.options.stop.requested.reason
      const cap = this.findLoweredCap(held)
      try {
        return await this.attemptWithin(held, request, () => attempt(cap))
      } catch (error) {
        if (!cap || !(error instanceof CutOffError)) throw error
        // The limit cut the reply off, and not the backend, so it is asked again with more room.
        cutOff = error
        leastOutput = Math.min(2 * cap, this.mostOutputTokens)
      }
    }
  }

  private async attemptWithin(held: Held[], request: Request, attempt: Attempt): Promise<Reply> {
    /** Undefined while it is unknown what the attempt cost. */
    let cost: { tokens?: number; dollars?: number } = { tokens: 0, dollars: 0 }
    try {
      this.options.stop.requested.throwIfAborted()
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
      for (const { unit, settle } of held) settle(cost[unit])
    }
  }

  private record(request: Request, billed: Billed): { tokens: number; dollars?: number } {
    const { outputTokens = 0 } = billed
    const dollars = this.price(billed)
    this.dollars = this.dollars === null || dollars === undefined ? null : this.dollars + dollars
    this.replies++
    this.longestReply = Math.max(this.longestReply, outputTokens)
    const input = billed.inputTokens ?? (this.options.tokenBudget ? estimateTokens(request) : 0)
    return { tokens: input + outputTokens, dollars }
  }

  /** Gives nothing, and stops the run, if a budget will never have room. */
  private async reserve(demands: Demand[]): Promise<Held[] | undefined> {
    const { stop } = this.options
    const held: Held[] = []
    for (const demand of demands) {
      const { unit, budget, claim } = demand
      const reservation = await budget.reserve(claim)
      if (reservation) {
        held.push({ ...demand, ...reservation })
        continue
      }
      if (unit === 'dollars') stop.request('max_cost', describeCostLimit(budget.limit))
      else stop.request('max_tokens', `another call would pass the limit of ${budget.limit} tokens`)
      for (const { settle } of held) settle(0)
      return undefined
    }
    return held
  }

  private listDemands(request: Request, isBatched: boolean, leastOutput = this.typicalOutputTokens): Demand[] {
    const { backend, tier, tokenBudget, costBudget } = this.options
    const findOutputCap = (): number => Math.max(leastOutput, isBatched ? this.batchCap : this.mostOutputTokens)
    const demands: Demand[] = []
    function add(unit: Demand['unit'], budget: Budget, estimate: number, bound: Demand['bound']): void {
      const claim = {
        estimate,
        floor: bound?.(leastOutput),
        get ceiling() {
          return bound?.(findOutputCap())
        },
        payer: `${tier} ${backend.name} ${backend.model}`,
        isBatched,
      }
      demands.push({ unit, budget, claim, bound })
    }
    if (tokenBudget && !backend.usesNoTokens) {
      // A batch has no earlier call to show how much its model writes.
      const input = backend.isBatched ? boundTokens(request) : undefined
      add('tokens', tokenBudget, estimateTokens(request), input ? (output) => input + output : undefined)
    }
    if (costBudget && !this.isFree) {
      const inputTokens = boundTokens(request) * (backend.mostInputFactor ?? 1)
      add('dollars', costBudget, this.estimateDollars(request, isBatched) ?? Infinity, (outputTokens) => {
        const bill = { inputTokens, outputTokens, isBatched }
        return Math.max(this.price(bill) ?? 0, this.price({ ...bill, cacheWriteTokens: inputTokens }) ?? 0)
      })
    }
    return demands
  }

  /** The longest reply that the reservations pay for, where that is shorter than the backend's own longest. */
  private findLoweredCap(held: Held[]): number | undefined {
    if (!this.options.backend.takesOutputCap) return undefined
    const most = this.mostOutputTokens
    const caps = held.flatMap(({ bound, amount }) => {
      if (!bound || amount >= bound(most)) return []
      return Math.floor((most * (amount - bound(0))) / (bound(most) - bound(0)))
    })
    return caps.length > 0 ? Math.min(...caps, HIGHEST_LOWERED_CAP) : undefined
  }

  private get batchCap(): number {
    const { afterReplies, timesLongest, least } = BATCH_CAP
    const cap = this.replies < afterReplies ? Infinity : Math.max(least, timesLongest * this.longestReply)
    return Math.min(cap, this.mostOutputTokens)
  }

  private get typicalOutputTokens(): number {
    return Math.min(TYPICAL_OUTPUT_TOKENS[this.options.tier], this.mostOutputTokens)
  }

  private get mostOutputTokens(): number {
    return this.options.backend.maxOutputTokens ?? UNCAPPED_OUTPUT_TOKENS
  }
}

const take = (demands: Demand[]): Held[] =>
  demands.map((demand) => ({ ...demand, ...demand.budget.take(demand.claim) }))

export function describeCostLimit(limit: number): string {
  return `another call would pass the limit of ${formatDollars(limit)}`
}
