/** What was paid for on this item's behalf. Tokens stay undefined when no call reported any. */
export interface Usage {
  calls: number
  inputTokens?: number
  outputTokens?: number
  backendMs?: number
}

/** What answers cost when they were first given, whether or not this item paid. A figure is absent if any answer lacks it. */
export interface Worth {
  calls?: number
  ms?: number
  input_tokens?: number
  output_tokens?: number
}

export function addWorth(a: Worth | undefined, b: Worth | undefined): Worth | undefined {
  if (!a || !b) return a ?? b
  const add = (x?: number, y?: number): number | undefined => (x === undefined || y === undefined ? undefined : x + y)
  return {
    calls: add(a.calls, b.calls),
    ms: add(a.ms, b.ms),
    input_tokens: add(a.input_tokens, b.input_tokens),
    output_tokens: add(a.output_tokens, b.output_tokens),
  }
}

export function addUsage(a: Usage, b: Usage): Usage {
  const add = (x?: number, y?: number): number | undefined => (x === undefined ? y : x + (y ?? 0))
  return {
    calls: a.calls + b.calls,
    inputTokens: add(a.inputTokens, b.inputTokens),
    outputTokens: add(a.outputTokens, b.outputTokens),
    backendMs: add(a.backendMs, b.backendMs),
  }
}
