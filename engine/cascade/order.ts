import { hash } from 'node:crypto'

/** A number in 0..1 that the seed and the name decide. */
export function drawNumber(seed: number, name: string): number {
  return Number.parseInt(hash('sha256', `${seed}:${name}`).slice(0, 13), 16) / 2 ** 52
}

/**
 * The indices of items in the order of their draws, which is the same however the input is sorted. Items that share
 * an id draw again by their place in the input, so that copies do not sit together.
 */
export function orderByDraws(draws: Float64Array, seqs: Float64Array): Uint32Array {
  const keys = draws.slice()
  const order = sortIndices(keys, seqs)
  let copy = 0
  let hasCopies = false
  for (const [at, index] of order.entries()) {
    copy = draws[index] === draws[order[at - 1] as number] ? copy + 1 : 0
    if (copy > 0) keys[index] = drawNumber(copy, String(draws[index]))
    hasCopies ||= copy > 0
  }
  return hasCopies ? sortIndices(keys, seqs) : order
}

/** The indices of items by their keys, and then by their places in the input. */
export function sortIndices(keys: Float64Array, seqs: Float64Array): Uint32Array {
  return new Uint32Array(keys.length)
    .map((_, index) => index)
    .sort((a, b) => (keys[a] as number) - (keys[b] as number) || (seqs[a] as number) - (seqs[b] as number))
}
