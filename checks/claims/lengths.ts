import type { FileDiff } from '../../util/git.ts'
import type { FileStatement } from './file-statements.ts'
import { findPaths } from './mentions.ts'
import { findStatedNumbers } from './numbers.ts'
import { type ClaimObservation, createObserver, plural } from './observation.ts'
import { countLines, type Worktree } from './worktree.ts'

const { holds, unseen, declined } = createObserver('lines')

/** After a file's name, these begin a statement about the file itself. */
const ABOUT_IT =
  /^\)?(?: file| module| script)?(?:,? \(|: |, | [-—] |,? (?:is|has|now|comes?|came|stands|clocks|sits|runs|weighs|contains|spans|went|shrank|grew|dropped|ends?|ended|totals?|with|at|down|up|from|to|(?:was|had)(?= .{0,40}\bnow\b))\b)/
const IN_IT =
  /\b(?:snippet|function|method|class|section|block|loop|handler|helper|logic|fix|change|code|part|entry|check) (?:in|of|inside) $/i
/** In "a.js has a case with 3 lines", the length is the case's. */
const HOLDS_SOMETHING =
  /^\D*\b(?:contains|has|holds|with) (?:the|an?|its) (?!total|length)(?:(?!now |and is )[a-z]+ ){1,6}\(?(?:about )?\d/
const A_CHANGE =
  /(?:\b(?:add(?:ed|s|ing)?|remov\w+|delet\w+|insert\w+|cut|chang\w+|touch\w+|dropped|moved|trimm\w+|gain\w+|lost|grew|shrank|by|first|last|top)(?: (?!to\b)\w+){0,2} |[+-])$/i
const LINES =
  /(?<![\d+-])(\d+)(?: lines?\b|-line(?= (?:[\w-]+ ){0,2}(?:file|module|script|helper|test|doc|component|migration|class)|[,.)]| ?$)| LOC\b)(?! (?:each|per|apiece|at a time|added|removed|deleted|changed|shorter|longer|of (?:context|output|dead)|fewer|more|to|from|(?:\w+ )?(?:function|method|helper|block|comment|change|fix|patch|diff)))|\b(?:lines|length|line count):? (\d+)\b(?![-–])/
const BEFORE_THE_NAME =
  /(?:\w+ )?\d+-line (?:(?:\w+ )?(?:file|module|script|helper|test|doc),? \(?)?$|^at (?:\w+ )?\d+ lines, $|\bthere are (?:\w+ )?\d+ lines in $|\b(?:line count|length) (?:of|for) $/i

/** A file's length, or a line of it that is pointed at. */
export function checkLength(
  { own, before, line, clause, from }: FileStatement,
  path: string,
  tree: Worktree,
): ClaimObservation[] {
  // "a.js comes to 47 lines and b.js to 24" leaves the second noun out.
  const isShort = /\d lines\b/.test(clause.slice(0, from)) && !/add|remov|delet/i.test(clause)
  const words = lengthWords(
    isShort ? own.replace(/^( (?:to|is|has|at) | \()(\d+)(?=[.,)]|$| and)/, '$1$2 lines') : own,
    before,
  )
  const [length] = findStatedNumbers(words, LINES)
  const at = line ?? Number(findPaths(clause).length === 1 ? /\b(?:at|on) line (\d+)/i.exec(clause)?.[1] : undefined)
  if (!length && Number.isNaN(at)) return []
  const read = tree.read(path)
  if (read.lack !== undefined) return [unseen(read.lack)]
  const lines = countLines(read.text)
  // `wc -l` does not count a last line that has no line end.
  const fitting = length ? length.fits(lines) || (!read.text.endsWith('\n') && length.fits(lines - 1)) : at <= lines
  const says = `${path} has ${plural(lines, 'line')}.`
  if (length && !fitting) {
    const diffs = findFileDiffs(path, tree)
    // "The helper (a.js) is 9 lines" and "a.js: 9 lines" may measure what was put into a file that was there.
    const isOfAPart = diffs.some(({ letter }) => letter === 'A')
      ? IN_IT.test(before)
      : IN_IT.test(before) ||
        own.startsWith(')') ||
        (!/\b(?:now|long|to)\b/.test(words) &&
          diffs.some(({ added = 0, removed = 0 }) => [added, removed, added + removed].includes(length.said)))
    if (isOfAPart) return [unseen(`the claim may measure a part of ${path}`)]
  }
  const isOtherCount = length
    ? /lines? of (?:code|logic)|non-?blank|LOC/.test(words)
    : /\b(?:remov|delet|was|were)/i.test(clause)
  return [!fitting && isOtherCount ? declined(says) : holds(fitting, says)]
}

const GROWTH =
  /^\)?(?: file)?:?(?: (?:is|was|got|has|now|only|just|also))* (?:(?:(?:grew|grown|extended|shrank|shrunk|shortened|trimmed) by|lost) (?:\w+ )?(\d+) lines?\b|(?:\w+ )?(\d+) lines? (?:longer|shorter)\b)/

/** "12 lines added to a.js, 18 to b.js". */
const FILE_BY_FILE = /(?:\d+ lines? (?:added|removed)|(?:added|removed) \d+ lines?) (to|from) \S+(?:,|,? and) \d+ \1 /i
const ITS_SHARE = /(\d+)(?: lines?(?: added| removed)?)? (?:to|from) $/

/** "a.js grew by 7 lines", as a net or a gross count. */
export function checkGrowth({ own, clause, from }: FileStatement, path: string, tree: Worktree): ClaimObservation[] {
  const isShare = FILE_BY_FILE.test(clause) && !/^,? (?:and )?$/.test(own)
  const [number] = [
    ...findStatedNumbers(own, GROWTH),
    ...(isShare ? findStatedNumbers(clause.slice(0, from), ITS_SHARE) : []),
  ]
  const { history } = tree
  if (!number || !history?.head) return []
  const sizes = findFileDiffs(path, tree)
  const fitting = sizes.find(({ added = 0, removed = 0 }) =>
    [Math.abs(added - removed), added, removed].some(number.fits),
  )
  const shown = fitting ?? sizes[0]
  if (!shown || (!fitting && !history.isComplete())) return [unseen('it is not known which commits the claim is about')]
  return [holds(!!fitting, `${path} has ${plural(shown.added ?? 0, 'line')} added and ${shown.removed ?? 0} removed.`)]
}

/** The file in each thing that "the change" may mean. */
function findFileDiffs(path: string, tree: Worktree): FileDiff[] {
  const { history } = tree
  const changes = history?.head ? [...history.whole(), ...history.parts(), ...history.eachCommit()] : []
  return changes.flatMap(({ files }) => files.filter((file) => file.path === tree.inRepository(path)))
}

/** The words that give the file's length as it is now. */
function lengthWords(own: string, before: string): string {
  const leading = BEFORE_THE_NAME.exec(before)?.[0]
  if (leading) return /\d/.test(leading) ? leading : own.replace(/^(?: is|:)(?: now)? (\d+)/, '$1 lines')
  if (!ABOUT_IT.test(own) || HOLDS_SOMETHING.test(own)) return ''
  const words = own
    .replace(/(?<=\d lines\b.{0,30}\b(?:now|is|has) \d{1,6})(?=(?: now)?(?:[.,)]|$))/, ' lines')
    .replace(/\bis (?:now )?up to /, 'is ')
    .replace(/(?:\bfrom )?\d+(?: lines)? (?:down |up )?(?:to|->|→) (\D{0,12}\d+)(?: lines)?/, (whole, now) =>
      whole.includes('lines') ? `to ${now} lines` : whole,
    )
    .replace(/\b(?:from|was|had|old) \d+(?:[ -]lines?)?/g, '')
  const changes = [...words.matchAll(/\d+ lines?\b/g)].filter(({ index }) => A_CHANGE.test(words.slice(0, index)))
  return changes.reduceRight(
    (text, { 0: whole, index }) => text.slice(0, index) + text.slice(index + whole.length),
    words,
  )
}
