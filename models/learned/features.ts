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
const WHITE_SPACE = /\s/
const SPACE = 0x20
const ZERO = 0x30
const FNV_OFFSET = 0x811c9dc5 | 0

/** A text's distinct n-grams. Each number holds a bucket in its upper bits, and how often it occurs in the lowest eight. */
export type Features = Uint32Array

export const getBucket = (feature: number): number => feature >>> COUNT_BITS
export const getCount = (feature: number): number => feature & MAX_COUNT
export const isWordBucket = (bucket: number): boolean => bucket < HALF

/** By bucket, how often it was met. It is all zeros between calls. */
const counts = new Uint8Array(BUCKETS)
/** The bucket of each n-gram that was met, repeats included. */
let met = new Uint32Array(0)
/** The characters that were read, with a space at each end. */
const characters = new Uint16Array(CHARACTERS_READ + 2)

/** Gives the word 1- and 2-grams, and the character 3- and 4-grams, of a text from `readStateText`. */
export function hashFeatures(text: string): Features {
  return hashFeaturesInPlace(text).slice()
}

/** As `hashFeatures`, but the features are good only until the next call. */
export function hashFeaturesInPlace(text: string): Features {
  // There are at most a word and a pair for every two characters, and four n-grams for each character that is read.
  const most = text.length + 1 + 4 * characters.length
  if (met.length < most) met = new Uint32Array(2 * most)
  const buckets = met
  let length = 0
  forEachWordGram(text, (bucket) => {
    buckets[length++] = bucket
  })
  return countBuckets(buckets, addCharacterGrams(readCharacters(text), buckets, length))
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

/** Fills `characters`, with each run of white space as one space and each digit as 0. Gives how many there are. */
function readCharacters(text: string): number {
  const codes = characters
  const end = Math.min(text.length, CHARACTERS_READ)
  let length = 0
  let wasSpace = false
  codes[length++] = SPACE
  for (let at = 0; at < end; at++) {
    const code = text.charCodeAt(at)
    const isSpace = code === SPACE || ((code < SPACE || code > 0x7f) && WHITE_SPACE.test(text[at] as string))
    if (!isSpace) codes[length++] = code >= ZERO && code <= ZERO + 9 ? ZERO : code
    else if (!wasSpace) codes[length++] = SPACE
    wasSpace = isSpace
  }
  codes[length++] = SPACE
  return length
}

/** Adds the n-grams of the first `end` of `characters` to `buckets`, from `from` on. Gives where they stop. */
function addCharacterGrams(end: number, buckets: Uint32Array, from: number): number {
  const codes = characters
  let added = from
  for (let start = 0; start < end - 1; start++) {
    const shortest = (codes[start] as number) >= FIRST_IDEOGRAPH ? 1 : 3
    let hash = FNV_OFFSET
    for (let length = 1; length <= 4 && start + length <= end; length++) {
      const code = codes[start + length - 1] as number
      hash = mix(hash, code)
      if (length >= shortest) buckets[added++] = HALF + toBucket(hash)
      // An n-gram may start or end with a space, but never spans two words.
      if (code === SPACE && length > 1) break
    }
  }
  return added
}

/** Turns the first `length` buckets into features in place, in the order in which each was first met. */
function countBuckets(buckets: Uint32Array, length: number): Features {
  const seen = counts
  let distinct = 0
  for (let at = 0; at < length; at++) {
    const bucket = buckets[at] as number
    const count = seen[bucket] as number
    if (count === 0) buckets[distinct++] = bucket
    if (count < MAX_COUNT) seen[bucket] = count + 1
  }
  for (let at = 0; at < distinct; at++) {
    const bucket = buckets[at] as number
    buckets[at] = (bucket << COUNT_BITS) | (seen[bucket] as number)
    seen[bucket] = 0
  }
  return buckets.subarray(0, distinct)
}

const mix = (hash: number, code: number): number => Math.imul(hash ^ code, 0x01000193)

const toBucket = (hash: number): number => (Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) >>> 8) & (HALF - 1)

/** Values this short, such as a category or an amount, mean little without their field's name. */
const SHORT_VALUE = 12

/** The values of a state's fields as one text in lower case. A state that was cut mid-value is read as it stands. */
export function readStateText(state: string): string {
  const parts: string[] = []
  function collect(value: unknown, name: string, isAlone: boolean): void {
    if (typeof value === 'object' && value !== null) {
      const keys = Object.keys(value)
      for (const key of keys)
        collect(
          (value as Record<string, unknown>)[key],
          Array.isArray(value) ? name : key,
          isAlone && keys.length === 1,
        )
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
