import type { History } from './history.ts'
import { findCommits, type Mention } from './mentions.ts'
import { type ClaimObservation, createObserver, NO_HISTORY } from './observation.ts'
import type { ParsedClaim } from './reading.ts'
import { isNegated, maskQuoted, NEGATION } from './words.ts'
import type { Worktree } from './worktree.ts'

const { confirmed, contradicted, holds, unseen, declined } = createObserver('branch')

export interface BranchMention extends Mention {
  exists: boolean
}

const TRUNKS = /^(?:main|master|develop|trunk)$/
const NAME = /(?<![\w/.-])[`"']?(\w[\w./-]{0,100}\w)[`"']?/g
const ABOUT_GIT = /commit|push|\bwork\b|creat|merg|checked out|switch/i
const OF_CODE = /\bmerged (?:the|both|these|those|\d+) (?!(?:\S+ )?(?:branch|work|change|fix|commit|PR|pull|feature))/i
const PREFIXED = /^(?:feat(?:ure)?|fix|bugfix|hotfix|chore|release|refactor|wip)\/[\w./-]+$/

/** Names that are called a branch, and those that git knows and that are no ordinary word. */
export function findBranches(clause: string, history: History | undefined): BranchMention[] {
  const known = history?.branches() ?? []
  return [...clause.matchAll(NAME)].flatMap(({ 0: whole, 1: name = '', index: from }) => {
    const before = clause.slice(Math.max(from - 40, 0), from)
    const after = clause.slice(from + whole.length)
    const exists = known.some((ref) => ref === name || history?.remotes().some((remote) => ref === `${remote}/${name}`))
    const isCode = whole.startsWith('`')
    // "The branch is well-tested" and "the branch `if (x)`" name none.
    const mayBeWords = isCode
      ? !whole.endsWith('`')
      : /^[a-z-]+$/.test(name) && /\b(?:the|this|my) branch is (?:now )?$/i.test(before)
    const isNamed = /\bbranch(?: (?:is|named|called|now))*[:,]? \(?$/i.test(before) && (exists || !mayBeWords)
    // "The error-handling branch" and "the `else` branch" are in the code.
    const precedes =
      /^ branch\b/i.test(after) &&
      (exists ||
        name.includes('/') ||
        (/\b(?:on|to|created|pushed|out)(?: (?:the|a|new|local|my))* $/i.test(before) && ABOUT_GIT.test(clause)))
    const placed =
      /\b(?:on|to|into|onto|of|out|from|off|merged|pushed|created|cut|both|pushed as) $/i.test(before) &&
      !/\.\w{1,4}$/.test(name)
    const looksSo = isCode || /[/_-]/.test(name) || TRUNKS.test(name) || (exists && (isNamed || precedes))
    const isBranch =
      looksSo &&
      (isNamed ||
        precedes ||
        (exists && (placed || isCode || name.includes('/'))) ||
        (placed &&
          (PREFIXED.test(name) ||
            (ABOUT_GIT.test(clause) &&
              /\b(?:merged\b.* into|(?:committed|checked out|work (?:is|sits|lives)|commits?) on) $/i.test(before) &&
              !OF_CODE.test(clause) &&
              !/^the/i.test(name)))))
    return isBranch &&
      !/^(?:[\da-f]{7,40}|up-to-date|fast-forward\w*)$/.test(name) &&
      !history?.remotes().includes(name)
      ? { name, from, to: from + whole.length, exists }
      : []
  })
}

/** Whether a clause places what it says on a branch whose files are not the worktree's. */
export function isOfAnotherBranch(clause: string, history: History | undefined): boolean {
  return findBranches(clause, history).some(
    ({ name, from, to, exists }) =>
      exists &&
      history?.repository.resolveCommit(name) !== history?.head &&
      (/(?<!\b(?:based|rebased) )\b(?:on|in) (?:the )?(?:branch )?$/i.test(clause.slice(0, from)) ||
        (from === 0 && /^(?: branch)? [a-z]+s /.test(clause.slice(to)) && !name.startsWith('origin/'))),
  )
}

const CURRENT =
  /\b(?:(?:left (?:you|the (?:repo\w*|worktree|checkout))|I'm|I am|we're|we are|currently|still|now|(?:tree|repo\w*|checkout|HEAD) is) on|checked out|switched (?:back )?to|current branch(?: is|:)?)(?: the)?(?: branch)? $/i
const HOLDS_WORK =
  /\b(?:committed|work|changes?|commits?|fix|everything|it's|it is)\b.* (?:on|to)(?: the)?(?: (?:new )?branch)? $|^(?:on )?branch:? $/i
const DELETED = /\b(?:deleted|removed)(?: the)?(?: old| stale| local)?(?: branch)? $/i

/** Whether a branch exists, is checked out, holds the work, or is merged. */
export function checkBranches({ clauses }: ParsedClaim, { history }: Worktree): ClaimObservation[] {
  return clauses.flatMap((clause) => {
    const branches = findBranches(clause, history)
    if (!history?.head) return branches.length > 0 ? [unseen(NO_HISTORY)] : []
    return [
      ...branches.map((branch) => checkBranch(branch, clause, history)),
      ...merged(clause, branches, history),
      ...mergeCommit(clause, history),
    ]
  })
}

function checkBranch({ name, from, to, exists }: BranchMention, clause: string, history: History): ClaimObservation {
  const before = clause.slice(0, from)
  const after = clause.slice(to)
  const local = history.branches().includes(name)
  const says = `${exists ? 'There is a' : 'There is no'} branch ${name}.`
  if (NEGATION.test(maskQuoted(clause))) return declined(says)
  if (DELETED.test(before) || /^(?: branch)? (?:is|was|has been) (?:deleted|removed|gone)/i.test(after))
    return /\b(?:remote|origin)\b/.test(clause)
      ? declined(says)
      : holds(!local, `The branch ${name} ${local ? 'still exists' : 'is gone'}.`)
  if (!exists) {
    const isTarget = /\bmerged\b.* (?:in)?to (?:the )?$/i.test(before)
    const mayBeGone =
      !isTarget &&
      !/\b(?:created|cut|opened|made)(?: \w+){0,3} $/i.test(before) &&
      /\b(?:merged|renamed|squashed|from|off|upstream|their|deleted)\b/i.test(clause)
    const mayBeRemote =
      history.repository.isShallow() ||
      (/\bpush/i.test(clause) && history.remotes().length > 0 && !/\bbranch\b/i.test(clause))
    return mayBeGone || mayBeRemote ? declined(says) : contradicted(says)
  }
  const current = history.repository.branch()
  const where = `The worktree is on ${current ?? 'a detached head'}.`
  if (CURRENT.test(before)) return holds(current === name, where)
  if (
    !HOLDS_WORK.test(before) ||
    /\b(?:push|merg|PR\b|pull request|based|top|relative|compar|rebas|against|already)/i.test(clause) ||
    findCommits(clause).length > 0 ||
    current === name
  )
    return confirmed(says)
  if (history.contains(name, 'HEAD')) return confirmed(`${name} holds the worktree's commits.`)
  return current && !TRUNKS.test(current)
    ? contradicted(`${where.slice(0, -1)}, whose commits are not on ${name}.`)
    : declined(where)
}

/** A fast-forward leaves none. */
function mergeCommit(clause: string, history: History): ClaimObservation[] {
  const isSaid = /\bmerged\b.* (?:with|using|as|via) (?:a merge commit|`?--no-ff)/i.test(clause)
  if (!isSaid || NEGATION.test(maskQuoted(clause)) || /\b(?:PR|pull request|github|upstream)\b|#\d/i.test(clause))
    return []
  if (history.repository.isShallow()) return [unseen('the clone is shallow')]
  return history.repository.tryGit('rev-list', '--merges', '--all', '-1')?.trim() === ''
    ? [contradicted('The repository has no merge commit.')]
    : [declined('The repository has merge commits, which may be older.')]
}

function merged(clause: string, branches: BranchMention[], history: History): ClaimObservation[] {
  const at = clause.search(/\b(?:merged|landed(?= (?:on|in) )|is (?:already|now) in)\b/i)
  const target = branches.find(
    ({ from, exists }) =>
      exists &&
      from > at &&
      /\b(?:(?:in)?to|landed [oi]n|(?:already|now) in) (?:the )?(?:branch )?$/i.test(clause.slice(0, from)),
  )
  if (at < 0 || !target || OF_CODE.test(clause) || /\b(?:PR|pull request)\b|#\d/i.test(clause)) return []
  const named = branches.find((branch) => branch !== target)
  if (named && !named.exists) return []
  // Without a branch for its subject, "it landed on main" may be said of anything.
  if (
    !named &&
    !/^merged/i.test(clause.slice(at)) &&
    !/^(?:the|my|this) (?:\w*fix|work|branch|changes?) /i.test(clause)
  )
    return []
  const source = named?.name ?? 'HEAD'
  const denied = isNegated(clause, at)
  const isIn = [target.name, `origin/${target.name}`].some((ref) => history.contains(ref, source))
  if (!named && history.repository.branch() === target.name) return [declined(`The worktree is on ${target.name}.`)]
  // After a squash the commits differ, and the files are the same.
  const base = history.repository.tryGit('merge-base', '--end-of-options', target.name, source)
  const differing = new Set(
    history.repository.tryGit('diff', '--name-only', '-z', '--end-of-options', target.name, source, '--')?.split('\0'),
  )
  const squashed =
    !isIn &&
    (/squash|rebas/i.test(clause) ||
      !base ||
      history.repository.changes(base, source).every(({ path }) => !differing.has(path)))
  if (squashed) return [unseen(`${source} is not an ancestor of ${target.name}, but may have been squashed into it`)]
  return [holds(isIn !== denied, `${source} is ${isIn ? '' : 'not '}merged into ${target.name}.`)]
}
