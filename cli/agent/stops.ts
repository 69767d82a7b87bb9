import type { Command } from 'commander'
import type { ToAction } from '../command.ts'
import { pastTime } from '../flags/values.ts'

export function stopsCommand(program: Command, toAction: ToAction): void {
  program
    .command('stops')
    .summary('see how often Claude stopped only to ask for a go-ahead')
    .description(
      'Pair each time that Claude ended its turn with your reply, and show how often the judge knew that it only wanted a go-ahead. Nothing is sent.',
    )
    .option(
      '--since <time>',
      'how far back to look, such as 12h, 7d or 2026-01-31 (default: the 30 days that are kept)',
      pastTime,
    )
    .option('--json', 'print it as JSON, with every pair')
    .addHelpText('after', '\nExample:\n  bouncer hooks stops log   # then, some days later:\n  bouncer stops')
    .action(
      toAction(async (context, flags: { since?: Date }) => (await import('./stops-run.ts')).runStops(context, flags)),
    )
}
