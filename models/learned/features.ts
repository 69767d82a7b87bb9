// Turns an item's text into hashed n-grams. A saved learner depends on every detail here, so a change needs a new format version.

/** Word n-grams hash into the lower half of the buckets, and character n-grams into the upper half. */
export const BUCKETS = 2 ** 19
/** The dimensions of a sentence embedding, where one is used beside the n-grams. */
export const EMBEDDING_LENGTH = 384
/** An embedding is made from this much of a text. */
export const EMBEDDED_CHARACTERS = 1024
const HALF = BUCKETS / 2
/** Words are read to the end of a text, and characters this far. */
const CHARACTERS_READ = 4000
/** Scripts from here on, such as Chinese and Japanese, have whole words of one or two characters. */
const FIRST_IDEOGRAPH = 0x2e80
const COUNT_BITS = 8
const MAX_COUNT = 2 ** COUNT_BITS - 1
const WORD = /[\p{L}\p{N}\p{M}]+/gu
const FNV_OFFSET = 0x811c9dc5

/** A text's distinct n-grams. Each number holds a bucket in its upper bits, and how often it occurs in the lowest eight. */
export type Features = Uint32Array

export const getBucket = (feature: number): number => feature >>> COUNT_BITS
export const getCount = (feature: number): number => feature & MAX_COUNT
export const isWordBucket = (bucket: number): boolean => bucket < HALF

/** Scratch space, which is all zeros between calls. */
const counts = new Uint8Array(BUCKETS)
const touched = new Uint32Array(BUCKETS)
let touchedCount = 0

/** Gives the word 1- and 2-grams, and the character 3- and 4-grams, of a text from `readStateText`. */
export function hashFeatures(text: string): Features {
  touchedCount = 0
  forEachWordGram(text, count)
  countCharacterGrams(` ${text.slice(0, CHARACTERS_READ).replace(/\s+/g, ' ').replace(/\d/g, '0')} `)
  const features = touched.slice(0, touchedCount)
  for (let at = 0; at < features.length; at++) {
    const bucket = features[at] as number
    features[at] = (bucket << COUNT_BITS) | (counts[bucket] as number)
    counts[bucket] = 0
  }
  return features
}

/** Visits each word, and each word with the one before it. */
export function forEachWordGram(text: string, visit: (bucket: number, word: string, before?: string) => void): void {
  let before: string | undefined
  let beforeHash = 0
  for (const word of text.match(WORD) ?? []) {
    let hash = FNV_OFFSET
    for (let at = 0; at < word.length; at++) hash = mix(hash, word.charCodeAt(at))
    visit(toBucket(hash), word)
    if (before !== undefined) visit(toBucket(mix(Math.imul(beforeHash, 31), hash)), word, before)
    before = word
    beforeHash = hash
  }
}

function countCharacterGrams(text: string): void {
  for (let start = 0; start < text.length - 1; start++) {
    const shortest = text.charCodeAt(start) >= FIRST_IDEOGRAPH ? 1 : 3
    let hash = FNV_OFFSET
    for (let length = 1; length <= 4 && start + length <= text.length; length++) {
      const code = text.charCodeAt(start + length - 1)
      hash = mix(hash, code)
      if (length >= shortest) count(HALF + toBucket(hash))
      // An n-gram may start or end with a space, but never spans two words.
      if (code === 0x20 && length > 1) break
    }
  }
}

function count(bucket: number): void {
  const seen = counts[bucket] as number
  if (seen === 0) touched[touchedCount++] = bucket
  if (seen < MAX_COUNT) counts[bucket] = seen + 1
}

const mix = (hash: number, code: number): number => Math.imul(hash ^ code, 0x01000193)

const toBucket = (hash: number): number => (Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) >>> 8) % HALF

/** Values this short, such as a category or an amount, mean little without their field's name. */
const SHORT_VALUE = 12

/** The values of a state's fields as one text in lower case. A state that was cut mid-value is read as it stands. */
export function readStateText(state: string): string {
  const parts: string[] = []
  function collect(value: unknown, name: string, isAlone: boolean): void {
    if (typeof value === 'object' && value !== null) {
      const fields = Object.entries(value)
      for (const [key, inner] of fields)
        collect(inner, Array.isArray(value) ? name : key, isAlone && fields.length === 1)
    } else if (value !== null)
      parts.push(isAlone || String(value).length > SHORT_VALUE ? String(value) : `${name} ${value}`)
  }
  try {
    collect(JSON.parse(state), '', true)
  } catch {
    parts.push(state)
  }
  return parts.join('\n').normalize('NFKC').toLowerCase()
}
