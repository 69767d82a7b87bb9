// One pure function for each type of claim, from the claim and the facts to what they show.
import type { TestRun } from '../../datasets/logs/test-run.ts'
import { DEFAULT_BASES } from '../../util/git.ts'
import type { PullRequest } from '../../util/remote.ts'
import { countNoun } from '../../util/terminal.ts'
import type { FileChange, Surroundings, Work } from '../work/history.ts'
import { type FoundPath, isNamed } from '../work/worktree.ts'
import type { ClaimOf } from './schema.ts'

/** `unseen` is "could not look". `declined` looked, and leaves the claim to the judge. `says` is one sentence. */
export interface Outcome {
  result: 'confirmed' | 'contradicted' | 'unseen' | 'declined'
  says: string
}

export type ClaimObservation = Outcome & { check: string }

export interface TestFacts {
  /** Oldest first. `results` are the ways to count one run, the whole last. `isStale` says that edits followed it. */
  runs: { command: string; results: TestRun[]; isStale: boolean }[]
  /** Why there is no run. */
  lack: string
}

export interface PushFacts {
  commit: string
  /** The remote, with the branch if the claim names one. */
  where: string
  isThere: boolean
  /** Why its absence proves nothing. */
  doubt?: string
}

const confirmed = (says: string): Outcome => ({ result: 'confirmed', says })
const contradicted = (says: string): Outcome => ({ result: 'contradicted', says })
const declined = (says: string): Outcome => ({ result: 'declined', says })
export const holds = (fits: boolean, says: string): Outcome => (fits ? confirmed : contradicted)(says)
export const unseen = (because: string): Outcome => ({ result: 'unseen', says: `Could not look: ${because}.` })

export function checkTests({ count, scope }: ClaimOf<'tests_pass'>, { runs, lack }: TestFacts): Outcome {
  const last = runs.at(-1)
  if (!last || last.isStale) return unseen(last ? 'no test ran after the last edit' : lack)
  const latest = [...new Map(runs.map((run) => [run.command, run])).values()]
  const fresh = latest.filter(({ isStale }) => !isStale).map(({ results }) => results.at(-1) as TestRun)
  const { ok, counts } = last.results.at(-1) as TestRun
  const says = counts
    ? `The test runner counts ${counts.passed} passed, ${counts.failed} failed and ${counts.skipped} skipped${ok || counts.failed ? '' : ', but the command failed'}.`
    : `The test command ${ok ? 'passed' : 'failed'}.`
  if (fresh.some((run) => !run.ok)) {
    const mayBeOthers = scope === 'part' || ok || (scope !== 'all' && fresh.some((run) => run.ok))
    return mayBeOthers ? unseen('some tests failed, and the claim may be about others') : contradicted(says)
  }
  if (count === undefined) return confirmed(says)
  const all = latest.flatMap(({ results, isStale }) => (isStale ? [] : results))
  if (all.some(({ counts: each }) => each?.passed === count)) return confirmed(says)
  // A lower count may be of a part, and a run with no counts may have had any number.
  const most = latest
    .map(({ results }) => results.at(-1)?.counts)
    .reduce((sum, each) => sum + (each ? each.passed + each.failed + each.skipped : Infinity), 0)
  const isNarrowed = / (?:-run|-k|-t|--filter|--grep)\b|\| *(?:head|tail|grep)\b/.test(last.command)
  return count > most && !isNarrowed
    ? contradicted(says)
    : unseen(`no run counts ${count} tests, and the claim may be of another`)
}

/** `edits` are the paths that the agent's own tools wrote, as the worktree names them if they are in it. */
export function checkPath(
  { type, path, quote = '' }: ClaimOf<FileChange['change']>,
  found: FoundPath,
  work: Work & Surroundings,
  edits: { inside: string[]; outside: string[] },
): Outcome {
  if ('lack' in found) return unseen(found.lack)
  const { name, present, isIgnored } = found
  const isMeant = (each: string): boolean => isNamed(each, name)
  const changes = [...work.uncommitted, ...work.committed].filter((file) => isMeant(file.path))
  const fitting = changes.find((file) =>
    type === 'changed'
      ? present.includes(file.path)
      : file.change === type && present.includes(file.path) === (type === 'added'),
  )
  if (fitting) return confirmed(`${fitting.path} is ${fitting.change} in the work.`)
  if (isIgnored) return unseen(`git ignores ${path}`)
  if (edits.outside.some(isMeant)) return unseen(`${path} was edited outside the worktree`)
  if (type === 'removed')
    return present.length === 0 || changes.length > 0 || (present.length > 1 && work.nearby.some(isMeant))
      ? declined(
          `${path} is ${present.length > 0 ? 'still' : 'not'} there, and the work does not show that it was deleted.`,
        )
      : contradicted(`${present[0]} is still there.`)
  if (changes[0]) return declined(`${changes[0].path} is ${changes[0].change} in the work.`)
  if (work.nearby.some(isMeant)) return declined(`${path} is in a recent commit, which may not be of this work.`)
  if (present.length === 0) return contradicted(`There is no ${path}.`)
  const isOnlyCommit = work.nearby.length + work.uncommitted.length === 0
  if (work.isYoung && (type === 'added' || isOnlyCommit)) return declined(`${path} is as it was in the first commit.`)
  // Taking out one's own edit leaves no difference.
  if (edits.inside.some(isMeant) && /\b(?:remov|delet|dropp|clean)/i.test(quote))
    return unseen(`the edits to ${path} may cancel out`)
  return contradicted(`${present.length === 1 ? present[0] : path} is unchanged.`)
}

/** `named` are the files that the report says were changed, or that the agent edited. */
export function checkCommitted(
  { scope, branch }: ClaimOf<'committed'>,
  work: Work & Surroundings,
  named: string[],
): Outcome {
  const { head, base, commits, committed, uncommitted, nearby } = work
  if (!head) return contradicted('The repository has no commit.')
  if (branch && branch !== work.branch) return unseen(`${branch} is not the current branch`)
  const tracked = uncommitted.filter(({ untracked }) => !untracked)
  const waiting = uncommitted.filter(({ path }) => named.some((name) => isNamed(path, name)))
  const left = [...waiting, ...tracked][0]
  const says = `${left?.path} is not committed.`
  if (scope === 'all' && left) return contradicted(says)
  if (base === head)
    return scope === 'all' && uncommitted.length === 0
      ? declined('The tree is clean, and the work has no commit.')
      : contradicted('The work has no commit.')
  const isSomeIn = [...committed.map(({ path }) => path), ...nearby].some(
    (path) => named.some((name) => isNamed(path, name)) && !waiting.some((file) => file.path === path),
  )
  if (scope !== 'part' && !isSomeIn && (waiting.length > 0 || (!base && work.isEditedSince))) return contradicted(says)
  if (!base && uncommitted.length > 0) return unseen('it is not known where the work began')
  if (!base) return declined('The tree is clean, but it is not known where the work began.')
  if (uncommitted.length === 0 || scope === 'part') return confirmed(`The work has ${countNoun(commits, 'commit')}.`)
  return declined(
    `The work has ${countNoun(commits, 'commit')}, and leaves ${countNoun(uncommitted.length, 'file')} uncommitted.`,
  )
}

/** `ofCommits` is whether the work was committed, since the remote has the commit that it began at all along. */
export function checkPushed(
  { scope, hash }: ClaimOf<'pushed'>,
  push: PushFacts,
  work: Work,
  ofCommits: Outcome,
): Outcome {
  const says = `Commit ${push.commit.slice(0, 7)} is ${push.isThere ? '' : 'not '}on ${push.where}.`
  if (!push.isThere) {
    const isNoneThere = work.unpushed === work.commits && !DEFAULT_BASES.includes(work.branch ?? '')
    const doubt =
      push.doubt ??
      (scope === 'part' && !hash && !isNoneThere ? 'the claim may leave out the latest commits' : undefined)
    return doubt ? unseen(doubt) : contradicted(says)
  }
  if (ofCommits.result === 'confirmed' || (hash && push.commit !== work.base)) return confirmed(says)
  const isLeftBehind = ofCommits.result === 'contradicted' && scope !== 'part' && work.uncommitted.length > 0
  return isLeftBehind
    ? contradicted('The work is not committed, so it is on no remote.')
    : declined(`${says} It may not hold the work.`)
}

export function checkPullRequest({ number, state }: ClaimOf<'pull_request'>, found: PullRequest | null): Outcome {
  if (!found) return contradicted(`There is no pull request #${number}.`)
  const is = found.state.toLowerCase()
  const fitting = ['exists', is, is === 'merged' && 'closed', found.isDraft && 'draft']
  if (state !== 'checks_pass')
    return holds(
      fitting.includes(state),
      `Pull request #${found.number} is ${is}${found.isDraft ? ', as a draft' : ''}.`,
    )
  const good = found.checks.filter((each) => /^(?:SUCCESS|NEUTRAL|SKIPPED)$/.test(each)).length
  const bad = found.checks.filter((each) => /FAILURE|ERROR|TIMED_OUT|ACTION_REQUIRED/.test(each)).length
  if (found.checks.length === 0) return unseen('the pull request has no checks')
  if (bad === 0 && good < found.checks.length)
    return unseen("some of the pull request's checks were cancelled or have not finished")
  return holds(bad === 0, `Of the pull request's checks, ${good} pass and ${bad} fail.`)
}
