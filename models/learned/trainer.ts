// Multinomial logistic regression with an L2 penalty, by stochastic dual coordinate ascent (Shalev-Shwartz and Zhang, 2013).
// It needs no step size, and after new examples it goes on from where it was, which is what learning in rounds needs.
import { takeTurns } from '../../util/turns.ts'
import { type LinearModel, softmax } from './linear-model.ts'
import type { SparseVector } from './weighting.ts'

interface Example extends SparseVector {
  /** Added to the model's scores, such as a judge's log-probabilities. */
  offsets?: Float64Array
  /** The dual variables. At the optimum they equal the model's probabilities for this example. */
  dual: Float32Array
  /** The inverse penalty times the vector's squared length. */
  curvature: number
}

export interface FitOptions {
  /** Fitting ends when the examples' mean duality gap is under this. */
  tolerance?: number
  maxPasses?: number
}

/** As scikit-learn's `C`: the larger, the weaker the penalty. */
export const INVERSE_PENALTY = 30
const TINY = 1e-30
/** A class whose probability moves by less than this keeps its weights, which saves most of the work with many classes. */
const NEGLIGIBLE_CHANGE = 1e-4
const LINE_SEARCH_STEPS = 6

export class Trainer {
  private readonly examples: Example[] = []
  private readonly scores: Float64Array
  private readonly direction: Float64Array
  private readonly changed: Uint32Array
  private shuffleState = 1

  constructor(readonly model: LinearModel) {
    this.scores = new Float64Array(model.classes)
    this.direction = new Float64Array(model.classes)
    this.changed = new Uint32Array(model.classes)
  }

  add(vector: SparseVector, label: number, offsets?: Float64Array): void {
    const indices = vector.indices.slice(0, vector.length)
    const values = vector.values.slice(0, vector.length)
    for (const feature of indices) this.model.reserveRow(feature)
    const dual = new Float32Array(this.model.classes)
    dual[label] = 1
    const curvature = INVERSE_PENALTY * values.reduce((sum, value) => sum + value * value, 0)
    this.examples.push({ indices, values, length: vector.length, offsets, dual, curvature })
  }

  /** The same examples in the same order always give the same weights. Other work on this thread goes on meanwhile. */
  async fit({ tolerance = 0.01, maxPasses = 30 }: FitOptions = {}): Promise<void> {
    const { examples } = this
    for (let pass = 0; pass < maxPasses; pass++) {
      this.shuffle()
      let gap = 0
      await takeTurns(examples.length, (at) => {
        gap += this.step(examples[at] as Example)
      })
      if (gap <= tolerance * examples.length) return
    }
  }

  /** Moves one example's dual variables towards the model's probabilities. Gives its duality gap before the move. */
  private step(example: Example): number {
    const { scores, direction, changed, model } = this
    const { dual, indices, values } = example
    if (example.offsets) scores.set(example.offsets)
    else scores.fill(0)
    model.addScores(example, scores)
    softmax(scores, direction)

    let gap = 0
    let changes = 0
    for (let label = 0; label < dual.length; label++) {
      const own = dual[label] as number
      const predicted = direction[label] as number
      if (own > 0) gap += own * Math.log(own / (predicted + TINY))
      direction[label] = predicted - own
      // The scores are only needed up to a constant, and log-probabilities are the best conditioned.
      scores[label] = Math.log(predicted + TINY)
      if (Math.abs(predicted - own) > NEGLIGIBLE_CHANGE) changed[changes++] = label
    }
    if (changes === 0) return gap

    const share = this.searchLine(example, changes)
    for (let turn = 0; turn < changes; turn++) {
      const label = changed[turn] as number
      const before = dual[label] as number
      dual[label] = before + share * (direction[label] as number)
      direction[label] = INVERSE_PENALTY * (before - (dual[label] as number))
    }
    const { weights, rows, classes } = model
    for (let at = 0; at < indices.length; at++) {
      const start = (rows[indices[at] as number] as number) * classes
      const value = values[at] as number
      for (let turn = 0; turn < changes; turn++) {
        const label = changed[turn] as number
        ;(weights[start + label] as number) += value * (direction[label] as number)
      }
    }
    return gap
  }

  /** The share of the way to go, from 0 to 1, by Newton's method on the dual objective's slope, kept inside a bracket. */
  private searchLine({ dual, curvature }: Example, changes: number): number {
    const { scores, direction, changed } = this
    let squares = 0
    for (let turn = 0; turn < changes; turn++) squares += (direction[changed[turn] as number] as number) ** 2
    let low = 0
    let high = 1
    let share = 1 / (1 + curvature * Math.sqrt(squares) * 0.5)
    for (let round = 0; round < LINE_SEARCH_STEPS; round++) {
      let slope = curvature * share * squares
      let bend = curvature * squares
      for (let turn = 0; turn < changes; turn++) {
        const label = changed[turn] as number
        const change = direction[label] as number
        const moved = Math.max((dual[label] as number) + share * change, TINY)
        slope += change * (Math.log(moved) - (scores[label] as number))
        bend += (change * change) / moved
      }
      if (slope > 0) high = share
      else low = share
      const next = share - slope / bend
      if (Math.abs(next - share) < 0.01 * share) break
      share = next > low && next < high ? next : (low + high) / 2
    }
    return share
  }

  private shuffle(): void {
    const { examples } = this
    for (let at = examples.length - 1; at > 0; at--) {
      this.shuffleState = (Math.imul(this.shuffleState, 1664525) + 1013904223) >>> 0
      const other = Math.floor((this.shuffleState / 2 ** 32) * (at + 1))
      const moved = examples[at] as Example
      examples[at] = examples[other] as Example
      examples[other] = moved
    }
  }
}
