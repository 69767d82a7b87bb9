import { type Secrecy, toSet } from './names.ts'

/** Words that say how a credential stands, or what type it has, and are not the credential. */
const STATES =
  toSet(`yes no true false on off none null nil undefined nan n/a na unknown empty blank ok okay set unset not
  hidden masked redacted removed omitted optional required default auto valid invalid wrong incorrect correct weak strong
  low medium high lost stolen forgotten missing pending reset changed unchanged updated expired revoked rotated enabled
  disabled locked denied granted approved accepted rejected failed provided configured encrypted hashed compromised active
  inactive present absent error failure success text string str int integer number bool boolean bytes any object varchar
  char include omit same-origin bearer basic todo tbd read write always never`)
/** Words that end a remark about a password, as in "my password is gone". */
const REMARKS =
  toSet(`right bad good fine great secure insecure safe unsafe short long simple easy hard same different new
  old gone broken sent given known shown taken below above here there this that mine yours private public secret unique
  random mandatory necessary important confidential ready due token password authentication authorization protection
  login again what please first anymore manager policy work change`)
const MESSAGE_WORD = /\b(?:pass(?:word|phrase)s?|token|key|secret|must|please|enter|your|characters)\b/i
const FUNCTION_WORD =
  /\b(?:the|an?|is|are|was|be|to|of|in|on|for|and|or|not|no|my|your|our|you|we|i|it|this|that|must|please|enter|at|has|will)\b/i
/** A variable, a template's slot, a mask or an earlier redaction. */
const PLACEHOLDER =
  /^(?:\$(?:[{(]|[A-Z_][A-Z\d_]*(?![a-z])|[a-z_][A-Za-z_]*(?:$|[[.:-])|\d$)|[#%]?\{[A-Za-z_.[\]()' ]*\d?\}$|\{\{|%(?:\w+%$|[sdv]$|\()|<.*>$|#[\dA-Fa-f]{6}$|![a-zA-Z]+$|<%|\[[a-z ]+\]$|[*•xX._#-]{3,}$|-$|(?:your|insert|enter)[ _-][a-z _-]+$|(?:YOUR|INSERT|ENTER)[ _-][A-Z _-]+$)|\[(?:REDACTED|WITHHELD):[a-z -]+\]$/
const LOCATION =
  /^(?:[a-z][a-z+]{1,15}:\/\/|www\.|(?:~|\.{1,2})\/|(?:\/[a-z.][a-z\d._-]*){2}|\/(?:Users|tmp|app)\b|[A-Za-z]:\\)/
const DATE_OR_AMOUNT =
  /^(?:\d{4}-\d\d-\d\d(?:[T ][\d:.+Z-]+)?|\d\d?[/.-]\d\d?[/.-]\d{2,4}|[$£€]?\d+[.,][\d.,]+%?|\d{1,4}-?(?:bits?|digits?|char\w*|days?|hours?|min\w*))$/
/** The tests read no further, which bounds their time on a hostile value. */
const LONGEST_SAMPLE = 200

export const isPlaceholder = (value: string): boolean => PLACEHOLDER.test(value.slice(0, LONGEST_SAMPLE))

/** Whether a value could be the credential that a name of this secrecy announces. */
export function couldBeCredential(whole: string, secrecy: Secrecy): boolean {
  const value = whole.slice(0, LONGEST_SAMPLE).trim()
  if (value === '' || isPlaceholder(value) || LOCATION.test(value) || DATE_OR_AMOUNT.test(value)) return false
  if (secrecy === 'possible') return looksRandom(value)
  if (secrecy === 'likely') return looksRandom(value) || (value.length >= 6 && looksMadeUp(value))
  return !isState(value) && !isMessage(value) && !/^[01]$/.test(value)
}

/** Long, unbroken, and changing between letters, digits and cases more often than a name does. */
export function looksRandom(whole: string): boolean {
  const value = whole.slice(0, LONGEST_SAMPLE)
  if (value.length < 16 || /[^!-~]/.test(value)) return false
  const changes = value.match(/[A-Za-z](?=\d)|\d(?=[A-Za-z])|[a-z](?=[A-Z](?![a-z]{2}))/g)?.length ?? 0
  return changes >= Math.max(3, value.length / 10)
}

/** Unlike any word or number: letters mixed with digits or symbols, or too many letters. */
export function looksMadeUp(value: string): boolean {
  if (/\s/.test(value) || !/[A-Za-z]/.test(value)) return false
  return /\d|.[!@#$%^&*+~].|[#$%^&*]|^[a-z]{20}/.test(value) || looksRandom(value)
}

/** Whether a word in a sentence describes a password rather than gives it. */
export function isRemark(word: string): boolean {
  return REMARKS.has(word.toLowerCase()) || /^[a-z-]{2,16}(?:ed|ing|able|ible|less|ive|ful|ous)$/i.test(word)
}

/** Whether a value is a phrase or a sentence. A passphrase can be one too, so this alone does not clear it. */
export function readsAsProse(value: string): boolean {
  const sample = value.slice(0, LONGEST_SAMPLE)
  return (
    sample.includes(' ') && !/[;|$=^~\\]/.test(sample) && (FUNCTION_WORD.test(sample) || sample.split(' ').length > 2)
  )
}

const isState = (value: string): boolean =>
  value
    .toLowerCase()
    .split(/[ _]/)
    .every((word) => STATES.has(word))

/** A label or a message about a credential, such as "Enter your password". */
function isMessage(value: string): boolean {
  const isWorded = /[a-z][.?]$/.test(value) || (MESSAGE_WORD.test(value) && !/^(?:my|super|very|top)\b|\d$/.test(value))
  return value.includes(' ') && !/[;|$=^~\\]/.test(value) && isWorded
}
