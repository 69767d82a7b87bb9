import type { Question, QuestionSet } from '../../../policy/types.ts'
import type { ScoringOptions } from '../../calibrate/settings.ts'
import type { Guaranteed } from '../../cascade/guarantee.ts'
import type { JudgeSettings, LimitSettings } from '../../settings.ts'
import type { TrainingSet } from './training-set.ts'

export interface LearnOptions
  extends Omit<ScoringOptions, keyof JudgeSettings | keyof LimitSettings | 'job' | 'price' | 'maxFailed'> {
  /** A stored run to learn from, in place of labelled items: its id, or `last`. */
  from?: string
  /** Replaces a learner of the same name. */
  force?: boolean
}

export interface SourceRun {
  run_id: string
  job: string
  /** Some examples were picked for being hard, so cross-validation usually understates the accuracy on the whole input. */
  has_hard_examples: boolean
  /** What the run's target certified, for its cascade and its own items. */
  certified?: Pick<Guaranteed, 'targets' | 'delta' | 'items'>
}

/** The examples for a set's questions, and where they came from. */
export interface Gathered {
  set: QuestionSet
  /** The policy file that holds the set, unless it is a shipped one. */
  policy?: string
  examples: TrainingSet
  run?: SourceRun
}

/** Every figure is cross-validated. A precision is null when its label was never predicted. */
export interface LearnedQuestion extends Pick<Question, 'type' | 'instructions' | 'criteria'> {
  /** The distinct texts that had a label. */
  examples: number
  accuracy: number
  /** The accuracy of always giving the commonest label. */
  baseline: number
  /** Of yes, or else the mean over the labels that have examples. */
  precision: number | null
  recall: number | null
  labels: Record<string, { examples: number; precision: number | null; recall: number | null }>
}

export interface LearnReport {
  name: string
  /** What to give as `backend`. */
  backend: string
  model: string
  path: string
  bytes: number
  set: string
  policy?: string
  /** The only fields that it read, where they were chosen. */
  fields?: string[]
  folds: number
  questions: Record<string, LearnedQuestion>
  /** By question, why it could not be learned. */
  left_out: Record<string, string>
  run?: SourceRun
}
