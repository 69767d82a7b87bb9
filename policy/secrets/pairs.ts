import { type CredentialFinder, findMatches } from './finder.ts'
import { couldBeCredential, isRemark, looksMadeUp } from './values.ts'

/** The first of two values. An earlier finder may have redacted it. */
const FIRST = String.raw`(?:\[REDACTED:[a-z-]{1,32}\]|(?!\[|https?:)["'\x60]?[^\s"'\x60/:|,]{1,64}["'\x60]?)`
const SEPARATOR = '(?: {0,4}[/:|,] {0,4}| (?:and|&|-) )'
/** The second value, in quotes or up to the punctuation that ends its sentence. */
const SECOND = String.raw`(?:(?<=")[^"\n]{4,256}(?=")|(?<=')[^'\n]{4,256}(?=')|(?![\[/])[^\s"'\x60]{3,256}[^\s"'\x60.,;)\]}])`
const ANNOUNCER = String.raw`(?: (?:for|to|of|on)(?: [\w@.-]{1,40}){1,4}?)?["'*)]{0,2}(?: ?[:=]| is:?| are:?| -)\*{0,2}\s{0,8}`
const USER = '(?:user(?: ?name| ?id)?|login|e-?mail|account|uid|id)'

/** `before` is a pattern for all that comes before the second value. */
function defineSecondValue(hints: string[], before: string, confirm: (value: string) => boolean): CredentialFinder {
  return {
    kind: 'assigned-secret',
    hints,
    find: findMatches(
      () => new RegExp(`(?<keep>\\b${before}["'\\x60]?)${SECOND}`, 'gi'),
      (value) => couldBeCredential(value, 'certain') && confirm(value),
    ),
  }
}

/** Passwords that are the second of two values, so that no name stands right before them. */
export const PAIRED_VALUES: CredentialFinder[] = [
  // `user/pass: admin / value`, or `the username and password are admin and value`.
  defineSecondValue(
    ['/', '/ ', ':', ', ', '& ', 'and '].flatMap((separator) => [`${separator}pass`, `${separator}pw`]),
    `${USER}(?: ?[/:,&] ?| and )(?:pass(?:w(?:or)?d)?|pwd?)${ANNOUNCER}${FIRST}${SEPARATOR}`,
    (value) => !isRemark(value),
  ),
  // `login: admin / value`. These names also announce paths and prose, so an ordinary word stays.
  defineSecondValue(
    ['login:', 'login is', 'login for', 'login details', 'creds', 'credentials'],
    `(?:login(?: details)?|creds|credentials)${ANNOUNCER}${FIRST}(?: / |[/:])`,
    (value) => looksMadeUp(value) && /^[^/]*[A-Za-z]{3}[^/]*$/.test(value) && !/\.[a-z]{2,4}$/.test(value),
  ),
  // `the password was changed from old to value`.
  defineSecondValue(
    ['ed from ', 'set from ', 'word from '],
    `(?:pass(?:word|phrase|code)|key|token|secret)(?: [\\w@.-]{1,40}){0,6} from ${FIRST} to `,
    looksMadeUp,
  ),
]
