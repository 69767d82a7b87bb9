import { existsSync } from 'node:fs'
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
import { hasStoppedEarly } from '../../reports/runs/delivery.ts'
import { renderPlan } from '../../reports/runs/summary.ts'
import { type Context, EXIT, type Result } from '../command.ts'
import { createConfirmer } from '../running/confirm.ts'
import { toJudgeSettings } from '../running/settings.ts'
import type { ReplayFlags } from './replay.ts'

export async function runReplay(context: Context, given: string[], flags: ReplayFlags): Promise<Result> {
  const projects = join(claudeFolder(context.env), 'projects')
  if (given.length === 0 && !existsSync(projects))
    throw new Error(`found no Claude Code conversation in ${projects}; if yours are elsewhere, name their folder`)
  const paths = given.length > 0 ? given : [projects]
  const policy = loadPolicy({ path: flags.policy })
  for (const warning of policy.warnings) context.warn(warning)
  const set = chooseSet(policy, 'gate')
  return withSession(context, async (session) => {
    const run = await openRun(session, {
      ...toJudgeSettings(flags),
      backend: flags.backend ?? chooseHookBackend(context, policy),
      confirm: createConfirmer(context, flags),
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
    context.say(`Replaying ${paths.join(', ')} on ${run.options.judge.name}`)
    const tally = new ReplayTally()
    let unanswered = 0
    await run.drain((row) => {
      tally.add(row)
      if (row.error && !row.verdict) unanswered++
    })

    const report = { ...run.summary(), ...tally.findings() }
    if (report.items === 0 && !report.stopped_because)
      throw new Error(`found no tool call to replay in ${paths.join(', ')}`)
    const status = hasStoppedEarly(report) ? EXIT.failed : undefined
    if (flags.dryRun) {
      const plan = run.plan()
      return { json: plan, text: renderPlan(plan), status }
    }
    const error = status ? undefined : describeUnanswered({ items: report.items, unanswered }, flags.maxFailed)
    return { json: report, text: renderReplay(report), status, error }
  })
}

/** A replay shows what the hook would do, so where the hook has no judge it has none. */
function chooseHookBackend({ env, warn }: Context, policy: Policy): string {
  const { lack } = openHookJudge(policy, env)
  if (lack) warn(`only rules apply, because ${lack}`)
  return lack ? 'rules' : env.BOUNCER_BACKEND || policy.backend
}
