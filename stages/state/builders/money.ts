import { once } from '../../../util/once.ts'

const SMALL =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  )
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ')
const SCALES = new Map(
  Object.entries({
    dozen: 12,
    hundred: 100,
    'k thousand grand': 1e3,
    lakh: 1e5,
    'm mm mn mil mio million': 1e6,
    crore: 1e7,
    'b bn billion': 1e9,
    'tn trillion': 1e12,
  }).flatMap(([names, scale]) => names.split(' ').map((name) => [name, scale] as const)),
)

const SCALE = String.raw`(?:${[...SCALES.keys()].join('|')})\b`
const WORD = String.raw`(?:${[...SMALL, ...TENS].join('|')}|dozen|hundred|thousand|lakh|million|crore|billion|trillion)\b`
const DIGITS = String.raw`(?<!\d|\d[.,])(?:\d{1,30}(?:(?:,\d\d){1,4}(?=,\d{3}))?(?:[,.'’_ ]\d{3}(?!\d)){0,9}(?:[.,]\d{1,18})?|(?<![a-z])\.\d{1,2})(?:e\+?\d{1,2}\b)?`
const FIGURE = String.raw`(?:${DIGITS}(?:[ -]?${SCALE}){0,2}|\b${WORD}(?:[ -](?:and )?${WORD}){0,12}(?: grand\b)?)`
const RANGE = `(${FIGURE})(?:(?: ?[-–—] ?| to )(${FIGURE}))?`
const CODE = '(?:usd|eur|gbp|chf|cad|aud|jpy|inr|rmb|btc|eth|usd[ct]|rs|kr|zł)(?![a-z])'
const NAME =
  '(?:dollar|euro|pound|buck|quid|yen|yuan|rupee|peso|franc|krona|kronor|kroner?|rand|reais|ro?uble|dirham|shekel|zloty|bitcoin)s?\\b'
/** A currency after a figure is not used up, since it may go with the next: "invoice 12 $500". */
const AMOUNT = new RegExp(
  `(?:¤:?|(?<![a-z])${CODE}[.:]?) ?[-−+(]?${RANGE}|${RANGE}(?:(?<=grand)|(?=[ -]?(?:¤|${CODE}|(?:[a-z.]{2,10} )?${NAME})))`,
  'gi',
)
/** Matches how many times a sum is paid, as in "3 x $5". */
const TIMES = new RegExp(
  String.raw`(?<![a-z])[x×*] ?(${FIGURE})|(${FIGURE}) ?(?:[x×*](?![a-z])|times\b|(?:[a-z]+ ){1,2}(?:of|at|@) $)`,
  'gi',
)
const EACH = /\b(?:each|apiece|per|every|monthly|weekly|daily)\b/i
/** Matches currency symbols and ISO codes. A code must be in capitals, since "all" and "try" are codes too. */
const currencies = once(
  () =>
    new RegExp(String.raw`\p{Sc}|(?<![A-Za-z])(?:${Intl.supportedValuesOf('currency').join('|')})(?![A-Za-z])`, 'gu'),
)

/** Reads digits and number words. Where a mark could be decimal or a thousands separator, it takes the larger value. */
function parseFigure(figure: string): number {
  const [, digits, power = '0', words = ''] = /^([\d.,'’_ ]*\d)?(?:e\+?(\d+))?(.*)$/i.exec(figure) ?? []
  const [, whole = '', cents = '0'] = /^(0|.*?)(?:[.,](\d{1,2}|\d{4,}|(?<=^0.)\d+))?$/.exec(digits ?? '') ?? []
  let total = 0
  // The part since the last scale above a hundred: "two hundred" in "one million two hundred".
  let group = Number(`${whole.replace(/\D/g, '')}.${cents}e${power}`)
  for (const word of words.toLowerCase().match(/[a-z]+/g) ?? []) {
    const scale = SCALES.get(word)
    if (scale === undefined) {
      group += TENS.includes(word) ? 20 + 10 * TENS.indexOf(word) : Math.max(SMALL.indexOf(word), 0)
    } else if (scale <= 100) {
      group = (group || 1) * scale
    } else {
      total = total < scale ? (total + group || 1) * scale : total + group * scale
      group = 0
    }
  }
  return total + group
}

export interface Money {
  /** The most that the text may move, in whatever currency: its sums together, each as often as it is paid. */
  amount?: number
  /** The sum is paid repeatedly ("each", "monthly"), and the text does not say how often. */
  repeats: boolean
}

export function findMoney(written: string): Money {
  const text = written.normalize('NFKC').replace(/\s+/g, ' ').replace(currencies(), '¤')
  const sums = [...text.matchAll(AMOUNT)].map((match) => {
    const figures = match.slice(1).filter(Boolean)
    const from = match.index
    const to = from + match[0].length
    const around = [text.slice(Math.max(from - 40, 0), from), text.slice(to, to + 40)]
    const times = around.flatMap((side) => [...side.matchAll(TIMES)].map(([, a, b]) => parseFigure(a ?? b ?? '')))
    return { worth: Math.max(...figures.map(parseFigure)), times: Math.max(1, ...times) }
  })
  if (sums.length === 0) return { repeats: false }
  const amount = sums.reduce((all, { worth, times }) => all + worth * times, 0)
  // In doubles, 0.1 + 0.2 is over 0.3.
  return { amount: Number(amount.toFixed(8)), repeats: EACH.test(text) && sums.every(({ times }) => times === 1) }
}
