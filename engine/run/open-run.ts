import type { Judge } from '../../models/backend.ts'
import { isBackend, LEARNER_ALONE } from '../../models/backend.ts'
import { resolveAuto } from '../../models/providers.ts'
import { Stop } from '../../models/stop.ts'
import type { QuestionSet } from '../../policy/types.ts'
import { listAims, type Target } from '../cascade/aims.ts'
import { SMALLEST_BATCH_TO_LEARN_FROM } from '../learning/types.ts'
import type { Session } from '../session.ts'
import type { ReasoningSettings, RunSettings } from '../settings.ts'
import { confirmCost } from './confirm-cost.ts'
import { openMeters } from './meters.ts'
import { peekSource } from './peek.ts'
import { Run } from './run.ts'
import { markBatched } from './run-batches.ts'
import type { RunOptions } from './types.ts'

export interface RunRequest extends RunSettings, Omit<RunOptions, 'judge' | 'cascade' | 'session' | 'meters'> {
  /** A judge that the session has already opened, in place of `backend`. */
  judge?: Judge
  /** Asks the reasoning model about every item, for a measurement. */
  reasksAll?: boolean
}

/** The one way to make a run. The session keeps its store and models, and closes them. Nothing is read until it is iterated. */
export async function openRun(session: Session, request: RunRequest): Promise<Run> {
  const { asking, dryRun, stop = new Stop() } = request
  const target = checkTarget(request, asking.set)
  const { source, backend: judgeName } = target ? await chooseCheapTier(session, request) : request
  const judge = request.judge ?? (await session.openJudge({ ...request, backend: judgeName }, asking.policy))
  if (isBackend(judge)) judge.checkQuestions?.(asking.set)
  const isLearnerAlone = judge === LEARNER_ALONE
  if (isLearnerAlone && (!target || request.learn === false)) {
    throw new Error(
      'the learned backend learns during a run, so it needs --reasoning and --target; learned@<name> is a saved learner',
    )
  }
  const backend = await session.openReasoner(request, judge)
  const cascade = backend && {
    backend: request.batch ? markBatched(backend) : backend,
    concurrency: request.reasoningConcurrency,
    // With no judge there are no signals to show.
    blind: request.blind || isLearnerAlone,
    learns: request.learn !== false,
    all: request.reasksAll,
    target,
  }
  const reasking = dryRun ? { plannedReasoner: cascade } : { cascade }
  const unmetered = { ...request, session, source, judge, stop, plannedTarget: target, ...reasking }
  const options = { ...unmetered, meters: await openMeters(unmetered) }
  return new Run({ ...options, source: await confirmCost(options) })
}

/** With no judge's key, `auto` takes the learner for a batch that is large enough to learn from. */
async function chooseCheapTier(session: Session, request: RunRequest): Promise<Pick<RunRequest, 'source' | 'backend'>> {
  const { asking, backend = asking.policy.backend, model, queue, learn, limit = Infinity } = request
  const isOpen =
    backend === 'auto' && !model && !queue && learn !== false && resolveAuto(backend, process.env) === 'embedded'
  if (!isOpen || limit < SMALLEST_BATCH_TO_LEARN_FROM) return request
  const { isLarge, source } = await peekSource(request.source, SMALLEST_BATCH_TO_LEARN_FROM)
  if (!isLarge) return { source, backend: request.backend }
  session.host.say?.('No key is set and the batch is large, so a learner is trained in place of a judge')
  return { source, backend: 'learned' }
}

/** Throws for a target that cannot be met on this set. */
export function checkTarget({ target: given, reasoning }: ReasoningSettings, set: QuestionSet): Target | undefined {
  if (given === undefined) return undefined
  if (!reasoning) throw new TypeError('"target" needs "reasoning"')
  const target = typeof given === 'number' ? { agreement: given } : given
  listAims(target, set)
  return target
}
