import type { Window } from '../backends/backend.ts'
import type { Fields } from '../item/entry.ts'
import { sliceText } from '../item/fields.ts'
import { ItemError } from '../item/item.ts'

const LARGEST_STATE = 16 * 1024
const LONGEST_CUT_STRING = 4096
const SHORTEST_CUT_STRING = 64
const OVERLAP = 1 / 8
/** Aim a little under the window, so that most first guesses fit. */
const AIM = 0.95

/** The share of the tighter window that a state fills. Over 1, it does not fit. */
export type Fullness = (state: string) => number

export function fullness(model?: Window, largest = LARGEST_STATE): Fullness {
  return (state) => {
    const engine = Buffer.byteLength(state) / largest
    return model && engine <= 1 ? Math.max(engine, model.measure(state) / Math.max(model.size, 1)) : engine
  }
}

/** Shortens the strings until the state fits, and as a last resort the text itself. `bothEnds` cuts from their middles. */
export function cut(fields: Fields, full: Fullness, bothEnds = false): string {
  const shorten = (text: string, cap: number): string =>
    bothEnds && text.length > cap
      ? `${sliceText(text, 0, cap / 2)}[CUT]${sliceText(text, text.length - cap / 2, text.length)}`
      : sliceText(text, 0, cap)
  let state = ''
  for (let cap = LONGEST_CUT_STRING; cap >= SHORTEST_CUT_STRING; cap /= 2) {
    state = JSON.stringify(fields, (_, value) => (typeof value === 'string' ? shorten(value, cap) : value))
    if (full(state) <= 1) return state
  }
  return longestFit(state, 0, LARGEST_STATE, full).piece
}

/** Overlapping states that each fit. Short fields, such as a title, go with every part. */
export function split(fields: Fields, full: Fullness): string[] {
  const long = longFields(fields, full)
  const asText = (key: string): string => (typeof fields[key] === 'string' ? fields[key] : JSON.stringify(fields[key]))
  const name = long.length === 1 ? (long[0] as string) : 'excerpt'
  const text = long.length === 1 ? asText(name) : long.map((key) => `${key}: ${asText(key)}`).join('\n')
  const isLong = new Set(long)
  const context = Object.fromEntries(Object.entries(fields).filter(([key]) => key === name || !isLong.has(key)))
  const stateWith = (piece: string): string => JSON.stringify({ ...context, [name]: piece })

  const parts: string[] = []
  let guess = LARGEST_STATE
  for (let start = 0; ; ) {
    const { piece, end, filled } = longestFit(text, start, guess, (piece) => full(stateWith(piece)))
    parts.push(stateWith(piece))
    if (end >= text.length) return parts
    guess = Math.min(LARGEST_STATE, Math.ceil((piece.length * AIM) / filled))
    start = end - Math.floor((end - start) * OVERLAP)
  }
}

/** The fields left over when the shortest have filled half a window. */
function longFields(fields: Fields, full: Fullness): string[] {
  const keys = Object.keys(fields)
  const sizes = new Map(keys.map((key) => [key, key.length + JSON.stringify(fields[key] ?? null).length]))
  const shortestFirst = keys.toSorted((a, b) => (sizes.get(a) as number) - (sizes.get(b) as number))
  const short = new Map<string, unknown>()
  for (const key of shortestFirst.slice(0, -1)) {
    // `excerpt` is where several long fields go, so it cannot also be context.
    if (key === 'excerpt') continue
    if (full(JSON.stringify({ ...Object.fromEntries(short), [key]: fields[key] })) > 0.5) break
    short.set(key, fields[key])
  }
  return keys.filter((key) => !short.has(key))
}

function longestFit(
  text: string,
  start: number,
  guess: number,
  full: Fullness,
): { piece: string; end: number; filled: number } {
  let length = Math.min(guess, text.length - start)
  do {
    const piece = sliceText(text, start, start + length)
    const filled = full(piece)
    if (filled <= 1) return { piece, end: start + length, filled }
    length = Math.floor((length * AIM) / filled)
  } while (length > 1)
  throw new ItemError('invalid_request', "the questions leave no room for the item in the model's window")
}
