const UNITS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  )
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ')
const NUMBER = new RegExp(
  String.raw`(?<![\w/.\x60-])(?:(${TENS.join('|')})(?:[ -](${UNITS.slice(1, 10).join('|')}))?|(${UNITS.join('|')}))(?![\w/\x60]|\.\w|-(?!line))`,
  'gi',
)

export function convertNumberWords(text: string): string {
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

const BOUNDS: [RegExp, (said: number, is: number) => boolean][] = [
  [
    /(?:about|around|roughly|approximately|approx\.|nearly|almost|some|~) ?\+?$/i,
    (said, is) => Math.abs(said - is) <= Math.max(said / 4, 2),
  ],
  [/(?:under|below|(?:less|fewer) than|at most|up to|within) $/i, (said, is) => is <= said],
  [/(?:over|above|more than|at least) $/i, (said, is) => is >= said],
]

/** Whether a number in a text fits a count, allowing for "about", "under" and the like before it. */
function matchesStatedNumber(text: string, at: number, said: number, is: number): boolean {
  const before = text.slice(Math.max(at - 20, 0), at)
  return BOUNDS.find(([words]) => words.test(before))?.[1](said, is) ?? said === is
}

/** A number that a claim gives, and whether a count fits it. */
export interface Stated {
  said: number
  at: number
  fits(is: number): boolean
}

/** The numbers that a pattern's groups take. */
export function findStatedNumbers(text: string, pattern: RegExp): Stated[] {
  return [...text.matchAll(new RegExp(pattern, 'gid'))].flatMap((match) => {
    const group = match.findIndex((value, at) => at > 0 && /^\d+$/.test(value ?? ''))
    const said = Number(match[group])
    const at = match.indices?.[group]?.[0] ?? 0
    return group < 0 ? [] : { said, at, fits: (is: number) => matchesStatedNumber(text, at, said, is) }
  })
}
