import { BUCKETS, type Features, getBucket, getCount, isWordBucket } from './features.ts'

/** The first `length` entries are in use. */
export interface SparseVector {
  indices: Uint32Array
  values: Float32Array
  length: number
}

/** Leaves room in a vector for the features that are no n-grams. */
const SPARE_ENTRIES = 512
const SUBLINEAR_COUNTS = Float32Array.from({ length: 256 }, (_, count) => 1 + Math.log(count))

/** By bucket, how rare an n-gram is among these texts. One that only a single text has says nothing of another, and gets 0. */
export function computeIdf(texts: Features[]): Float32Array {
  const frequencies = new Float32Array(BUCKETS)
  for (const features of texts) for (const feature of features) (frequencies[getBucket(feature)] as number)++
  return frequencies.map((found) => (found < 2 ? 0 : 1 + Math.log((1 + texts.length) / (1 + found))))
}

let scratch: SparseVector = { indices: new Uint32Array(0), values: new Float32Array(0), length: 0 }

/** Sublinear tf-idf of unit length, in which words and characters weigh the same. The vector is good until the next call. */
export function weighFeatures(features: Features, idf: Float32Array): SparseVector {
  if (scratch.indices.length < features.length + SPARE_ENTRIES) {
    const room = 2 * features.length + SPARE_ENTRIES
    scratch = { indices: new Uint32Array(room), values: new Float32Array(room), length: 0 }
  }
  const { indices, values } = scratch
  let length = 0
  let wordSquares = 0
  let characterSquares = 0
  for (let at = 0; at < features.length; at++) {
    const bucket = getBucket(features[at] as number)
    const value = (SUBLINEAR_COUNTS[getCount(features[at] as number)] as number) * (idf[bucket] as number)
    indices[length] = bucket
    values[length] = value
    // The next entry replaces a zero. That is quicker than a branch, which the processor cannot predict.
    length += Number(value !== 0)
    if (isWordBucket(bucket)) wordSquares += value * value
    else characterSquares += value * value
  }
  const wordScale = Math.sqrt(0.5 / wordSquares)
  const characterScale = Math.sqrt(0.5 / characterSquares)
  for (let at = 0; at < length; at++)
    (values[at] as number) *= isWordBucket(indices[at] as number) ? wordScale : characterScale
  scratch.length = length
  return scratch
}
