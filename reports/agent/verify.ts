import { describeFacts, type Facts } from '../../checks/claims/facts.ts'
import type { Verification } from '../../checks/claims/verdict.ts'
import { countNoun, formatCount, toOneLine } from '../../util/terminal.ts'
import { escapeForTerminal } from '../../util/terminal-escape.ts'

/** Shows the facts, and each claim with the result of every check. `explain` adds the judge's reason for clean claims too. */
export function renderVerification(
  { verdict, because, claims, facts }: Verification & { facts: Facts },
  { explain }: { explain?: boolean } = {},
): string {
  const lines = claims.flatMap((claim) => {
    const own = claim.checks.map(
      ({ check, result, says }) => `        ${check}, ${result === 'unseen' ? says : `${result}: ${says}`}`,
    )
    const judged = claim.by === 'judge' && (explain || claim.verdict !== 'CLEAN') ? [`        ${claim.because}`] : []
    return [
      `${(claim.aside ? 'ASIDE' : claim.verdict).padEnd(7)} ${claim.line ? `line ${claim.line}` : 'given'}: ${toOneLine(claim.claim, 160)}`,
      ...own,
      ...judged,
    ]
  })
  const tally = ['REJECT', 'READ', 'CLEAN'].map(
    (each) =>
      `${formatCount(claims.filter((claim) => claim.verdict === each && !claim.aside).length)} ${each.toLowerCase()}`,
  )
  return escapeForTerminal(
    [
      ...describeFacts(facts).map((fact) => toOneLine(fact, 1000)),
      ...lines,
      `${verdict}: ${because ?? `${countNoun(claims.length, 'claim')}; ${tally.join(', ')}`}`,
    ].join('\n'),
  )
}
