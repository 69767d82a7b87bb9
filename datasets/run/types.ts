import type { Policy, QuestionSet } from '../../policy/types.ts'
import type { StopCause } from '../../stages/asking/stop.ts'
import type { Backend } from '../../stages/backends/backend.ts'
import type { GraphOptions } from '../../stages/graph.ts'
import type { Guaranteed } from '../cascade/guarantee.ts'
import type { CascadeOptions } from '../cascade/reasoner.ts'
import type { ReasoningTally } from '../cascade/tally.ts'
import type { Store } from '../store/store.ts'
import type { RunHeader } from './recorder.ts'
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
  /** The most requests in flight. */
  concurrency?: number
  /** The most requests a second. */
  rate?: number
  limit?: number
  maxTokens?: number
  /** Only the items that no stored run has finished. `limit` then counts those. */
  new?: boolean
  /** Asks again although the cache has the answers. */
  fresh?: boolean
  /** Reads the cache, and writes nothing. */
  unrecorded?: boolean
  warn?(message: string): void
}

export type Summary = Tally['counts'] & {
  run_id: string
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
  wall_ms: number
  /** With `new`: the items that were passed over. */
  unchanged?: number
  reasoning?: RunHeader['reasoning'] & ReasoningTally['counts'] & { models: string[]; failures: Cause[] }
  guarantee?: Guaranteed
}
