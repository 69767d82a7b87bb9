import type { Command } from 'commander'
import { escapeForTerminal } from '../../util/inert.ts'
import { formatFields } from '../../util/terminal.ts'
import { print } from '../io.ts'

export function doctorCommand(program: Command): void {
  program
    .command('doctor')
    .summary('check that the gate works')
    .description(
      'Check the policy, the data folder, the plugin, the hook and the judge. A judge is asked about one harmless call.',
    )
    .option('--json', 'print the checks as JSON')
    .addHelpText('after', '\nExample:\n  bouncer doctor')
    .action(async ({ json }: { json?: boolean }) => {
      const checks = await (await import('./doctor-checks.ts')).runChecks()
      const ok = checks.every(({ result }) => result !== 'fail')
      const lines = formatFields(checks.map(({ name, result, detail }) => [`${result.padEnd(4)}  ${name}`, detail]))
      print(json ? JSON.stringify({ ok, checks }) : escapeForTerminal(lines))
      if (!ok) process.exitCode = 1
    })
}
