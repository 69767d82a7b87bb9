import type { Backend, Judge } from '../../models/backend.ts'
import type { Stop, StopCause } from '../../models/stop.ts'
import type { Verdict } from '../../policy/types.ts'
import type { Graph, GraphOptions } from '../../stages/graph.ts'
import type { Entry, Skip } from '../../stages/item/entry.ts'
import type { Target } from '../cascade/aims.ts'
import type { Guaranteed } from '../cascade/guarantee.ts'
import type { LearningSummary } from '../learning/types.ts'
import type { Asking } from '../questions.ts'
import type { Session } from '../session.ts'
import type { LimitSettings, RunSettings } from '../settings.ts'
import type { AnswerCounts } from './answer-tally.ts'
import type { Cause } from './causes.ts'
import type { Dollars, Meters } from './meters.ts'
import type { Tally } from './tally.ts'
import type { TierCounts, TierSummary } from './tier-tally.ts'

/** Opens a run's items. `onSkip` takes what the source passes over. */
export type SourceOpener = (
  onSkip: (skip: Skip) => void,
) => (AsyncIterable<Entry> | Iterable<Entry>) & { progress?(): number | undefined }

export interface RunOptions
  extends LimitSettings,
    Pick<RunSettings, 'job' | 'new' | 'stages' | 'price'>,
    Pick<GraphOptions, 'given' | 'answerWith' | 'sparesEmpty'> {
  session: Session
  /** What the `runs` view shows as having started the run. */
  command: string
  asking: Asking
  inputs?: string[]
  /** Each named sheet of a workbook is a job of its own. */
  sheet?: string
  source: SourceOpener
  judge: Judge
  cascade?: Cascade
  /** In a dry run, the target that the run would have. */
  plannedTarget?: Target
  /** In a dry run, the reasoning model that the run would have. It is priced and never asked. */
  plannedReasoner?: Pick<Cascade, 'backend' | 'all'>
  meters: Meters
  /** The variant of the graph, where it is not the batch's. */
  graph?(options: GraphOptions): Graph
  /** With `new`: reads on past the limit, so that `standing_verdicts` covers the whole input. */
  readPastLimit?: boolean
  /** In a dry run, counts as if nothing were cached or corrected, and so need not open the database. */
  ignoresStore?: boolean
  /** Runs that share a `Stop` end together. */
  stop?: Stop
}

export interface Cascade {
  backend: Backend
  /** The most calls in flight. */
  concurrency?: number
  /** Withholds the judge's signals. */
  blind?: boolean
  /** Asks about every item, for a measurement. */
  all?: boolean
  /** Chooses what to escalate, in place of the policy. */
  target?: Target
  /** Under a target, a learner is trained on the reasoning model's answers. */
  learns: boolean
}

export interface NamedReasoner {
  backend: string
  model: string
  blind: boolean
}

export type Summary = Tally['counts'] &
  Pick<TierCounts, 'calls' | 'cache_hits'> & {
    input_tokens: number
    output_tokens: number
    dollars: Dollars
    run_id: string
    job: string
    set: string
    backend: string
    model: string
    /** The versions that answered. */
    models: string[]
    caveat?: string
    /** For the questions of `ask`. */
    answers?: AnswerCounts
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
    reasoning?: NamedReasoner & TierSummary & Pick<Backend, 'caveat'>
    guarantee?: Guaranteed
    /** `answered` counts the items whose final answers are the learner's. */
    learning?: LearningSummary & { answered: number }
  }
