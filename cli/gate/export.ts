import type { Command } from 'commander'
import type { ToAction } from '../command.ts'
import { pastTime } from '../flags/values.ts'

export interface ExportFlags {
  from?: string
  out?: string
  fixtures?: string
  policy?: string
  since?: Date
  json?: boolean
}

export function exportCommand(program: Command, toAction: ToAction): void {
  program
    .command('export')
    .summary("turn the gate's log into examples for you to label")
    .description(
      'Write each distinct logged call as an example for "bouncer calibrate", commented out. Label the ones that you want, and remove their "//".',
    )
    .option('--from <file>', "a log file (default: the gate's own log)")
    .option('--since <time>', 'how far back to look, such as 12h, 7d or 2026-01-31', pastTime)
    .option(
      '--fixtures <file>',
      'leave out the calls that are in this file (default: the examples that ship with the gate)',
    )
    .option('--policy <file>', 'the policy file to use')
    .option('--out <file>', 'write them to this new file (default: standard output)')
    .option('--json', 'print the candidates and counts as JSON')
    .addHelpText('after', '\nExample:\n  bouncer export --since 7d --out candidates.jsonl')
    .action(
      toAction(async (context, flags: ExportFlags) => (await import('./export-run.ts')).runExport(context, flags)),
    )
}
