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
  import?: string
  sheet?: string
  encoding?: string
  delimiter?: string
  headerRow?: number
  inputFormat?: string
  item?: string[]
  answer?: string
  withdraw?: boolean
  captures?: string
  event?: string
  json?: boolean
}

const OTHER_MODES = ['export', 'captures', 'sample']

export function labelCommand(program: Command, toAction: ToAction): void {
  program
    .command('label')
    .summary("answer or correct a run's items yourself")
    .description(
      "Answer a run's escalated items, which are those that needed a second opinion, with one key each, or import answers from a table. Your answers become the final ones, and calibrate and measure use them as labels.",
    )
    .argument('[run]', 'a run id, the start of one, or "last" for the last run of judge', 'last')
    .option('--set <name>', 'use the last run of this set of questions')
    .option('--sample <n>', 'ask about a random sample, not the escalated items', positiveInteger)
    .option('--seed <n>', 'the seed of the sample', wholeNumber, 0)
    .option('--question <name>', 'ask only this question; repeatable', repeated)
    .option('--limit <n>', 'the most items in one sitting', positiveInteger, 1000)
    .addOption(
      new Option('--import <file>', 'take corrections from a table, such as an edited --out').conflicts([
        ...OTHER_MODES,
        'question',
        'item',
      ]),
    )
    .option('--sheet <name>', 'with --import: the sheet of a workbook')
    .option('--encoding <name>', "with --import: the file's encoding, if it is not UTF-8")
    .option('--delimiter <char>', "with --import: a CSV's separator")
    .option('--header-row <n>', 'with --import: the line of the header', positiveInteger)
    .option('--input-format <name>', "with --import: the file's format (default: detected)")
    .addOption(
      new Option('--item <id>', 'correct this item, with --answer or --withdraw; repeatable')
        .argParser(repeated)
        .conflicts(OTHER_MODES),
    )
    .option('--answer <value>', 'with --item: yes, no, a label or a level')
    .addOption(new Option('--withdraw', "with --item: go back to the model's answer").conflicts('answer'))
    .addOption(
      new Option('--export <file>', 'ask nothing, and write your labels to a file that calibrate reads').conflicts([
        'sample',
        'question',
      ]),
    )
    .addOption(
      new Option(
        '--captures <corpus>',
        'label the captured hook events, and add them to this file for score-hook',
      ).conflicts(['export', 'sample', 'question', 'set']),
    )
    .option('--event <name>', 'with --captures: only this kind of event, such as PreToolUse')
    .option('--json', 'print the summary as JSON')
    .addHelpText('after', '\nExample:\n  bouncer label --sample 100 && bouncer calibrate --from last')
    .action(
      toAction(async (context, run: string, flags: LabelFlags) => {
        if (flags.captures) return (await import('./label-captures.ts')).labelCaptures(context, flags.captures, flags)
        if (flags.event) throw new Error('--event needs --captures')
        if (Boolean(flags.item) !== Boolean(flags.answer || flags.withdraw))
          throw new Error('--item goes with --answer or --withdraw, such as --item 17 --answer yes')
        return (await import('./label-run.ts')).runLabel(context, run, flags)
      }),
    )
}
