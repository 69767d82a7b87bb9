// A compiled policy is plain JSON, so it can be cached and read without the parser.

import type { Gate, ShellTables } from './gate/types.ts'
import type { Hooks } from './hooks.ts'

/** From mildest to strictest. */
export const VERDICTS = ['allow', 'warn', 'ask', 'deny'] as const
export type Verdict = (typeof VERDICTS)[number]

export function strictness({ verdict }: { verdict: Verdict }): number {
  return VERDICTS.indexOf(verdict)
}

export const MOST_LABELS = 255
export const MOST_LEVELS = 10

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

/** An interval. An end that is absent is unbounded. */
export interface Test {
  above?: number
  atLeast?: number
  below?: number
  atMost?: number
}

/** Tests on one question's answer or one fact, all of which must hold. `any` stands for each yes/no question. */
export interface Condition {
  question: string
  p?: Test
  is?: string[]
  level?: Test
  /** For a fact that is a number. */
  value?: Test
  /** The tests in words, such as `0.4..0.6`. */
  criterion: string
}

/** The default rule has no conditions. */
export interface Rule {
  when: Condition[]
  verdict: Verdict
  because?: string
}

export interface StateField {
  name: string
  /** Characters kept. */
  cap?: number
}

/** A built-in kind, or with `pattern` the author's own. */
export interface Redaction {
  kind: string
  pattern?: string
}

/** Something known without the judge: a field's value, or with `matches` whether the field fits that pattern. */
export interface Fact {
  field: string
  matches?: string
  /** What the judge is told: one sentence unless the value is false or empty, or a sentence for each value. */
  says?: string | Record<string, string>
}

/** An item's facts, as text. One that is absent is unknown. */
export type Facts = Record<string, string>

/** What can turn an item into the fields that a set reads. Each is a file in stages/state/builders/. */
export const BUILDERS = ['turn', 'intent', 'action', 'case'] as const
export type Builder = (typeof BUILDERS)[number]

/**
 * The settings of `route`: the question that ranks entries, how many are judged, the lead that the best needs over the
 * next, and how many are returned.
 */
export interface Ranking {
  by: string
  shortlist: number
  margin: number
  top: number
}

/** A long text's answer is yes when that of any of its parts is, or only when those of all are. */
export const PARTS = ['any', 'all'] as const
export type Parts = (typeof PARTS)[number]

export interface QuestionSet {
  name: string
  questions: Questions
  /** Asked and stored, but no rule may use them. */
  probes: Questions
  /** By question: the fields without which it is dropped. */
  needs: Record<string, string[]>
  /** By question: how the answers of a long text's parts combine, where the policy says. */
  parts?: Record<string, Parts>
  rules: Rule[]
  /** An item escalates when all the conditions of any one entry hold. Absent: when its verdict is ask or deny. */
  escalate?: Condition[][]
  state?: StateField[]
  facts?: Record<string, Fact>
  /** By question: the tests on facts that `calibrate` sets beside the judge. */
  baselines?: Record<string, Condition[]>
  /** `tables` tell it which files are secret. */
  builder?: { name: Builder; tables: ShellTables }
  rank?: Ranking
  long: 'cut' | 'split'
  redact: Redaction[]
  storeState: boolean
  /** On the set named `gate`, whose items are tool calls. */
  gate?: Gate
}

export const MODES = ['observe', 'guard', 'full', 'seatbelt'] as const
export type Mode = (typeof MODES)[number]

/** Dollars for a million tokens. */
export interface Price {
  input: number
  output?: number
  /** For input that is read from the provider's prompt cache, and written to it. Without them, `input` applies. */
  cache_read?: number
  cache_write?: number
  /** The share of the price that is paid through a batch API. Without it, all of the price is. */
  batch?: number
}

export interface Policy {
  /** The path and text of the policy file with the highest precedence. */
  path: string
  text: string
  backend: string
  model?: string
  mode: Mode
  timeoutMs: number
  onError: 'passthrough' | 'deny'
  skipPermissionModes: string[]
  hooks: Hooks
  /** The user's standing orders, which edits are checked against. */
  constraints: string[]
  checks: { timeoutMs: number; skip: string[]; ignoreTools: string[]; goAhead: string }
  calibration: Record<string, number | string[]>
  /** By backend, model or arm. */
  prices: Record<string, Price>
  /** At a terminal, a run that could cost more than this asks first. */
  confirmAboveDollars: number
  sets: Record<string, QuestionSet>
  /** The sets that the file itself names. */
  ownSets: string[]
  warnings: string[]
  /** Faults of files that would have applied, and were passed over or replaced by their last good version. */
  broken: string[]
}
