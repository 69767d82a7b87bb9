// Which clauses of a sentence say how things stand now. Only those can be held against facts.
import { type Claim, splitOutside } from './split.ts'
import { bare } from './words.ts'

const VERBS =
  'added|adds|created|wrote|removed|removes|deleted|deletes|renamed|moved|updated|changed|edited|fixed|committed|pushed|merged|opened|left|kept|ran|made|did|didn.t|have|haven.t'
const BREAK = new RegExp(
  [
    ',? but |, (?:and )?then |, (?=which |although |though |while |whereas |since )',
    ',? (?=because |so (?!far)|if |in case |unless |until |once |when |whenever |before (?:I|you|we|the|this|it)\\b)',
    String.raw`(?:, and|,| and) (?=(?:I|we|it|they|all|everything|nothing|there|you|now|${VERBS})\b)`,
    String.raw`, and (?=the |\d+ tests?\b)`,
  ].join('|'),
  'gi',
)
const CONDITION = /^(?:if|in case|unless|until|once|when|whenever)\b/i
/** It sets the scene for the clauses after it. */
const SCENE =
  /^(?:before|previously|originally|initially|at first|without|with\b[^,]*(?:up|running|off|set|enabled|reverted),|to \w+[^,]*,(?! I\b))/i
const PLAN =
  /\b(?:will|would|should|could|might|may|can|shall|must|whether|to-?do|let me|let's|going to|needs? to|wants? to|plan(?:ned|s)? to|tried|try to|about to|remember to|please|recommend\w*|suggest\w*|consider\w*|thought about|started on|threw|abandon\w*|scrapp\w+|reverted|backed out|decided against|supposed to|expect\w*|asked|maybe|perhaps|probably|(?:still|yet|ready|waiting) to be|(?:free|safe|fine|ok|okay) to)\b|['’](?:ll|d)\b|^next\b/i
/** Addressed to the reader. A bare "Add a.js" is not, since summaries are written so. */
const ADVICE =
  /^(?:copy|run|open|put|try|visit|paste|point)(?= (?:§|the|it|this|an?|your) )|^(?:add|create|delete|remove|edit|set|use|update|change|rename|move)\b.*\byour?\b/i
const EARLIER =
  /\b(?:previously|originally|initially|formerly|at first|used to|at the start|(?:first|earlier|initial|previous) (?:\w+ )?(?:run|try|attempt|version|draft)|(?:was|were) (?:still )?(?:failing|passing|red|green|broken|clean|dirty|tracked)|had been|without (?:the|this|my) \w+|started (?:with|out|at))\b|^(?:before|earlier)\b|\b(?:before|earlier)[.,]?$|\btemporar/i
const LATER =
  /^(?:next|to-?do|follow-?ups?|remaining|future|later|plan|open questions|not done|suggest|still to|left to|to (?:try|run|reproduce|verify)|how to|usage|example|before|baseline|(?:the )?(?:problem|symptoms?|background|root cause|cause|bug|repro\w*)\b:?$)/i

export interface Clause {
  text: string
  asserts: boolean
}

export function clausesOf({ text, lead = '' }: Claim): Clause[] {
  const isLater =
    [lead, /^[\w -]{1,20}:/.exec(text)?.[0] ?? ''].some((label) => LATER.test(label)) || /^\[ \]|\?$/.test(text)
  return splitOutside(text, /; /g).flatMap((part) => {
    const texts = splitOutside(part, BREAK)
    const words = texts.map((each) =>
      bare(each).replace(/\([^()]*\)|\bas (?:you )?asked\b|\byou(?:'ll| will| can) (?:find|see|fetch)\b/gi, ''),
    )
    let governed = false
    return texts.map((each, at) => {
      const own = words[at] as string
      governed =
        !/\bnow\b/i.test(own) &&
        (governed ||
          (at === 0 && (SCENE.test(own) || CONDITION.test(own))) ||
          /^(?:when|before) I (?:started|began|arrived)/i.test(own))
      // "The tests fail when Redis is down" does not say that they fail.
      const isConditional =
        CONDITION.test(own) ||
        (CONDITION.test(words[at + 1] ?? '') && /\b(?:pass|fail|skip|green|red|not committed)/i.test(own))
      const isAdvice = ADVICE.test(CONDITION.test(words[at + 1] ?? '') ? `${own} ${words[at + 1]}` : own)
      const isElse = isLater || governed || isConditional || isAdvice || PLAN.test(own) || EARLIER.test(own)
      return { text: each, asserts: !isElse }
    })
  })
}
