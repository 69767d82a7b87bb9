import { Argument, type Command } from 'commander'
import { loadGatePolicy, resolveSetting } from '../../hook/policy.ts'
import { HOOKS, type HookName } from '../../policy/hooks.ts'
import { escapeForTerminal } from '../../util/inert.ts'
import { formatFields } from '../../util/terminal.ts'
import { oneOf } from '../flags/values.ts'
import { print, warn } from '../io.ts'
import { editOwnPolicy } from '../policies/own-policy.ts'

export function hooksCommand(program: Command): void {
  program
    .command('hooks')
    .summary('turn supervision, the intent gate and other hooks on or off')
    .description("Show the hooks beside the gate, or set one's mode in $BOUNCER_POLICY, else in your own policy.")
    .addArgument(oneOf(Object.keys(HOOKS), new Argument('[hook]', 'the one to show or set')))
    .argument('[mode]', 'its new mode; "bouncer hooks" lists them')
    .option('--json', 'print it as JSON')
    .addHelpText('after', '\nExample:\n  bouncer hooks supervision advise')
    .action(async (name: HookName | undefined, wanted: string | undefined, { json }: { json?: boolean }) => {
      const setting = resolveSetting()
      const modes: readonly string[] = name ? HOOKS[name].modes : []
      if (wanted && !modes.includes(wanted)) throw new Error(`the modes of ${name} are ${modes.join(', ')}`)
      const written =
        name && wanted && (await editOwnPolicy(setting, (text, { withHook }) => withHook(text, name, wanted)))
      const { hooks, path, stop, warnings } = await loadGatePolicy(setting)
      for (const warning of warnings) warn(warning)
      if (json) return print(JSON.stringify({ hooks, policy: path, written }))
      if (written) print(escapeForTerminal(`Set ${name} to ${wanted} in ${written}. It applies from the next prompt.`))
      if (written && hooks[name] !== wanted)
        print(
          escapeForTerminal(
            `In this project it is ${hooks[name]} all the same; see ${(name === 'stops' && stop?.path) || path}.`,
          ),
        )
      const shown = (name ? [name] : (Object.keys(HOOKS) as HookName[])).flatMap((each): [string, string][] => {
        const { modes, does, sends } = HOOKS[each]
        return [
          [each, `${hooks[each]} (of ${modes.join(', ')}): ${does}`],
          ['', sends ? `When on, it sends the judge ${sends}.` : 'It sends nothing.'],
        ]
      })
      print(formatFields(shown))
    })
}
