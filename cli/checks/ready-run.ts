import { text } from 'node:stream/consumers'
import { parsePushedTips, resolveRange, type Tip } from '../../checks/push/range.ts'
import { BranchSource } from '../../checks/push/source.ts'
import { appendEvent } from '../../datasets/logs/events.ts'
import type { Plan } from '../../engine/run/dry-run.ts'
import { policyFingerprints } from '../../policy/fingerprint.ts'
import { chooseSet } from '../../policy/load.ts'
import { projectRoot } from '../../policy/locate.ts'
import { redactor } from '../../policy/redaction.ts'
import { getShellTables } from '../../policy/supervision.ts'
import { assessReadiness, type Readiness, renderReadiness, toFailedReadiness } from '../../reports/agent/ready.ts'
import { renderPlan } from '../../reports/runs/summary.ts'
import { redactValue } from '../../stages/redact.ts'
import { fingerprint } from '../../util/fingerprint.ts'
import { Repository } from '../../util/git.ts'
import { type Context, EXIT, type Result } from '../command.ts'
import { withJudging } from './inspection.ts'
import type { ReadyFlags } from './ready.ts'

type BranchResult = Readiness & {
  backend?: string
  model?: string
  caveat?: string
  policy?: object
  run_ids?: string[]
  plans?: Plan[]
}

const GRAVEST_FIRST = ['hold', 'unchecked', 'ready']

/** Only a HOLD under `--enforce` has a status other than 0, so that no fault of Bouncer's stops a push. */
export async function runReady(context: Context, flags: ReadyFlags & { isHook: boolean }): Promise<Result> {
  const tips = flags.isHook ? parsePushedTips(await text(context.openStdin())) : [{ head: flags.head ?? 'HEAD' }]
  const results: BranchResult[] = []
  for (const tip of tips) {
    const result = await checkBranch(context, tip, flags).catch((error: Error) =>
      toFailedReadiness(redactor()(error.message)),
    )
    results.push(result)
    if (!flags.dryRun) recordResult(context, result, flags)
  }
  if (flags.dryRun) return describePlans(context, results)

  if (tips.length === 0) context.say('This push updates no branch, so there is nothing to check')
  const [gravest = toFailedReadiness('this push updates no branch')] = GRAVEST_FIRST.flatMap((verdict) =>
    results.filter((each) => each.verdict === verdict),
  )
  const { verdict, error, not_checked } = gravest
  return {
    json: { ...gravest, enforce: !!flags.enforce, branches: results.length > 1 ? results : undefined },
    text: results.map((result) => renderReadiness(result)).join('\n'),
    status: flags.enforce && verdict === 'hold' ? EXIT.needsLook : EXIT.passed,
    ledger: { outcome: verdict, unchecked: verdict === 'unchecked' ? (error ?? not_checked[0]?.because) : undefined },
  }
}

/** A dry run's answers are filler, so no verdict is shown. */
function describePlans({ warn }: Context, results: BranchResult[]): Result {
  for (const { error } of results) if (error) warn(error)
  const plans = results.flatMap((result) => result.plans ?? [])
  const calls = plans.reduce((sum, plan) => sum + plan.calls, 0)
  return {
    json: { dry_run: true, verdict: null, calls, plans },
    text: plans.map(renderPlan).join('\n\n') || 'Dry run: no call is needed',
  }
}

async function checkBranch(context: Context, tip: Tip, flags: ReadyFlags): Promise<BranchResult> {
  const repository = new Repository(context.cwd)
  const range = resolveRange(repository, tip, flags.base)
  const policyPath = flags.policy ?? (context.env.BOUNCER_PUSH_POLICY || undefined)
  return withJudging(context, 'ready', { ...flags, policy: policyPath }, async (judging) => {
    const { policy } = judging
    const branchSet = chooseSet(policy, 'push')
    const fileSet = chooseSet(policy, 'push_file')
    const redact = redactor([...branchSet.redact, ...fileSet.redact])
    const branch = new BranchSource(repository, range, getShellTables(policy), redact)
    if (branch.changes.length === 0)
      return { ...range, ...toFailedReadiness(`${range.branch} has no committed change since ${range.base_ref}`) }
    const inputs = [`${range.base}..${range.head}`]
    const files = await judging.judge(fileSet, branch.files(), { inputs })
    const judged = files.stopped ? [files] : [await judging.judge(branchSet, branch.whole(), { inputs }), files]
    return {
      ...assessReadiness(branch, judged),
      backend: judging.backend?.name,
      model: judged.flatMap(({ rows }) => rows.flatMap(({ answers }) => Object.values(answers)))[0]?.model,
      caveat: judging.backend?.caveat,
      policy: {
        file: fingerprint(policy.text),
        push: policyFingerprints(policy, branchSet).questions,
        push_file: policyFingerprints(policy, fileSet).questions,
      },
      run_ids: judging.runIds,
      ...(flags.dryRun && { plans: judging.plans }),
    }
  })
}

/** Logs a result in the original Bouncer's shape. The mock's answers mean nothing, so they leave no record. */
function recordResult(
  { home, cwd, warn }: Context,
  { not_checked, caveat: _, ...result }: BranchResult,
  { enforce = false }: ReadyFlags,
): void {
  if (result.backend === 'mock') return
  const line = {
    ts: new Date().toISOString(),
    event: 'ready',
    repo: projectRoot(cwd),
    ...result,
    enforce,
    unchecked: not_checked.length,
  } as const
  try {
    appendEvent(home, redactValue(line, redactor()) as typeof line)
  } catch (error) {
    warn(`cannot write the record: ${(error as Error).message}`)
  }
}
