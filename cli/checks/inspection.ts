import { Judging } from '../../engine/judging.ts'
import { withSession } from '../../engine/session.ts'
import { explainJudgment, renderItemExplanation } from '../../reports/agent/explain.ts'
import { renderPlan } from '../../reports/runs/summary.ts'
import type { Context, Result } from '../command.ts'
import type { InspectionFlags } from '../flags/inspection.ts'
import type { BackendFlags } from '../flags/run.ts'
import { toJudgeSettings } from '../running/settings.ts'

/** What a check found, before the run's details are added. */
interface Finding {
  json: { verdict: string | null }
  text: string
  status: number
  /** Why a part of the input went unchecked. */
  unchecked?: string
}

export function withJudging<T>(
  context: Context,
  command: string,
  flags: BackendFlags,
  use: (judging: Judging) => Promise<T>,
): Promise<T> {
  // The variable names where the hooks send an agent's work, and these commands send the same work.
  const backend = flags.backend ?? (context.env.BOUNCER_BACKEND || undefined)
  const settings = { ...toJudgeSettings(flags), backend, command, policy: flags.policy }
  return withSession(context, (session) => use(new Judging(session, settings)))
}

/** Runs a check that takes `--dry-run` and `--explain`, and adds what those flags ask for to its finding. */
export function runInspection(
  context: Context,
  command: string,
  flags: BackendFlags & InspectionFlags,
  inspect: (judging: Judging) => Promise<Finding>,
): Promise<Result> {
  return withJudging(context, command, flags, async (judging) => {
    const { json, text, status, unchecked } = await inspect(judging)
    if (flags.dryRun) return describePlan(judging, text)
    const { runIds, backend, lastRows } = judging
    const explained = flags.explain ? lastRows.map(explainJudgment) : undefined
    return {
      json: {
        ...json,
        exit_code: status,
        run_id: runIds[0] ?? null,
        backend: backend?.name,
        caveat: backend?.caveat,
        explained,
      },
      text: [...(explained ?? []).map(renderItemExplanation), text].join('\n'),
      status,
      ledger: { outcome: json.verdict ?? 'none', unchecked },
    }
  })
}

/** A dry run's answers are filler, so only what a hard rule settled is shown. With no run, the finding's text stands. */
function describePlan({ lastRows, plans }: Judging, text: string): Result {
  const settled = lastRows.filter(({ source }) => source === 'hard_rule').map(explainJudgment)
  const plan = plans.at(-1)
  const parts = plan ? [...settled.map(renderItemExplanation), renderPlan(plan)] : [text, 'Dry run: no call is needed']
  return { json: { dry_run: true, verdict: null, calls: 0, ...plan, settled }, text: parts.join('\n') }
}
