import { findBranches } from './branches.ts'
import type { History } from './history.ts'
import { findStatedNumbers, type Stated } from './numbers.ts'
import { type ClaimObservation, createObserver, NO_HISTORY, plural } from './observation.ts'
import type { ParsedClaim } from './reading.ts'
import { isNegated, maskQuoted } from './words.ts'
import type { Worktree } from './worktree.ts'

const { confirmed, contradicted, holds, unseen, declined } = createObserver('commit')

const COUNT =
  /(?<![\w#-])(\d+) (?:new |small |separate |local |unpushed |focused |logical |clean |atomic )?commits?\b|\bcommits: (\d+)|^commits \((\d+)\)|\b(?:ahead|behind)(?: of)?(?: \S+)? by (\d+)|(\d+) (?:ahead of|behind) /
/** The number is of some other commits than the work's. */
const OTHER_COMMITS =
  /\b(?:squash\w*|revert\w*|cherry-pick\w*|rebas\w+|last|first|previous|each|per|pulled|those|these|other|remaining|reviewed|upstream (?:library|project|repo\w*)|at a time|up to \d+|depth|limit|batch\w*)\b/i
const ALL_OF_IT =
  /\b(?:branch|work|PR|it|cleanup|change|feature) (?:\S+ )?(?:now )?(?:has|holds|contains|consists|is|adds|carries|landed)\b|\b(?:in total|altogether|whole|entire|everything|all in|there (?:are|is))\b|^commits:|^\d+ commits? on/i

export function checkCommitCounts({ clauses }: ParsedClaim, { history }: Worktree): ClaimObservation[] {
  return clauses.flatMap((clause) => {
    const [number, other] = findStatedNumbers(clause, COUNT)
    if (!number || OTHER_COMMITS.test(maskQuoted(clause)) || isNegated(clause, number.at)) return []
    if (!history?.head) return [unseen(NO_HISTORY)]
    if (history.repository.isShallow()) return [unseen('this clone is shallow')]
    if (other) return [declined('The claim gives several counts of commits.')]
    return [distance(number, clause, history) ?? ofTheWork(number, clause, history)]
  })
}

/** "Two commits ahead of main". */
function distance(number: Stated, clause: string, history: History): ClaimObservation | undefined {
  const [, way = '', written = ''] =
    /\b(ahead of|behind|on top of|since|beyond) (?:the )?`?([\w./-]*\w)/i.exec(clause) ?? []
  const ref = /^(?:origin|remote|upstream)$/.test(written) ? `origin/${history.repository.branch()}` : written
  if (!ref || !history.repository.resolveCommit(ref) || ref === history.repository.branch()) return undefined
  const named = findBranches(clause, history).find(({ name, exists }) => exists && name !== ref)?.name
  const subject = named ?? 'HEAD'
  const isBehind = way.toLowerCase() === 'behind'
  // "Origin is two commits behind" turns the sentence round.
  if (!named && /^(?:the )?(?:origin|remote)\b/i.test(clause)) return undefined
  const is = history.count(isBehind ? `${subject}..${ref}` : `${ref}..${subject}`)
  return holds(number.fits(is), `${subject} is ${plural(is, 'commit')} ${isBehind ? 'behind' : 'ahead of'} ${ref}.`)
}

function ofTheWork(number: Stated, clause: string, history: History): ClaimObservation {
  const words = maskQuoted(clause)
  const total = history.count('HEAD')
  const unpushed = /\bunpushed commit/i.test(words) && history.count(`origin/${history.repository.branch()}..HEAD`)
  if (unpushed) return holds(number.fits(unpushed), `The branch has ${plural(unpushed, 'unpushed commit')}.`)
  const ahead = history.bases().map(({ ref, commit }) => ({ ref, is: history.count(`${commit}..HEAD`) }))
  const fitting = ahead.find(({ is }) => number.fits(is))
  const likeliest = fitting ?? ahead[0]
  const all = `The history has ${plural(total, 'commit')}.`
  const says = likeliest ? `The branch has ${plural(likeliest.is, 'commit')} since ${likeliest.ref}.` : all
  if (fitting) return confirmed(says)
  if (history.bases().some(({ commit }) => number.fits(history.count(`${commit}..HEAD`, '--no-merges'))))
    return confirmed(`${says.slice(0, -1)}, and ${number.said} without its merges.`)
  if (/\b(?:history|repo\w*|log)\b.* (?:has|holds|contains|shows|is)\b/i.test(words))
    return holds(number.fits(total), all)
  if (number.fits(total) && likeliest && /\b(?:total|altogether|in all|including|long)\b/i.test(words))
    return declined(`${says} ${all}`)

  const isPart = /\b(?:unpushed|local|behind|ahead|more|another|extra)\b/i.test(words)
  const tooMany =
    number.said >
      Math.max(
        likeliest ? 0 : total - Number(!!history.founding() && /\bI\b/.test(words)),
        ...ahead.map(({ is }) => is),
      ) && !/\bbehind\b/i.test(words)
  return tooMany || (likeliest && ALL_OF_IT.test(words) && !isPart)
    ? contradicted(says)
    : unseen("it is not known which commits are this work's; --base says")
}
