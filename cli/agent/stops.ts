import type { Command } from 'commander'
import type { ToAction } from '../command.ts'
import { pastTime } from '../flags/values.ts'

export function stopsCommand(program: Command, toAction: ToAction): void {
  program
    .command('stops')
    .summary("pair Claude's stops with your replies")
    .description('Show how often the judge knew that Claude had stopped only for a go-ahead. Nothing is sent.')
    .option('--since <time>', 'such as 12h, 7d or 2026-01-31 (default: the 30 days that are kept)', pastTime)
    .option('--json', 'print it as JSON, with every pair')
    .addHelpText('after', '\nExample:\n  bouncer hooks stops log   # then, some days later:\n  bouncer stops')
    .action(
      toAction(async (context, flags: { since?: Date }) => (await import('./stops-run.ts')).runStops(context, flags)),
    )
}
