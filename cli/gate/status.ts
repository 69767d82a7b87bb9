import { type Command, Option } from 'commander'
import { readMemories } from '../../datasets/logs/conversations.ts'
import { recentLines } from '../../datasets/logs/decisions.ts'
import { recentEvents } from '../../datasets/logs/events.ts'
import { listWaivers } from '../../datasets/logs/waivers.ts'
import { openHookJudge } from '../../hook/backend.ts'
import { isBreakerOpen } from '../../hook/gate/breaker.ts'
import { loadGatePolicy, resolveSetting } from '../../hook/policy.ts'
import { isBackend } from '../../models/backend.ts'
import { hasTypesafeKey } from '../../models/http/endpoints.ts'
import { listDifferences } from '../../policy/gate/differences.ts'
import { shippedPath } from '../../policy/locate.ts'
import { summarizeActivity } from '../../reports/gate/activity.ts'
import { renderStatus, type Status } from '../../reports/gate/status.ts'
import { summarizeHooks } from '../../reports/gate/watchers.ts'
import type { Context, ToAction } from '../command.ts'
import { pastTime } from '../flags/values.ts'

export function statusCommand(program: Command, toAction: ToAction): void {
  program
    .command('status')
    .description('show what is on, what leaves the machine, and what was stopped')
    .addOption(
      new Option('--since <time>', 'how far back to look, such as 12h, 7d or 2026-01-31')
        .argParser(pastTime)
        .default(pastTime('7d'), '7d'),
    )
    .option('--json', 'print the result as JSON')
    .addHelpText('after', '\nExample:\n  bouncer status --since 24h')
    .action(
      toAction(async (context, { since }: { since: Date }) => {
        const status = await gatherStatus(context, since)
        return { json: status, text: renderStatus(status) }
      }),
    )
}

async function gatherStatus(context: Context, since: Date): Promise<Status> {
  const setting = resolveSetting(context.cwd, context.env)
  const { home, env } = setting
  const policy = await loadGatePolicy(setting)
  const { loadPolicy } = await import('../../hook/compile.ts')
  const shipped = loadPolicy({ path: shippedPath('default') }).sets.gate
  const backend = openHookJudge(policy, env)
  function nameJudge(hook: string): string | undefined {
    const judge = hook === 'stops' && policy.stop ? openHookJudge(policy.stop, env) : backend
    return isBackend(judge) && judge.name !== 'mock' ? judge.name : undefined
  }
  return {
    mode: policy.mode,
    backend: backend.name,
    no_judge_because: backend.lack,
    key_present: hasTypesafeKey(env),
    policy: policy.path,
    warnings: policy.warnings,
    differences: shipped ? listDifferences(policy.set, shipped) : [],
    timeout_ms: policy.timeoutMs,
    on_error: policy.onError,
    data: home,
    since: since.toISOString(),
    ...summarizeHooks(policy.hooks, nameJudge, recentEvents(home, 'check', since)),
    ...summarizeActivity(recentLines(home, since)),
    standing_waivers: listWaivers(home),
    open_breakers: readMemories(home)
      .filter(isBreakerOpen)
      .map(({ session_id, open }) => ({ session_id, because: open?.because })),
  }
}
