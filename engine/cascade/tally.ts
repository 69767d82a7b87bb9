import type { Judgment } from '../../stages/item/judgment.ts'
import { type Cause, note, whereOf } from '../run/tally.ts'

/** What a run's reasoning model did. Its calls and tokens are counted apart from the judge's. */
export class ReasoningTally {
  readonly counts = {
    asked: 0,
    answered: 0,
    failed: 0,
    /** Items whose verdict is no longer the judge's. */
    changed: 0,
    calls: 0,
    cache_hits: 0,
    /** Null once an answered call has gone uncounted. */
    input_tokens: 0 as number | null,
    output_tokens: 0 as number | null,
  }
  readonly failures = new Map<string, Cause>()
  readonly models = new Set<string>()

  add(judgment: Judgment): void {
    const { counts } = this
    const { reasoning } = judgment
    if (!reasoning) return
    const { error, calls, final, judge_verdict } = reasoning
    counts.asked++
    counts[error ? 'failed' : 'answered']++
    if (error) note(this.failures, error.kind, `${whereOf(judgment)}: ${error.message}`)
    else if (calls === 0) counts.cache_hits++
    if (final && judge_verdict !== judgment.verdict) counts.changed++
    counts.calls += calls
    for (const key of calls > 0 ? (['input_tokens', 'output_tokens'] as const) : []) {
      const [total, own] = [counts[key], reasoning[key] ?? (error && 0)]
      counts[key] = total === null || own === undefined ? null : total + own
    }
    for (const { model } of Object.values(reasoning.answers)) this.models.add(model)
  }
}
