import type { Judgment } from '../../stages/item/judgment.ts'
import type { Opinion } from '../../stages/item/tiers.ts'
import { answeredBy, type LaterTier } from '../../stages/item/tiers.ts'
import { type Cause, countCause, describePlace } from './causes.ts'

export interface TierCounts {
  asked: number
  answered: number
  failed: number
  /** Items whose verdict is this tier's, and differs from the judge's. */
  changed: number
  calls: number
  /** Items answered with no call of their own. */
  cache_hits: number
}

export interface TierSummary extends TierCounts {
  /** Null once an answered call has gone uncounted. */
  input_tokens: number | null
  output_tokens: number | null
  /** The versions that answered. */
  models: string[]
  failures: Cause[]
}

/** What one tier did in a run. */
export class TierTally {
  readonly counts: TierCounts = { asked: 0, answered: 0, failed: 0, changed: 0, calls: 0, cache_hits: 0 }
  /** The tokens that calls reported. */
  readonly tokens = { input_tokens: 0, output_tokens: 0 }
  readonly models = new Set<string>()
  /** The items whose final answers are this tier's. */
  decided = 0
  private readonly uncounted = new Set<keyof TierTally['tokens']>()
  private readonly failures = new Map<string, Cause>()

  add(tier: LaterTier, row: Judgment): void {
    const opinion = row[tier]
    if (!opinion) return
    if (answeredBy(row) === tier) this.decided++
    const { error, final, judge_verdict } = opinion
    this.counts.asked++
    this.counts[error ? 'failed' : 'answered']++
    if (error) countCause(this.failures, error.kind, `${describePlace(row)}: ${error.message}`)
    const hadNoJudge = row.learned !== undefined && judge_verdict === undefined
    if (final && !hadNoJudge && !row.person && judge_verdict !== row.verdict) this.counts.changed++
    this.addCosts(opinion)
  }

  addCosts(opinion: Omit<Opinion, 'reason'>): void {
    const answers = Object.values(opinion.answers)
    for (const { model } of answers) this.models.add(model)
    this.counts.calls += opinion.calls
    if (opinion.calls === 0 && answers.length > 0) this.counts.cache_hits++
    if (opinion.calls === 0) return
    for (const key of TOKEN_KEYS) {
      this.tokens[key] += opinion[key] ?? 0
      if (opinion[key] === undefined && !opinion.error) this.uncounted.add(key)
    }
  }

  summarize(): TierSummary {
    const total = (key: keyof TierTally['tokens']): number | null => (this.uncounted.has(key) ? null : this.tokens[key])
    return {
      models: [...this.models],
      ...this.counts,
      input_tokens: total('input_tokens'),
      output_tokens: total('output_tokens'),
      failures: [...this.failures.values()],
    }
  }
}

const TOKEN_KEYS = ['input_tokens', 'output_tokens'] as const
