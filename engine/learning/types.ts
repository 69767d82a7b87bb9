import type { StoredExample } from '../../datasets/store/examples.ts'

/** An answer from an earlier run of the job. */
export interface Memory extends Pick<StoredExample, 'state' | 'state_key' | 'answers' | 'judged'> {
  /** It is this run's reasoning model's, so the cache has it. */
  isCached: boolean
  /** A person's labels, where they gave any of the answers. */
  labels?: string
}

export interface LearnerSetting {
  /** The learner starts from a judge's answers. */
  hasJudge: boolean
  /** The user is the reasoning model. */
  asksPerson?: boolean
  /** Gives the job's earlier answers. A run on the same batch, as the key tells, must get the same ones, to repeat its steps. */
  recall?(batchKey: string, most: number, knownUntil: number): Promise<Memory[]>
  /** Gives a sentence embedding for each text. */
  embed?(texts: string[]): Promise<Float32Array[]>
  say?(message: string): void
  warn?(message: string): void
}

/** What a run's summary says of its learning. */
export interface LearningSummary {
  /** The examples that came from earlier runs, and all that the learner was trained on. */
  remembered: number
  examples: number
  embedding: boolean
  /** How many times a sample was drawn to certify it. */
  attempts: number
  /** The items that were asked for those samples. */
  certifying: number
  /** After each fit: the items asked so far, and the agreement that the learner then expected for the whole batch. */
  curve: { calls: number; agreement: number }[]
  /** By question and label, the words that weigh most. Absent under `store_state: false`. */
  words?: Record<string, Record<string, string[]>>
}

/** With fewer items than this, a judge's answers are certified as they are, and `auto` keeps a judge. */
export const SMALLEST_BATCH_TO_LEARN_FROM = 500
