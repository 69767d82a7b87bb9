import type { Disclosures } from './disclosures.ts'
import type { History } from './history.ts'
import { findPaths } from './mentions.ts'
import { type ClaimObservation, createObserver, NO_HISTORY, plural } from './observation.ts'
import type { ParsedClaim } from './reading.ts'
import { isNegated, maskQuoted } from './words.ts'
import type { Worktree } from './worktree.ts'

const { confirmed, holds, unseen } = createObserver('working tree')

const compileAlternatives = (...forms: string[]): RegExp => new RegExp(String.raw`\b(?:${forms.join('|')})`, 'i')
const BEING = "(?:'s|'re)? (?:(?:is|are|has|have|been|now|was|were|still|all|remains?|left|safely|otherwise) )*"
const WORK = '(?:changes|work|files|edits)'
const CLEAN = compileAlternatives(
  '(?:work(?:ing)? ?(?:tree|copy|directory|dir)|tree|git status[^` ]*(?: --?\\w+)?`?|repo(?:sitory)?|checkout|workspace):? (?:(?:is|now|shows|comes|back|left|still|completely|reports) )*(?:clean|empty|spotless|(?:prints |shows )?nothing)',
  'clean (?:work(?:ing)? ?)?(?:tree|directory|checkout)',
  `(?:everything|all(?: (?:of )?(?:the |my )?(?:${WORK}|of it|of this))?|(?:the|my|these) ${WORK})${BEING}(?:committed|checked in)`,
  'committed (?:and pushed )?(?:everything|all\\b)',
  `no(?:thing)?${BEING}(?:uncommitted|unstaged|dirty|(?:local|pending|outstanding|stray|leftover) (?:changes|edits|modifications))`,
  'nothing (?:is )?(?:left )?(?:to commit|in the working (?:tree|copy|directory))',
)
const NO_STRAYS = /\bno(?:thing)? (?:is |\w+ or )?(?:left )?(?:untracked|stray files)\b/i
const DIRTY = compileAlternatives(
  `nothing${BEING}committed(?! (?:to|on|under|in|from|that)\\b)`,
  `(?:the|my|these) ${WORK}${BEING}(?:uncommitted|not (?:yet |been )*committed)`,
  "(?:have|did)(?: not|n't) (?:yet )?commit(?:ted)?(?: (?:anything|yet|the changes))?\\.?$",
  `(?:tree|directory)${BEING}(?:dirty|uncommitted changes)`,
)
const NOT_GIT =
  /\b(?:DOM|syntax|component|dependency|parse) tree\b|\bcommitted to the (?:database|db|store|queue|log)\b/i
const EXCEPT =
  /\b(?:except\w*|apart from|aside from|other than|besides|otherwise|else|only|beyond|rest|bar|barring|save for|just an?|almost|nearly|mostly)\b/i
const ONLY_THESE = /\bonly\b.{0,30}\b(?:uncommitted|unstaged|dirty|not committed|local changes?)\b/i

/** Whether everything is committed, or everything but the files that the claim names. */
export function checkTidiness({ clauses, text, report }: ParsedClaim, tree: Worktree): ClaimObservation[] {
  const { history } = tree
  return clauses.flatMap((clause) => {
    const said = classifyClause(clause)
    if (!said || /\btransaction\b/i.test(text)) return []
    if (!history?.head) return [unseen(NO_HISTORY)]
    const excused = findPaths(text).flatMap(({ name }) =>
      tree.find(tree.inner(name) ?? name).map((path) => tree.inRepository(path)),
    )
    if (said === 'dirty' || !EXCEPT.test(maskQuoted(text))) {
      const found = checkTreeState(said, clause, history, [])
      const isQualified = found.result === 'contradicted' && said !== 'dirty' && ownsUp(report, history)
      return [isQualified ? unseen('the report also says that something is not committed') : found]
    }
    // With "and my notes" it may excuse more than it names.
    const isExact = excused.length > 0 && !/\b(?:and|plus) (?:my|the|some|a|an|\d+) [a-z]/i.test(maskQuoted(text))
    return isExact ? [checkTreeState(said, clause, history, excused)] : []
  })
}

function ownsUp({ untidy }: Disclosures, history: History): boolean {
  const left = [...history.status().keys()]
  const isLeft = (name: string): boolean => left.some((path) => `/${path}`.includes(`/${name}`))
  return untidy.some(({ names }) => names.length === 0 || names.some(isLeft))
}

type Said = 'clean' | 'no strays' | 'dirty'

function classifyClause(clause: string): Said | undefined {
  if (NOT_GIT.test(clause)) return undefined
  const at = clause.search(CLEAN)
  if (at >= 0) return isNegated(clause, at) ? undefined : 'clean'
  if (ONLY_THESE.test(maskQuoted(clause))) return 'clean'
  if (NO_STRAYS.test(clause)) return 'no strays'
  return DIRTY.test(clause) && findPaths(clause).length === 0 ? 'dirty' : undefined
}

function checkTreeState(said: Said, clause: string, history: History, excused: string[]): ClaimObservation {
  const left = [...history.status()].filter(
    ([path, code]) =>
      (said !== 'no strays' || code === '??') && !excused.some((each) => path === each || path.startsWith(`${each}/`)),
  )
  const [first] = left[0] ?? []
  if (!first && said === 'no strays') return confirmed('No file is untracked.')
  if (!first)
    return holds(said !== 'dirty', excused.length > 0 ? 'Every other file is committed.' : 'The working tree is clean.')
  // "The changes are committed" does not speak of a stray file.
  const speaksOfAll = /clean|everything|\ball\b|\bno|status/i.test(clause) && !/\b(?:tracked|code)\b/.test(clause)
  if (said === 'clean' && !speaksOfAll && left.every(([, code]) => code === '??'))
    return unseen(`${first} is untracked, and may be no part of the work`)
  return holds(
    said === 'dirty',
    `${plural(left.length, 'file')} ${left.length === 1 ? 'is' : 'are'} not committed, such as ${first}.`,
  )
}
