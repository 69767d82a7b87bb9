import { RunCache } from '../../datasets/store/cache.ts'
import type { Backend } from '../../models/backend.ts'
import { governor } from '../../models/governor.ts'
import { REASONING_CONCURRENCY } from '../../models/reasoners/registry.ts'
import type { Stop } from '../../models/stop.ts'
import type { Budget } from '../../pipeline/limits/budget.ts'
import type { Limiter } from '../../pipeline/limits/limiter.ts'
import { redactor } from '../../policy/redaction.ts'
import type { QuestionSet } from '../../policy/types.ts'
import { type SecondOpinion, secondOpinion } from '../../stages/second-opinion.ts'
import { once } from '../../util/once.ts'
import type { Target } from './aims.ts'

export interface CascadeOptions {
  backend: Backend
  /** The most calls in flight. */
  concurrency?: number
  /** Withholds the judge's signals. */
  blind?: boolean
  /** Asks about every item, for a measurement. */
  all?: boolean
  /** Chooses what to escalate, in place of the policy. */
  target?: Target
}

export interface Reasoner {
  ask: SecondOpinion
  cache: RunCache
  concurrency: number
  /** Finds out which model answers now. Only the first call asks, and a failure is a warning. */
  identify(): Promise<void>
}

interface Setting {
  set: QuestionSet
  judge: Backend
  scratch: string
  budget?: Budget
  /** The judge's, if they share an endpoint. */
  limiter?: Limiter
  warn?(message: string): void
  stop: Stop
}

const FIRST_FAILURES = 5
const FAILURES_IN_A_ROW = 25

/** A run's reasoning model, with its own cache and limits. */
export function reasonerFor(
  options: CascadeOptions,
  { set, judge, scratch, stop, warn, ...limits }: Setting,
): Reasoner {
  const { backend, blind, concurrency = backend.concurrency ?? REASONING_CONCURRENCY } = options
  // An answer given in sight of one judge's signals is not a blind one. Moving a threshold still costs nothing.
  const saw = blind ? null : [judge.identity ?? judge.name, judge.model]
  const identity = JSON.stringify(['reasoning', backend.identity ?? backend.name, saw])
  const cache = new RunCache(scratch, { ...backend, identity }, set.questions)
  const govern = governor({ ...limits, backend, concurrency, stop, warn, role: 'the reasoning model' })
  const askModel = secondOpinion({ set, backend, blind, cache, govern, warn })

  const identify = once(async (): Promise<void> => {
    try {
      await backend.identify?.(stop.abandoned)
    } catch (error) {
      const cause = redactor()((error as Error).message)
      warn?.(`cannot tell which model ${backend.name} serves now (${cause}), so its cached answers are used unchecked`)
    }
  })
  const ask: SecondOpinion = async (judged) => {
    if (cache.hasStoredAnswers) await identify()
    return askModel(judged)
  }
  return { ask: untilHopeless(ask, stop), cache, concurrency, identify }
}

/**
 * Stops the run when the first items all fail, or many in a row do. Rows are in the order of asking, since cached answers
 * come back first. They also raise the limit, because the calls of a resumed run are the very ones that failed before.
 */
function untilHopeless(ask: SecondOpinion, stop: Stop): SecondOpinion {
  let [begun, cached] = [0, 0]
  /** At each end of a row of failed turns, its length. */
  const rows = new Map<number, number>()
  return async (judged) => {
    if (judged.failedBefore) return ask(judged)
    const turn = ++begun
    const opinion = await ask(judged)
    const { error, calls } = opinion.reasoning
    if (!error && calls === 0) cached++
    if (!error || error.kind === 'stopped') return opinion
    const [first, last] = [turn - (rows.get(turn - 1) ?? 0), turn + (rows.get(turn + 1) ?? 0)]
    const length = last - first + 1
    rows.set(first, length).set(last, length)
    if (first === 1 && length >= FIRST_FAILURES && cached === 0) {
      stop.request('reasoning', `the first ${length} re-asks all failed: ${error.message}`)
    } else if (length >= Math.max(FAILURES_IN_A_ROW, cached)) {
      stop.request('reasoning', `${length} re-asks in a row failed: ${error.message}`)
    }
    return opinion
  }
}
