import type { Signal } from '../policy/rules.ts'
import type { Answers, Question, QuestionSet, Questions } from '../policy/types.ts'
import type { BatchApi } from './batches/api.ts'

export interface Request {
  /** Redacted JSON text. A state that was cut may end mid-value. */
  state: string
  questions: Questions
  /** For a reasoning model: the item's id, and unless it is blind what the judge made of the item. */
  item?: string
  signals?: Hint[]
  /** For a backend with `takesOutputCap`: a lower cap than its own, which is what the run's limit has room for. */
  maxOutputTokens?: number
  /** For a backend with `isPerson`, whose answers are kept as corrections. */
  stored?: StoredItem
}

/** An item's place in its run, and its text as the store has it. */
export interface StoredItem {
  seq: number
  state: string
  /** The text whose digest its copies share. */
  content: string
}

/** A signal with its question's words. One that comes from a rule has the rule's fields too. */
export interface Hint extends Partial<Signal> {
  question: string
  p: number
  choice?: string
  asks: string
}

export interface Reply {
  /** The model that answered, which for an alias differs from the one asked for. */
  model: string
  /** The judge checks these; one that is absent or out of range counts as unanswered. */
  answers: Answers
  /** All of the prompt's tokens, cached ones included. */
  inputTokens?: number
  /** All of the generated tokens, thinking included. */
  outputTokens?: number
  /** The part of `inputTokens` that was read from the provider's prompt cache, and the part that was written to it. */
  cacheReadTokens?: number
  cacheWriteTokens?: number
  /** The call's price in US dollars, where the service states it. */
  dollars?: number
  /** The call went through a batch API, which has its own prices. */
  isBatched?: boolean
  /** A reasoning model's one-sentence reason, not yet redacted. */
  reason?: string
  /** The model's own time, where the wait for a reply would be mostly a queue. */
  ms?: number
  /** The server read only part of the state: its length before and after, where it said. */
  truncated?: { from?: number; to?: number }
  /** Why these answers cannot be trusted, whatever their probabilities. A fixed phrase, since doubts are counted by it. */
  doubt?: string
  /** What gave the answers, where `model` does not say. It is cached with them, for `Backend.isCurrent`. */
  stamp?: Stamp
}

/** The parts of a reply that decide its price. */
export type Billed = Partial<
  Pick<
    Reply,
    'model' | 'inputTokens' | 'outputTokens' | 'cacheReadTokens' | 'cacheWriteTokens' | 'dollars' | 'isBatched'
  >
>

export type Stamp = Record<string, string>

/** Old cached answers have no stamp. They are given this one, unless they were paid for in a `stale` span of time. */
export interface Adoption {
  stamp: Stamp
  stale: { from: number; to: number }[]
}

/** How much of a state can be read at once, in whatever unit `measure` counts. */
export interface Window {
  size: number
  measure(state: string): number
}

/** The window of a model that reads a text of any length. It lifts the engine's own limit too. */
export const WHOLE_TEXT: Window = { size: Infinity, measure: () => 0 }

/** A judgment model. Retries, limits and caching are the engine's job, not a backend's. */
export interface Backend {
  /** As a user would name it, such as `jev@http://localhost:8080`. With `model`, it keys the answer cache. */
  readonly name: string
  readonly model: string
  /** Keys the cache in place of `name`, when that does not say which server answers, or how. */
  readonly identity?: string
  /** Whose price list applies: `anthropic`, `openai`, `azure`, `google`, `openrouter` or `typesafe`. `free` runs on the user's machine. */
  readonly pricedBy?: string
  /** Its calls go through a batch API: each waits for hours, and many thousands are open at once. */
  readonly isBatched?: boolean
  /** The most tokens that one call can write, thinking included. `--max-cost` reserves their price. */
  readonly maxOutputTokens?: number
  /** It heeds a request's `maxOutputTokens`. */
  readonly takesOutputCap?: boolean
  /** How many times its own length a prompt can be billed, where a call may send fillers to test the server's window. */
  readonly mostInputFactor?: number
  /** It is no language model, so estimates and `--max-tokens` count no tokens for it. */
  readonly usesNoTokens?: boolean
  /** It is the user, who keeps their own answers. The cache is not read, since they may have changed one since. */
  readonly isPerson?: boolean
  /** Each request holds one question. */
  readonly singly?: boolean
  /** How many requests it is useful to have in flight. */
  readonly concurrency?: number
  /** Said to the user with every run, for a backend whose answers need a caveat. */
  readonly caveat?: string
  /** It may have been trained on an earlier run's sample of these items, so a target must draw another. */
  readonly isTrainedOnItems?: boolean
  /** Throws, before any item is judged, for a question that it cannot answer. */
  checkQuestions?(set: Pick<QuestionSet, 'questions' | 'probes'>): void
  /** Makes one attempt. Throws a `BackendError`; any other error fails the item. */
  ask(request: Request, signal?: AbortSignal): Promise<Reply>
  /** As `ask`, for a model that answers on this thread in microseconds. A run calls it when no limit applies to its calls. */
  askAtOnce?(request: Request): Reply
  /** The room left for a state beside these questions. The engine splits or cuts longer states. */
  window?(questions: Questions): Promise<Window>
  /** Joins a question's cache key, for a backend that rewords the question before its model sees it. */
  makeWordingKey?(question: Question): string | undefined
  /** Why no answer to this request can be trusted, as a fixed phrase. It applies to cached answers too. */
  findDoubt?(request: Request): Promise<string | undefined>
  /** Throws unless the server gives real probabilities. Gives the model that answered. */
  probe?(): Promise<string>
  /** Whether a cached answer came from what would answer now. One that did not is asked again. */
  isCurrent?(answer: Pick<Reply, 'model' | 'stamp'>): boolean
  /** For a reasoning model: finds out what `isCurrent` needs to know. It is called once, and only if answers are cached. */
  identify?(signal?: AbortSignal): Promise<void>
  /** Says what gave the cached answers that have no stamp. `wasDuringRun` tells whether a run was going on at a time. */
  adopt?(wasDuringRun: (time: number) => boolean): Adoption
  /** For `--batch`. `signal` cancels the API's calls in flight. */
  openBatchApi?(signal: AbortSignal): Promise<BatchApi>
  close?(): Promise<void>
}

/** Stands where a run has no model to ask, so that only rules give verdicts. It names the run in the store and the logs. */
export interface NoJudge extends Pick<Backend, 'name' | 'model' | 'caveat'> {
  /** Why there is no judge although the settings ask for one. */
  lack?: string
  /** Set when the user must mend the settings. Each item that needs the judge then fails with this error. */
  fault?: BackendError
}

export type Judge = Backend | NoJudge

export const NO_JUDGE: NoJudge = {
  name: 'rules',
  model: 'none',
  caveat: 'only hard rules and the fast path give verdicts',
}

/** The learner is the cheap tier, and a target trains it during the run. */
export const LEARNER_ALONE: NoJudge = { name: 'learned', model: 'in this run' }

export const isBackend = (judge: Judge): judge is Backend => 'ask' in judge

export type ErrorKind =
  | 'auth'
  | 'billing'
  | 'invalid_request'
  | 'rate_limited'
  | 'unavailable'
  | 'timeout'
  | 'malformed_response'
  | 'breaker_open'
  | 'unknown'

/** What a failure calls for: another attempt, failing this item, or stopping the run. */
export type ErrorScope = 'retry' | 'item' | 'run'

export class BackendError extends Error {
  /** What the call reported although it failed. */
  billed: Billed | undefined

  constructor(
    readonly kind: ErrorKind,
    readonly scope: ErrorScope,
    message: string,
    /** How long the server asked everyone to wait. */
    readonly retryAfterMs?: number,
    /** Set when the request is not at fault: the server is overloaded, or could not be reached at all. */
    readonly about?: 'load' | 'reach',
  ) {
    super(message)
  }
}

/** The state does not fit the model's window, so a shorter one may be answered. */
export class TooLongError extends BackendError {
  constructor(message: string) {
    super('invalid_request', 'item', message)
  }
}

/** The reply reached its cap. What a model wrote before it was cut off may be a draft, so it is never read. */
export class CutOffError extends BackendError {
  constructor() {
    super('malformed_response', 'item', 'the reply ran out of tokens')
  }
}

/** A request that was taken to be in an earlier run's batch got no answer there, so it needs a reservation of its own. */
export class NotPaidError extends Error {}

/** The server is up and will answer once its model is in memory, which can take minutes. */
export class ModelLoadingError extends BackendError {
  constructor(message: string, retryAfterMs?: number) {
    super('unavailable', 'retry', message, retryAfterMs, 'load')
  }
}
