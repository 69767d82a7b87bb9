import type { CredentialFinder, Span } from './finder.ts'
import { type Link, readLink } from './links.ts'
import { NAME_STEMS, rateName, type Secrecy, SHORT_STEMS } from './names.ts'
import { couldBeCredential, isRemark, looksMadeUp, looksRandom, readsAsProse } from './values.ts'

const REST_OF_NAME = /(?:[\wñ]|[.-](?=[A-Za-z])){0,60}(?: confirmation| code| number)?/y
/** The start of a name, with the word before it, as in `API key`. */
const START_OF_NAME = /(?<=((?:[A-Za-z]{2,16} )?[\w.-]{0,40}))/y
const QUOTED =
  /(?<open>(?:[bru@]|SecretStr\()?(?<quote>"""|'''|\\{0,3}["'`]))(?<value>(?:(?!\k<quote>)(?:\\.|[^\n\\])){0,65536})/y
const CURLY_QUOTED = /(?<open>[“‘«])(?<value>[^\n”’»]{1,256})/y
/** ODBC puts a password in braces. */
const BRACED = /(?<=pwd=|password=)(?<open>\{)(?=[^}]{0,64}[\d;])(?<value>[^\n{}]{1,256})(?=\})/iy
/** A passphrase needs no quotes in YAML, INI or a message. */
const BARE_PHRASE = /(?<open>)(?<value>[a-z]{1,16}(?: [a-z]{1,16}){2,23})(?=\r?\n|$)/iy
/** `&` and `;` end a value when another parameter or command follows, and are part of a password otherwise. */
const BARE =
  /(?:(?!\\[nr"']|<\/|<br|\]\]>)[^\s"'`&;，。]|&(?=\w)(?![\w.-]{1,40}=|\w{2,4};)|;(?=\w{1,40}(?![\w=]| [\w-]))){1,128}/iy
/** A call, an index, a member or a collection. */
const EXPRESSION =
  /^[!&*@]?[A-Za-z_$]+\d{0,3}(?:(?:\??\.|::|->)[A-Za-z_]\w*)*(?:[([<](?:$|.*[)\]>,]$)|\.[A-Za-z_]+$|(?:::|->)\w+$)|^[[({]/
/** Where code is expected, the start of an expression is enough. */
const CALL_OR_MEMBER = /^(?:[a-z_][a-z\d_]+(?:\.[A-Za-z_]\w*)*[([]|[a-z_]+\d{0,5}(?:\.[A-Za-z_]\w*){2}|(?:self|this)\.)/
/** In `docker run -e API_KEY ubuntu:24.04`, the name is an option's whole argument, so the next word is not its value. */
const PASSED_VARIABLE = /\s(?:-[eu]|--env|--unset|--build-arg)[ =]\w+$/
const SHORTEST_VALUE = 4

/** Values that follow a credential's name, in prose, config files, markup and code. */
export const NAMED_VALUES: CredentialFinder = {
  kind: 'assigned-secret',
  hints: ['signature', ...NAME_STEMS.flatMap(listHints)],
  find(text) {
    const spans: Span[] = []
    const stem = compileStems(text)
    if (!stem) return spans
    for (let match = stem.exec(text); match; match = stem.exec(text)) {
      const nameEnd = stem.lastIndex + (matchAt(REST_OF_NAME, text, stem.lastIndex)?.[0].length ?? 0)
      const span = findValue(text, match.index, nameEnd)
      if (span) spans.push(span)
      stem.lastIndex = span?.end ?? nameEnd
    }
    return spans
  },
}

/** A pattern for the stems that a text holds, which is much quicker to compile than one for all of them. */
function compileStems(text: string): RegExp | undefined {
  const lower = text.toLowerCase()
  const stems = NAME_STEMS.filter((stem) => lower.includes(stem))
  const sources = stems.map((stem) => (SHORT_STEMS.includes(stem) ? `${stem}(?:nature|d)?(?![a-z])` : stem))
  return sources.length > 0 ? new RegExp(sources.join('|'), 'gi') : undefined
}

/** A short stem is a hint only with a character that can follow a name. */
function listHints(stem: string): string[] {
  if (stem.length > 2 && !SHORT_STEMS.includes(stem)) return [stem]
  return [...' \t:="\'`\\_-<>]*(：是'].map((next) => stem + next)
}

function matchAt(pattern: RegExp, text: string, position: number): RegExpExecArray | null {
  pattern.lastIndex = position
  return pattern.exec(text)
}

interface Mention {
  name: string
  secrecy: Secrecy
  link: Link
}

function findValue(text: string, stemStart: number, nameEnd: number): Span | undefined {
  // Most mentions end here, as in the path `src/auth/keys.ts`, which spares the hook compiling any other pattern.
  if (nameEnd === text.length || '/.;|&!'.includes(text.charAt(nameEnd))) return undefined
  const name = (matchAt(START_OF_NAME, text, stemStart)?.[1] ?? '') + text.slice(stemStart, nameEnd)
  const rated = rateName(name)
  // The kind in an earlier redaction is no name.
  if (!rated || /^(?:REDACTED|WITHHELD):/.test(text.slice(Math.max(0, nameEnd - name.length - 9), nameEnd)))
    return undefined
  const { link, joint = '' } = readLink(text, nameEnd) ?? {}
  if (!link || (joint.trim() === '' && PASSED_VARIABLE.test(text.slice(Math.max(0, nameEnd - 80), nameEnd))))
    return undefined
  const start = nameEnd + joint.length
  if (text.length - start < SHORTEST_VALUE) return undefined
  const quoted = readQuoted(text, start, name)
  const isFirm = rated === 'likely' && isMeantAsCredential(name, joint) && !readsAsProse(quoted?.groups?.value ?? '')
  const mention = { name, secrecy: isFirm ? 'certain' : rated, link }
  return quoted ? judgeQuoted(quoted, mention) : judgeBare(text, start, mention)
}

function readQuoted(text: string, start: number, name: string): RegExpExecArray | null {
  const quoted = matchAt(QUOTED, text, start) ?? matchAt(CURLY_QUOTED, text, start) ?? matchAt(BRACED, text, start)
  if (quoted || !/(?:phrase|mnemonic)$/i.test(name) || !/[:=] ?$/.test(text.slice(start - 2, start))) return quoted
  return matchAt(BARE_PHRASE, text, start)
}

/** `token` and `secret` are ordinary words until they are assigned to or joined into a name. A PIN is all digits. */
function isMeantAsCredential(name: string, joint: string): boolean {
  return (
    /\bpin\b|_pin$/i.test(name) ||
    /(?:[_-]|^env )(?:token|secret)$/i.test(name) ||
    (/secret$/i.test(name) && joint.includes('=')) ||
    (/token$/i.test(name) && joint === '=')
  )
}

function judgeQuoted(quoted: RegExpExecArray, { name, secrecy, link }: Mention): Span | undefined {
  const { open = '', value = '' } = quoted.groups ?? {}
  // A quote with a space after it closes a string, as in `grep "TOKEN=" file`.
  if (value.length < SHORTEST_VALUE || /^[;|&),+]{0,2}\s/.test(value)) return undefined
  // `"DB_PASSWORD"` names a variable.
  if (/^[A-Z_]+$/.test(value) && namesCredential(value)) return undefined
  if (isPin(name) && !/^\d+$/.test(value) && !looksRandom(value)) return undefined
  if (link === 'adjacent' && (secrecy !== 'certain' || /^\s|\s$/.test(value) || readsAsProse(value))) return undefined
  if (!couldBeCredential(value, link === 'argument' && secrecy === 'likely' ? 'possible' : secrecy)) return undefined
  const start = quoted.index + open.length
  return { start, end: start + value.length }
}

/** A value is judged by its start, and read to its end only once accepted. That keeps a hostile text's time linear. */
function judgeBare(text: string, start: number, mention: Mention): Span | undefined {
  const written = matchAt(BARE, text, start)?.[0]
  if (written === undefined || mention.link === 'argument') return undefined
  let end = start + written.length
  if (!isBareCredential(written, text.slice(end, end + 80), mention)) return undefined
  while (matchAt(BARE, text, end)) end = BARE.lastIndex
  return { start, end: start + trimPunctuation(text.slice(start, end)).length }
}

function isBareCredential(written: string, after: string, mention: Mention): boolean {
  const { name, secrecy, link } = mention
  const value = trimPunctuation(written)
  if (value.length < SHORTEST_VALUE || /^(?:[<{=]|\$(?!\w*\d))/.test(value)) return false
  const isNoWord = looksMadeUp(value) || /^\d+$/.test(value)
  if (link === 'adjacent' && !isNoWord) return false
  if (!couldBeCredential(value, secrecy)) return false
  if (isPin(name)) return link !== 'adjacent' && /^\d{4,12}$/.test(value)
  // An environment variable's value is never code.
  if (link === 'setting' && /^(?:\w+ )?[A-Z\d_]+$/.test(name)) return !/^[[(]/.test(value)
  if (link === 'code' && CALL_OR_MEMBER.test(written)) return false

  const isInSentence = link === 'adjacent' || link === 'prose'
  // A sentence that shows something after "key" or "signature" mostly gives an id.
  if (isInSentence && secrecy === 'possible') return false
  if (looksRandom(value) && !/[([]/.test(written)) return true
  if (EXPRESSION.test(written) || EXPRESSION.test(value)) return false
  if (isInSentence && (secrecy !== 'certain' || /^-|\/|@.+\.|^[A-Z_\d]+=/.test(value))) return false

  // `API_KEY value` sets a variable, where `API key v2beta1` is part of a sentence.
  if (link === 'adjacent') return (isPassword(name) || name.includes('_')) && value.length >= 6
  return isNoWord || isLiteralWord(value, written.slice(value.length) + after, mention)
}

/** Whether an ordinary word is the credential itself, rather than a variable or part of a sentence. */
function isLiteralWord(word: string, after: string, { name, link }: Mention): boolean {
  if (link === 'setting') return !namesCredential(word) && !/^[,)]/.test(after)
  if (namesCredential(word) || name.toLowerCase().endsWith(word.toLowerCase())) return false
  if (/(?:^| )(?:self|this)\./.test(name)) return false
  if (link === 'prose')
    return isPassword(name) && !isRemark(word) && /^(?:[.,!]?(?:$|[\r\n"])|[.,!] | and )/.test(after)
  return /^[ \t]*(?:$|[\r\n"']|\\n|<\/?\w| #)/.test(after)
}

const isPin = (name: string): boolean => /(?:\b|_)pin(?: code| number)?$/i.test(name)
const isPassword = (name: string): boolean => !/key|token|secret/i.test(name)

/** `api_key = settings_api_key` gives a variable. `mySecretPassword` is more often the password itself. */
function namesCredential(value: string): boolean {
  if (/^(?:my|super|very|top)/i.test(value)) return false
  return /^[A-Za-z_.-]{1,60}$/.test(value) && /_|[a-z][A-Z]/.test(value) && /pass|pwd|secret|token|key/i.test(value)
}

/** Leaves out the punctuation of the sentence or the code around a value. */
function trimPunctuation(written: string): string {
  let end = written.length
  while (end > 0 && '.,:?)]}'.includes(written.charAt(end - 1))) end--
  return written.slice(0, end)
}
