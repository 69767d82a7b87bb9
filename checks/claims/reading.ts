import type { Disclosures } from './disclosures.ts'
import { findCommits, findPaths } from './mentions.ts'
import { convertNumberWords } from './numbers.ts'
import type { Claim } from './split.ts'
import { splitClauses } from './tense.ts'
import { maskQuoted } from './words.ts'

/** A claim as the checks read it: numbers in digits, and without the clauses that say nothing of how things stand. */
export interface ParsedClaim {
  clauses: string[]
  /** The clauses, joined. */
  text: string
  lead: string
  /** What was left out. */
  unasserted: string[]
  /** As written, less its opinions. */
  core: string
  /** The sentence after it. */
  next: string
  report: Disclosures
}

const OPINION =
  /\b(?:I (?:think|believe|feel|hope|suspect|guess|like|prefer)|in my (?:view|opinion)|hopefully|(?:much |far |a lot |a bit )?(?:cleaner|nicer|tidier|neater|clearer|simpler|easier to \w+|more (?:readable|maintainable|elegant))|took (?:me )?(?:about |around )?(?:a while|an? |\d+ ?)(?:hour|minute|morning|afternoon|day)?s?|(?:was|were) (?:tricky|fiddly|fun|tedious|straightforward)|as (?:you )?(?:asked|requested)|let me know|happy to)\b/i

/** Every claim under a heading reads it again. */
const LONGEST_LEAD = 300
const AS_IT_WAS =
  / \((?:before|was|previously|(?:up|down) from):? [^()]*\)|, (?:previously|formerly|originally) [^,]*,/gi
/** "I didn't have to change it" says that it was not changed. */
const NO_NEED =
  /(?<=\bI did(?: not|n['’]t) )(?:have|need) to (?=(?:modify|change|touch|edit|update) (?!.*\b(?:but|anyway)\b))/g
const COMMITTED_IT = /(?<=^(?:I |then )*)committed it(?=\.?$| (?:on|to) )/
const ALL_OF_THEM = /^(?:all (?:of )?(?:the |these )?(\d+)|these (\d+)|both) files(?= (?:are|were|have) )/i
const PRONOUN = /^(?:which|it|that (?:file|script|module|commit)|th(?:is|e) (?:file|script|module))(?= |'s)/i

/** `previous` is the sentence before, which an "it" may point back to. */
export function parseClaim(claim: Claim, report: Disclosures, previous = '', next = ''): ParsedClaim {
  const lead = (claim.lead ?? '').slice(-LONGEST_LEAD)
  const all = splitClauses({ ...claim, text: claim.text.replace(NO_NEED, ''), lead }, next)
  const isOpinion = (clause: string): boolean =>
    OPINION.test(maskQuoted(clause)) &&
    !/§|\b(?:tests?|commit\w*|push\w*|merged|files?|lines?)\b/i.test(maskQuoted(clause))
  const clauses = all.flatMap(({ text, asserts }, at) =>
    asserts
      ? spelledOut(convertNumberWords(resolved(text.replace(AS_IT_WAS, ''), all[at - 1]?.text ?? previous)), report)
      : [],
  )
  const kept = all.filter(({ text }) => !isOpinion(text))
  return {
    clauses,
    text: clauses.join('; '),
    lead,
    next,
    report,
    unasserted: all.flatMap(({ text, asserts }) => (asserts ? [] : text)),
    core: kept.length === all.length ? claim.text : kept.map(({ text }) => text).join('; '),
  }
}

/** Puts a file or a commit in the place of a pronoun, where only one can be meant. */
function resolved(clause: string, before: string): string {
  const pronoun = PRONOUN.exec(clause)?.[0].toLowerCase()
  const paths = findPaths(before)
  const commits = findCommits(before)
  const [file, another] = paths
  if (file && !another && /\b(?:added|changed|edited|updated|fixed|wrote|created)\b/i.test(before))
    if (COMMITTED_IT.test(clause)) return clause.replace(COMMITTED_IT, () => `committed \`${file.name}\``)
  if (!pronoun) return clause
  const said = clause.slice(pronoun.length).replace(/^'s/, ' is')
  // "It was 72 lines; it is 81 now" leaves the noun out.
  const rest = /\d lines\b/.test(before) ? said.replace(/^( is (?:now )?\d+)(?=(?: now)?\.?$)/, '$1 lines') : said
  const ending = [...paths, ...commits].find(({ to }) => to >= before.replace(/[.)]+$/, '').length)
  const isOfAFile =
    /^ (?:is|has|was|comes|came|weighs|runs)\b.{0,30}(?:\blines?\b|tracked|ignored)/.test(rest) ||
    /file|script|module/.test(pronoun)
  const files = isOfAFile ? paths : []
  const [only, other] = pronoun.endsWith('commit') ? commits : files
  const follows =
    /^ (?:is|was|has|had|git|I|remains|stays)/.test(rest) ||
    (commits.some((each) => each === ending) &&
      /^ (?:(?:only|just|also) )?(?:adds|moves|renames|deletes|removes|touches) /.test(rest))
  const meant = pronoun === 'which' ? follows && ending : !other && only
  return meant ? `\`${meant.name}\`${rest}` : clause
}

/** "All three files" are the report's, if it names just that many. */
function spelledOut(clause: string, { named }: Disclosures): string {
  return clause.replace(ALL_OF_THEM, (whole, all, these) =>
    named.length === Number(all ?? these ?? 2) ? named.map((name) => `\`${name}\``).join(', ') : whole,
  )
}
