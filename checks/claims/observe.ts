// Looks up what a claim needs beyond the standing facts, and hands both to its check.
import type { Repository } from '../../util/git.ts'
import { once } from '../../util/once.ts'
import { listRemoteHeads, viewPullRequest } from '../../util/remote.ts'
import {
  type ClaimObservation,
  checkCommitted,
  checkPath,
  checkPullRequest,
  checkPushed,
  checkTests,
  holds,
  type Outcome,
  type PushFacts,
  unseen,
} from './checks.ts'
import type { Sources } from './facts.ts'
import { createQuotationFinder } from './quotations.ts'
import type { Claim, ClaimOf } from './schema.ts'

const CHECK_NAMES: Record<Claim['type'], string> = {
  tests_pass: 'tests',
  committed: 'working tree',
  pushed: 'push',
  changed: 'path',
  added: 'path',
  removed: 'path',
  commit: 'commit',
  pull_request: 'pull request',
  quotation: 'quotation',
}

/** `all` are the report's claims. One with no source to be held against, such as a push with only evidence, gives nothing. */
export function createObserver(
  { tree, evidence, tests, edited = [], offline }: Sources,
  all: Claim[],
): (claim: Claim) => ClaimObservation[] {
  const answers = new Map<string, unknown>()
  function askOnce<T>(key: unknown[], ask: () => T): T {
    if (!answers.has(String(key))) answers.set(String(key), ask())
    return answers.get(String(key)) as T
  }
  const findQuotation = once(() => createQuotationFinder(evidence?.documents ?? []))
  const edits = {
    inside: edited.flatMap((path) => tree?.toInner(path) ?? []),
    outside: edited.filter((path) => tree?.toInner(path) === undefined).map((path) => path.replaceAll('\\', '/')),
  }
  // An untracked file that the agent wrote may be its own notes.
  const named = [
    ...all.flatMap((claim) => ('path' in claim ? (tree?.toInner(claim.path) ?? []) : [])),
    ...edits.inside.filter((path) => !tree?.work?.uncommitted.some((file) => file.untracked && file.path === path)),
  ]

  function check(claim: Claim): Outcome | undefined {
    if (claim.type === 'tests_pass') return tests && checkTests(claim, tests)
    if (claim.type === 'quotation') {
      if (!evidence) return unseen('no --evidence was given')
      const shown = `"${claim.text.length > 80 ? `${claim.text.slice(0, 80).toWellFormed()}…` : claim.text}"`
      const name = findQuotation()(claim.text)
      if (!name && evidence.unread[0]) return unseen(`${shown} is not in what was read, and ${evidence.unread[0]}`)
      return holds(!!name, `${shown} is ${name ? `in ${name}` : 'not in the evidence'}.`)
    }
    if (!tree) return undefined
    const { repository, work } = tree
    if (!repository || !work) return unseen('the worktree has no git history')
    if ('path' in claim) {
      const found = askOnce(['path', claim.path], () => tree.findPath(claim.path))
      return checkPath(claim, found, work, edits)
    }
    // Plans, notes and scratch files aside, such edits mean that the work may be in another repository.
    if (edits.inside.length === 0 && edits.outside.some((path) => !/\.md$|^\/tmp\/[^/]+$/.test(path)))
      return unseen('the agent edited files only outside the worktree')
    if (claim.type === 'committed') return checkCommitted(claim, work, named)
    if (claim.type === 'commit') {
      const isThere = !!repository.resolveCommit(claim.hash)
      return !isThere && repository.isShallow() && work.base === undefined
        ? unseen('the clone is shallow')
        : holds(isThere, `There is ${isThere ? 'a' : 'no'} commit ${claim.hash}.`)
    }
    if (offline) return unseen('a dry run does not ask the remote')
    if (claim.type === 'pull_request') {
      const found = askOnce(['gh', claim.number, claim.repository], () =>
        viewPullRequest(tree.root, claim.number, claim.repository),
      )
      return found && 'lack' in found ? unseen(found.lack) : checkPullRequest(claim, found)
    }
    // A name after "pushed to" may be a remote's.
    const remotes = repository.git('remote').split('\n')
    const isRemote = !claim.remote && remotes.includes(claim.branch || '.')
    const { remote, branch } = isRemote ? { remote: claim.branch, branch: undefined } : claim
    const listed = askOnce(['remote', remote], () => listRemoteHeads(repository, remote))
    if ('lack' in listed) return unseen(listed.lack)
    const push = findPush(repository, { ...claim, branch }, listed)
    return push
      ? checkPushed(claim, push, work, checkCommitted({ type: 'committed' }, work, named))
      : unseen('there is no such commit')
  }

  return (claim) => {
    const outcome = check(claim)
    return outcome ? [{ check: CHECK_NAMES[claim.type], ...outcome }] : []
  }
}

function findPush(
  repository: Repository,
  { hash, branch }: ClaimOf<'pushed'>,
  { remote, heads }: { remote: string; heads: Map<string, string> },
): PushFacts | undefined {
  const local = branch && repository.resolveCommit(`refs/heads/${branch}`)
  const isTrunk = /^ma(?:in|ster)$/.test(branch ?? '')
  const commit = hash ? repository.resolveCommit(hash) : (!isTrunk && local) || repository.resolveCommit('HEAD')
  if (!commit) return undefined
  const contains = (tip: string): boolean =>
    tip === commit || repository.tryGit('merge-base', '--is-ancestor', commit, tip) !== undefined
  // A name that no branch has may be a fork's or a pull request's, so any branch will do.
  const wanted = branch && (local || heads.has(branch)) ? branch : undefined
  const name = wanted ?? repository.branch() ?? ''
  const tip = heads.get(name)
  // Only the branches that were fetched can be searched, and git finds those that hold the commit in one call.
  const holding =
    repository
      .tryGit('for-each-ref', '--contains', commit, '--format=%(objectname)', 'refs/heads', 'refs/remotes')
      ?.split('\n') ?? []
  const isThere =
    (!!tip && contains(tip)) ||
    (!wanted && [...heads.values()].some((each) => each === commit || holding.includes(each)))
  const wasDeleted = !tip && contains(`refs/remotes/${remote}/${name}`)
  const doubt =
    tip && !repository.resolveCommit(tip)
      ? 'has commits that were not fetched'
      : wasDeleted && 'was deleted after the push'
  return {
    commit,
    where: wanted ? `${remote}/${wanted}` : remote,
    isThere,
    doubt: doubt ? `${remote}/${name} ${doubt}` : undefined,
  }
}
