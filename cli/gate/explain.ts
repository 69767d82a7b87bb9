import type { Command } from 'commander'
import { type Decision, hasId, recentDecisions } from '../../datasets/logs/decisions.ts'
import { tryCall } from '../../hook/gate/trial.ts'
import { resolveSetting } from '../../hook/policy.ts'
import { isStop } from '../../policy/gate/modes.ts'
import { type ExplainedCall, renderCallExplanation } from '../../reports/gate/explain.ts'
import type { Context, Result, ToAction } from '../command.ts'

interface ExplainFlags {
  command?: string
  tool: string
  policy?: string
  backend?: string
  json?: boolean
}

/** How far back a stop is still what the user is likely to be asking about. */
const RECENT_CALLS = 20

export function explainCommand(program: Command, toAction: ToAction): void {
  program
    .command('explain')
    .summary('say why the gate decided as it did, or what it would do')
    .description(
      'Explain what the gate did with a call, or try a command without running it. By default it explains a recent stop, or else the last call.',
    )
    .argument('[id]', "the id that a stop showed, or the agent's tool_use_id")
    .option('--command <text>', 'a shell command to try; it is neither run nor logged')
    .option('--tool <name>', 'the shell for --command: Bash, PowerShell or Monitor', 'Bash')
    .option('--policy <file>', 'the policy for --command')
    .option('--backend <name>', "the judge for --command (default: the gate's own)")
    .option('--json', 'print the result as JSON')
    .addHelpText('after', "\nExample:\n  bouncer explain --command 'cd web && git reset --hard'")
    .action(toAction(runExplain))
}

async function runExplain(context: Context, id: string | undefined, flags: ExplainFlags): Promise<Result> {
  const { command } = flags
  if (id !== undefined && command !== undefined) throw new Error('give an id or --command, not both')
  const call = command === undefined ? findLoggedCall(context.home, id) : await tryShellCommand(context, command, flags)
  return { json: call ?? null, text: call ? renderCallExplanation(call) : 'The gate has logged no call yet.' }
}

function findLoggedCall(home: string, id: string | undefined): Decision | undefined {
  const passed: Decision[] = []
  for (const decision of recentDecisions(home)) {
    if (id === undefined ? isStop(decision.emitted) : hasId(decision, id)) return decision
    if (id === undefined && passed.push(decision) === RECENT_CALLS) break
  }
  if (id !== undefined) throw new Error(`no logged call has the id "${id}"; "status" lists the latest stops`)
  return passed[0]
}

async function tryShellCommand(
  context: Context,
  command: string,
  { tool, policy, backend }: ExplainFlags,
): Promise<ExplainedCall> {
  if (command.trim() === '') throw new Error('--command needs a command')
  // The hook passes over a broken policy. One that is named here must load.
  if (policy) (await import('../../hook/compile.ts')).loadPolicy({ path: policy })
  const env = {
    ...context.env,
    ...(policy && { BOUNCER_POLICY: policy }),
    ...(backend && { BOUNCER_BACKEND: backend }),
  }
  return { ...(await tryCall(tool, { command }, resolveSetting(context.cwd, env))), tried: true }
}
