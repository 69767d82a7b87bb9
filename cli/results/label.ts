import { type Command, Option } from 'commander'
import type { ToAction } from '../command.ts'
import { positiveInteger, repeated, wholeNumber } from '../flags/values.ts'

export interface LabelFlags {
  set?: string
  sample?: number
  seed: number
  question?: string[]
  limit: number
  export?: string
  captures?: string
  event?: string
  json?: boolean
}

export function labelCommand(program: Command, toAction: ToAction): void {
  program
    .command('label')
    .summary("answer a run's escalated or sampled items yourself")
    .description('Label items with one key each. calibrate and measure then use the labels.')
    .argument('[run]', 'a run id or the start of one, or the last judge run', 'last')
    .option('--set <name>', "that set's last run")
    .option('--sample <n>', 'a random sample, in place of the escalated items', positiveInteger)
    .option('--seed <n>', 'of the sample', wholeNumber, 0)
    .option('--question <name>', 'only this question; repeatable', repeated)
    .option('--limit <n>', 'the most items in one sitting', positiveInteger, 1000)
    .addOption(
      new Option('--export <file>', "write the set's labels as fixtures, and ask nothing").conflicts([
        'sample',
        'question',
      ]),
    )
    .addOption(
      new Option('--captures <corpus>', 'label captured hook payloads, and add them to this file').conflicts([
        'export',
        'sample',
        'question',
        'set',
      ]),
    )
    .option('--event <name>', "with --captures: only this event's, such as PreToolUse")
    .option('--json', 'print the summary as JSON')
    .addHelpText('after', '\nExample:\n  bouncer label --sample 100 && bouncer calibrate --from last')
    .action(
      toAction(async (context, run: string, flags: LabelFlags) => {
        if (flags.captures) return (await import('./label-captures.ts')).labelCaptures(context, flags.captures, flags)
        if (flags.event) throw new Error('--event needs --captures')
        return (await import('./label-run.ts')).runLabel(context, run, flags)
      }),
    )
}
