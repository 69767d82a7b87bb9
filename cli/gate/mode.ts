import { Argument, type Command } from 'commander'
import { loadGatePolicy, resolveSetting } from '../../hook/policy.ts'
import { MODE_MEANINGS } from '../../policy/gate/modes.ts'
import { MODES, type Mode } from '../../policy/types.ts'
import { formatFields } from '../../util/terminal.ts'
import type { Context, Result, ToAction } from '../command.ts'
import { oneOf } from '../flags/values.ts'
import { editOwnPolicy } from '../policies/own-policy.ts'

export function modeCommand(program: Command, toAction: ToAction): void {
  program
    .command('mode')
    .summary('choose whether the gate logs, asks or blocks')
    .description(
      "Show the gate's mode and what each mode does, or set it. It is saved in your own policy, or in $BOUNCER_POLICY if that is set.",
    )
    .addArgument(oneOf(MODES, new Argument('[mode]', 'the new mode')))
    .option('--json', 'print the result as JSON')
    .addHelpText('after', '\nExample:\n  bouncer mode seatbelt')
    .action(toAction(runMode))
}

async function runMode({ cwd, env }: Context, wanted: Mode | undefined): Promise<Result> {
  const setting = resolveSetting(cwd, env)
  const written = wanted && (await editOwnPolicy(setting, (text, { setPolicyMode }) => setPolicyMode(text, wanted)))
  const { mode, path } = await loadGatePolicy(setting)
  const lines = written ? [`Set the mode to ${wanted} in ${written}. It applies from the next call.`] : []
  if (wanted && wanted !== mode) lines.push(`In this project it is ${mode} all the same; see ${path}.`)
  else lines.push(`The mode is ${mode}: it ${MODE_MEANINGS[mode]}.`)
  if (!wanted) lines.push(formatFields(MODES.map((each) => [`  ${each}`, MODE_MEANINGS[each]])))
  return { json: { mode, policy: path, written }, text: lines.join('\n') }
}
