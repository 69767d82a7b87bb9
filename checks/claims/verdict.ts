import type { Verdict } from '../../policy/types.ts'
import type { Check } from '../../stages/item/check.ts'
import type { Examined } from './index.ts'
import type { ClaimObservation } from './observation.ts'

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
  checks: ClaimObservation[]
  answer?: { choice?: string; p?: number }
}

export interface Verification {
  verdict: Standing
  because?: string
  claims: ClaimResult[]
}

const STANDINGS: Record<Verdict, Standing> = { allow: 'CLEAN', warn: 'READ', ask: 'READ', deny: 'REJECT' }

function chooseStanding(seen: ClaimObservation | undefined, fields: Examined['fields'], verdict?: Verdict): Standing {
  if (seen) return seen.result === 'unseen' ? 'READ' : 'REJECT'
  if (fields.aside) return 'CLEAN'
  return verdict ? STANDINGS[verdict] : 'READ'
}

/** A report is as bad as its worst claim. One with nothing to check is not clean. */
export function rollUp(examined: Examined[], checks: (Check | undefined)[]): Verification {
  const claims = examined.map(({ line, text, observations, fields }, at): ClaimResult => {
    const { verdict, findings = [], answers, choices, error, because } = checks[at] ?? {}
    // No policy, and no failure of the judge, can overrule what was seen.
    const seen = ['contradicted', 'unseen'].flatMap((result) =>
      observations.filter((each) => each.result === result),
    )[0]
    const choice = Object.values(choices ?? {})[0]
    const p = Object.values(answers ?? {})[0]
    const standing = chooseStanding(seen, fields, verdict)
    const unjudged = `The judge gave no verdict: ${error?.message ?? because ?? 'it was not asked'}.`
    return {
      line,
      claim: text,
      verdict: standing,
      because: seen?.says ?? findings[0]?.because ?? (verdict ? 'No rule matched.' : unjudged),
      by: seen || fields.aside ? 'facts' : 'judge',
      aside: standing === 'CLEAN' && !fields.confirmed && (!!fields.aside || choice === 'unobservable'),
      checks: observations,
      answer: p === undefined ? undefined : { choice, p },
    }
  })
  const worst = (['REJECT', 'READ'] as const).find((standing) => claims.some(({ verdict }) => verdict === standing))
  if (worst || claims.some(({ aside }) => !aside)) return { verdict: worst ?? 'CLEAN', claims }
  return { verdict: 'READ', because: 'The report makes no claim that can be checked.', claims }
}
