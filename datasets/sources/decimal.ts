import { isSafeNumber } from 'lossless-json'

/** A number, or the same text when a double would round it. */
export function parseDecimal(text: string): number | string {
  return isSafeNumber(text) ? Number(text) : text
}
