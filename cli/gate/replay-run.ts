import { join } from 'node:path'
import { transcripts } from '../../datasets/sources/transcripts.ts'
import { Store } from '../../datasets/store/store.ts'
import { planner } from '../../engine/run/plan.ts'
import { Run } from '../../engine/run/run.ts'
import { gateBackend } from '../../hook/backend.ts'
import { chooseGating } from '../../policy/gate/call.ts'
import type { Gate } from '../../policy/gate/types.ts'
import { chooseSet, loadPolicy } from '../../policy/load.ts'
import { claudeFolder, dataHome } from '../../policy/locate.ts'
import type { Policy } from '../../policy/types.ts'
import { ReplayTally, renderReplay } from '../../reports/gate/replay.ts'
import { renderPlan, toPlan } from '../../reports/runs/summary.ts'
import { print, say, warn } from '../io.ts'
import { drain } from '../running/drain.ts'
import { backendOf } from '../running/setup.ts'
import { describeUnanswered } from '../running/unanswered.ts'
import type { ReplayFlags } from './replay.ts'

export async function runReplay(given: string[], flags: ReplayFlags): Promise<void> {
  const paths = given.length > 0 ? given : [join(claudeFolder(), 'projects')]
  const policy = loadPolicy({ path: flags.policy })
  for (const warning of policy.warnings) warn(warning)
  const set = chooseSet(policy, 'gate')
  const { dryRun } = flags
  const backend = await backendOf({ ...flags, backend: flags.backend ?? hooksBackend(policy) }, policy, { dryRun })
  const planning = dryRun ? planner(backend) : undefined
  const store = new Store(dataHome(), warn)
  try {
    const run = new Run({
      ...flags,
      policy,
      set,
      backend: planning ?? backend,
      unrecorded: dryRun,
      store,
      command: 'replay',
      inputs: paths,
      warn,
    })
    const source = transcripts(paths, {
      since: flags.since,
      isGated: (tool, mode = '') =>
        !!chooseGating(tool, set.gate as Gate) && !policy.skipPermissionModes.includes(mode),
      onSkip: (skip) => run.skip(skip),
    })
    say(`Replaying ${paths.join(', ')} on ${backend.name}`)
    const tally = new ReplayTally()
    let unanswered = 0
    await drain(run, source, (row) => {
      tally.add(row)
      if (row.error && !row.verdict) unanswered++
    })

    const report = { ...run.summary(), ...tally.findings() }
    if (report.items === 0 && !report.stopped_because)
      throw new Error(`found no tool call to replay in ${paths.join(', ')}`)
    const plan = planning && toPlan(report, planning.sample)
    print(flags.json ? JSON.stringify(plan ?? report) : plan ? renderPlan(plan) : renderReplay(report))
    const isStopped = report.stopped_because !== null && report.stopped_because !== 'limit'
    const failure =
      isStopped || plan ? undefined : describeUnanswered({ items: report.items, unanswered }, flags.maxFailed)
    if (failure) say(`error: ${failure}`)
    if (isStopped || failure) process.exitCode = 1
  } finally {
    store.close()
    await backend.close?.()
  }
}

/** A replay shows what the hook would do, so where the hook has no judge it has none. */
function hooksBackend(policy: Policy): string {
  const { lack } = gateBackend(policy, process.env)
  if (lack) warn(`only rules apply, because ${lack}`)
  return lack ? 'rules' : process.env.BOUNCER_BACKEND || policy.backend
}
