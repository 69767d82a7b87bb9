import type { Request } from './backend.ts'

// Jev has no public tokenizer. Users report up to 320 fixed tokens a request, and one for each CJK character.
const FIXED_TOKENS = 320
const BYTES_PER_TOKEN = 3

/** An estimate that leans high for prose. */
export function estimateTokens(request: Request): number {
  return FIXED_TOKENS + Math.ceil(countBytes(request) / BYTES_PER_TOKEN)
}

/** The most tokens that a request can take, since no token is shorter than a byte. A reply's schema repeats the questions. */
export function boundTokens(request: Request): number {
  return FIXED_TOKENS + countBytes(request) + Buffer.byteLength(JSON.stringify(request.questions))
}

function countBytes({ state, questions, signals }: Request): number {
  return Buffer.byteLength(state + JSON.stringify(questions) + (signals ? JSON.stringify(signals) : ''))
}
