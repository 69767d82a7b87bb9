import type { Billed } from './backend.ts'

/** Gives a call's price in US dollars, or undefined where that is unknown. */
export type Pricer = (billed: Billed) => number | undefined

/** What was paid for on this item's behalf. Tokens stay undefined when no call reported any. */
export interface Usage {
  calls: number
  inputTokens?: number
  outputTokens?: number
  backendMs?: number
  /** Absent when there was no call, or the price of one is unknown. */
  dollars?: number
}

/** What answers cost when they were first given, whether or not this item paid. A figure is absent if any answer lacks it. */
export interface Worth {
  calls?: number
  ms?: number
  input_tokens?: number
  output_tokens?: number
  /** At the prices of the run that used the answers, unless the service stated its own. */
  dollars?: number
}

export function addWorth(a: Worth | undefined, b: Worth | undefined): Worth | undefined {
  if (!a || !b) return a ?? b
  return {
    calls: addIfBothKnown(a.calls, b.calls),
    ms: addIfBothKnown(a.ms, b.ms),
    input_tokens: addIfBothKnown(a.input_tokens, b.input_tokens),
    output_tokens: addIfBothKnown(a.output_tokens, b.output_tokens),
    dollars: addIfBothKnown(a.dollars, b.dollars),
  }
}

export function addUsage(a: Usage, b: Usage): Usage {
  const add = (x?: number, y?: number): number | undefined => (x === undefined ? y : x + (y ?? 0))
  return {
    calls: a.calls + b.calls,
    inputTokens: add(a.inputTokens, b.inputTokens),
    outputTokens: add(a.outputTokens, b.outputTokens),
    backendMs: add(a.backendMs, b.backendMs),
    dollars: a.calls > 0 && b.calls > 0 ? addIfBothKnown(a.dollars, b.dollars) : (a.dollars ?? b.dollars),
  }
}

function addIfBothKnown(a?: number, b?: number): number | undefined {
  return a === undefined || b === undefined ? undefined : a + b
}
