import type { Request } from './backend.ts'

// Jev has no public tokenizer. Users report up to 320 fixed tokens a request, and one for each CJK character.
const FIXED_TOKENS = 320
const BYTES_PER_TOKEN = 3

/** An estimate that leans high for prose. */
export function estimateTokens({ state, questions, signals }: Request): number {
  const text = state + JSON.stringify(questions) + (signals ? JSON.stringify(signals) : '')
  return FIXED_TOKENS + Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN)
}
