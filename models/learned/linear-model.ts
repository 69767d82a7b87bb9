import type { SparseVector } from './weighting.ts'

/** A weight for each class and feature. Only the features that have been seen take memory. */
export class LinearModel {
  /** By feature, its row of `weights`. Row 0 stays zero, for the features that have none. */
  readonly rows: Uint32Array
  weights: Float32Array
  rowCount = 1

  constructor(
    readonly classes: number,
    features: number,
  ) {
    this.rows = new Uint32Array(features)
    this.weights = new Float32Array(1024 * classes)
  }

  /** Gives where a feature's weights start in `weights`, and makes room for them if need be. */
  reserveRow(feature: number): number {
    if (this.rows[feature] === 0) this.rows[feature] = this.rowCount++
    if (this.rowCount * this.classes > this.weights.length) {
      const larger = new Float32Array(Math.ceil(1.5 * this.rowCount) * this.classes)
      larger.set(this.weights)
      this.weights = larger
    }
    return (this.rows[feature] as number) * this.classes
  }

  /** Adds each class's score for the vector to `scores`. */
  addScores({ indices, values, length }: SparseVector, scores: Float64Array): void {
    const { rows, weights, classes } = this
    // Four features at a time is about three times as fast with many classes. Past the end, the zero row is read.
    for (let at = 0; at < length; at += 4) {
      const first = (rows[indices[at] as number] as number) * classes
      const second = at + 1 < length ? (rows[indices[at + 1] as number] as number) * classes : 0
      const third = at + 2 < length ? (rows[indices[at + 2] as number] as number) * classes : 0
      const fourth = at + 3 < length ? (rows[indices[at + 3] as number] as number) * classes : 0
      const a = values[at] as number
      const b = at + 1 < length ? (values[at + 1] as number) : 0
      const c = at + 2 < length ? (values[at + 2] as number) : 0
      const d = at + 3 < length ? (values[at + 3] as number) : 0
      for (let label = 0; label < classes; label++) {
        ;(scores[label] as number) +=
          a * (weights[first + label] as number) +
          b * (weights[second + label] as number) +
          c * (weights[third + label] as number) +
          d * (weights[fourth + label] as number)
      }
    }
  }
}

/** Turns scores into probabilities, in `out`. */
export function softmax(scores: Float64Array, out: Float64Array): void {
  let highest = -Infinity
  for (const score of scores) highest = Math.max(highest, score)
  let total = 0
  for (let label = 0; label < scores.length; label++) {
    out[label] = Math.exp((scores[label] as number) - highest)
    total += out[label] as number
  }
  for (let label = 0; label < scores.length; label++) (out[label] as number) /= total
}
