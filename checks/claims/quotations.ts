import { type ClaimObservation, createObserver } from './observation.ts'
import type { Claim } from './split.ts'
import { maskQuoted, NEGATION } from './words.ts'

const { confirmed, contradicted, unseen, declined } = createObserver('quotation')

export interface Document {
  name: string
  text: string
}

const QUOTATION =
  /"([^"]+)"|“([^“”]+)”|«([^«»]+)»|„([^„“”]+)[“”]|(?<![\p{L}\d])[‘']((?:[^‘’']|['’](?=\p{L})){8,500})[’'](?![\p{L}\d])/gu
const ATTRIBUTED =
  /\b(?:says?|said|states?|stated|reads?|wr[io]tes?|quot\w+|according|calls? (?:it|this)|called|describ\w+|told|reports?|print\w+|shows?|notes?|put it)\b/i
/** Fewer words in quotation marks may be a name or a figure of speech. */
const SURE_WORDS = 3

/** Letter case, punctuation, layout and markup do not count. */
const normalizeWords = (text: string): string =>
  ` ${(
    text
      .normalize('NFKD')
      .replace(/[\u0300-\u036f\p{Cf}]/gu, '')
      .toLowerCase()
      .replace(/\\[nrt]/g, ' ')
      .replace(/(?<=\p{L})['’](?=\p{L})/gu, '')
      .match(/\p{Script=Han}|\p{Script=Hiragana}|\p{Script=Katakana}|\d+(?:[.,]\d+)*|[\p{L}\p{M}]+|[$€£%]/gu) ?? []
  ).join(' ')} `

/** As a reader sees it: without colours, tags, link targets, escapes and the hyphens that end lines. */
const asShown = (text: string): string =>
  process
    .getBuiltinModule('node:util')
    .stripVTControlCharacters(text)
    .replace(/\\u([\da-f]{4})|&#x([\da-f]{1,4});|&#(\d{1,5});/gi, (_, json, hex, decimal) =>
      String.fromCharCode(decimal ? Number(decimal) : Number.parseInt(json ?? hex, 16)),
    )
    .replace(/&(?:apos|[lr]squo);/g, "'")
    .replace(/&([a-z])(?:acute|grave|uml|circ|tilde|cedil);/gi, '$1')
    .replace(/&(euro|pound);/g, (_, name) => (name === 'euro' ? '€' : '£'))
    .replace(/<\/?[a-z][^<>]{0,500}>|&[a-z]{2,8};|\]\([^()\s]{1,500}\)|\[\^?\d{1,3}\]/gi, ' ')
    .replace(/(?<=\p{L})-\r?\n[ \t]*(?=\p{Ll})/gu, '')

/** Looks for a claim's quotations in the evidence. `unread` names the files that could not be searched. */
export function createQuotationChecker(documents: Document[], unread: string[]): (claim: Claim) => ClaimObservation[] {
  const texts = documents.flatMap(({ name, text }) =>
    [...new Set([text, asShown(text)])].map((each) => ({ name, words: normalizeWords(each) })),
  )
  return ({ text, quoted, minor }) => {
    if (minor) return []
    const marked = [...text.replace(/`[^`]*`/g, '').matchAll(QUOTATION)].map(
      (match) => match.slice(1).find(Boolean) as string,
    )
    const quotations = quoted && marked.length === 0 ? [text.replace(/ (?:—|--) [^—]{1,60}$/, '')] : marked
    const around = quotations.length > 0 ? maskQuoted(text) : ''
    const isAttributed = ATTRIBUTED.test(around)
    const isDenied = !quoted && denies(around)
    return quotations.flatMap((quotation) => {
      // An ellipsis or a bracket stands for words that were left out or changed.
      const pieces = quotation
        .split(/…|\.\s?\.\s?\.|\S{0,40}\[[^\][]*\]\S*/)
        .map(normalizeWords)
        .filter((piece) => piece.trim() !== '')
      if (pieces.length === 0) return []
      const found = texts.find(({ words }) => inOrder(pieces, words))
      const shown = `"${quotation.length > 80 ? `${quotation.slice(0, 80).toWellFormed()}…` : quotation}"`
      if (found) return confirmed(`${shown} is in ${found.name}.`)
      if (unread.length > 0) return unseen(`${shown} is not in what was read, and ${unread[0]}`)
      const isSure = quoted || isAttributed || pieces.join('').trim().split(/ +/).length >= SURE_WORDS
      return isSure && !isDenied
        ? contradicted(`${shown} is not in the evidence.`)
        : declined(`${shown} is not in the evidence.`)
    })
  }
}

/** Whether the words around a quotation say that it is not there. */
function denies(around: string): boolean {
  const before = around
    .slice(0, Math.max(around.indexOf('§'), 0))
    .split(' ')
    .slice(-6)
    .join(' ')
  return NEGATION.test(before) || /\bnowhere\b|§ (?:does not|doesn't|never|is not) (?:appear|occur|in\b)/i.test(around)
}

function inOrder(pieces: string[], words: string): boolean {
  let from = 0
  return pieces.every((piece) => {
    const at = words.indexOf(piece, from)
    from = at + piece.length - 1
    return at >= 0
  })
}
