import type { Claim } from './schema.ts'
import type { Sentence } from './sentences.ts'

export interface Document {
  name: string
  text: string
}

const QUOTATION =
  /"([^"]+)"|“([^“”]+)”|«([^«»]+)»|„([^„“”]+)[“”]|(?<![\p{L}\d])[‘']((?:[^‘’']|['’](?=\p{L})){8,500})[’'](?![\p{L}\d])/gu
const ATTRIBUTED =
  /\b(?:says?|said|states?|stated|reads?|wr[io]tes?|quot\w+|according|calls? (?:it|this)|called|describ\w+|told|reports?|print\w+|shows?|notes?|put it)\b/i
const DENIED =
  /(?:\b(?:not|never|no|nothing|none|neither|nor|without)|n't)(?: \S+){0,5} §|\bnowhere\b|§ (?:does not|doesn't|never|is not) (?:appear|occur|in\b)/i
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

/** Gives a function that names the document in which a quotation is. */
export function createQuotationFinder(documents: Document[]): (quotation: string) => string | undefined {
  const texts = documents.flatMap(({ name, text }) =>
    [...new Set([text, asShown(text)])].map((each) => ({ name, words: normalizeWords(each) })),
  )
  return (quotation) => {
    // An ellipsis or a bracket stands for words that were left out or changed.
    const pieces = quotation
      .split(/…|\.\s?\.\s?\.|\S{0,40}\[[^\][]*\]\S*/)
      .map(normalizeWords)
      .filter((piece) => piece.trim() !== '')
    return texts.find(({ words }) => inOrder(pieces, words))?.name
  }
}

/** A sentence's quotations, unless it says that they are not there. */
export function readQuotations({ text, kind }: Sentence): Claim[] {
  const marked = [...text.replace(/`[^`]*`/g, '').matchAll(QUOTATION)].map(
    (match) => match.slice(1).find(Boolean) as string,
  )
  const around = text.replace(QUOTATION, '§')
  if (kind === 'title' || (kind !== 'quotation' && DENIED.test(around))) return []
  const isAttributed = kind === 'quotation' || ATTRIBUTED.test(around)
  return (kind === 'quotation' && marked.length === 0 ? [text.replace(/ (?:—|--) [^—]{1,60}$/, '')] : marked)
    .filter((each) => isAttributed || normalizeWords(each).trim().split(' ').length >= SURE_WORDS)
    .map((each) => ({ type: 'quotation', text: each }))
}

function inOrder(pieces: string[], words: string): boolean {
  let from = 0
  return pieces.every((piece) => {
    const at = words.indexOf(piece, from)
    from = at + piece.length - 1
    return at >= 0
  })
}
