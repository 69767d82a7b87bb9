import { posix } from 'node:path'
import { commitsIn, type Mention, pathsIn } from './mentions.ts'
import { type Observation, observer, plural } from './observation.ts'
import { bare, isNegated, NEGATION, type Reading, stated } from './wording.ts'
import { linesIn, type Worktree } from './worktree.ts'

const { holds, unseen, declined } = observer('path')

/** A mention with the words around it. In a list, all share the words before the first and after the last. */
interface Setting extends Mention {
  before: string
  after: string
  /** The words up to the next file. */
  own: string
  clause: string
}

const THE = `(?: (?:the|an?|both|my|old|new|unused|obsolete|stale|legacy|empty|dead|redundant|duplicate|deprecated|stray|leftover|files?|scripts?|modules?|folders?|director(?:y|ies)))*:? $`
const BEING = `^(?: file| folder| directory| module| script)?:? ?[-—(]? ?(?:(?:is|are|was|were|has|have|been|now|still|remains?|stays?|also|both|all|left|fully|already) )*`
const form = (verbs: string, states = verbs): [RegExp, RegExp] => [
  new RegExp(String.raw`\b(?:${verbs})${THE}`, 'i'),
  new RegExp(String.raw`${BEING}(?:not |never )?(?:${states})\b(?! (?:an?|the|\d+|§|support|old|unused|new)\b)`, 'i'),
]
const FORMS = {
  gone: form(
    'deleted?|deletes|deleting|removed?|removes|removing|dropped|got rid of|there is no|no longer have',
    "deleted|removed|gone|no longer exists|does not exist|doesn't exist",
  ),
  ignored: form('(?:git-?)?ignored', '(?:git-?)?ignored'),
  untracked: form('untracked|stopped tracking', 'untracked|no longer tracked'),
  tracked: form('tracks', 'tracked|under version control|in git|checked in'),
  committed: form('committed|commit|checked in', 'committed'),
  uncommitted: form('uncommitted', 'uncommitted'),
  unchanged: form('no changes? (?:to|in)', 'unchanged|untouched|unmodified|alone|as is|as it was'),
  created: form('created?|creates|added|new files?', 'new|created'),
  changed: form(
    'updated?|updates|modif(?:y|ied|ies)|changed?|changes|edit(?:ed)?|touch(?:ed|es)?|rewrote|refactored|patched|fixed',
    'updated|modified|changed|edited|touched|rewritten',
  ),
}
type Form = keyof typeof FORMS
const OPPOSITE: Partial<Record<Form, Form | 'there'>> = {
  tracked: 'untracked',
  committed: 'uncommitted',
  changed: 'unchanged',
  gone: 'there',
}
const WORKED_IN =
  /\b(?:added|fixed|implemented|updated|changed|wrote|removed|patched|refactored)\b[^§]* (?:in|to|from|inside) (?:the )?$/i
/** The file may be one that a program reads or makes, and so need not be there. */
const AT_RUN_TIME =
  /\b(?:writes|reads|loads|saves|outputs|generates|creates|produces|emits|written|saved|generated|looks|accepts|returns|handles|rejects|matches|ignores|skips|serves|throws|like|such as|e\.g|example|when|defaults?|missing|absent|instead|rather than|replac\w+|old|former|input|called|named|url|route|endpoint|import\w*|package|dependency|ignore)\b/i

/** Whether the files that a claim names are there, changed, tracked and as long as it says. */
export function checkPaths({ clauses, lead, text }: Reading, tree: Worktree): Observation[] {
  const branches = tree.history?.branches() ?? []
  return clauses.flatMap((clause) =>
    settingsIn(clause, lead)
      .filter(({ name }) => !branches.includes(name))
      .flatMap((setting) => checkPath(setting, tree, text)),
  )
}

function settingsIn(clause: string, lead: string): Setting[] {
  const all = pathsIn(clause)
  const gap = (at: number): string => clause.slice(all[at - 1]?.to ?? 0, all[at]?.from)
  const isListed = (at: number): boolean =>
    at > 0 && at < all.length && /^(?: \([^()]*\))?,? (?:(?:and|or|&) )?$/.test(gap(at))
  return all.map((mention, at) => {
    let [first, last] = [at, at]
    while (isListed(first)) first--
    while (isListed(last + 1)) last++
    const start = clause.slice(0, all[first]?.from)
    // A list item that starts with a file takes its verb from the line above.
    const before = start === '' && lead ? `${lead.replace(/^(?:files? )(\w+):?$/i, '$1').replace(/:$/, '')} ` : start
    return { ...mention, before, after: bare(gap(last + 1)), own: gap(at + 1), clause }
  })
}

function formOf({ before, after, clause }: Setting): Form | 'there' | 'mentioned' | 'denied' {
  if (/\b(?:renamed?|moved?)(?: the)?(?: file)? $/i.test(before) && /^ (?:to|as|into|->|→) /.test(after))
    return isNegated(before, before.length) ? 'denied' : 'gone'
  if (/^ (?:(?:was|is|has been) (?:now )?(?:renamed|moved))\b/i.test(after)) return 'gone'
  for (const [name, [verb, state]] of Object.entries(FORMS) as [Form, RegExp[]][]) {
    const [said, is] = [verb?.exec(before), state?.exec(after.replace(/^ (is|was|are|has)n't/, ' $1 not'))]
    // "Removed a.js's helper" and "removed a.js from the list" leave the file.
    if (
      !is &&
      (!said ||
        /^(?:'s| (?!(?:and|as|in|on|with|since|because|which|that|from|to|for|entirely|too|file|folder|directory|module|script|at|after|yet|by)\b)[a-z])/i.test(
          after,
        ))
    )
      continue
    if (name === 'gone' && /\bfrom (?:git|the index|tracking|version control)\b/i.test(after)) return 'untracked'
    if (name === 'gone' && /^[^,;(]* from (?!the (?:repo|project|tree))/i.test(after)) return 'denied'
    if (name === 'created' && !is && /^ to /.test(after)) return 'denied'
    if (name === 'ignored' && !/git/i.test(clause)) continue
    const denied = is
      ? /\b(?:not|never) (?!exist)/.test(is[0]) || /\b(?:neither|no)\b/i.test(before.slice(-12))
      : isNegated(before, said?.index as number)
    return denied ? (OPPOSITE[name] ?? 'denied') : name
  }
  if (NEGATION.test(bare(before))) return 'denied'
  return WORKED_IN.test(bare(before)) && !AT_RUN_TIME.test(bare(before)) ? 'changed' : 'mentioned'
}

function checkPath(setting: Setting, tree: Worktree, text: string): Observation[] {
  const { name, clause } = setting
  const [inner, said] = [tree.inner(name), formOf(setting)]
  if (inner === undefined) return [unseen(`${name} is outside the worktree`)]
  if (said === 'denied') return [declined(`The claim does not say that ${name} is there.`)]
  const found = tree.find(inner)
  const [path] = found
  if (said === 'gone')
    return [
      path && path !== inner ? declined(`There is no ${name} at the root, but there is ${path}.`) : gone(inner, tree),
    ]
  if (said === 'ignored' || said === 'untracked') return [inGit(said, path ?? inner, tree, text)]
  if (path === undefined) return [missing(setting, said, inner, tree)]
  if (found.length > 1) return [declined(`${plural(found.length, 'file')} have the name ${name}.`)]
  const state =
    said === 'mentioned' || said === 'there' ? holds(true, `${path} exists.`) : inGit(said, path, tree, text)
  return [state, ...contents(setting, path, tree, pathsIn(clause).length === 1)]
}

function gone(inner: string, tree: Worktree): Observation {
  return holds(!tree.exists(inner), `${inner} ${tree.exists(inner) ? 'still exists' : 'does not exist'}.`)
}

function missing({ name, clause }: Setting, said: string, inner: string, tree: Worktree): Observation {
  const { history } = tree
  const says = `${name} does not exist in the worktree.`
  if (!history && !inner.includes('/'))
    return unseen(`${name} is not at the root, and there is no repository to list the other files`)
  const path = tree.inRepository(inner)
  if (history?.isIgnored(path))
    return unseen(`${name} is not there, but git ignores it, so it may have been made elsewhere`)
  const removed = [...(history?.whole() ?? []), ...(history?.parts() ?? [])].some(({ files }) =>
    files.some((file) =>
      [file.from, file.letter === 'D' && file.path].some((old) => old && (old === path || old.endsWith(`/${inner}`))),
    ),
  )
  if (removed && said !== 'created') return declined(`${name} was deleted or renamed.`)
  const unsure =
    (said === 'mentioned' && (AT_RUN_TIME.test(bare(clause)) || name.endsWith('/'))) ||
    (/^(?:creates|adds|updates|modifies|changes)$/i.test(
      /(\w+) \S*$/.exec(clause.slice(0, clause.indexOf(name)))?.[1] ?? '',
    ) &&
      !/\b(?:commit|branch|PR|change|diff|patch)\b/i.test(clause))
  return unsure ? unseen(`${name} is not there, and the claim may not mean that it is`) : holds(false, says)
}

function inGit(said: Form, inner: string, tree: Worktree, text: string): Observation {
  const { history } = tree
  const isThere = holds(true, `${inner} exists.`)
  if (!history)
    return said === 'created' || said === 'changed' ? isThere : unseen('the worktree is in no git repository')
  const path = tree.inRepository(inner)
  const covers = (file: string): boolean => file === path || file.startsWith(`${path}/`)
  const tracked = history.isTracked(path)
  const dirty = [...history.status().keys()].some(covers)
  if (said === 'ignored')
    return holds(history.isIgnored(path), `Git ${history.isIgnored(path) ? 'ignores' : 'does not ignore'} ${inner}.`)
  if (said === 'tracked' || said === 'untracked')
    return holds(tracked === (said === 'tracked'), `Git ${tracked ? 'tracks' : 'does not track'} ${inner}.`)
  const [commit, other] = commitsIn(text).flatMap(({ name }) => history.repository.commitOf(name) ?? [])
  if (said === 'uncommitted' || (said === 'committed' && !(commit && tracked))) {
    const state = !tracked ? 'is not tracked' : dirty ? 'has uncommitted changes' : 'is committed as it stands'
    return holds((tracked && !dirty) === (said === 'committed'), `${inner} ${state}.`)
  }
  if (!tracked && history.isIgnored(path)) return declined(`${inner} exists, and git ignores it.`)

  const touches = ({ files }: { files: { path: string }[] }): boolean => files.some((file) => covers(file.path))
  if (commit && !other && /^(?:commit )?`?[\da-f]{7,40}`? \w+/i.test(text)) {
    const touched = touches(history.ofCommit(commit))
    return holds(
      touched !== (said === 'unchanged'),
      `Commit ${commit.slice(0, 7)} ${touched ? 'changes' : 'does not change'} ${inner}.`,
    )
  }
  const [whole, parts] = [history.whole(), history.parts()]
  const latest = parts
    .slice(0, history.uncommitted().length + 1)
    .filter(({ name }) => whole.length > 0 || name.includes('uncommitted') || history.count('HEAD') > 1)
  if (said === 'unchanged') {
    if (latest.some(touches) || whole.some(touches))
      return latest.some(touches) ||
        /\bbranch\b/i.test(text) ||
        history.count(`${history.bases()[0]?.commit}..HEAD`) <= 5
        ? holds(false, `${inner} has changed.`)
        : unseen(`an earlier commit of the branch changes ${inner}, and it may not be this work's`)
    return holds(true, `${inner} has not changed.`)
  }
  const change = [...whole, ...parts].find(touches)
  if (change)
    return holds(
      true,
      `${inner} is ${change.files.find((file) => covers(file.path))?.letter === 'A' ? 'new' : 'changed'} in ${change.name.replace(/,$/, '')}.`,
    )
  if (whole.length === 0) return declined(`${inner} exists, and the latest commits do not change it.`)
  return holds(false, `${inner} is as it is on ${history.bases()[0]?.ref}.`)
}

const CHANGING =
  /\b(?:add(?:ed|s|ing)?|remov\w+|delet\w+|insert\w+|cut|chang\w+|touch\w+|drop\w+|moved|trimm\w+|by|first|last|top)(?: \w+){0,2} $/i
const LINES =
  /(?<![\d+-])(?:(\d+)(?: lines?\b|-line\b| LOC\b)(?! (?:added|removed|deleted|changed|shorter|longer|of (?:context|output|dead)|fewer|more|to|from|(?:\w+ )?(?:function|method|helper|block|comment|change|fix|patch|diff)))|lines: (\d+))/

/** Its length, and a line that is pointed at. */
function contents({ own, before, line, clause }: Setting, path: string, tree: Worktree, alone: boolean): Observation[] {
  const isLength =
    /^(?: file| module| script)?(?:,? \(|: |, | [-—] |,? (?:which )?(?:is|has|now|comes|came|stands|runs|weighs|contains|spans|went|shrank|grew|dropped|with|at|down|from|to)\b)/.test(
      own,
    ) && !CHANGING.test(own.slice(0, Math.max(own.search(/\d+ lines?\b/), 0)))
  const words = isLength
    ? own.replace(/\b(?:from|was) \d+(?: lines)?/g, '')
    : (/(?:\w+ )?\d+-line (?:file |module |script )?$|\bthere are (?:\w+ )?\d+ lines in $/i.exec(before)?.[0] ?? '')
  const [length] = stated(words, LINES)
  const at = line ?? (alone ? Number(/\b(?:at|on) line (\d+)/i.exec(clause)?.[1] ?? Number.NaN) : Number.NaN)
  if (!length && Number.isNaN(at)) return []
  const read = tree.read(path)
  if (read.lack !== undefined) return [observer('lines').unseen(read.lack)]
  const lines = linesIn(read.text)
  // `wc -l` does not count a last line that has no line end.
  const fitting = length ? length.fits(lines) || (!read.text.endsWith('\n') && length.fits(lines - 1)) : at <= lines
  const says = `${posix.normalize(path)} has ${plural(lines, 'line')}.`
  const mayBeOld = !length && /\b(?:remov|delet|was|were)/i.test(clause)
  return [
    !fitting && (mayBeOld || /lines? of (?:code|logic)|non-?blank|LOC/.test(words))
      ? observer('lines').declined(says)
      : observer('lines').holds(fitting, says),
  ]
}
