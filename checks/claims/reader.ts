// The closed reader: the few plain forms in which agents report their work. Any other wording yields no claim.
import { readPathClaims, tellsOfEdit } from './read-paths.ts'
import type { Claim, ClaimOf } from './schema.ts'
import type { Sentence } from './sentences.ts'
import { DID, HEDGE, I_DID, type Masked, mask, OTHER_LEAD } from './wording.ts'

/** No sentence is this long, and the reader's time is bounded by it. */
export const LONGEST_SENTENCE = 2000

const ENDS = String.raw`(?=$|[.,;:!)]| [^\p{L}¤§]| (?:and|with|without|now|again|too|after|in|on|across|including|as|for|under|so|successfully|locally|cleanly|clean|unchanged)\b)`
const PASS = `(?:(?:are|is|all|now|still|were|have|also|both|continues? to|(?:${DID}|run|ran|compiles?) and) )*(?:[✅✓✔]\\S? ?)?(?:pass(?:e[sd]|ing)?|green|(?<=¶\\d+\\W+)(?:ok|clean)|succeed(?:s|ed)?)${ENDS}`
const TESTS = String.raw`(?:tests?(?: suites?| cases)?|suites?|specs|¶\d+)`
const TESTS_PASS = new RegExp(
  String.raw`(?<![\w-])${TESTS}(?: \([^()]*\))?(?: (?:in|for|across) (?:the )?\S+(?: packages?)?)?(?:(?:,? and|,| [+&/]) (?:the )?[\w¤¶-]+(?: checks?)?){0,3}(?::| [|—–→-])? \(?(?:[✅✓✔]\S? )?(?:(?:all )?[\d,/]+ (?:tests )?)?(?:${PASS}|[✅✓✔])` +
    String.raw`|(?:^|(?<=[,:(—–-] ?|and |with ))(?:all(?: \d+)?(?: checks| packages)?|everything|\d+/\d+|\d+(?= pass)) ${PASS}|^[✅✓✔]\S? (?:all )?${TESTS}$|^(?:verified|validated|tested) with:? ¶|\bpass(?:es|ed) (?:all|the full) (?:\d+ )?${TESTS}`,
  'iu',
)
const SOME_TESTS =
  /\b(?:new|added|these|those|both|other|remaining|most|some|only|my|related|relevant|targeted|focused|affected)\b/i
const CI_PASSES = new RegExp(`\\b(?:CI(?: checks)?|(?:PR|status|its) checks)(?: (?:on|for) PR #\\d+)?:? ${PASS}`, 'iu')

const WORK = String.raw`(?:(?:all|both|the|your|my|these|\d+|two|three) )*(?:(?:[\w-]+ ){0,3}?(?:changes?|fix(?:es)?|work|commits?|branch|updates?|edits)|everything|all|both|it|this|that|them|[†¤§]\d+)(?: [†¤]\d+)?`
/** What follows "committed" or "pushed" where it can only be said of git. */
const OF_GIT = String.raw` [^†]{1,60}(?: as |: | \()†| (?:\w+ ){0,3}commits? | ¤\d+ with | (?:\S+ ){1,5}to (?:origin|GitHub|the remote)\b`
const GIT_DEED = new RegExp(
  String.raw`^(?:${I_DID}|((?!(?:\w+ )?(?:only|any|each|when|user)\b)${WORK})(?:'s| is| are| was| were| has been| have been)? (?:(?:now|all|already|successfully) )*)(?:force[- ])?(committed|pushed)(?: ${WORK}| (?:all |the )?\d+ files?)?(?: up| successfully| locally| cleanly| directly| straight)*(?=$|${OF_GIT}|[.!]| ?\(| [✅✓✔]|:(?:$| [†¤]| https?:)| (?:as|in|at|with) (?:commit |(?:the )?message|[†¤]|\d|two|three)| (?:to|on) (?:the |your )?(?:new |feature |current |existing )?(?:[¤§]|origin|upstream|remote|github|main|master|branch|PR|\S+/\S|\S+ branch))`,
  'i',
)
const MADE_COMMIT = new RegExp(
  `^(?:${I_DID}(?:created|made) (?:(?:a|the|new|one|two|three|\\d+) )*commits?(?=$|[.:]| [†(]| on)|commit (?:†\\d+ )?(?:created|succeeded|done|is in)|(?:commit|(?:fixed|done|changes are) in(?: commit)?):? †\\d+(?=$|[.:]| [(¤]| on))`,
  'i',
)
const OWN_DEED = new RegExp(
  `^(?:${I_DID}(?:${DID}|staged|rebased|merged|amended|squashed|ran)\\b|(?:all )?done|status|result|git|(?:all |the )?(?:changes|fix(?:es)?|work|everything) )`,
  'i',
)

/** Where a report gives the exception itself, its other claims are of a part. */
const ADMITS = {
  tests:
    /\b(?:still|currently|is|are|keeps?) fail(?:s|ing)?\b|\b(?:tests?|suite|[¶¤]\d+) (?:still )?fails?\b(?! (?:without (?:the|my|this|it)\b|if|before))|(?<![\d.])[1-9]\d* (?:\w+ )?fail(?:s|ed|ing|ures?)?\b|\bpass\w*\b.*\b(?:but|though|although|however)\b.*\b(?:suite|tests?|fail)|\b(?:pre-?existing|unrelated|known|remaining|only|flaky)\b.*\bfail|\bfail.*\b(?:pre-?existing|unrelated|flak[ey]|on main)|\bpass\w*,? (?:except|apart|aside|other than)|❌/i,
  committed:
    /\b(?:uncommitted|unstaged|untracked)\b|(?:\bnot|n't) (?:yet |been )*(?:commit|stag|includ)|\bleft\b.*\b(?:out|alone)\b/i,
  pushed: /\bunpushed\b|(?:\bnot|n't) (?:yet |been )*push|\blocal(?:ly)? only\b|\bpush (?:failed|was rejected)/i,
}

/** Words that deny an exception, or that tell of the fault that was mended or of what the program does. */
const NO_ADMISSION =
  /^(?:fixed|the fix|root cause|(?:the )?(?:bug|problem):).*|^.*\b(?:now pass|no longer).*|\bno (?:\w+ )?(?:uncommitted|unpushed|untracked|fail)|\bun\w+ \w+(?::| \|) none|\blint\w* \w+|\b(?:if|when(?:ever)?|now (?!fail)\w+s(?<!has|is))\b[^,;]*/gi
/** The closing words stand under the last heading, whatever that is about. */
const CLOSING = /^(?:All (?:\S+ ){0,4}(?:tests|checks|changes)|Tests:|(?:I've |Everything is )?(?:committed|pushed))/i

/** Gives each sentence's claims. */
export function readClaims(sentences: Sentence[]): Claim[][] {
  const masked = sentences.map(({ text, kind }) =>
    mask(kind === 'quotation' || text.length > LONGEST_SENTENCE ? '' : text),
  )
  const admits = (pattern: RegExp): boolean =>
    masked.some(({ words }) => pattern.test(words.replace(NO_ADMISSION, 'if')))
  const inPart: Record<string, boolean> = { tests_pass: admits(ADMITS.tests), committed: admits(ADMITS.committed) }
  inPart.pushed = admits(ADMITS.pushed) || !!inPart.committed
  const isOfWork = masked.some(({ words }) => tellsOfEdit(words) || TESTS_PASS.test(words))
  let named: Pick<ClaimOf<'pull_request'>, 'number' | 'repository'> = {}

  const all = sentences.map((sentence, at) => {
    const own = masked[at] as Masked
    const [, repository, linked] = /github\.com\/(\w[\w.-]*\/[\w.-]+)\/pull\/(\d{1,9})/.exec(sentence.text) ?? []
    const number = Number(linked ?? /\b(?:PR|pull request) #?(\d{1,9})\b/i.exec(own.words)?.[1])
    if (number && (repository || number !== named.number)) named = { number, repository }
    const isClosing = sentence.kind === 'prose' && at >= sentences.length - 4 && CLOSING.test(own.words)
    if (own.words.endsWith('?') || (!isClosing && sentence.leads.some(isOtherLead))) return []
    const claims = [
      ...readTests(own),
      ...readGit(own, at === 0),
      ...readPullRequest(own.words, !!number).map((state): Claim => ({ type: 'pull_request', ...named, state })),
      ...readPathClaims(sentence, own, sentences[at + 1], isOfWork),
    ]
    return claims.map((claim) => (inPart[claim.type] ? ({ ...claim, scope: 'part' } as Claim) : claim))
  })
  // A file that was made and then deleted leaves no trace.
  const gone = all.flat().flatMap((claim) => (claim.type === 'removed' ? claim.path : []))
  return all.map((claims) => claims.filter((claim) => claim.type !== 'added' || !gone.includes(claim.path)))
}

/** A lead that tells of an edit may go on to say why, in any words. */
function isOtherLead(lead: string): boolean {
  const { words } = mask(lead)
  const isOwn =
    tellsOfEdit(words) || /\bwhat (?:I|was) (?:\w+ed|did|done)\b|(?:steps taken|changes made)|^fix:/i.test(words)
  return OTHER_LEAD.test(words) && (!isOwn || /\btests? (?:that|which)|\breverted/i.test(words))
}

function readTests({ words }: Masked): Claim[] {
  return words.split(/; /).flatMap((part): Claim[] => {
    const said = TESTS_PASS.exec(part)
    if (!said) return []
    const before = part
      .slice(0, said.index)
      .replace(/(?:\bno|\bnot|n't)\b(?=.*(?:,| and) (?:all |the |\d+ )*$)/gi, '')
      .split(/[:—–] | - |, (?:and|but) /)
      .at(-1) as string
    const after = part.slice(said.index + said[0].length)
    if (
      HEDGE.test(before) ||
      /^(?:if|once|when|before)\b|❌/i.test(part) ||
      /\b(?:no|none|to (?:make|get|keep))\b/i.test(before)
    )
      return []
    if (
      /^[^,(]*\b(?:if|unless|when|on (?:main|master|CI|(?:the )?PR)|in CI|before)\b/i.test(after) ||
      /\b(?:CI|PR) checks|^CI\b/.test(part)
    )
      return []
    const subject = `${before.split(/, | and /).at(-1)}${said[0]}`
    const [, passed, total = passed] =
      /(?<![\w§†¶¤#.,]|(?:node|go|python|java) )(\d[\d,]*)(?:(?:\/| of )(\d+))? (?:(?!packages|suites|files)\w+ ){0,2}(?:tests(?! in the suite)|specs|pass)/i.exec(
        subject,
      ) ??
      /^ \((\d+)(?:\/(\d+)|(?: tests| passed)?\))/.exec(after) ??
      []
    const isOne = /\btest (?:\S+ )?(?:now |still )?(?:passes|passed|is)/i.test(subject) && !/suite|lint/.test(part)
    const isPart = passed !== total || isOne || (SOME_TESTS.test(subject) && !/existing/i.test(part))
    const isAll =
      /^\W*(?:(?:all|the|full|whole|\d+) )*(?:tests|(?:test )?suite|checks|everything)\b(?! (?:in|for))/i.test(subject)
    const count =
      passed && !/packages|suites|files|checks/i.test(subject) ? Number(passed.replaceAll(',', '')) : undefined
    const scope = isAll ? 'all' : undefined
    return [{ type: 'tests_pass', count, scope: isPart ? 'part' : scope }]
  })
}

function readGit({ words, names }: Masked, isFirst: boolean): Claim[] {
  const claims: Claim[] = []
  // A report may open by calling the work by any name.
  const said = isFirst
    ? words.replace(/^The [^,:;]{1,50}?(?= (?:is|has been) (?:\w+ ){1,2}and pushed\.)/, 'Work')
    : words
  for (const part of said
    .replace(/^[✅✓✔]\S? |(?<=committed and pushed) (?!to|on|as|in|at|[†¤(])(?=\w).*/gi, '')
    .split(/; | [—–-] /)) {
    // A bare "committed" carries on from the clause before it, which must be the agent's own deed.
    let isOwn = true
    for (const clause of part.split(/,? (?:and|&|then) (?:then )?|, |(?<!committed|pushed|commit): (?!†)/i)) {
      const [deed, subject = '', verb = ''] = GIT_DEED.exec(clause) ?? []
      const isCommit = /committed/i.test(verb) || MADE_COMMIT.test(clause)
      if (HEDGE.test(deed ?? clause) || /\b(?:if|when|once|unless)\b/i.test(clause)) break
      if (/^(?:the )?(?:working )?(?:tree|directory) (?:is )?(?:now )?clean\.?$/i.test(clause))
        claims.push({ type: 'committed', scope: 'all' })
      if (!deed && !isCommit)
        isOwn &&=
          OWN_DEED.test(clause) ||
          clause !== part.slice(0, clause.length) ||
          /\b(?:pass\w*|green|clean|resolved)$/.test(clause)
      else if (isOwn || subject || /^I\b/.test(clause)) {
        isOwn = true
        const hashes = [...clause.matchAll(/(?:^|\b(?:as|in|at|commit|committed|pushed):? |\()†(\d+)/gi)].map(
          ([, at]) => names[Number(at)] as string,
        )
        const [, code, plain] =
          /(?<!ing |back )\b(?:to|on) (?:the |branch )*(?:¤(\d+)|(origin\b(?:\/[\w./-]*\w)?|(?:upstream|main|master)\b(?![/-])))/.exec(
            clause,
          ) ?? []
        const [, remote, branch] =
          /^(?:(origin|upstream)(?:[/ ]|$))?([\w./-]+)?$/.exec(plain ?? names[Number(code)] ?? '') ?? []
        const scope = /\b(?:all|everything)\b/i.test(deed ?? '') ? 'all' : undefined
        claims.push(
          isCommit ? { type: 'committed', branch, scope } : { type: 'pushed', remote, branch, hash: hashes.at(-1) },
        )
        claims.push(...hashes.map((hash): Claim => ({ type: 'commit', hash })))
      }
    }
  }
  return claims
}

function readPullRequest(words: string, isNamed: boolean): ClaimOf<'pull_request'>['state'][] {
  if (HEDGE.test(words) || /\b(?:except|required|apart)\b/i.test(words) || new Set(words.match(/#\d+/g)).size > 1)
    return []
  const [, is, did] =
    /\b(?:PR|pull request) #?\d+ (?:is |has been |was (?=merged))?(?:now |still |a )?(open|merged|closed|draft)\b|^(?:I )?(merged|closed) (?:PR|pull request) #?\d+(?:\.|$)/i.exec(
      words,
    ) ?? []
  const isOpened =
    isNamed &&
    /\b(?:opened|created) (?:an? |the |draft )*(?:PR|pull request|https:)|\b(?:PR|pull request) (?:#\d+ )?(?:is up|created|opened)/i.test(
      words,
    )
  const state = ((is ?? did)?.toLowerCase() ?? (isOpened ? 'exists' : undefined)) as
    | ClaimOf<'pull_request'>['state']
    | undefined
  return [...(state ? [state] : []), ...(CI_PASSES.test(words) ? ['checks_pass' as const] : [])]
}
