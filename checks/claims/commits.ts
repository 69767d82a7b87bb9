import { findBranches } from './branches.ts'
import { checkDescription } from './descriptions.ts'
import type { History } from './history.ts'
import { findCommits, type Mention } from './mentions.ts'
import { convertNumberWords } from './numbers.ts'
import { type ClaimObservation, createObserver, NO_HISTORY } from './observation.ts'
import type { ParsedClaim } from './reading.ts'
import { maskQuoted, NEGATION } from './words.ts'
import type { Worktree } from './worktree.ts'

const { confirmed, contradicted, holds, unseen, declined } = createObserver('commit')

/** Whether a commit exists, is where the claim puts it, and has the message that it quotes. */
export function checkCommits({ clauses, text }: ParsedClaim, { history }: Worktree): ClaimObservation[] {
  return clauses.flatMap((clause) => {
    const hashes = findCommits(clause)
    const messages = messagesIn(clause, text)
    if (!history?.head) return hashes.length + messages.length > 0 ? [unseen(NO_HISTORY)] : []
    return [
      ...hashes.map((hash) => checkHash(hash, clause, text, history)),
      ...(messages.length === 0 && hashes.length === 1 ? checkDescription(hashes[0] as Mention, clause, history) : []),
      ...messages.map((each) => checkMessage(each, history)),
    ]
  })
}

const AT_THE_TIP =
  /\b(?:HEAD|tip|branch (?:now )?ends|(?:latest|last|newest|final|top|most recent) commit)(?: (?:of|on) (?:the )?\S+(?: branch)?)?(?: (?:is|now|at|points|to|commit))*[:,]? \(?$/i
const POINTS_AT = /^ (?:(?:is|now|still|points|sits) )+(?:at|to) (?:commit )?$|^ @ $/
const IS_THE_TIP = /^\)? (?:is (?:now )?(?:at )?|at )(?:the )?(?:HEAD|tip|(?:latest|last|newest) commit)/i
/** Other things have hexadecimal names, so the word before one must be one that leads up to a commit. */
const AS_A_COMMIT =
  /(?:^|[^\w ]|\b(?:in|at|as|by|see|and|then|(?:fix|change|work|commit|HEAD|tip) is|it's|that's|hash|commits?|HEAD|tip|sha|pushed|merged|reverted|committed)) ?$/i
/** These also lead up to other things, so the sentence must speak of git. */
const AS_ANYTHING = /\b(?:to|from|of|on|with|across|since|is|was|are|fix) $/i
const OF_COMMITS = /\b(?:commit\w*|HEAD|tip|sha|git|branch|push\w*|merge\w*|land\w*|revert\w*)\b/i
const REWRITTEN = /\b(?:squashed|amended|rebased|replac\w+|cherry-pick\w*|dropped commit|old commit)\b/i

function checkHash({ name, from, to }: Mention, clause: string, sentence: string, history: History): ClaimObservation {
  const { repository } = history
  const commit = repository.resolveCommit(name)
  if (NEGATION.test(maskQuoted(clause)) || REWRITTEN.test(clause))
    return declined(`Commit ${name} ${commit ? 'exists' : 'is not in the repository'}.`)
  const before = clause.slice(0, from)
  if (!commit && !AS_A_COMMIT.test(before) && !(AS_ANYTHING.test(before) && OF_COMMITS.test(sentence)))
    return unseen(`${name} is no commit, and the claim may not mean one`)
  if (!commit)
    return repository.isShallow()
      ? unseen(`this clone is shallow, and lacks commit ${name}`)
      : contradicted(`There is no commit ${name}.`)

  const places = findBranches(clause, history).filter(
    (each) => each.exists && /\b(?:on|to|in|into|of) (?:the )?(?:branch )?$/i.test(clause.slice(0, each.from)),
  )
  const ref = places.length === 1 ? places[0]?.name : undefined
  if (AT_THE_TIP.test(clause.slice(0, from)) || IS_THE_TIP.test(clause.slice(to))) {
    const isRemote = !ref && /\b(?:origin|remote|pushed)\b/i.test(clause)
    const tip = repository.resolveCommit(ref ?? 'HEAD')
    return isRemote && tip !== commit
      ? declined(`Commit ${name} exists.`)
      : holds(tip === commit, `${ref ?? 'HEAD'} is at ${tip?.slice(0, name.length)}.`)
  }
  const pointing = findBranches(clause, history).find(
    (each) => each.exists && each.to < from && POINTS_AT.test(clause.slice(each.to, from)),
  )
  const tip = pointing && repository.resolveCommit(pointing.name)
  if (tip) return holds(tip === commit, `${pointing.name} is at ${tip.slice(0, name.length)}.`)
  if (!ref || /\b(?:push|top of|based|ahead|behind|PR|pull request)/i.test(clause))
    return confirmed(`Commit ${name} exists.`)
  const isOn = [ref, `origin/${ref}`].some((each) => history.contains(each, commit))
  return holds(isOn, `Commit ${name} is ${isOn ? '' : 'not '}on ${ref}.`)
}

interface Message {
  quoted: string
  hash?: string
}

const MESSAGE =
  /(?:(?<!\b(?:adds|changes|shows|prints|removes|replaces|rewords) (?:the|an?) (?:\w+ )?)\b(?:message|subject|titled?)(?: is| reads| of)?:?|\bcommitted(?: (?:it|this|them|everything|the \w+))? as|\bcommit(?: is)?:?|\b[\da-f]{7,40}`?(?:[:,]| [-—–])?) \(?(?:"([^"]{4,200})"|“([^”]{4,200})”|`([^`]+ [^`]+)`)/g

function messagesIn(clause: string, sentence: string): Message[] {
  const named = findCommits(clause)
  if (
    (named.length === 0 && !/\bcommit/i.test(sentence)) ||
    /\b(?:error|PR|pull request|warning)\b/i.test(maskQuoted(clause))
  )
    return []
  return [...clause.matchAll(MESSAGE)].map((match) => {
    const near =
      named.length === 1 ? named[0] : named.find(({ to }) => to > match.index && to < match.index + match[0].length)
    return { quoted: match.slice(1).find(Boolean) as string, hash: near?.name }
  })
}

const normalizeWords = (said: string): string =>
  convertNumberWords(said)
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim()

function checkMessage({ quoted, hash }: Message, { repository }: History): ClaimObservation {
  const commit = hash && repository.resolveCommit(hash)
  const log = normalizeWords(
    repository.git('log', '--format=%B', ...(commit ? ['-1', commit] : ['--all', '-2000']), '--'),
  )
  const found = quoted.split(/…|\.\.\./).every((part) => log.includes(normalizeWords(part)))
  const subject = commit ? `Commit ${hash} ${found ? 'has' : 'does not have'}` : `${found ? 'A' : 'No'} commit has`
  return holds(found, `${subject} the message "${quoted}".`)
}
