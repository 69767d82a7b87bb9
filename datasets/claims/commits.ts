import { branchesIn } from './branches.ts'
import type { History } from './history.ts'
import { commitsIn, pathsIn } from './mentions.ts'
import { type Observation, observer, plural } from './observation.ts'
import { bare, isNegated, NEGATION, type Reading, stated } from './wording.ts'
import type { Worktree } from './worktree.ts'

const { holds, unseen, declined } = observer('commit')
const NO_HISTORY = 'the worktree has no git history'

/** Hashes, commit messages, counts of commits, and whether all is committed. */
export function checkCommits(reading: Reading, { history }: Worktree): Observation[] {
  const known = history?.head ? history : undefined
  const checks = [hashes, messages, counts, cleanliness]
  return reading.clauses.flatMap((clause) => checks.flatMap((check) => check(clause, known, reading)))
}

type Check = (clause: string, history: History | undefined, reading: Reading) => Observation[]

const AT_THE_TIP =
  /\b(?:HEAD|tip|(?:latest|last|newest|final|top|most recent) commit)(?: (?:of|on) (?:the )?\S+(?: branch)?)?(?: (?:is|now|at|points|to|commit))*[:,]? \(?$/i
const IS_THE_TIP = /^\)? is (?:now )?(?:the )?(?:HEAD|tip|(?:latest|last|newest) commit)/i

const hashes: Check = (clause, history, { lead }) =>
  commitsIn(clause, lead).map(({ name, from, to }) => {
    if (!history) return unseen(NO_HISTORY)
    const commit = history.repository.commitOf(name)
    const [before, after] = [clause.slice(0, from), clause.slice(to)]
    if (
      NEGATION.test(bare(clause)) ||
      /\b(?:dropped|squashed|amended|rebased|replac\w+|cherry-pick\w*|old)\b/i.test(clause)
    )
      return declined(`Commit ${name} ${commit ? 'exists' : 'is not in the repository'}.`)
    if (!commit)
      return history.repository.isShallow()
        ? unseen(`this clone is shallow, and lacks commit ${name}`)
        : holds(false, `There is no commit ${name}.`)
    const branches = branchesIn(clause, history).filter(
      (each) => each.exists && /\b(?:on|to|in|into|of) (?:the )?(?:branch )?$/i.test(clause.slice(0, each.from)),
    )
    const ref = branches.length === 1 ? branches[0]?.name : undefined
    if (AT_THE_TIP.test(before) || IS_THE_TIP.test(after)) {
      const tip = history.repository.commitOf(ref ?? 'HEAD')
      return holds(tip === commit, `${ref ?? 'HEAD'} is at ${tip?.slice(0, Math.max(name.length, 7))}.`)
    }
    if (!ref || /\b(?:push|top of|based|PR|pull request)/i.test(clause)) return holds(true, `Commit ${name} exists.`)
    const isOn = [ref, `origin/${ref}`].some((each) => history.contains(each, commit))
    return holds(isOn, `Commit ${name} is ${isOn ? '' : 'not '}on ${ref}.`)
  })

const MESSAGE =
  /(?:\b(?:message|subject|titled?)(?: is| reads| of)?:?|\bcommitted(?: (?:it|this|them|everything|the \w+))? as|\bcommit(?: is)?:?|\b[\da-f]{7,40}`?[:,]?) \(?(?:"([^"]{4,200})"|“([^”]{4,200})”|`([^`]+ [^`]+)`)/

const messages: Check = (clause, history, { text }) => {
  const quoted = MESSAGE.exec(clause)?.slice(1).find(Boolean)
  if (
    !quoted ||
    !/\bcommit|\b[\da-f]{7,40}\b/i.test(text) ||
    /\b(?:error|PR|pull request|log|warning)\b/i.test(bare(clause))
  )
    return []
  if (!history) return [unseen(NO_HISTORY)]
  const commits = commitsIn(clause).flatMap(({ name }) => history.repository.commitOf(name) ?? [])
  const scope = commits.length > 0 ? ['--no-walk', ...commits] : ['--all', '--max-count=2000']
  // Numbers in the claim have been put into digits, so they are left out of the comparison when they were words.
  const words = (said: string): string[] => said.toLowerCase().match(/\p{L}+|\d+/gu) ?? []
  const log = ` ${words(history.repository.git('log', '--format=%B', ...scope, '--')).join(' ')} `
  const found = quoted.split(/…|\.\.\./).every((part) => log.includes(words(part).join(' ')))
  return [
    holds(
      found,
      `${commits.length > 0 ? `Commit ${commits[0]?.slice(0, 7)} ${found ? 'has' : 'does not have'}` : `${found ? 'A' : 'No'} commit has`} the message "${quoted}".`,
    ),
  ]
}

const counts: Check = (clause, history) => {
  const [number, other] = stated(
    clause,
    /(?<![\w#-])(\d+) (?:new |small |separate |local |focused |logical )?commits?\b|\bcommits: (\d+)|\b(?:ahead|behind)(?: of)?(?: \S+)? by (\d+)/,
  )
  if (
    !number ||
    /\b(?:squash\w*|revert\w*|dropp\w+|cherry-pick\w*|rebas\w+|last|first|previous|each|per|pulled)\b/i.test(
      bare(clause),
    ) ||
    NEGATION.test(bare(clause))
  )
    return []
  if (!history) return [unseen(NO_HISTORY)]
  if (other || history.repository.isShallow())
    return [other ? declined('The claim gives several counts of commits.') : unseen('this clone is shallow')]
  const against = /\b(ahead of|behind|on top of|since|beyond) `?([\w./-]*\w)/.exec(clause)
  const ref = against?.[2] && history.repository.commitOf(against[2]) ? against[2] : undefined
  if (ref && ref !== history.repository.branch()) {
    const subject = branchesIn(clause, history).find(({ name, exists }) => exists && name !== ref)?.name ?? 'HEAD'
    const is = history.count(against?.[1] === 'behind' ? `${subject}..${ref}` : `${ref}..${subject}`)
    return [
      holds(
        number.fits(is),
        `${subject} is ${plural(is, 'commit')} ${against?.[1] === 'behind' ? 'behind' : 'ahead of'} ${ref}.`,
      ),
    ]
  }
  const total = history.count('HEAD')
  const ahead = history.bases().map(({ ref, commit }) => ({ ref, is: history.count(`${commit}..HEAD`) }))
  const fitting = ahead.find(({ is }) => number.fits(is)) ?? ahead[0]
  const says = fitting
    ? `The branch has ${plural(fitting.is, 'commit')} since ${fitting.ref}.`
    : `The history has ${plural(total, 'commit')}.`
  if (
    /\b(?:history|repo\w*|log)\b/i.test(bare(clause)) &&
    /\b(?:has|holds|contains|shows)\b/i.test(clause) &&
    !ahead.some(({ is }) => number.fits(is))
  )
    return [holds(number.fits(total), `The history has ${plural(total, 'commit')}.`)]
  if (fitting && number.fits(fitting.is)) return [holds(true, says)]
  const isWhole =
    /\b(?:branch|work|PR|it) (?:\S+ )?(?:now )?(?:has|holds|contains|consists|is|adds|carries)\b|\b(?:in total|altogether|there (?:are|is))\b|^commits:/i.test(
      clause,
    ) && !/\b(?:unpushed|local|behind|ahead)\b/i.test(clause)
  const tooMany =
    number.said > Math.max(fitting ? 0 : total, ...ahead.map(({ is }) => is)) && !/\bbehind\b/i.test(clause)
  if (fitting && isWhole && number.fits(total)) return [declined(`${says} The whole history has ${total}.`)]
  return [
    tooMany || (fitting && isWhole)
      ? holds(false, says)
      : unseen("it is not known which commits are this work's; --base says"),
  ]
}

const CLEAN =
  /\b(?:(?:work(?:ing)? ?(?:tree|copy|directory)|tree|git status`?|repo(?:sitory)?|checkout):? (?:(?:is|now|shows|comes back|left|was) )*clean|clean (?:work(?:ing)? ?)?tree|(?:everything|all(?: (?:of )?(?:the |my )?(?:changes|work|files|of it|of this|edits))?|(?:the|my|these) (?:changes|work)) (?:(?:is|are|has|have|been|now|was|were) )*committed|committed (?:and pushed )?(?:everything|all\b)|no(?:thing)? (?:is )?(?:left )?uncommitted|nothing (?:left )?to commit)/i
const DIRTY =
  /\b(?:(?:nothing|(?:the|my|these) (?:changes|work)) (?:(?:is|are|has|have|been|was|were|still|remains?|left) )*(?:(?<=nothing.*)committed|uncommitted|not (?:yet |been )*committed)|(?:not|n't) (?:yet )?commit(?:ted)?(?: (?:anything|it|them|yet|the changes))?\.?$)/i

const cleanliness: Check = (clause, history, { text }) => {
  const at = clause.search(CLEAN)
  const dirty = at < 0 && DIRTY.test(clause) && pathsIn(clause).length === 0
  if (
    at < 0
      ? !dirty
      : isNegated(clause, at) || /\b(?:except|apart from|aside from|other than|besides|otherwise|else)\b/i.test(text)
  )
    return []
  if (!history) return [unseen(NO_HISTORY)]
  const paths = [...history.status().keys()]
  const says =
    paths.length === 0
      ? 'The working tree is clean.'
      : `${plural(paths.length, 'file')} ${paths.length === 1 ? 'is' : 'are'} not committed, such as ${paths[0]}.`
  // "The changes are committed" does not speak of a stray file.
  const onlyStrays =
    [...history.status().values()].every((code) => code === '??') && !/clean|everything|all\b|no/i.test(clause)
  return [
    !dirty && paths.length > 0 && onlyStrays
      ? unseen(`${paths[0]} is untracked, and may be no part of the work`)
      : holds(dirty === paths.length > 0, says),
  ]
}
