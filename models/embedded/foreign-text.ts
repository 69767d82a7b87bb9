// Tells whether a text is clearly not English. A language detector alone takes slang and short English for other
// languages, so unless it is sure, a passage must also hold words that the model's vocabulary lacks.

export interface WordKnowledge {
  /** How well the text fits each language, from 0 to 1, by ISO 639-1 code. */
  scoreLanguages(text: string): Record<string, number>
  /** Whether the model's vocabulary has the word as one token. */
  knowsWord(word: string): boolean
}

/** A text is foreign when this share of its words is, which leaves room for a quotation or a signature. */
const FOREIGN_SHARE = 0.4
/** The detector reads only about this many words at once. */
const PASSAGE_WORDS = 40
/** English must fit a passage worse than this share of the best language's fit. */
const MAX_ENGLISH_FIT = 0.8
/** Below this fit, as odds, the detector has recognised no language. */
const MIN_LANGUAGE_FIT = 1.5
/** A fit this good, and twice that of English, is enough alone. An English vocabulary has many common foreign words. */
const SURE_LANGUAGE_FIT = 3.5
const MIN_UNKNOWN_SHARE = 0.2
/** A passage in a language that the detector lacks is foreign with this many unknown words, if they are half of it. */
const MANY_UNKNOWN_WORDS = 4

const OTHER_SCRIPT_RUN = /(?:[^\P{L}\p{sc=Latin}\p{sc=Common}]\p{M}*){2,}/gu
const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u
/** A word with a sentence's punctuation around it. Addresses, paths, flags and most code do not match. */
const LATIN_WORD = /^[("'“„«‘¿¡*]{0,3}(\p{sc=Latin}[\p{sc=Latin}\p{M}'’-]{0,40}?)[)"'”“»’.,:;!?…*]{0,8}$/u
const CAMEL_CASE = /\p{Ll}\p{Lu}/u
const CAPITALISED = /^\p{Lu}.*\p{Ll}/u

/** `texts` are the fields of one item. */
export function isForeignText(texts: string[], knowledge: WordKnowledge): boolean {
  const passages = texts.flatMap((text) => splitPassages(findLatinWords(text)))
  const latinWords = passages.flat().length
  const foreignLatinWords = passages.filter((words) => isForeignPassage(words, knowledge)).flat().length
  const runs = texts.flatMap((text) => text.match(OTHER_SCRIPT_RUN) ?? [])
  // Beside Latin words, a capitalised word in another script is taken for a name.
  const otherWords = countWords(latinWords > 0 ? runs.filter((run) => !CAPITALISED.test(run)) : runs)
  const foreignWords = foreignLatinWords + otherWords
  return foreignWords > 0 && foreignWords >= FOREIGN_SHARE * (latinWords + otherWords)
}

function findLatinWords(text: string): string[] {
  const words = text.split(/\s+/).flatMap((token) => LATIN_WORD.exec(token)?.[1] ?? [])
  return words.filter((word) => !CAMEL_CASE.test(word))
}

function splitPassages(words: string[]): string[][] {
  const count = Math.ceil(words.length / PASSAGE_WORDS)
  const size = Math.ceil(words.length / count)
  return Array.from({ length: count }, (_, index) => words.slice(index * size, (index + 1) * size))
}

/** In a script that is written without spaces, two characters count as a word. */
function countWords(runs: string[]): number {
  return runs.reduce((total, run) => total + (UNSPACED_SCRIPT.test(run) ? run.length / 2 : 1), 0)
}

function isForeignPassage(words: string[], { scoreLanguages, knowsWord }: WordKnowledge): boolean {
  if (words.length < 2) return false
  const scores = scoreLanguages(words.join(' '))
  const bestFit = toOdds(Math.max(0, ...Object.values(scores)))
  const englishFit = toOdds(scores.en ?? 0)
  if (englishFit >= MAX_ENGLISH_FIT * bestFit) return false

  // Words of one or two letters fit many languages, and a foreign name is no sign of a foreign text.
  const telling = words.filter((word) => word.length > 2)
  if (telling.every((word) => CAPITALISED.test(word))) return false
  if (bestFit >= SURE_LANGUAGE_FIT && englishFit <= bestFit / 2) return true

  const unknown = telling.filter((word) => !knowsWord(word.toLowerCase()))
  const unknownCommon = unknown.filter((word) => !CAPITALISED.test(word))
  if (unknownCommon.length === 0) return false
  if (bestFit >= MIN_LANGUAGE_FIT) return unknown.length >= MIN_UNKNOWN_SHARE * telling.length
  return unknownCommon.length >= MANY_UNKNOWN_WORDS && unknown.length >= telling.length / 2
}

function toOdds(score: number): number {
  return score / (1 - score)
}
