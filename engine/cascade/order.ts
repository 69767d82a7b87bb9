import { hash } from 'node:crypto'

/** A number in 0..1 that the seed and the name decide. */
export function drawNumber(seed: number, name: string): number {
  return Number.parseInt(hash('sha256', `${seed}:${name}`).slice(0, 13), 16) / 2 ** 52
}

/**
 * The indices of items in the order of their draws, which is the same however the input is sorted. Items that share
 * an id draw again by their place in the input, so that copies do not sit together.
 */
export function orderByDraws(draws: number[] | Float64Array, seqs: number[]): Uint32Array {
  const keys = Float64Array.from(draws)
  const byKey = (a: number, b: number): number =>
    (keys[a] as number) - (keys[b] as number) || (seqs[a] as number) - (seqs[b] as number)
  const order = Uint32Array.from(draws.keys()).sort(byKey)
  let copy = 0
  for (const [at, index] of order.entries()) {
    copy = draws[index] === draws[order[at - 1] as number] ? copy + 1 : 0
    if (copy > 0) keys[index] = drawNumber(copy, String(draws[index]))
  }
  return order.sort(byKey)
}
