import { Argument, type Command } from 'commander'
import { loadGatePolicy, resolveSetting } from '../../hook/policy.ts'
import { HOOKS, type HookName } from '../../policy/hooks.ts'
import { formatFields } from '../../util/terminal.ts'
import type { Context, Result, ToAction } from '../command.ts'
import { oneOf } from '../flags/values.ts'
import { editOwnPolicy } from '../policies/own-policy.ts'

export function hooksCommand(program: Command, toAction: ToAction): void {
  program
    .command('hooks')
    .summary("turn the other checks on Claude Code's work on or off")
    .description(
      "List the hooks that check Claude Code's work beside the gate, or set the mode of one. It is saved in your own policy, or in $BOUNCER_POLICY if that is set.",
    )
    .addArgument(oneOf(Object.keys(HOOKS), new Argument('[hook]', 'the hook to show or set')))
    .argument('[mode]', 'its new mode; "bouncer hooks" lists them')
    .option('--json', 'print the result as JSON')
    .addHelpText('after', '\nExample:\n  bouncer hooks supervision advise')
    .action(toAction(runHooks))
}

async function runHooks(
  { cwd, env, warn }: Context,
  name: HookName | undefined,
  wanted: string | undefined,
): Promise<Result> {
  const setting = resolveSetting(cwd, env)
  const modes: readonly string[] = name ? HOOKS[name].modes : []
  if (wanted && !modes.includes(wanted))
    throw new Error(`${name} has no mode "${wanted}"; its modes are ${modes.join(', ')}`)
  const written =
    name && wanted && (await editOwnPolicy(setting, (text, { setHookMode }) => setHookMode(text, name, wanted)))
  const { hooks, path, stop, warnings } = await loadGatePolicy(setting)
  for (const warning of warnings) warn(warning)

  const lines = written ? [`Set ${name} to ${wanted} in ${written}. It applies from the next prompt.`] : []
  if (written && hooks[name] !== wanted)
    lines.push(`In this project it is ${hooks[name]} all the same; see ${(name === 'stops' && stop?.path) || path}.`)
  const shown = name ? [name] : (Object.keys(HOOKS) as HookName[])
  lines.push(formatFields(shown.flatMap((each) => describeHook(each, hooks[each]))))
  return { json: { hooks, policy: path, written }, text: lines.join('\n') }
}

function describeHook(name: HookName, mode: string): [string, string][] {
  const { modes, does, sends } = HOOKS[name]
  return [
    [name, `${mode}. It ${does}. Its modes are ${modes.join(', ')}.`],
    ['', sends ? `When on, it sends the judge ${sends}.` : 'It sends nothing.'],
  ]
}
