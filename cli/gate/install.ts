import { join } from 'node:path'
import { Argument, type Command } from 'commander'
import { loadGatePolicy, resolveSetting } from '../../hook/policy.ts'
import { MODE_MEANINGS } from '../../policy/gate/modes.ts'
import type { Context, Result, ToAction } from '../command.ts'
import { oneOf } from '../flags/values.ts'
import { checkInstalledHook } from './agents/check.ts'
import { editSettings } from './agents/edit.ts'
import { AGENT_SETTINGS, findFolders } from './agents/settings.ts'

interface InstallFlags {
  project?: boolean
  remove?: boolean
  json?: boolean
}

const USE_THE_PLUGIN =
  'Claude Code, install the plugin instead: run "claude plugin marketplace add" with Bouncer\'s folder or git URL, then "claude plugin install bouncer@bouncer"'

function createAgentArgument(): Argument {
  const argument = oneOf(Object.keys(AGENT_SETTINGS), new Argument('<agent>', 'the agent'))
  const { parseArg } = argument
  return argument.argParser((written, earlier) => {
    if (/claude/i.test(written)) throw new Error(`for ${USE_THE_PLUGIN}`)
    return parseArg?.(written, earlier)
  })
}

export function installCommand(program: Command, toAction: ToAction): void {
  program
    .command('install')
    .summary('add the gate to Codex, Gemini CLI or Copilot CLI')
    .description(
      `Add the gate, which stops destructive tool calls, to an agent's hooks. Its other settings stay as they are. For ${USE_THE_PLUGIN}.`,
    )
    .addArgument(createAgentArgument())
    .option('--project', 'add it for this project only')
    .option('--remove', 'take the gate out again')
    .option('--json', 'print what was done as JSON')
    .addHelpText('after', '\nExample:\n  bouncer install gemini')
    .action(toAction(runInstall))
}

async function runInstall(context: Context, name: keyof typeof AGENT_SETTINGS, flags: InstallFlags): Promise<Result> {
  const agent = AGENT_SETTINGS[name]
  const level = flags.project ? 'project' : 'user'
  const path = join(findFolders(agent, context)[level], agent.files[level])
  const changed = await editSettings(agent, path, flags)
  const json = { agent: name, path, installed: !flags.remove, changed }
  if (flags.remove) return { json, text: changed ? `Removed the gate from ${path}.` : `The gate is not in ${path}.` }

  const [result, detail] = checkInstalledHook(agent, context) ?? []
  const obstacle = result === 'fail' ? detail?.replace(`${path}: `, '') : undefined
  const { mode } = await loadGatePolicy(resolveSetting(context.cwd, context.env))
  const lines = [
    changed
      ? `Added the gate to ${path}. It applies when ${agent.title} next starts.`
      : `The gate is already in ${path}.`,
    flags.project && `${agent.title} runs a project's hooks only in a folder that you have told it to trust.`,
    obstacle && `${agent.title} will not run it yet: ${obstacle}.`,
    agent.adapter.cannotAsk &&
      `${agent.title} cannot ask you about a call, so the gate denies it and says how to allow it.`,
    `The mode is ${mode}: it ${MODE_MEANINGS[mode]}. "bouncer mode" shows the others.`,
  ]
  return { json: { ...json, obstacle, mode }, text: lines.filter(Boolean).join('\n') }
}
