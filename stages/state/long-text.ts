import { WHOLE_TEXT, type Window } from '../../models/backend.ts'
import { ItemError } from '../../models/fault.ts'
import { type Fields, isFields, parseIfJson, sliceText } from '../../util/fields.ts'

export const LARGEST_STATE = 16 * 1024
const SHORTEST_CUT_STRING = 64
const CUT_MARK = '[CUT]'
const OVERLAP = 1 / 8
/** Aim a little under the window, so that most first guesses fit. */
const TARGET_FULLNESS = 0.95

/** Gives the share that a state fills of the engine's limit or the model's window, whichever is more. Over 1, it does not fit. */
export type Fullness = (state: string) => number

export function createFullnessMeasure(model?: Window, largest = LARGEST_STATE): Fullness {
  if (model === WHOLE_TEXT) return () => 0
  return (state) => {
    const engine = Buffer.byteLength(state) / largest
    return model && engine <= 1 ? Math.max(engine, model.measure(state) / Math.max(model.size, 1)) : engine
  }
}

export interface CutOptions {
  /** No state that fits has more characters. */
  largest?: number
  /** Cuts from the middle of a string, and not from its end. */
  bothEnds?: boolean
}

/** Caps every string at the greatest length that lets the state fit. As a last resort it cuts the JSON text itself. */
export function cutFields(
  fields: Fields,
  full: Fullness,
  { largest = LARGEST_STATE, bothEnds }: CutOptions = {},
): string {
  function shorten(text: string, cap: number): string {
    if (!bothEnds) return sliceText(text, 0, cap)
    if (text.length <= cap + CUT_MARK.length) return text
    const half = Math.floor(cap / 2)
    return sliceText(text, 0, half) + CUT_MARK + sliceText(text, text.length - half, text.length)
  }
  const stateAt = (cap: number): string =>
    JSON.stringify(fields, (_, value) => (typeof value === 'string' ? shorten(value, cap) : value))

  let best = stateAt(SHORTEST_CUT_STRING)
  if (full(best) > 1) return findFittingPiece(best, 0, largest, full).piece
  let fitting = SHORTEST_CUT_STRING
  let tooLong = largest + 1
  while (tooLong - fitting > 1) {
    const cap = Math.floor((fitting + tooLong) / 2)
    const state = stateAt(cap)
    if (full(state) > 1) {
      tooLong = cap
    } else {
      fitting = cap
      best = state
    }
  }
  return best
}

/** Cuts a state that is already text. One that was cut as a last resort is no longer JSON. */
export function cutState(state: string, full: Fullness, largest: number): string {
  const fields = parseIfJson(state)
  if (isFields(fields)) return cutFields(fields, full, { largest, bothEnds: true })
  return findFittingPiece(state, 0, largest, full).piece
}

/** Overlapping states that each fit. Short fields, such as a title, go with every part. */
export function splitFields(fields: Fields, full: Fullness): string[] {
  const long = listLongFields(fields, full)
  const asText = (key: string): string => (typeof fields[key] === 'string' ? fields[key] : JSON.stringify(fields[key]))
  const name = long.length === 1 ? (long[0] as string) : 'excerpt'
  const text = long.length === 1 ? asText(name) : long.map((key) => `${key}: ${asText(key)}`).join('\n')
  const isLong = new Set(long)
  const context = Object.fromEntries(Object.entries(fields).filter(([key]) => key === name || !isLong.has(key)))
  const stateWith = (piece: string): string => JSON.stringify({ ...context, [name]: piece })

  const parts: string[] = []
  let guess = LARGEST_STATE
  for (let start = 0; ; ) {
    const { piece, end, filled } = findFittingPiece(text, start, guess, (piece) => full(stateWith(piece)))
    parts.push(stateWith(piece))
    if (end >= text.length) return parts
    guess = Math.min(LARGEST_STATE, Math.ceil((piece.length * TARGET_FULLNESS) / filled))
    start = end - Math.floor((end - start) * OVERLAP)
  }
}

/** The fields left over when the shortest have filled half a window. */
function listLongFields(fields: Fields, full: Fullness): string[] {
  const keys = Object.keys(fields)
  const sizes = new Map(keys.map((key) => [key, key.length + JSON.stringify(fields[key] ?? null).length]))
  const shortestFirst = keys.toSorted((a, b) => (sizes.get(a) as number) - (sizes.get(b) as number))
  // `excerpt` is where several long fields go, so it cannot also be context.
  const candidates = shortestFirst.slice(0, -1).filter((key) => key !== 'excerpt')
  // A binary search, since measuring again after each field is quadratic in a row of thousands.
  let fitting = 0
  let tooMany = candidates.length + 1
  while (tooMany - fitting > 1) {
    const count = Math.floor((fitting + tooMany) / 2)
    const context = Object.fromEntries(candidates.slice(0, count).map((key) => [key, fields[key]]))
    if (full(JSON.stringify(context)) > 0.5) tooMany = count
    else fitting = count
  }
  const short = new Set(candidates.slice(0, fitting))
  return keys.filter((key) => !short.has(key))
}

function findFittingPiece(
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
    length = Math.floor((length * TARGET_FULLNESS) / filled)
  } while (length > 1)
  throw new ItemError('invalid_request', "the questions leave no room for the item in the model's window")
}
