import type { Store } from '../../datasets/store/store.ts'
import type { Backend } from '../../models/backend.ts'
import type { StopCause } from '../../models/stop.ts'
import type { Policy, QuestionSet, Verdict } from '../../policy/types.ts'
import type { GraphOptions } from '../../stages/graph.ts'
import type { Guaranteed } from '../cascade/guarantee.ts'
import type { CascadeOptions } from '../cascade/reasoner.ts'
import type { ReasoningTally } from '../cascade/tally.ts'
import type { Cause, Tally } from './tally.ts'

export interface RunOptions extends Pick<GraphOptions, 'id' | 'textOnly' | 'labels' | 'given' | 'stages'> {
  policy: Policy
  set: QuestionSet
  backend: Backend
  cascade?: CascadeOptions
  store: Store
  /** What the `runs` view shows as having started the run. */
  command: string
  inputs?: string[]
  /** Without it, the job is named after the set and the inputs. */
  job?: string
  /** The most requests in flight. */
  concurrency?: number
  /** The most requests a second. */
  rate?: number
  limit?: number
  maxTokens?: number
  /** Only the items that the job has not already finished and delivered. `limit` then counts those. */
  new?: boolean
  /** With `new`: reads on past the limit, so that `standing_verdicts` covers the whole input. */
  readPastLimit?: boolean
  /** Asks again although the cache has the answers. */
  fresh?: boolean
  /** Reads the cache, and writes nothing. */
  unrecorded?: boolean
  warn?(message: string): void
}

export interface NamedReasoner {
  backend: string
  model: string
  blind: boolean
}

export type Summary = Tally['counts'] & {
  run_id: string
  job: string
  set: string
  backend: string
  model: string
  /** The versions that answered. */
  models: string[]
  caveat?: string
  stopped_because: StopCause | null
  stop_message?: string
  failures: Cause[]
  skips: Cause[]
  /** Why answers were doubtful whatever their probabilities. */
  doubts: Cause[]
  /** The items' fields that the models saw, and those that they did not. */
  fields: { sent: string[]; withheld: string[] }
  wall_ms: number
  /** With `new`: the items that were passed over. */
  unchanged?: number
  /** With `new`: the stored verdicts of the input's items that got no row in this run. */
  standing_verdicts?: Record<Verdict, number>
  reasoning?: NamedReasoner & ReasoningTally['counts'] & { models: string[]; failures: Cause[] }
  guarantee?: Guaranteed
}
