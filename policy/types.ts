// A compiled policy is plain JSON, so it can be cached and read without the parser.

/** From mildest to strictest. */
export const VERDICTS = ['allow', 'warn', 'ask', 'deny'] as const
export type Verdict = (typeof VERDICTS)[number]

/** A question as a backend receives it. `noul` is a yes/no question; a score's levels run lowest first. */
export type Question =
  | { type: 'noul'; instructions: string; criteria?: { true?: string; false?: string } }
  | { type: 'choice'; instructions: string; criteria: Record<string, string | null> }
  | { type: 'score'; instructions: string; criteria: string[] }

export interface Answer {
  /** noul: the probability of yes. choice and score: the probability of `choice`. */
  p: number
  /** choice: the chosen label. score: the likeliest level's index, as a string. */
  choice?: string
  /** score: the expected level, from 0. */
  score?: number
  /** By label, or by level index. */
  probabilities?: Record<string, number>
}

export type Questions = Record<string, Question>
export type Answers = Record<string, Answer>
