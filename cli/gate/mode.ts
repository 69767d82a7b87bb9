import { Argument, type Command } from 'commander'
import { loadGatePolicy, resolveSetting } from '../../hook/policy.ts'
import { MODE_MEANINGS } from '../../policy/gate/modes.ts'
import { MODES, type Mode } from '../../policy/types.ts'
import { escapeForTerminal } from '../../util/inert.ts'
import { formatFields } from '../../util/terminal.ts'
import { oneOf } from '../flags/values.ts'
import { print } from '../io.ts'
import { editOwnPolicy } from '../policies/own-policy.ts'

export function modeCommand(program: Command): void {
  program
    .command('mode')
    .summary("show or change the gate's mode")
    .description("Show the gate's mode, or set it in $BOUNCER_POLICY, else in your own policy.")
    .addArgument(oneOf(MODES, new Argument('[mode]', 'the new mode')))
    .option('--json', 'print it as JSON')
    .addHelpText('after', '\nExample:\n  bouncer mode seatbelt')
    .action(async (wanted: Mode | undefined, { json }: { json?: boolean }) => {
      const setting = resolveSetting()
      const written = wanted && (await editOwnPolicy(setting, (text, { withMode }) => withMode(text, wanted)))
      const { mode, path } = await loadGatePolicy(setting)
      if (json) return print(JSON.stringify({ mode, policy: path, written }))
      if (written) print(escapeForTerminal(`Set the mode to ${wanted} in ${written}. It applies from the next call.`))
      if (wanted && wanted !== mode)
        print(escapeForTerminal(`In this project it is ${mode} all the same; see ${path}.`))
      else print(`The mode is ${mode}: it ${MODE_MEANINGS[mode]}.`)
      if (!wanted) print(formatFields(MODES.map((each) => [`  ${each}`, MODE_MEANINGS[each]])))
    })
}
