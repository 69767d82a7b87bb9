import { join } from 'node:path'
import { openTranscripts } from '../../datasets/sources/transcripts.ts'
import { openRun } from '../../engine/run/open-run.ts'
import { describeUnanswered } from '../../engine/run/unanswered.ts'
import { withSession } from '../../engine/session.ts'
import { openHookJudge } from '../../hook/backend.ts'
import { chooseGating } from '../../policy/gate/call.ts'
import type { Gate } from '../../policy/gate/types.ts'
import { chooseSet, loadPolicy } from '../../policy/load.ts'
import { claudeFolder } from '../../policy/locate.ts'
import type { Policy } from '../../policy/types.ts'
import { ReplayTally, renderReplay } from '../../reports/gate/replay.ts'
import { renderPlan } from '../../reports/runs/summary.ts'
import { print, say, warn } from '../io.ts'
import { HOST } from '../running/host.ts'
import { toJudgeSettings } from '../running/settings.ts'
import type { ReplayFlags } from './replay.ts'

export async function runReplay(given: string[], flags: ReplayFlags): Promise<void> {
  const paths = given.length > 0 ? given : [join(claudeFolder(), 'projects')]
  const policy = loadPolicy({ path: flags.policy })
  for (const warning of policy.warnings) warn(warning)
  const set = chooseSet(policy, 'gate')
  await withSession(HOST, async (session) => {
    const run = await openRun(session, {
      ...toJudgeSettings(flags),
      backend: flags.backend ?? hooksBackend(policy),
      command: 'replay',
      asking: { policy, set, reading: {} },
      inputs: paths,
      source: (onSkip) =>
        openTranscripts(paths, {
          since: flags.since,
          isGated: (tool, mode = '') =>
            !!chooseGating(tool, set.gate as Gate) && !policy.skipPermissionModes.includes(mode),
          onSkip,
        }),
    })
    say(`Replaying ${paths.join(', ')} on ${run.options.judge.name}`)
    const tally = new ReplayTally()
    let unanswered = 0
    await run.drain((row) => {
      tally.add(row)
      if (row.error && !row.verdict) unanswered++
    })

    const report = { ...run.summary(), ...tally.findings() }
    if (report.items === 0 && !report.stopped_because)
      throw new Error(`found no tool call to replay in ${paths.join(', ')}`)
    const plan = flags.dryRun ? run.plan() : undefined
    print(flags.json ? JSON.stringify(plan ?? report) : plan ? renderPlan(plan) : renderReplay(report))
    const isStopped = report.stopped_because !== null && report.stopped_because !== 'limit'
    const failure =
      isStopped || plan ? undefined : describeUnanswered({ items: report.items, unanswered }, flags.maxFailed)
    if (failure) say(`error: ${failure}`)
    if (isStopped || failure) process.exitCode = 1
  })
}

/** A replay shows what the hook would do, so where the hook has no judge it has none. */
function hooksBackend(policy: Policy): string {
  const { lack } = openHookJudge(policy, process.env)
  if (lack) warn(`only rules apply, because ${lack}`)
  return lack ? 'rules' : process.env.BOUNCER_BACKEND || policy.backend
}
