/**
 * How firmly a name says that its value is a credential.
 * - `certain`, as `db_password`: any value that could be one.
 * - `likely`, as `token`: a value that is no ordinary word.
 * - `possible`, as `key`: a long random value.
 */
export type Secrecy = 'certain' | 'likely' | 'possible'

/** Every name that has a secrecy holds one of these. */
export const NAME_STEMS = (
  'pass pwd pw secret token key credential creds auth pin sess sid sig salt mnemonic cookie kennwort wachtwoord contrase senha ' +
  'пароль 密码 パスワード'
).split(' ')

/** Stems that are common inside other words, as in `inside` and `shopping`, and count only as words of their own. */
export const SHORT_STEMS = ['pw', 'pin', 'sid', 'sig']

export const toSet = (words: string): Set<string> => new Set(words.split(/\s+/))

const PASSWORD =
  /(?:pass(?:w(?:or)?d|wort|phrase|code)s?|mnemonic|kennwort|wachtwoord|contrase[nñ]a|^senha|пароль|密码|パスワード)$/
const JOINED_NAME =
  /^[a-z]*(?:(?:api|access|secret|private|auth|app)key|(?:api|access|auth)token|(?:client|app)secret)$/
const SHORT_PASSWORD = /^(?:db|admin|user|root|ftp|smtp|require|master|ssh)?(?:pass|pwd|pw)$/
/** Last words that leave the value what it was: `password_confirmation` is a password. */
const VARIANTS =
  toSet(`confirmation confirm again repeat retype verify value val string str text plain plaintext raw hash
  base b64 hex data old new current prod production dev staging test live code number`)
/** Last words that make the value a fact about a credential: `token_count` is no token. */
const FACTS =
  toSet(`count counts id ids name names file filename path dir url uri endpoint type kind length len size min max
  limit usage used ttl expiry expires expiration timeout lifetime age at on date time timestamp policy field label hint
  prompt placeholder message error header prefix suffix format pattern regex ref arn env var version index address
  algorithm method mode provider enabled required status reset changed fingerprint class title description symbol`)
/** Words that make the name a question or an action: `forgot_password`, `has_token`. */
const VERBS = toSet(
  'forgot forgotten has have is show hide use uses need needs require requires remember allow enable ask',
)
/** Words before `key`, `token`, `secret` or `pass` that make it a credential. */
const OWNERS =
  toSet(`api access secret private auth client app consumer refresh session signing encryption master license
  licence account subscription webhook bot bearer oauth jwt security shared db database smtp mail ftp admin root user
  mysql redis proxy wifi ssh`)
/** Words before them that make it something else. */
const HARMLESS = toSet(`public pub publishable cache primary foreign sort partition row object idempotency host pgp gpg
  routing lookup unique dedup page next continuation pagination cancellation eos bos pad unk sep cls mask start end stop
  unexpected total num max per top trade boarding season day bus first second`)
const LIKELY = toSet('secret token credential credentials creds authorization pin')
const POSSIBLE = toSet(`key keys tokens secrets auth authentication session sess sid sig signature salt cookie cookies`)
const SESSION_ID = /(?:sess|session)_?id$/

const LONGEST_NAME = 120
/** Names repeat, so each is rated once. The bound is for names that are data. */
const ratings = new Map<string, Secrecy | 'none'>()
const MOST_RATINGS = 10_000

export function rateName(name: string): Secrecy | undefined {
  if (name.length > LONGEST_NAME) return undefined
  let rating = ratings.get(name)
  if (rating === undefined) {
    const lower = name.toLowerCase()
    // Most names hold no stem, which spares the hook compiling the patterns.
    rating = (NAME_STEMS.some((stem) => lower.includes(stem)) && rateWords(name)) || 'none'
    if (ratings.size >= MOST_RATINGS) ratings.clear()
    // A part of a string keeps the whole string in memory, so the key is a copy.
    ratings.set([...name].join(''), rating)
  }
  return rating === 'none' ? undefined : rating
}

function rateWords(name: string): Secrecy | undefined {
  const words = splitWords(name)
  while (words.length > 1 && VARIANTS.has(words.at(-1) as string)) words.pop()
  const last = words.at(-1) ?? ''
  // `session_id` is left alone, since logs and transcripts use it for an id that opens nothing.
  if (SESSION_ID.test(last)) return 'possible'
  if (FACTS.has(last)) return undefined

  const secrecy = rateWord(last, words.at(-2))
  if (secrecy === 'certain' && words.some((word) => VERBS.has(word))) return 'likely'
  if (secrecy) return secrecy
  // The telling word can come first, as in `API_KEY_STRIPE`.
  const earlier = words.slice(0, -1).map((word, at) => rateWord(word, words[at - 1]))
  if (earlier.includes('certain')) return 'likely'
  return earlier.includes('likely') ? 'possible' : undefined
}

function rateWord(word: string, previous = ''): Secrecy | undefined {
  if (PASSWORD.test(word) || JOINED_NAME.test(word) || (previous === 'de' && word === 'passe')) return 'certain'
  if (HARMLESS.has(previous)) return undefined
  const isOwned = OWNERS.has(previous)
  if (SHORT_PASSWORD.test(word)) return isOwned || word !== 'pass' ? 'certain' : 'likely'
  if (isOwned && /^(?:key|token|secret)s?$/.test(word)) return 'certain'
  if (LIKELY.has(word) || /(?:token|secret)$/.test(word)) return 'likely'
  return POSSIBLE.has(word) ? 'possible' : undefined
}

/** `newAPIKey2` gives `new`, `api` and `key`. */
function splitWords(name: string): string[] {
  return name
    .replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, ' ')
    .toLowerCase()
    .split(/[^a-z\u00c0-\uffff]+/)
    .filter((word) => word !== '')
}
