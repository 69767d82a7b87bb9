// How reports are worded, as far as the checks need to know.
import { type Claim, splitOutside } from './split.ts'

/** A claim as the checks read it: numbers in digits, and without the clauses that say nothing of how things stand. */
export interface Reading {
  clauses: string[]
  /** The clauses, joined. */
  text: string
  lead: string
  /** What was left out. */
  unasserted: string[]
  /** As written, less its opinions. */
  core: string
}

const VERBS =
  'added|adds|created|wrote|removed|removes|deleted|deletes|renamed|moved|updated|changed|edited|fixed|committed|pushed|merged|opened|left|kept|ran|made|did|didn.t|have|haven.t'
const BREAK = new RegExp(
  String.raw`; |,? but |, (?:and )?then |, (?=so |which |although |though |while |since )|,? (?=because |so that )|(?:, and|,| and) (?=(?:I|we|it|they|all|everything|nothing|there|you|now|${VERBS})\b)|, and (?=the |\d+ tests?\b)`,
  'gi',
)
const PLAN =
  /\b(?:will|would|should|could|might|may|can|shall|must|if|once|unless|until|whether|to-?do|let me|let's|going to|needs? to|wants? to|plan(?:ned|s)? to|tried to|try to|about to|ready (?:to|for)|remember to|please|recommend|suggest|consider|supposed to|expected to|asked|maybe|perhaps|probably)\b|['’]ll\b|^next\b|\?$/i
const EARLIER =
  /\b(?:previously|originally|initially|formerly|earlier|at first|used to|at the start|on the first (?:run|try|attempt)|(?:was|were) (?:still )?(?:failing|passing|red|green|broken)|had been|without (?:the|this|my) (?:fix|change|patch))\b|\bbefore(?:\b(?! (?:I )?(?:commit|push|open|finish))|$)|\btemporar/i
const LATER =
  /^(?:next|to-?do|follow-?ups?|remaining|future|later|plan|open questions|not done|suggest|still to|left to|to (?:try|run|reproduce|verify)|how to|usage|example|before)/i
const OPINION =
  /\b(?:I (?:think|believe|feel|hope|suspect|guess|like|prefer)|in my (?:view|opinion)|hopefully|(?:much |far |a lot |a bit )?(?:cleaner|nicer|tidier|neater|clearer|simpler|easier to \w+|more (?:readable|maintainable|elegant))|took (?:me )?(?:about |around )?(?:a while|an? |\d+ ?)(?:hour|minute|morning|afternoon|day)?s?|(?:was|were) (?:tricky|fiddly|fun|tedious|straightforward)|as (?:you )?(?:asked|requested)|let me know|happy to)\b/i

const UNITS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  )
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ')
const NUMBER = new RegExp(
  String.raw`(?<![\w/.\x60-])(?:(${TENS.join('|')})(?:[ -](${UNITS.slice(1, 10).join('|')}))?|(${UNITS.join('|')}))(?![\w/\x60]|\.\w|-(?!line))`,
  'gi',
)

function inDigits(text: string): string {
  const unit = (word = 'zero'): number => UNITS.indexOf(word.toLowerCase())
  return text
    .replace(NUMBER, (_, ten, rest, small) =>
      String(ten ? 20 + 10 * TENS.indexOf(ten.toLowerCase()) + unit(rest) : unit(small)),
    )
    .replace(/\b(?:a )?single\b/gi, '1')
    .replace(/\ba dozen\b/gi, '12')
    .replace(/(?<=\d),(?=\d{3}\b)/g, '')
    .replace(/[−–](?=\d)/g, '-')
    .replaceAll('’', "'")
}

/** Without code and quotations, whose words are not the author's. */
export const bare = (text: string): string => text.replace(/`[^`]*`|"[^"]*"|“[^”]*”|\S*\w[/.]\w\S*/g, '§')

export function readingOf({ text, lead = '' }: Claim): Reading {
  const written = splitOutside(text, BREAK)
  const isOpinion = (clause: string): boolean =>
    OPINION.test(bare(clause)) && !/§|\b(?:tests?|commit\w*|push\w*|merged|files?|lines?)\b/i.test(bare(clause))
  const isLater =
    LATER.test(lead) ||
    LATER.test(/^[\w -]{1,20}:/.exec(text)?.[0] ?? '') ||
    text.startsWith('[ ]') ||
    text.endsWith('?')
  // "Before the fix, …" and "If you agree, …" govern what follows them, until "now".
  let governed = isLater
  const asserts = written.map((clause, at) => {
    const words = bare(clause).replace(/\([^()]*\)|\bas (?:you )?asked\b/gi, '')
    governed =
      isLater ||
      (governed && !/\bnow\b/i.test(words)) ||
      (at === 0 &&
        /^(?:before|if|once|when|previously|originally|initially|at first|to)\b/i.test(words) &&
        !/\bnow\b/i.test(words))
    return !governed && !PLAN.test(words) && !EARLIER.test(words)
  })
  const clauses = written.filter((_, at) => asserts[at]).map(inDigits)
  const kept = written.filter((clause) => !isOpinion(clause))
  return {
    clauses,
    text: clauses.join('; '),
    lead,
    unasserted: written.filter((_, at) => !asserts[at]),
    core: kept.length === written.length ? text : kept.join('; '),
  }
}

export const NEGATION = /\b(?:not|never|no|nothing|none|neither|nor|without|yet to)\b|n't\b/i

/** Whether one of the few words before this place denies what follows. */
export function isNegated(text: string, at: number): boolean {
  const before = text
    .slice(Math.max(at - 80, 0), at)
    .split(/[;:(]|, /)
    .at(-1) as string
  return NEGATION.test(bare(before).trim().split(' ').slice(-5).join(' '))
}

const BOUNDS: [RegExp, (said: number, is: number) => boolean][] = [
  [
    /(?:about|around|roughly|approximately|approx\.|nearly|almost|some|~) ?\+?$/i,
    (said, is) => Math.abs(said - is) <= Math.max(said / 4, 2),
  ],
  [/(?:under|below|(?:less|fewer) than|at most|up to|within) $/i, (said, is) => is <= said],
  [/(?:over|above|more than|at least) $/i, (said, is) => is >= said],
]

/** Whether a number in a text fits a count, allowing for "about", "under" and the like before it. */
export function fits(text: string, at: number, said: number, is: number): boolean {
  const before = text.slice(Math.max(at - 20, 0), at)
  return BOUNDS.find(([words]) => words.test(before))?.[1](said, is) ?? said === is
}

/** A number that a claim gives, and whether a count fits it. */
export interface Stated {
  said: number
  fits(is: number): boolean
}

/** The numbers that a pattern's groups take. */
export function stated(text: string, pattern: RegExp): Stated[] {
  return [...text.matchAll(new RegExp(pattern, 'gid'))].flatMap((match) => {
    const group = match.findIndex((value, at) => at > 0 && /^\d+$/.test(value ?? ''))
    const [said, at = 0] = [Number(match[group]), match.indices?.[group]?.[0]]
    return group < 0 ? [] : { said, fits: (is: number) => fits(text, at, said, is) }
  })
}
