import type { Command } from 'commander'
import { formatFields } from '../../util/terminal.ts'
import { type Context, EXIT, type Result, type ToAction } from '../command.ts'

export function doctorCommand(program: Command, toAction: ToAction): void {
  program
    .command('doctor')
    .summary('check that the gate works')
    .description(
      "Check the policy, the data folder, the agents' settings, the hook and the judge. A judge is asked about one harmless call.",
    )
    .option('--json', 'print the checks as JSON')
    .addHelpText('after', '\nExample:\n  bouncer doctor')
    .action(toAction(runDoctor))
}

async function runDoctor(context: Context): Promise<Result> {
  const checks = await (await import('./doctor-checks.ts')).runDoctorChecks(context)
  const ok = checks.every(({ result }) => result !== 'fail')
  const text = formatFields(checks.map(({ name, result, detail }) => [`${result.padEnd(4)}  ${name}`, detail]))
  return { json: { ok, checks }, text, status: ok ? EXIT.passed : EXIT.failed }
}
