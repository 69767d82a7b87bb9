import type { FileDiff } from '../../util/git.ts'
import { isOfAnotherBranch } from './branches.ts'
import type { Change, History } from './history.ts'
import { findCommits, findPaths, type Mention } from './mentions.ts'
import { findStatedNumbers, type Stated } from './numbers.ts'
import { type ClaimObservation, createObserver, NO_HISTORY, plural } from './observation.ts'
import type { ParsedClaim } from './reading.ts'
import { isNegated, maskQuoted } from './words.ts'
import type { Worktree } from './worktree.ts'

const { confirmed, contradicted, unseen, declined } = createObserver('diff')

const ABOUT = '(?:(?:just|only|exactly|about|around|roughly|over|under|a total of|all) |~)?'
const CHANGED = 'changed|modified|touched|updated|edited|affected'
const lines = (files: FileDiff[], key: 'added' | 'removed'): number =>
  files.reduce((sum, file) => sum + (file[key] ?? 0), 0)
const having = (files: FileDiff[], letter: string): number => files.filter((file) => file.letter === letter).length

/** How a report gives each measure, and its value. */
const MEASURES: Record<string, [RegExp, (files: FileDiff[]) => number]> = {
  files: [
    new RegExp(
      String.raw`(\d+) files? (?:(?:were|was|have been|are|is) )?(?:${CHANGED})\b|\b(?:${CHANGED}|changes?|modif(?:y|ies)|touch(?:es|ing)?|spans?|affects|covers|(?:diff|change|commit) is|(?:deletions?|insertions?|lines|removed|added|changes?|-\d+)\)?,? (?:across|in|over)) ${ABOUT}(\d+) files?\b|(\d+) (?:${CHANGED}) files?\b|\bfiles (?:${CHANGED}): (\d+)|^files (?:${CHANGED}) \((\d+)\)|^(\d+) files in (?:total|all)\b|(?<=^|: |\()(\d+) files?,? \(?(?=\+\d|\d+ insertion)`,
    ),
    (files) => files.length,
  ],
  'new files': [
    /\b(?:add(?:ed|s)|creat(?:ed|es)) (\d+) (?:new )?files?\b|(\d+) new files?\b|(\d+) files? (?:were |was )?(?:added|created)\b/,
    (files) => having(files, 'A'),
  ],
  'deleted files': [
    /\b(?:delet|remov)(?:ed|es) (\d+) files?\b|(\d+) files? (?:were |was )?(?:deleted|removed)\b/,
    (files) => having(files, 'D'),
  ],
  added: [
    new RegExp(
      String.raw`(\d+) (?:insertions?|additions?|(?:added|new|inserted) lines?|lines? (?:were |was )?(?:added|inserted))\b|\b(?:add(?:s|ed|ing)?|insert(?:s|ed|ing)?|gain(?:s|ed)) ${ABOUT}(\d+) lines?\b(?! of| (?:for|that|explaining))|(?<![\w+])\+(\d+)(?= lines|,? ?/? ?(?:and )?-\d|\)|$| \(|,)|\b(?:insertions|additions|added): (\d{1,6})\b`,
    ),
    (files) => lines(files, 'added'),
  ],
  removed: [
    new RegExp(
      String.raw`(\d+) (?:deletions?|removals?|(?:removed|deleted) lines?|lines? (?:were |was )?(?:removed|deleted))\b|lines? added(?:,| and|;) (\d+) (?:removed|deleted)|\b(?:remov|delet)(?:es?|ed|ing) ${ABOUT}(\d+)(?: lines?\b(?! of| (?:for|that))|(?=[.,;]?$|[,;] | (?:across|in|relative|against|compared|versus|over) ))|\+\d+(?: lines)?,? ?/? ?(?:and )?-(\d+)|\b(?:deletions|removed|deleted): (\d{1,6})\b(?! files)|: -(\d+)\b`,
    ),
    (files) => lines(files, 'removed'),
  ],
}
const OF_THE_BRANCH =
  /\b(?:branch|PR|pull request|in total|overall|altogether|against|compared (?:to|with)|relative to|versus|vs)\b/i

const SUBJECT =
  /^((?:the|this|that|my) (?:[\w-]+ ){1,4}?|(?!\w*thing|includ|touch|add|remov|delet|chang)\w+ing (?:[\w-]+ ){0,4}?)(?:is|was|has|[a-z]+(?:ed|s))\b/i
const THE_WORK =
  /^\w+ (?:(?:whole|entire|full|final|total|net|complete|resulting|first|second|third|last|latest|committed|uncommitted) )?(?:(?:changes?|diff\w*|commits?|work|patch|fix|feature|refactor\w*|cleanup|result|thing|changeset) )?$/i
const A_PLACE =
  /^\d+ (?:files?|lines?) (?:from|in|to|under|of) (?:the|each|every|a|an|your|its) (?!diff|commit|change\b|repo|project|codebase|process)/i

/** Counts of files and lines, which must all fit one reading of "the change". */
export function checkDiffSize({ text }: ParsedClaim, tree: Worktree): ClaimObservation[] {
  const given = Object.entries(MEASURES).map(([name, [pattern]]): [string, Stated[]] => [
    name,
    findStatedNumbers(text, pattern),
  ])
  const claimed = given.filter(([, numbers]) => numbers.length > 0)
  if (claimed.length === 0 || isNegated(text, text.search(/\d/))) return []
  const paths = findPaths(text)
  // "7 passed (+2)" and "100 new files per minute" give no size.
  const isSize =
    claimed.length > 1 ||
    paths.length > 0 ||
    /\b(?:lines?|files?|diff\w*|net|\w+(?:ertion|dition|letion|moval)s?|added|remov\w+|delet\w+)\b/i.test(text)
  if (!isSize || /\b(?:files?|lines?) (?:per|at a time)\b/i.test(text)) return []
  const { history } = tree
  if (!history?.head) return [unseen(NO_HISTORY)]
  const countsFiles = claimed.some(([name]) => name.endsWith('files'))
  if (
    claimed.some(([, numbers]) => numbers.length > 1) ||
    (paths.length > 1 && /(?:,| and) \d+ (?:more )?(?:in|to|from) /.test(text)) ||
    (paths.length > 0 && countsFiles && paths.some(({ name }) => name.endsWith('/')))
  )
    return [declined('The claim gives sizes for parts of the change.')]

  // A file that is named after the numbers, in another phrase, is not what they measure.
  const first = Math.min(...claimed.map(([, [number]]) => number?.at ?? 0))
  const end = first + `${text};`.slice(first).search(/[;:]/)
  const findMentionedFiles = ({ name }: Mention): string[] => {
    const found = tree.find(tree.inner(name) ?? name).map((path) => tree.inRepository(path))
    return found.length > 0 ? found : [name.replace(/\/$/, '')]
  }
  const named = countsFiles ? [] : paths.filter(({ from }) => from < end).flatMap(findMentionedFiles)
  const scoped = within(named)
  const agrees = ({ files }: Change): boolean =>
    claimed.every(([name, [number]]) => {
      const readings = [MEASURES[name]?.[1](files) as number]
      if (
        name === 'files' &&
        (claimed.some(([other]) => other.endsWith(' files')) || /\b(?:add|creat)ed\b/i.test(text))
      )
        readings.push(having(files, 'M'))
      return readings.some((is) => number?.fits(is))
    })

  const { meant, possible } = findCandidateChanges(text, history)
  // In "a.js and b.js (+7)", the size may be the last file's alone.
  const beside = paths.find(({ to }) => named.length > 1 && to < first && /^:? \(?[+-]?$/.test(text.slice(to, first)))
  const fitting = [...meant.map(scoped), ...(beside ? meant.map(within(findMentionedFiles(beside))) : [])].find(agrees)
  if (fitting) return [confirmed(describeSize(fitting))]
  // A size beside a verb may be that of one step of the work.
  const isStep =
    !OF_THE_BRANCH.test(text) &&
    !/\b(?:diff|commit|change|patch|insertions?|deletions?|total)\b|\+\d/i.test(text) &&
    /\b(?:also|then|another|more|other)\b|\b(?:by|to|for|when) \w+ing\b/i.test(text)
  if (/\bnet\b/i.test(text)) return [declined('The claim gives a net size.')]
  const other = [...possible.map(scoped), ...(named.length > 0 ? meant : [])].find(agrees)
  if (other) return [unseen(`the sizes fit only ${other.name.replace(/,$/, '')}, which may not be what is meant`)]
  if (isOfAnotherBranch(text, history) || (named.length === 0 && isOfAPart(text, first)))
    return [unseen('the sizes may be of something other than the whole change')]
  const [likeliest] = meant.map(scoped)
  if (!likeliest || isStep || !history.isComplete())
    return [unseen('it is not known which commits the claim is about; --base says')]
  return [contradicted(describeSize(likeliest))]
}

/** Narrows a change to these files, if there are any. A deleted file is known only by the name that the claim gives it. */
function within(named: string[]): (change: Change) => Change {
  const isNamed = ({ path }: FileDiff): boolean => named.some((name) => `/${path}/`.includes(`/${name}/`))
  return ({ name, files }) =>
    named.length > 0 ? { name: `${named.join(' and ')} in ${name}`, files: files.filter(isNamed) } : { name, files }
}

/** "The API change is +46" and "I removed 9 lines from the export" measure something narrower. */
function isOfAPart(text: string, at: number): boolean {
  if (
    /\b(?:excluding|ignoring|not counting|(?:apart|aside) from|leaving (?:out|aside))\b|\bfix\b.*; the \w+ \w+ \d/i.test(
      text,
    )
  )
    return true
  if (OF_THE_BRANCH.test(text) || findCommits(text).length > 0) return false
  const subject = SUBJECT.exec(
    maskQuoted(text.slice(0, at))
      .split(/[;:,] /)
      .at(-1) as string,
  )?.[1]
  return (subject !== undefined && !THE_WORK.test(subject)) || A_PLACE.test(maskQuoted(text.slice(at)))
}

function findCandidateChanges(text: string, history: History): Record<'meant' | 'possible', Change[]> {
  const commits = findCommits(text).flatMap(({ name }) => history.repository.resolveCommit(name) ?? [])
  const whole = history.whole()
  if (commits.length > 0) {
    const own = commits.map((commit) => history.ofCommit(commit))
    const since = history.since(commits[0] as string, `the work since ${commits[0]?.slice(0, 7)}`)
    return /\b(?:since|from|against|relative|compared)\b|\.\./i.test(text)
      ? { meant: [...since, ...own], possible: whole }
      : { meant: OF_THE_BRANCH.test(text) || commits.length > 1 ? [...own, ...whole] : own, possible: whole }
  }
  if (/\b(?:last|latest|final|most recent) commit\b/i.test(text))
    return { meant: [history.ofCommit(history.head as string)], possible: [] }
  if (/\b(?:uncommitted|unstaged|staged|working (?:tree|copy))\b/i.test(text))
    return { meant: [...history.uncommitted(), ...whole], possible: history.parts() }
  if (whole.length === 0) return { meant: history.parts(), possible: [] }
  if (/\b(?:first|second|third|that|each|one|1) commit\b/i.test(text))
    return { meant: [...whole, ...history.eachCommit()], possible: [] }
  return { meant: whole, possible: OF_THE_BRANCH.test(text) ? [] : history.parts() }
}

function describeSize({ name, files }: Change): string {
  return `The diff of ${name} has ${plural(files.length, 'file')} (${having(files, 'A')} new, ${having(files, 'D')} deleted), with ${plural(lines(files, 'added'), 'line')} added and ${lines(files, 'removed')} removed.`
}
