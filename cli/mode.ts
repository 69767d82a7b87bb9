import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { Argument, type Command } from 'commander'
import { gatePolicy, type Setting, settingOf } from '../hook/policy.ts'
import { MODE_MEANINGS } from '../policy/gate/modes.ts'
import { inert } from '../policy/inert.ts'
import { userPolicyPath } from '../policy/locate.ts'
import { MODES, type Mode } from '../policy/types.ts'
import { facts } from '../reports/terminal.ts'
import { print } from './io.ts'

const NEW_POLICY = 'version: 1\nextends: default\nmode: observe\n'

export function modeCommand(program: Command): void {
  program
    .command('mode')
    .summary("show or change the gate's mode")
    .description("Show the gate's mode, or set it in $BOUNCER_POLICY, else in your own policy.")
    .addArgument(new Argument('[mode]').choices(MODES))
    .option('--json', 'print it as JSON')
    .addHelpText('after', '\nExample:\n  bouncer mode seatbelt')
    .action(async (wanted: Mode | undefined, { json }: { json?: boolean }) => {
      const setting = settingOf()
      const written = wanted && (await writeMode(wanted, setting))
      const { mode, path } = await gatePolicy(setting)
      if (json) return print(JSON.stringify({ mode, policy: path, written }))
      if (written) print(inert(`Set the mode to ${wanted} in ${written}. It applies from the next call.`))
      if (wanted && wanted !== mode) print(inert(`In this project it is ${mode} all the same; see ${path}.`))
      else print(`The mode is ${mode}: it ${MODE_MEANINGS[mode]}.`)
      if (!wanted) print(facts(MODES.map((each) => [`  ${each}`, MODE_MEANINGS[each]])))
    })
}

/** A broken file is refused with its fault, and left as it is. */
async function writeMode(mode: Mode, { home, env }: Setting): Promise<string> {
  const { loadPolicy, withMode } = await import('../hook/compile.ts')
  const path = env.BOUNCER_POLICY || userPolicyPath(home)
  if (env.BOUNCER_POLICY || existsSync(path)) loadPolicy({ path })
  else mkdirSync(home, { recursive: true, mode: 0o700 })
  const text = withMode(existsSync(path) ? readFileSync(path, 'utf8') : NEW_POLICY, mode)
  loadPolicy({ path, text })
  writeFileSync(path, text, { mode: 0o600 })
  return path
}
