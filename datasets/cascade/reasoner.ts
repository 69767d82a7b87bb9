import type { Budget } from '../../pipeline/budget.ts'
import type { QuestionSet } from '../../policy/types.ts'
import type { Backend } from '../../stages/backends/backend.ts'
import { governor } from '../../stages/governor.ts'
import { REASONING_CONCURRENCY } from '../../stages/reasoners/registry.ts'
import { type SecondOpinion, secondOpinion } from '../../stages/second-opinion.ts'
import type { Stop } from '../../stages/stop.ts'
import { RunCache } from '../store/cache.ts'
import type { Target } from './guarantee.ts'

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
}

interface Setting {
  set: QuestionSet
  judge: Backend
  scratch: string
  budget?: Budget
  stop: Stop
}

const FIRST_FAILURES = 5
const FAILURES_IN_A_ROW = 25

/** A run's reasoning model, with its own cache and limits. */
export async function reasonerFor(
  options: CascadeOptions,
  { set, judge, scratch, budget, stop }: Setting,
): Promise<Reasoner> {
  const { backend, blind, concurrency = backend.concurrency ?? REASONING_CONCURRENCY } = options
  // An answer given in sight of one judge's signals is not a blind one. Moving a threshold still costs nothing.
  const saw = blind ? null : [judge.identity ?? judge.name, judge.model]
  const identity = JSON.stringify(['reasoning', backend.identity ?? backend.name, saw])
  const cache = await RunCache.open(scratch, { ...backend, identity }, set.questions)
  const govern = governor({ concurrency, budget, stop, role: 'the reasoning model' })
  return { ask: untilHopeless(secondOpinion({ set, backend, blind, cache, govern }), stop), cache, concurrency }
}

/**
 * Stops the run when the first calls all fail, or many in a row do. Cached answers raise the limit, because the calls
 * of a resumed run are the very ones that failed before.
 */
function untilHopeless(ask: SecondOpinion, stop: Stop): SecondOpinion {
  let [begun, firstFailed, inARow, cached] = [0, 0, 0, 0]
  return async (judged) => {
    const turn = ++begun
    const opinion = await ask(judged)
    const { error, calls } = opinion.reasoning
    if (!error && calls === 0) cached++
    inARow = error ? inARow + 1 : 0
    if (!error || error.kind === 'stopped') return opinion
    if (turn <= FIRST_FAILURES && ++firstFailed === FIRST_FAILURES && cached === 0) {
      stop.request('reasoning', `the first ${FIRST_FAILURES} re-asks all failed: ${error.message}`)
    } else if (inARow >= Math.max(FAILURES_IN_A_ROW, cached)) {
      stop.request('reasoning', `${inARow} re-asks in a row failed: ${error.message}`)
    }
    return opinion
  }
}
