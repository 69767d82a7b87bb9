// What a caller of `calibrate` and `measure` can set. The commands map their flags to these names.
import type { SourceOptions } from '../../datasets/sources/index.ts'
import type { Price } from '../../policy/types.ts'
import type { Host } from '../session.ts'
import type { JudgeSettings, LimitSettings, QuestionSettings } from '../settings.ts'
import type { Goal } from './scoring/suggest.ts'

/** Paths, or labelled objects. Without either, the set's shipped fixtures are scored. */
export type LabelledInput = string | string[] | Iterable<object> | AsyncIterable<object> | undefined

export interface ScoringOptions
  extends QuestionSettings,
    Omit<JudgeSettings, 'queue'>,
    Omit<LimitSettings, 'dryRun'>,
    Omit<SourceOptions, 'onSkip' | 'asOneItem' | 'warn'>,
    Host {
  /** Without it, the job is named after the set and the paths. */
  job?: string
  /** For a million tokens, by the name of an arm, a backend or a model. These override the policy's prices. */
  price?: Record<string, Price>
  /** The share of the labelled items that may go unanswered before the report has an `error`. */
  maxFailed?: number
}

export interface CalibrateOptions extends ScoringOptions {
  /** Recorded answers to score, each a log, a folder, a run's id or `last`, with an optional `name=` before it. */
  from?: string[]
  /** Backends to compare, each as `[name=]backend[#model]`. A single one is set against `backend`. */
  compare?: string[]
  /** Proposes thresholds. `true` aims at a precision of the policy's accuracy bar. */
  suggest?: Goal | true
  /** Asks afresh this many times, to find unstable verdicts. */
  repeat?: number
  /** A file in which to record the answers. */
  out?: string
  /** The most rows in a list. */
  show?: number
}
