import MiniSearch from 'minisearch'

const STOP_WORDS = new Set(
  'a an and are as at be been but by can could do does for from had has have how i if in into is it its me my now of on or our please so that the their them then there these they this to us was we were what when which will with would you your'.split(
    ' ',
  ),
)

/**
 * Splits a text into lower-case words. `parseDate` and `parse_date` give two, and a Chinese or Japanese character one.
 */
export const splitSearchWords = (text: string): string[] =>
  text
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .normalize('NFKD')
    .replace(/\p{Diacritic}/gu, '')
    .toLowerCase()
    .match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{M}\d]+/gu) ?? []

const stem = (word: string): string => (word.length > 3 ? word.replace(/(?:ies|ied|ing|ed|es|[sey])$/, '') : word)

/**
 * Indexes texts. The search returns the indexes of those that share a word with the query, best first by BM25. `fuzzy`
 * also matches misspellings and prefixes.
 */
export function createSearch(texts: string[]): (query: string, options?: { fuzzy: boolean }) => number[] {
  const index = new MiniSearch({
    fields: ['text'],
    tokenize: splitSearchWords,
    processTerm: (word) => (STOP_WORDS.has(word) ? null : stem(word)),
  })
  index.addAll(texts.map((text, id) => ({ id, text })))
  return (query, options) =>
    index
      .search(
        [...new Set(splitSearchWords(query))].join(' '),
        options?.fuzzy ? { fuzzy: 0.25, prefix: (term) => term.length > 3 } : {},
      )
      .map(({ id }) => id)
}
