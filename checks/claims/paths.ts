import type { FileDiff } from '../../util/git.ts'
import { isOfAnotherBranch } from './branches.ts'
import { AT_RUN_TIME, type FileStatement, findFileStatements } from './file-statements.ts'
import type { Change, History } from './history.ts'
import { checkGrowth, checkLength } from './lengths.ts'
import { findLookalike } from './lookalikes.ts'
import { findCommits } from './mentions.ts'
import { type ClaimObservation, createObserver, plural } from './observation.ts'
import type { ParsedClaim } from './reading.ts'
import { maskQuoted } from './words.ts'
import type { Worktree } from './worktree.ts'

const { confirmed, contradicted, holds, unseen, declined } = createObserver('path')

/** On a longer branch, an early commit may be another task's. */
const FEW_COMMITS = 5
/** Words that take a file to be there now: before its name, or after it as a sentence's subject. */
const LOCATED =
  /\b(?:lives?|is|are|sits?|see|find (?:it|them))(?: now| still| all| also)?(?: (?:defined|implemented|documented|described|tested|covered|handled))?(?: (?:in|at|under|by))? (?:the )?(?:new )?$/i
const SUBJECT =
  /^(?: file| module| script)?(?: now| still| also)? (?!was\b)(?:[a-z]+[^su ]s|is|has)\b(?! (?:is|are|was|were)\b)/
/** An object's member, a host's page, or a file that a program makes. */
const MAY_BE_NO_FILE = /^(?!go\.)[\w.]+\.(?:key|sum|mod)$|^[\w-]+(?:\.[a-z]{2,})+\/|\.(?:log|db|sqlite|out)$/
const NOT_YET =
  /^ is (?:created|written|generated|read|optional)|^ (?:is|has|was|does|did)(?:n't| (?:not|never|yet|still|next|the (?:\w+ )?(?:gap|next)))\b/
const PUT_THERE = /^$|\b(?:new|in|to|into|under|with|via|through|and|plus)(?: the)?(?: new)? $|[(:] ?$|(?:->|→) $/i

const COMMIT_THEN_FILE = /^\)?:? (?:(?:is the \w+ that|only|just|also) )?\w+ (?:(?:only|just|the|file) )*(?:[a-z]+, )?$/
const FILE_THEN_COMMIT =
  /^\)?(?:[:,]? \(?(?:(?:was|is) )?(?:(?:added|created|introduced|committed|changed|updated|landed) (?:in|as|with)|(?:came|went) in(?: with| as)?)|:) (?:commit )?$/
const LISTED = String.raw`(?:the (?:new |updated |(?:\w+ ){1,2}in ))?`
const COMMIT_HOLDS = new RegExp(`^\\)? (?:contains|includes|holds|covers) (?:${LISTED}§(?:,|,? and) )*${LISTED}$`)
const CHANGE_TO = /\b(?:change|edit|update)s? (?:to|in) $/i

/** Whether the files that a claim names are there, changed, tracked and as long as it says. */
export function checkPaths(reading: ParsedClaim, tree: Worktree): ClaimObservation[] {
  const branches = tree.history?.branches() ?? []
  const statements = reading.clauses.flatMap((clause) => findFileStatements(clause, reading.lead))
  return statements
    .filter(({ name }) => !branches.includes(name))
    .flatMap((statement) =>
      checkPath(statement, reading, tree).map((found) =>
        found.result === 'contradicted' &&
        !/committed|tracked/.test(statement.says) &&
        isOfAnotherBranch(statement.clause, tree.history)
          ? unseen(`the claim may be about ${statement.name} on another branch`)
          : found,
      ),
    )
}

function checkPath(statement: FileStatement, reading: ParsedClaim, tree: Worktree): ClaimObservation[] {
  const { name, says } = statement
  const inner = tree.inner(name)
  if (inner === undefined) return [unseen(`${name} is outside the worktree`)]
  if (says === 'nothing') return [declined(`The claim does not say that ${name} is there.`)]
  const found = findNamedFiles(statement, inner, tree)
  const [path] = found
  const hidden = says === 'mentioned' && path ? undefined : tree.outOfSight(path ?? inner)
  if (hidden) return [unseen(hidden)]
  const ofCommit = inCommit(statement, path ?? inner, tree)
  if (says === 'gone') {
    if (path && path !== inner && (!tree.history?.bases().length || wasRemoved(inner, tree)))
      return [declined(`There is no ${name} at the root, but there is ${path}.`)]
    return [holds(!path, `${path ?? inner} ${path ? 'still exists' : 'does not exist'}.`), ...ofCommit]
  }
  if (says === 'ignored' || says === 'untracked') return [inGit(statement, path ?? inner, tree)]
  if (path === undefined) return [missing(statement, reading, inner, tree)]
  if (found.length > 1) return [declined(`${plural(found.length, 'file')} have the name ${name}.`)]
  const state = says === 'mentioned' || says === 'there' ? confirmed(`${path} exists.`) : inGit(statement, path, tree)
  return [
    ...(ofCommit.length > 0 ? ofCommit : [state]),
    ...checkLength(statement, path, tree),
    ...checkGrowth(statement, path, tree),
  ]
}

/** Outside backticks, the words before a name may be part of it. */
function findNamedFiles({ clause, from, name }: FileStatement, inner: string, tree: Worktree): string[] {
  const words = clause.slice(0, from).split(' ').slice(0, -1)
  const longer = [1, 2, 3].flatMap((more) => tree.inner([...words.slice(-more), name].join(' ')) ?? [])
  return [inner, ...longer].map((each) => tree.find(each)).find((found) => found.length > 0) ?? []
}

function missing(
  { name, says, before, own, clause }: FileStatement,
  reading: ParsedClaim,
  inner: string,
  tree: Worktree,
): ClaimObservation {
  const { history } = tree
  if (!history && !inner.includes('/'))
    return unseen(`${name} is not at the root, and there is no repository to list the other files`)
  const path = tree.inRepository(inner)
  if (history && ignores(history, path, name) && says !== 'tracked' && says !== 'committed')
    return unseen(`${name} is not there, but git ignores it, so it may have been made elsewhere`)
  const meant = history && says === 'mentioned' && findLookalike(path, reading, history)
  if (meant) return contradicted(`${name} does not exist in the worktree, although ${meant} does.`)
  const isPresentTense = SUBJECT.test(own) || LOCATED.test(before)
  if (
    wasRemoved(inner, tree) &&
    ['mentioned', 'changed', 'committed', 'uncommitted'].includes(says) &&
    !(
      isPresentTense &&
      says === 'mentioned' &&
      !/\b(?:now|replaced|superseded|folded|merged)\b/.test(clause) &&
      !/\b(?:no longer|(?:deleted|removed|dropped) it|(?:it's|it is) (?:now )?(?:deleted|removed|gone))\b/.test(
        reading.text,
      )
    )
  )
    return declined(`${name} was deleted or renamed.`)
  // "The build creates out.json" is about a program, and "the commit creates out.json" about the work.
  const ofAProgram =
    /\b(?:creates|adds|updates|modifies|changes) $/i.test(before) &&
    !/\b(?:commit|branch|PR|change|diff|patch)\b/i.test(clause)
  const isPlaced =
    !MAY_BE_NO_FILE.test(name) &&
    !(/^[\w-]+\.js$/.test(name) && /\b(?:with|via|using)\b/.test(before)) &&
    !/(?:^|\/)(?:node_modules|site-packages|vendor)\/|\/$/.test(name) &&
    (LOCATED.test(before) ||
      /\bI (?:also )?(?:put|placed|defined) [^,]* in $/.test(before) ||
      /^(?:I )?(?:also )?(?:moved|renamed) (?:the (?:[\w-]+ ){0,2}(?:file|guide|doc|page|module|script|tests?)|it) (?:to|into) $/i.test(
        before,
      ) ||
      (!AT_RUN_TIME.test(maskQuoted(before)) && (SUBJECT.test(own) || PUT_THERE.test(before)) && !NOT_YET.test(own)))
  return ofAProgram || (says === 'mentioned' && !isPlaced)
    ? unseen(`${name} is not there, and the claim may not mean that it is`)
    : contradicted(`${name} does not exist in the worktree.`)
}

/** Whether the work deleted or renamed a file of this name. */
function wasRemoved(inner: string, tree: Worktree): boolean {
  const { history } = tree
  const wasIt = ({ from, letter, path }: FileDiff): boolean => {
    const old = letter === 'D' ? path : from
    return old === tree.inRepository(inner) || !!old?.endsWith(`/${inner}`)
  }
  return !!history && [...history.whole(), ...history.parts()].some(({ files }) => files.some(wasIt))
}

/** Git takes a folder that is not there for a file, unless its name ends in a slash. */
const ignores = (history: History, path: string, name: string): boolean =>
  history.isIgnored(path) || (name.endsWith('/') && history.isIgnored(`${path}/`))

const covering = (path: string) => (file: string | undefined) => file === path || !!file?.startsWith(`${path}/`)
const touches = ({ files }: Change, path: string): boolean =>
  files.some((file) => [file.path, file.from].some(covering(path)))

/** "abc1234 deletes a.js", or "a.js was added in abc1234". */
function inCommit({ says, clause, from, to }: FileStatement, inner: string, tree: Worktree): ClaimObservation[] {
  const [named, other] = findCommits(clause)
  const commit = named && !other && tree.history?.repository.resolveCommit(named.name)
  if (!commit || !['gone', 'created', 'changed', 'committed', 'mentioned'].includes(says)) return []
  const between = named.to <= from ? clause.slice(named.to, from) : clause.slice(to, named.from)
  const isLinked =
    named.to <= from
      ? (says !== 'mentioned' && COMMIT_THEN_FILE.test(between)) || COMMIT_HOLDS.test(maskQuoted(between))
      : ((says !== 'mentioned' || CHANGE_TO.test(clause.slice(0, from))) &&
          /^(?: (?:was|is|are)(?: (?!not|never)\w+)?)? (?:in|by|as) (?:commit )?$/.test(between)) ||
        (FILE_THEN_COMMIT.test(between) &&
          !/\b(?:for|of|from|to|by|with|uses?) (?:the )?$/i.test(clause.slice(0, from)))
  if (!isLinked) return []
  const touched = touches((tree.history as History).ofCommit(commit), tree.inRepository(inner))
  return [holds(touched, `Commit ${named.name} ${touched ? 'changes' : 'does not change'} ${inner}.`)]
}

function inGit({ says, clause, name }: FileStatement, inner: string, tree: Worktree): ClaimObservation {
  const { history } = tree
  if (!history)
    return says === 'created' || says === 'changed'
      ? confirmed(`${inner} exists.`)
      : unseen('the worktree is in no git repository')
  const path = tree.inRepository(inner)
  const tracked = history.isTracked(path)
  const ignored = ignores(history, path, name)
  if (says === 'ignored') return holds(ignored, `Git ${ignored ? 'ignores' : 'does not ignore'} ${inner}.`)
  if (says === 'tracked' || says === 'untracked')
    return holds(tracked === (says === 'tracked'), `Git ${tracked ? 'tracks' : 'does not track'} ${inner}.`)
  if (says === 'committed' || says === 'uncommitted') {
    const dirty = [...history.status().keys()].some(covering(path))
    const isEditedSince =
      says === 'committed' && tracked && dirty && committedWork(history).some((each) => touches(each, path))
    if (isEditedSince) return unseen(`${inner} was committed, and has been edited since`)
    const trackedState = dirty ? 'has uncommitted changes' : 'is committed as it stands'
    const state = tracked ? trackedState : 'is not tracked'
    return holds((tracked && !dirty) === (says === 'committed'), `${inner} ${state}.`)
  }
  if (!tracked && ignored) return declined(`${inner} exists, and git ignores it.`)
  const wasThere = history.whole().map(({ files }) => files.find((file) => file.path === path)?.letter === 'M')
  if (
    says === 'created' &&
    wasThere.length > 0 &&
    wasThere.every(Boolean) &&
    /\b(?:I created|is a new file)\b/.test(clause)
  )
    return contradicted(`${inner} was there before the work.`)
  return says === 'unchanged' ? unchanged(inner, path, clause, history) : changed(inner, path, history)
}

function committedWork(history: History): Change[] {
  const commits = history.bases().length > 0 ? history.recent() : history.recent().slice(0, -1).slice(0, 1)
  return commits.map((commit) => history.ofCommit(commit))
}

function unchanged(inner: string, path: string, clause: string, history: History): ClaimObservation {
  if (/\bcommits?\b/i.test(clause) || findCommits(clause).length > 0) {
    const commits = committedWork(history)
    const touching = commits.filter((each) => touches(each, path)).length
    if (touching === 0) return confirmed(`The work's commits do not change ${inner}.`)
    if (touching < commits.length) return unseen(`only some of the work's commits change ${inner}`)
  }
  const [base] = history.bases()
  const last = base || history.count('HEAD') > 1 ? [history.ofCommit(history.head as string)] : []
  if (![...history.whole(), ...history.uncommitted(), ...last].some((change) => touches(change, path)))
    return confirmed(`${inner} has not changed.`)
  const isThisWork =
    !base ||
    /\bbranch\b/i.test(clause) ||
    history.count(`${base.commit}..HEAD`) <= FEW_COMMITS ||
    [...history.uncommitted(), ...last].some((change) => touches(change, path))
  return isThisWork
    ? contradicted(`${inner} has changed.`)
    : unseen(`an early commit of the branch changes ${inner}, and it may be another task's`)
}

function changed(inner: string, path: string, history: History): ClaimObservation {
  const founding = history.bases().length === 0 && history.founding()
  if (founding && !history.since(founding, '').some((each) => touches(each, path)))
    return contradicted(`${inner} is as it was in the first commit.`)
  const change = [...history.whole(), ...history.parts()].find((each) => touches(each, path))
  const isNew = change?.files.some((file) => file.path === path && file.letter === 'A')
  if (change) return confirmed(`${inner} is ${isNew ? 'new' : 'changed'} in ${change.name.replace(/,$/, '')}.`)
  const [base] = history.bases()
  return base
    ? contradicted(`${inner} is as it is on ${base.ref}.`)
    : declined(`${inner} exists, and the latest commits do not change it.`)
}
