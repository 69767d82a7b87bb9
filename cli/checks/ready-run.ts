import { text } from 'node:stream/consumers'
import { parsePushedTips, resolveRange, type Tip } from '../../checks/push/range.ts'
import { BranchSource } from '../../checks/push/source.ts'
import { appendEvent } from '../../datasets/logs/events.ts'
import type { Plan } from '../../engine/run/dry-run.ts'
import { policyFingerprints } from '../../policy/fingerprint.ts'
import { chooseSet } from '../../policy/load.ts'
import { dataHome, projectRoot } from '../../policy/locate.ts'
import { redactor } from '../../policy/redaction.ts'
import { getShellTables } from '../../policy/supervision.ts'
import { assessReadiness, type Readiness, renderReadiness, toFailedReadiness } from '../../reports/agent/ready.ts'
import { renderPlan } from '../../reports/runs/summary.ts'
import { redactValue } from '../../stages/redact.ts'
import { fingerprint } from '../../util/fingerprint.ts'
import { Repository } from '../../util/git.ts'
import { print, say, warn } from '../io.ts'
import { entry } from '../ledger-entry.ts'
import { Judging } from './judging.ts'
import type { ReadyFlags } from './ready.ts'

type Result = Readiness & {
  backend?: string
  model?: string
  caveat?: string
  policy?: object
  run_ids?: string[]
  plans?: Plan[]
}

/** Only a HOLD under `--enforce` fails, so that no fault of Bouncer's stops a push. */
export async function runReady(isHook: boolean, flags: ReadyFlags): Promise<void> {
  const tips = isHook ? parsePushedTips(await text(process.stdin)) : [{ head: flags.head ?? 'HEAD' }]
  if (flags.dryRun) return printPlans(tips, flags)
  const results: Result[] = []
  for (const tip of tips) {
    const result = await resultOf(tip, flags)
    results.push(result)
    record(result, flags)
    if (!flags.json) print(renderReadiness(result))
  }
  if (tips.length === 0) say('This push updates no branch, so there is nothing to check')
  const gravest = ['hold', 'unchecked', 'ready'].flatMap((verdict) =>
    results.filter((each) => each.verdict === verdict),
  )[0]
  const shown = gravest ?? toFailedReadiness('this push updates no branch')
  if (flags.json)
    print(JSON.stringify({ ...shown, enforce: !!flags.enforce, branches: results.length > 1 ? results : undefined }))
  Object.assign(entry, {
    outcome: shown.verdict,
    unchecked: shown.verdict === 'unchecked' ? (shown.error ?? shown.not_checked[0]?.because) : undefined,
  })
  if (flags.enforce && shown.verdict === 'hold') process.exitCode = 1
}

/** The planner's answers are filler, so no verdict is shown or recorded. */
async function printPlans(tips: Tip[], flags: ReadyFlags): Promise<void> {
  const plans: Plan[] = []
  for (const tip of tips) {
    const result = await resultOf(tip, flags)
    if (result.error) warn(result.error)
    plans.push(...(result.plans ?? []))
  }
  const calls = plans.reduce((sum, plan) => sum + plan.calls, 0)
  const shown = plans.map(renderPlan).join('\n\n') || 'Dry run: no call is needed'
  print(flags.json ? JSON.stringify({ dry_run: true, verdict: null, calls, plans }) : shown)
}

const resultOf = (tip: Tip, flags: ReadyFlags): Promise<Result> =>
  check(tip, flags).catch((error: Error) => toFailedReadiness(redactor()(error.message)))

async function check(tip: Tip, flags: ReadyFlags): Promise<Result> {
  const repository = new Repository('.')
  const range = resolveRange(repository, tip, flags.base)
  const judging = new Judging('ready', {
    ...flags,
    policy: flags.policy ?? (process.env.BOUNCER_PUSH_POLICY || undefined),
  })
  try {
    const { policy } = judging
    const [whole, each] = [chooseSet(policy, 'push'), chooseSet(policy, 'push_file')]
    const branch = new BranchSource(
      repository,
      range,
      getShellTables(policy),
      redactor([...whole.redact, ...each.redact]),
    )
    if (branch.changes.length === 0)
      return { ...range, ...toFailedReadiness(`${range.branch} has no committed change since ${range.base_ref}`) }
    const inputs = [`${range.base}..${range.head}`]
    const files = await judging.judge(each, branch.files(), { inputs })
    const judged = files.stopped ? [files] : [await judging.judge(whole, branch.whole(), { inputs }), files]
    const [push, push_file] = [whole, each].map((set) => policyFingerprints(policy, set).questions)
    return {
      ...assessReadiness(branch, judged),
      backend: judging.backend?.name,
      model: judged.flatMap(({ rows }) => rows.flatMap(({ answers }) => Object.values(answers)))[0]?.model,
      caveat: judging.backend?.caveat,
      policy: { file: fingerprint(policy.text), push, push_file },
      run_ids: judging.runIds,
      ...(flags.dryRun && { plans: judging.plans }),
    }
  } finally {
    await judging.close()
  }
}

/** In the original Bouncer's shape. The mock's answers are no judgment, so they leave no record. */
function record({ not_checked, caveat: _, ...result }: Result, { enforce = false }: ReadyFlags): void {
  if (result.backend === 'mock') return
  const line = {
    ts: new Date().toISOString(),
    event: 'ready',
    repo: projectRoot('.'),
    ...result,
    enforce,
    unchecked: not_checked.length,
  } as const
  try {
    appendEvent(dataHome(), redactValue(line, redactor()) as typeof line)
  } catch (error) {
    warn(`cannot write the record: ${(error as Error).message}`)
  }
}
