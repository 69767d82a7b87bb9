import type { Command } from 'commander'
import type { ToAction } from '../command.ts'
import { type BackendFlags, withBackendOptions, YES_HELP } from '../flags/run.ts'
import { pastTime, positiveInteger, share } from '../flags/values.ts'

export interface ReplayFlags extends BackendFlags {
  since?: Date
  limit?: number
  maxFailed?: number
  dryRun?: boolean
  json?: boolean
  yes?: boolean
}

export function replayCommand(program: Command, toAction: ToAction): void {
  const command = program
    .command('replay')
    .summary('see what the gate would have stopped in past conversations')
    .description(
      'Show what the gate would have stopped in your past Claude Code conversations. None of their calls is run.',
    )
    .argument('[path...]', "transcripts, or folders of them (default: all of Claude Code's projects)")
    .option('--since <time>', 'how far back to look, such as 12h, 7d or 2026-01-31', pastTime)
    .option('--policy <file>', 'the policy file to use')
    .option('--limit <n>', 'stop after this many calls', positiveInteger)
    .option('--max-failed <share>', 'exit 0 if the judge fails on at most this share of the calls, such as 1%', share)
    .option('--dry-run', 'count the calls and tokens, and send nothing')
    .option('--yes', YES_HELP)
    .option('--json', 'print the summary as JSON')
  withBackendOptions(command, "the gate's own; rules sends nothing anywhere")
    .addHelpText('after', '\nExample:\n  bouncer replay --since 14d --backend rules')
    .action(
      toAction(async (context, paths: string[], flags: ReplayFlags) =>
        (await import('./replay-run.ts')).runReplay(context, paths, flags),
      ),
    )
}
