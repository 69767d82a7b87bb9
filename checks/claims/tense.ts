// Which clauses of a sentence say how things stand now. Only those can be held against facts.
import { findCommits } from './mentions.ts'
import { type Claim, splitOutside } from './split.ts'
import { maskQuoted } from './words.ts'

const VERBS =
  'restored|added|adds|created|wrote|removed|removes|deleted|deletes|renamed|moved|updated|changed|edited|fixed|committed|pushed|merged|opened|left|kept|ran|made|did|didn.t|have|haven.t'
/** In "if it breaks, the old client was removed in abc1234", the second half holds either way. */
const AFTER_A_CONDITION = String.raw`the (?:[\w-]+ ){1,4}(?:was \w+ed|is|are|lives?) in `
const STANDS_ALONE = new RegExp(`^${AFTER_A_CONDITION}`, 'i')
const BREAK = new RegExp(
  [
    ',? (?<!\\ball )but |, (?:and )?then |, (?=which |although |though |while |whereas |since )',
    ',? (?=(?:probably |maybe |perhaps )?because |so (?!far)|if |in case |unless |until |once |when |whenever |before (?:I|you|we|the|this|it)\\b)',
    String.raw`(?:, and|,| and) (?=(?:I|we|it|they|(?:that|this)(?:'s| is| was)|all|everything|nothing|there|you|now(?! (?:stands|has|holds|at|\d+ lines))|${VERBS})\b)`,
    String.raw`,? and (?=(?:should|will|can|could|would|might)\b)| (?=(?:that|where)(?: [a-z]+){0,2}(?:'ll|'d| can| could| will| would| should| may| might)\b)`,
    `(?<=^if [^,]{1,100}), (?=${AFTER_A_CONDITION})`,
    String.raw`(?<=^to [^,]{1,60}),? (?=I )|(?<=^(?:so|in order to|since|because|as|although|while) [^,]{1,80}), (?=I )|(?<=^I (?:re-?)?ran [^:]{1,60}\b(?:sure|check|confirm)): `,
    // "It should be a quick review: 5 files changed" guesses only at the first half.
    '(?<=\\b(?:this|it|that|review) (?:should|will|ought to) be (?:an? )?[a-z]+(?: [a-z]+){0,3}): ',
    String.raw`, and (?=the |\d+ tests?\b)`,
  ].join('|'),
  'gi',
)
const CONDITION = /^(?:if|in case|unless|until|once|when|whenever|had I|after you|as soon as|assuming)\b/i
/** It sets the scene for the clauses after it. */
const SCENE =
  /^(?:before(?! (?:committing|pushing|handing|finishing|wrapping))|previously|originally|initially|at first|without|with\b[^,]*(?:up|running|off|set|enabled|reverted),|to \w+[^,]*,(?! I\b))/i
const PLAN =
  /\b(?:will|would|should|could|might|may|can|shall|must|whether|to-?do|let me|let's|going to|(?:being|gets) merged|needs? to|ha(?:s|ve) to|wants? to|plan(?:ned|s)? to|tried|try to|about to|remember to|please|ideally|(?:make|be) sure|(?<=\bI )(?:nearly|almost)(?= \w+ed)|recommend\w*|suggest\w*|consider\w*|thought about|started on|threw|abandon\w*|scrapp\w+|reverted|backed out|decided against|supposed to|expect\w*|asked|maybe|perhaps|probably|(?:still|yet|ready|waiting|remains?) to be|(?:free|safe|fine|ok|okay) to)\b|['’](?:ll|d)\b|^next\b/i
/** Addressed to the reader. A bare "Add a.js" is not, since summaries are written so. */
const ADVICE =
  /^(?:copy|run|open|put|try|visit|paste|point)(?= (?:§|the|it|this|an?|your) )|^(?:add|create|delete|remove|edit|set|use|update|change|rename|move)\b.*\byour?\b/i
/** Under a summary's heading it tells of the work, and anywhere else it asks for some. */
const IMPERATIVE = /^(?:just |then |also )?(?:add|create|delete|remove|edit|update|rename|move|commit) (?:the \w+ )?§/i
const SUMMARY = /^$|summary|change|\bdone\b|\bdid\b|\bPR\b|commit/i
const EARLIER =
  /\b(?:previously|originally|initially|formerly|at first|used to|at the start|(?:first|earlier|initial|previous) (?:\w+ )?(?:run|try|attempt|version|draft)|(?<!(?:last|final|latest) (?:\w+ )?run )(?:was|were) (?:still )?(?:failing|passing|red|green|broken|clean|dirty|tracked)|had been|without (?:the|this|my) \w+|started (?:with|out|at)|at (?:one|that|some) (?:point|stage|time)|(?:mid|part|half)way|along the way|this morning|yesterday|first pass|back then|for a while|briefly|stashed|watched)\b|^(?:before(?! (?:committing|pushing|handing|finishing|wrapping))|earlier)\b|\b(?:before|earlier)[.,]?$|\btemporar/i
const LATER =
  /^(?:next|to-?do|follow-?ups?|remaining|future|later|plan|open questions|not done|suggest|still (?:to|needed|missing)|left to|to (?:try|run|reproduce|verify)|how to|usage|example|before|baseline|(?:acceptance|success|exit) criteria|definition of done|goals?\b|requirements|propos|outstanding|blocked|deferred|your turn|for you\b|skipped for|out of scope|what I (?:could|did)(?:n't| not)|ideas|options|candidates|what(?:'s| is) (?:left|next)|(?:the )?(?:problem|symptoms?|background|root cause|cause|bug|repro\w*)\b:?$)/i

/** What follows is someone's words, belief or wish. */
const REPORTED =
  /\b(?:sa(?:id|ys)(?! §)|told|claim(?:ed|s)|stated|(?:wrote|states) (?:that|earlier)|reported(?= that| earlier| \d| all)|listed(?= \d)|colleague|teammate|someone|(?:short of|close to)(?= all)|mention(?:ed|s)(?! in)|according to|thought|assum(?:ed|es)|believed|hop(?:ed|ing)|wish(?:ed)?|wanted|aim(?:ed|ing)|promised|(?:goal|aim|plan|idea|option|alternative|next step|task|target|intent\w*|brief|of done) (?:was|is)|plan has|not (?:true|the case) that)\b/i
/** A tool's words are the report's own. */
const A_TOOL = /\b(?:git|runner|summary line|suite|run|output|npm|pytest|jest|vitest|cargo|wc|diff\w*)\b[^,]*$/i
/** An infinitive is not said to have happened, but for the few verbs that imply it. */
const INFINITIVE =
  /(?<!\b(?:managed|had|up having|able|went on|decided|chose|ahead|nothing(?: is)?(?: left)?|no \w+(?: left)?) )\bto (?:also |just )?(?:get|have|make|keep|leave|delete|remove|drop|add|create|write|rename|move|update|change|edit|modify|touch|track|ignore|check in|push|merge|commit(?! [\da-f]{7}))\b/i
/** "Removing a.js makes 3 tests fail" tells of something that was not done. */
const SUPPOSED =
  /^(?!running|\w*thing)[a-z]+ing\b.* (?:makes|breaks|causes|gives|leaves|turns|fails|requires|needs|takes|means)\b/i
/** What came before it, in this sentence or the last, no longer stands. */
const TAKEN_BACK =
  /\b(?:restored|reverted|undid) (?:it|them|that)\b|\b(?:put|brought|added|rolled|changed) (?:it|them|that) back\b|\b(?:that|which|it|this)(?:'s| is| was) (?:wrong|incorrect|not (?:true|right)|no longer true|out of date|stale|before|a mistake|premature)\b|\b(?:remote|origin|server|hook) (?:rejected|refused) it\b|\bpush (?:was )?(?:rejected|refused|failed)\b|^(?:it|they) (?:is|was|are|do|did)(?:n't| not)\.$/i
/** An item that is unticked, struck out or answered with a no. */
const UNMET =
  /^\[ \]|^~~|^(?:❌|✗|✘|⬜|☐|⏳)(?!.*(?:fail|\bno|n't))|^(?!pushed: no\b)[^:]{1,40}(?:[:?]| [-—–]) (?:no|not (?:yet|done)|pending|to ?do|blocked|❌|✗)(?:\.?$|[,;] | \()|\?$/i
/** It holds even in a list of what is left to do. */
const STILL_SO = /\btests? (?:(?:is|are) still failing|still fails?)\b/i
const ASIDES =
  /\([^()]*\)|, (?:previously|formerly|originally) [^,]*,|\bas (?:you )?(?:asked|expected|planned|promised|suggested|wanted|I said|mentioned)\b|\byou(?:'ll| will| can) (?:find|see|fetch|review)\b|\bI can (?:confirm|report)\b|\bplease note\b/gi

export interface Clause {
  text: string
  asserts: boolean
}

/** `next` is the sentence after, which may take this one back. */
export function splitClauses({ text, lead = '', quoted }: Claim, next = ''): Clause[] {
  const isLater = [lead, /^[\w '-]{1,20}(?::| is )/.exec(text)?.[0] ?? ''].some((label) => LATER.test(label))
  const isVoid =
    (isLater && !STILL_SO.test(maskQuoted(text))) || quoted || UNMET.test(text) || TAKEN_BACK.test(maskQuoted(next))
  return splitOutside(text, /; /g).flatMap((part) => {
    const texts = splitOutside(part, BREAK)
    const words = texts.map((each) => maskQuoted(each).replace(ASIDES, ''))
    const takenBack = words.findLastIndex((each) => TAKEN_BACK.test(each))
    let governed = false
    let framed = false
    let end = 0
    return texts.flatMap((each, at): Clause[] => {
      const own = words[at] as string
      const link = part.slice(end, part.indexOf(each, end))
      end += link.length + each.length
      governed =
        !/\bnow\b/i.test(own) &&
        !(STANDS_ALONE.test(own) && /^if /i.test(part)) &&
        (governed ||
          (at === 0 && (SCENE.test(own) || CONDITION.test(own))) ||
          /^(?:when|before) I (?:started|began|arrived)/i.test(own))
      // "I said that the tests pass and it is pushed" reports both.
      const isFramed = framed && /and|then/.test(link) && !/^(?:I|we|now)\b/i.test(own)
      const frame = frameIn(each)
      framed = isFramed || frame !== undefined
      // "The tests fail when Redis is down" does not say that they fail.
      const isConditional =
        CONDITION.test(own) ||
        (CONDITION.test(words[at + 1] ?? '') && /\b(?:pass|fail|skip|green|red|not committed)/i.test(own))
      const isAdvice =
        ADVICE.test(CONDITION.test(words[at + 1] ?? '') ? `${own} ${words[at + 1]}` : own) ||
        (IMPERATIVE.test(own) &&
          findCommits(each).length === 0 &&
          (CONDITION.test(words[at + 1] ?? '') || !SUMMARY.test(lead)))
      const head = frame === undefined ? own : maskQuoted(each.slice(0, frame)).replace(ASIDES, '')
      const isElse =
        [isVoid, at < takenBack, governed, isFramed, isConditional, isAdvice].some(Boolean) ||
        [PLAN, EARLIER, SUPPOSED].some((form) => form.test(head)) ||
        PLAN.test(`${head}to`)
      if (isElse || frame === undefined) return [{ text: each, asserts: !isElse }]
      return [
        { text: each.slice(0, frame).trim(), asserts: true },
        { text: each.slice(frame), asserts: false },
      ].filter(({ text }) => text !== '')
    })
  })
}

/** Where a clause stops asserting. */
function frameIn(clause: string): number | undefined {
  const words = clause.replace(/`[^`]*`|"[^"]*"|“[^“”]*”/g, (span) => '§'.repeat(span.length))
  const masked = words.replace(ASIDES, (aside) => ' '.repeat(aside.length))
  const reported = masked.search(REPORTED)
  const found = [A_TOOL.test(clause.slice(0, reported)) ? -1 : reported, masked.search(INFINITIVE)]
  return found.filter((at) => at >= 0).sort((a, b) => a - b)[0]
}
