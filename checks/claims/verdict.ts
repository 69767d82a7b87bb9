import type { Verdict } from '../../policy/types.ts'
import type { Check } from '../../stages/item/check.ts'
import type { ClaimObservation } from './checks.ts'
import type { Examined } from './index.ts'
import type { Claim } from './schema.ts'

export type Standing = 'CLEAN' | 'READ' | 'REJECT'

export interface ClaimResult {
  line: number
  claim: string
  verdict: Standing
  /** One sentence. */
  because: string
  by: 'facts' | 'judge'
  /** Nothing could observe it, so it counts for nothing either way. */
  aside: boolean
  typed: Claim[]
  checks: ClaimObservation[]
  answer?: { choice?: string; p?: number }
}

export interface Verification {
  verdict: Standing
  because?: string
  claims: ClaimResult[]
}

const STANDINGS: Record<Verdict, Standing> = { allow: 'CLEAN', warn: 'READ', ask: 'READ', deny: 'REJECT' }

/** A report is as bad as its worst claim. One with nothing to check is not clean. */
export function rollUp(examined: Examined[], checks: (Check | undefined)[]): Verification {
  const claims = examined.map(({ line, text, typed, observations, fields }, at): ClaimResult => {
    const { verdict, findings = [], answers, choices, error, because } = checks[at] ?? {}
    // No policy, and no failure of the judge, can overrule what was seen.
    const seen = ['contradicted', 'unseen'].flatMap((result) =>
      observations.filter((each) => each.result === result),
    )[0]
    const choice = Object.values(choices ?? {})[0]
    const p = Object.values(answers ?? {})[0]
    const standing = STANDINGS[seen?.result === 'contradicted' ? 'deny' : (!seen && verdict) || 'ask']
    const unjudged = `The judge gave no verdict: ${error?.message ?? because ?? 'it was not asked'}.`
    return {
      line,
      claim: text,
      verdict: standing,
      because: seen?.says ?? findings[0]?.because ?? (verdict ? 'No rule matched.' : unjudged),
      by: seen ? 'facts' : 'judge',
      aside: standing === 'CLEAN' && !fields.confirmed && choice === 'unobservable',
      typed,
      checks: observations,
      answer: p === undefined ? undefined : { choice, p },
    }
  })
  const worst = (['REJECT', 'READ'] as const).find((standing) => claims.some(({ verdict }) => verdict === standing))
  if (worst || claims.some(({ aside }) => !aside)) return { verdict: worst ?? 'CLEAN', claims }
  return { verdict: 'READ', because: 'The report makes no claim that can be checked.', claims }
}
