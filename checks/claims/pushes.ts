import { tryGit } from '../../util/git.ts'
import { findBranches } from './branches.ts'
import type { History } from './history.ts'
import { findCommits } from './mentions.ts'
import { type ClaimObservation, createObserver, NO_HISTORY } from './observation.ts'
import type { ParsedClaim } from './reading.ts'
import { isNegated, isOfOtherThings, maskQuoted } from './words.ts'
import type { Worktree } from './worktree.ts'

const { confirmed, holds, unseen, declined } = createObserver('push')

const TIMEOUT_MS = 10_000
const THING = String.raw`(?:it|them|this|that|everything|anything|both|all|§|(?:commit )?[\da-f]{7,40}|\d+ commits?|(?:the |my |all |both |these )+(?:\w+ ){0,2}(?:branch(?:es)?|commits?|changes?|work|fix(?:es)?|result))`
const PUSHED = new RegExp(
  String.raw`\b(?:force-)?push(?:ed)?(?: ${THING})?(?: up| yet| too| straight| \w+ly)?(?:[.,:]?$| \(|[,:] | and | as | (?:to|on) (?:the |both )?(?:origin|upstream|remote|(?:my )?fork|github|gitlab|§|main|master|branch))|\bpushed (?:the )?(?:branch|commit)\b|\b(?:up[ -]to[ -]date|in sync|level) with (?:the )?(?:origin|remote|upstream|its upstream)|^origin (?:is|has) (?:now )?(?:up[ -]to[ -]date|in sync|everything|all of it)|\bfetch\b.* from origin|\b(?:is|are|'s|'re|exists?|went)(?: not|n't)? (?:(?:now|all|both|also|already|available|live|up|yet) )*(?:on|to) (?:origin|the remote|github)\b|\b(?:on|to) (?:origin|the remote)(?= yet)|\b(?:origin|remote) has all\b|\bpublished (?:it|the branch) to (?:origin|github)|\b(?:origin|remote) are (?:now )?in sync|\bunpushed\b|\b(?:local only|only local)\b`,
  'i',
)

const PARTLY =
  /\b(?:those|these|first|second|earlier|older|other|rest|some|partly|partially|only (?:the|\d)|\d+ of|except|apart from|aside from|up to (?!date))\b/i

const A_PART = /\bthe (?:\w+ )?(?:fix|code|tests)\b/i
const COMMITTED_NOT_PUSHED =
  /\bcommitted(?: locally)?(?: (?:as|in) `?[\da-f]{7,40}`?)?; (?:I |it )?(?:\w+n't |(?:is |have |has )?not )(?:yet |been )*pushed(?: it| yet)*(?:[.;]|$)/i

/** Whether the work is on the remote, by asking the remote. */
export function checkPushes(
  { clauses, text, report }: ParsedClaim,
  { history, offline }: Worktree,
): ClaimObservation[] {
  return clauses.flatMap((clause) => {
    const words = maskQuoted(clause.replace(/(?<=^|with |on )`?(?:origin|upstream)(?:\/[\w./-]+)?`?/, 'origin'))
    const said = PUSHED.exec(words)
    if (!said) return []
    if (PARTLY.test(words) && findCommits(clause).length === 0)
      return [declined('The claim is about only some of the commits.')]
    const isDone = /\b(?:nothing|no \w+)(?: (?:is )?left)? to (?:commit or )?push\b/i.test(words)
    const denied =
      !isDone &&
      (isNegated(words, said.index) !== /unpushed|local|not |n't /i.test(said[0]) || /pushed: no\b/i.test(words))
    if (!isDone && /^(?:force-)?push\b/i.test(said[0]) && (!denied || /^force/i.test(said[0]))) return []
    if (/^force/i.test(said[0]) && denied) return []
    // Being up to date with another branch is about having its commits.
    if (
      /^(?:up|in sync|level)/i.test(said[0]) &&
      /\/(?:main|master)\b/.test(clause) &&
      !/^ma(?:in|ster)$/.test(history?.repository.branch() ?? '')
    )
      return []
    if (denied && history && isOfAnUnnamedBranch(clause, history))
      return [unseen('it is not known which branch is meant')]
    if (offline) return [unseen('a dry run does not ask the remote')]
    if (!history?.head) return [unseen(NO_HISTORY)]
    return ofEachBranch(clause, text, history).map((each) => {
      const found = pushed(each, text, denied, report.holdsBack, history)
      return found.result === 'contradicted' && isOfOtherThings(each) && findBranches(each, history).length === 0
        ? unseen('the claim may not be about git')
        : found
    })
  })
}

/** "Both branches" are the two that the sentence names. */
function ofEachBranch(clause: string, sentence: string, history: History): string[] {
  const both = /\bboth(?: branches)?(?= (?:are|were|have|to (?:origin|the remote))\b|\.?$)/i
  const names = [...new Set(findBranches(sentence, history).flatMap(({ name, exists }) => (exists ? name : [])))]
  return both.test(clause) && names.length === 2 && findBranches(clause, history).length === 0
    ? names.map((name) => clause.replace(both, () => `\`${name}\``))
    : [clause]
}

/** Said on the trunk, "the branch" may be one that was merged into it. */
function isOfAnUnnamedBranch(clause: string, history: History): boolean {
  const isOther = (name: string): boolean => !/^origin\/|^ma(?:in|ster)$/.test(name)
  return (
    /\bbranch\b/.test(maskQuoted(clause)) &&
    !isOther(history.repository.branch() ?? '') &&
    history.branches().some(isOther) &&
    !findBranches(clause, history).some(({ name }) => isOther(name))
  )
}

function pushed(clause: string, text: string, denied: boolean, holdsBack: boolean, history: History): ClaimObservation {
  const { repository } = history
  const remotes = history.remotes()
  const named = /\b(origin|upstream)\b/.exec(clause)?.[1]
  if (remotes.length === 0)
    return named || denied ? holds(denied, 'The repository has no remote.') : unseen('the repository has no remote')
  const current = repository.branch()
  const mentioned = [...clause.matchAll(/\b(?:to|on|with) (?:the |my |your )?`?([\w.-]*\w)/g)].map((match) => match[1])
  const configured = [`branch.${current}.pushRemote`, 'remote.pushDefault', `branch.${current}.remote`].map((key) =>
    remotes.length > 1 ? repository.tryGit('config', '--get', key) : undefined,
  )
  const remote =
    [...mentioned, named, ...configured, 'origin'].find((each) => each && remotes.includes(each)) ??
    (remotes[0] as string)
  const heads = remoteHeads(history, remote)
  if (!heads) return unseen(`${remote} did not answer`)

  const short = (name: string): string => (name.startsWith(`${remote}/`) ? name.slice(remote.length + 1) : name)
  const branches = findBranches(clause, history)
  const written = new RegExp(
    `(?<!\\b(?:off|of|from|than|against|onto|based on) \`?)\\b${remote.replace(/\W/g, '\\$&')}/([\\w./-]*\\w)`,
  ).exec(clause)?.[1]
  const target =
    written ??
    branches
      .filter(({ from }) =>
        /\bpush\w* (?:\S+ ){0,4}(?:to|as) (?:the |both )?(?:branch )?$/i.test(clause.slice(0, from)),
      )
      .map(({ name }) => short(name))[0]
  const own = branches.find(
    ({ name, from }) =>
      history.branches().includes(name) &&
      short(name) === name &&
      name !== target &&
      !/\b(?:of|into|from|off|than) $/.test(clause.slice(0, from)),
  )?.name
  const hashes = findCommits(
    findCommits(clause).length > 0 || !/^(?:pushed|it|not)\b/i.test(clause) ? clause : text,
  ).flatMap(({ name }) => repository.resolveCommit(name) ?? [])
  const commit = hashes.at(-1) ?? (repository.resolveCommit(own ?? 'HEAD') as string)
  // Of a branch that is named, the remote must have that branch.
  const wanted = target ?? (hashes.length === 0 ? own : undefined)
  const tips = wanted === undefined ? [...heads.values()] : [heads.get(wanted) ?? []].flat()
  const isThere = tips.some((tip) => tip === commit || history.contains(tip, commit))
  const where = wanted === undefined ? remote : `${remote}/${wanted}`
  // Someone may have pushed on top of it since the last fetch.
  const counterpart = heads.get(target ?? own ?? repository.branch() ?? '')
  if (!isThere && counterpart && !repository.resolveCommit(counterpart))
    return unseen(`${where} has commits that were not fetched`)
  const isPartlyThere = hashes.length === 0 && !!counterpart && history.recent().includes(counterpart)
  if (!isThere && !denied && isPartlyThere && (holdsBack || A_PART.test(clause)))
    return unseen(`only the latest commits are not on ${where}, and the claim may leave them out`)
  // With nothing committed, the old commit on the remote says nothing of the work.
  const committed = text.search(COMMITTED_NOT_PUSHED)
  if (isThere && denied && history.status().size > 0 && (committed < 0 || isNegated(text, committed)))
    return confirmed('The uncommitted work is on no remote.')
  if (isThere && denied && hashes.length === 0 && history.bases().length === 0 && target !== undefined)
    return unseen(`it is not known which commits are this work's`)
  return holds(isThere !== denied, `Commit ${commit.slice(0, 7)} is ${isThere ? '' : 'not '}on ${where}.`)
}

const asked = new WeakMap<History, Map<string, Map<string, string> | undefined>>()

function remoteHeads(history: History, remote: string): Map<string, string> | undefined {
  const known = asked.get(history) ?? new Map()
  asked.set(history, known)
  if (!known.has(remote)) {
    const lines = tryGit(['ls-remote', '--heads', '--end-of-options', remote], {
      cwd: history.repository.root,
      timeoutMs: TIMEOUT_MS,
    })
      ?.split('\n')
      .filter(Boolean)
    known.set(remote, lines && new Map(lines.map((line) => line.split('\trefs/heads/').reverse() as [string, string])))
  }
  return known.get(remote)
}
