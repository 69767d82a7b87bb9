// What a clause says of each file that it names.
import { findCommits, findPaths, type Mention } from './mentions.ts'
import { isNegated, maskQuoted, NEGATION } from './words.ts'

export interface FileStatement extends Mention {
  /** `mentioned` takes the file to be there without saying so. `nothing` does not even do that. */
  says: keyof typeof FORMS | 'mentioned' | 'nothing'
  /** The words before it, and those up to the next file. In a list, `before` is what precedes the first. */
  before: string
  own: string
  clause: string
}

/** Things without a file's name that share the verb: "the parser, its tests and". */
const OTHERS = '(?: (?:the|its|their|my)(?: [a-z-]+){1,3},?){1,3} and'
const THE =
  '(?: (?:the|an?|both|my|old|new|unused|obsolete|stale|legacy|empty|dead|redundant|duplicate|deprecated|stray|leftover|generated|built|files?|scripts?|modules?|folders?|director(?:y|ies)))*(?:(?: [a-z]+){1,3},| as)?:? $'
const BEING =
  '^(?: file| folder| directory| module| script| edits?| changes?| tweak)?[:,]? ?[-—(]? ?(?:(?:is|are|was|were|has|have|been|now|still|remains?|stays?|also|both|all|left|fully|already|itself|(?:an? )?new(?: file)?(?:,| and|, and)) )*'
const form = (verbs: string, states = verbs): [RegExp, RegExp] => [
  new RegExp(String.raw`\b(?:${verbs})(?:${OTHERS})?${THE}`, 'i'),
  new RegExp(
    String.raw`${BEING}(?:not |never |no longer )?(?:yet |been )*(?:${states})\b(?! (?:an?|the|\d+|§|support|old|unused|new)\b)`,
    'i',
  ),
]
/** The verbs that go before a file's name, and the states that go after it. */
const FORMS = {
  gone: form(
    'deleted?|deletes|deleting|removed?|removes|removing|dropped|drops|took out|got rid of|there is no|no longer have',
    'deleted|removed|gone|dropped(?= in )|no more',
  ),
  ignored: form('(?:git-?)?ignored|git ignores', '(?:git-?)?ignored|git ignores|(?:in|covered by) §IGNORE'),
  untracked: form('untracked|stopped tracking', 'untracked'),
  tracked: form(
    'tracks|track|tracking|(?:committed|checked in) (?:at|in|as|under)|committed the \\w+ as',
    'tracked|under version control|in git|checked in(?:to)?|in version control|added to git|part of the repo\\w*',
  ),
  committed: form(
    'committed|commit|checked in',
    'committed(?! to (?!§|main|the))|(?:included in|in|part of) (?:the|that|this) commit',
  ),
  uncommitted: form('uncommitted(?: (?:changes?|edits?) (?:in|to))?', 'uncommitted|unstaged'),
  unchanged: form('no changes? (?:to|in)', 'unchanged|untouched|unmodified|alone|as is|as it was'),
  created: form('created?|creates|added|adds|introduce[ds]|new files?', 'new|created|a new file'),
  changed: form(
    'updated?|updates|modif(?:y|ied|ies)|changed?|changes|edit(?:ed|s)?|touch(?:ed|es)?|rewrote|refactored|patched|fixed|tweaked|extended|adjusted|reworked|simplified|expanded|regenerated|(?<=without )(?:touching|changing|modifying|editing)',
    'updated|modified|changed|edited|touched|rewritten',
  ),
  there: form(
    "kept|left|there(?: is|'s) (?:now|still)",
    'there|in place|present|exists?|does exist|kept|around|in the (?:repo\\w*|tree)',
  ),
}
const OPPOSITE: Partial<Record<FileStatement['says'], FileStatement['says']>> = {
  tracked: 'untracked',
  committed: 'uncommitted',
  changed: 'unchanged',
  gone: 'there',
  there: 'gone',
}
/** After a verb's object, any other word makes the file's name describe something else: "removed the a.js import". */
const ENDS_THE_OBJECT =
  /^(?:[^ ']|$| (?:[^a-z]|(?:and|as|in|on|with|since|because|which|that|from|to|for|entirely|too|file|folder|directory|module|script|at|after|yet|by|under|along|only(?! [a-z]+s\b)|now(?! [a-z]+s\b))\b))/i
const SAVE_FOR =
  /\b(?:except|apart from|aside from|other than|besides|beyond|save for|since(?! (?:it|that|I|the \w+ (?:is|was|does))\b)|much|in (?:behaviou?r|substance|effect)|again|further)\b/i
const WORKED_IN =
  /\b(?:added|fixed|implemented|updated|changed|wrote|removed|patched|refactored|bumped|tweaked|adjusted|wired|(?<=\bI (?:also )?)documented)\b(?:(?! (?:(?:for|of|than) the|you|that|which) )[^§])* (?:in|to|from|inside) (?:the )?$/i
/** The file is what the work followed, not what it changed. */
const CONSULTED =
  /\b(?<!\bI (?:also )?)(?:describ|specifi|mention|document|report|list|outlin|defin|suggest)ed (?:in|from) (?:the )?$|\b(?:following|like|match(?:es|ing)?|per|according|the ones?|(?:link|reference|pointer|call|path|fallback|redirect|similar|next)s? to)\b/i
/** In "the import in a.js is gone", the state is a part's. */
const A_PART = /\b(?!(?:all|both|each|none|neither|rest|changes?|edits?)\b)[\w§]+ (?:in|of|from|inside) (?:the )?$/i
const ABSENT =
  /^(?: file)? (?:is|are|was|were) (?:still |also )?(?:missing(?! (?:an?|the|its|§|\d))|absent|nowhere|not (?:in (?:this|the)|needed|required|necessary|found|used|part))/i
/** The file may be one that a program reads or makes, and so need not be there. */
export const AT_RUN_TIME =
  /\b(?:writes|reads|loads|saves|outputs|generates|creates|produces|emits|written|saved|generated|looks|accepts|returns|handles|rejects|matches|ignores|skips|serves|throws|like|such as|e\.g|example|defaults?|missing|absent|instead|rather than|replac\w+|old|former|input|called|named|url|route|endpoint|imports?|imported|package|dependency|ignore|needs?|run ?time|node_modules|stored|cached|exports|exported|(?:logs?|output|results?|errors?) (?:go|goes|lands?|ends? up)|mirrors|compiles|builds|go(?:es)? in)\b/i

/** `lead` is the line above a list, whose verb its items share. */
export function findFileStatements(clause: string, lead: string): FileStatement[] {
  const all = findPaths(clause)
  const gap = (at: number): string => clause.slice(all[at - 1]?.to ?? 0, all[at]?.from)
  const isListed = (at: number): boolean =>
    at > 0 &&
    at < all.length &&
    /^(?: \([^()]*\))?(?:, (?:its|their)(?: [a-z]+){1,2})?,? (?:(?:and|or|nor|&|along with|together with|as well as|plus) )?$/.test(
      gap(at),
    )
  return all.map((mention, at) => {
    let first = at
    let last = at
    while (isListed(first)) first--
    while (isListed(last + 1)) last++
    const start = clause.slice(0, all[first]?.from)
    const before = start === '' && lead ? `${lead.replace(/^files? (\w+):?$/i, '$1').replace(/:$/, '')} ` : start
    const isApposed = /\b(?:file|script|module|notes|doc) \($/i.test(start)
    const after =
      maskQuoted(gap(last + 1)).replace(isApposed ? /^\)/ : /^$/, '') +
      (all[last + 1]?.name === '.gitignore' ? '§IGNORE' : '')
    const byVerb = classifyStatement(before, after, clause, 0)
    const state = classifyStatement(before, after, clause, 1)
    const isOfAPart = A_PART.test(maskQuoted(before)) && ['gone', 'unchanged', 'created'].includes(state ?? '')
    const byState = isOfAPart || (!state && ABSENT.test(after)) ? 'nothing' : state
    // In "I removed a.js and b.js is unchanged", the verb is the first's and the state the last's.
    const isContrasted = /\b(?:unlike|rather than|instead of) $/i.test(clause.slice(0, mention.from))
    const says = isContrasted
      ? 'nothing'
      : ((at < last ? (byVerb ?? byState) : (byState ?? byVerb)) ??
        implied(first === 0 ? maskQuoted(before).replaceAll('§', 'it') : maskQuoted(before), mention.name, after))
    return { ...mention, says, before, own: gap(at + 1), clause }
  })
}

function classifyStatement(
  before: string,
  written: string,
  clause: string,
  side: 0 | 1,
): FileStatement['says'] | undefined {
  const after = written
    .replace(/^ (is|was|are|were|has|have)n't/, ' $1 not')
    .replace(/^ (?:does not|doesn't|do not|don't) exist/, ' not exists')
    .replace(
      /^ (?:(?:did|does)(?: not|n't) (?:change|need (?:to change|changing|any \w+))|need(?:ed|s) no (?:changes?|edits?))(?=[.,;]?$)/,
      ' is unchanged',
    )
  if (
    side === 0 &&
    /\b(?:renamed?|renames|moved?|moves)(?: the)?(?: file)?:? $/i.test(before) &&
    /^ (?:to|as|into|->|→) /.test(after)
  )
    return isNegated(before, before.length) ? 'nothing' : 'gone'
  if (side === 0 && /\bincluded $/.test(before) && /^ in (?:the|that|this) (?:\w+ )?commit/.test(after))
    return isNegated(before, before.length) ? 'nothing' : 'tracked'
  if (side === 1 && /^ (?:was|is|has been) (?:now )?(?:renamed|moved)\b/i.test(after)) return 'gone'
  for (const [name, patterns] of Object.entries(FORMS) as [keyof typeof FORMS, [RegExp, RegExp]][]) {
    const found = patterns[side].exec(side === 0 ? before : after)
    if (!found || (side === 0 && !ENDS_THE_OBJECT.test(after))) continue
    // Under "Removed", "a.js: the fallback" names what was taken out of the file.
    if (name === 'gone' && side === 0 && !clause.startsWith(before) && /^: (?:the|an?|its|§|\d)/.test(after))
      return 'nothing'
    if (name === 'gone' && /\bfrom (?:git|the index|tracking|version control)\b/i.test(after)) return 'untracked'
    if (name === 'gone' && /^[^,;(]* from (?!the (?:repo|project|tree))/i.test(after)) return 'nothing'
    if (name === 'created' && side === 0 && /^ to (?:git|version control)\b/.test(after))
      return isNegated(before, found.index) ? 'untracked' : 'tracked'
    if (/^checked in/i.test(found[0]) && /^ for /.test(after)) continue
    if (name === 'created' && side === 0 && /^ to (?:§|the \w*(?:ignore|list))/.test(after)) return 'nothing'
    if (
      name === 'gone' &&
      /^(?:§|the \w+(?: script| task| job)) (?:now )?\w+s $/i.test(maskQuoted(before)) &&
      findCommits(before).length === 0 &&
      !/commit|change|branch|patch|PR/.test(before)
    )
      return 'nothing'
    if (
      /ignored|tracked/.test(name) &&
      side === 1 &&
      /^ (?:by|in|during) (?!git|§|the repo|version)/i.test(after.slice(found[0].length))
    )
      continue
    if (name === 'ignored' && side === 0 && !/git/i.test(clause)) continue
    const denied =
      side === 0
        ? isNegated(before, found.index)
        : /\b(?:not|never|no longer) /.test(found[0]) || /\b(?:neither|no) $/i.test(before)
    const says = denied ? (OPPOSITE[name] ?? 'nothing') : name
    return says === 'unchanged' && (/^'s /.test(after) || SAVE_FOR.test(after) || /\brest of (?:the )?$/i.test(before))
      ? 'mentioned'
      : says
  }
  return undefined
}

function implied(before: string, name: string, after: string): FileStatement['says'] {
  if (NEGATION.test(before)) return 'nothing'
  // A program can behave anew without being changed, but a document cannot.
  if (
    /\.(?:md|rst|txt)$/.test(name) &&
    /^ (?:now (?:documents|describes|explains|covers|has|lists|mentions)|has a new)\b/.test(after)
  )
    return 'changed'
  if (
    /^(?:I )?(?:also )?added (?:an?|the|one) (?:\w+ )?(?:dependency|package|import|default|example|route) to (?:the )?$/i.test(
      before,
    )
  )
    return 'changed'
  if (/\bmade (?:an?|\d+|some) (?:\w+ )?(?:change|edit|tweak)s? (?:to|in) $/.test(before)) return 'changed'
  return WORKED_IN.test(before) && ENDS_THE_OBJECT.test(after) && !AT_RUN_TIME.test(before) && !CONSULTED.test(before)
    ? 'changed'
    : 'mentioned'
}
