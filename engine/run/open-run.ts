import type { Judge } from '../../models/backend.ts'
import type { QuestionSet } from '../../policy/types.ts'
import { listAims, type Target } from '../cascade/aims.ts'
import type { Session } from '../session.ts'
import type { ReasoningSettings, RunSettings } from '../settings.ts'
import { Run } from './run.ts'
import type { RunOptions } from './types.ts'

export interface RunRequest extends RunSettings, Omit<RunOptions, 'judge' | 'cascade' | 'session'> {
  /** A judge that the session has already opened, in place of `backend`. */
  judge?: Judge
  /** Asks the reasoning model about every item, for a measurement. */
  reasksAll?: boolean
}

/** The one way to make a run. The session keeps its store and models, and closes them. Nothing is read until it is iterated. */
export async function openRun(session: Session, request: RunRequest): Promise<Run> {
  const { asking, blind, dryRun, reasoning } = request
  const target = checkTarget(request, asking.set)
  const judge = request.judge ?? (await session.openJudge(request, asking.policy))
  if (reasoning && dryRun) session.host.say?.('A dry run cannot tell what would escalate, so it counts no re-asks')
  const backend = dryRun ? undefined : await session.openReasoner(request, judge)
  const cascade = backend && {
    backend,
    concurrency: request.reasoningConcurrency,
    blind,
    all: request.reasksAll,
    target,
  }
  return new Run({ ...request, session, judge, cascade })
}

/** Throws for a target that cannot be met on this set. */
export function checkTarget({ target: given, reasoning }: ReasoningSettings, set: QuestionSet): Target | undefined {
  if (given === undefined) return undefined
  if (!reasoning) throw new TypeError('"target" needs "reasoning"')
  const target = typeof given === 'number' ? { agreement: given } : given
  listAims(target, set)
  return target
}
