import { type Command, Option } from 'commander'
import type { Price } from '../../policy/types.ts'
import type { ToAction } from '../command.ts'
import { type ReasoningFlags, withReasoningOptions } from '../flags/reasoning.ts'
import { type RunFlags, withRunOptions } from '../flags/run.ts'
import { price, repeated, share } from '../flags/values.ts'

export interface MeasureFlags extends RunFlags, ReasoningFlags {
  fixtures?: string[]
  from?: string
  price?: Record<string, Price>
  maxFailed?: number
  dryRun?: boolean
  json?: boolean
}

export function measureCommand(program: Command, toAction: ToAction): void {
  withReasoningOptions(withRunOptions(program.command('measure')))
    .summary('compare the judge, a reasoning model and the two together')
    .description(
      'Ask both models about every labelled item, and show the accuracy and cost of each alone and of the two together. If it stops, run it again to go on.',
    )
    .argument('[path...]', 'files of labelled items (default: the examples that ship with the set)')
    .optionsGroup('Answers:')
    .option('--fixtures <path>', 'the same as giving the path', repeated)
    .addOption(
      new Option('--from <run>', 'score a stored measurement again: its id, or "last"').conflicts([
        'fixtures',
        'reasoning',
        'backend',
        'blind',
        'ask',
        'label',
        'limit',
        'fresh',
        'dryRun',
      ]),
    )
    .option('--dry-run', "count the judge's calls and tokens, and send nothing")
    .optionsGroup('Output:')
    .option(
      '--price <model=in[/out]>',
      'US dollars for a million tokens, as judge=0.04 or reasoning=3/15; repeatable',
      price,
    )
    .option(
      '--max-failed <share>',
      'exit 0 if at most this share of the labelled items gets no answer, such as 1%',
      share,
    )
    .option('--json', 'print the report as JSON')
    .addHelpText(
      'after',
      '\nExample:\n  bouncer measure mail.csv --ask "Is this spam?" --label is_spam --reasoning claude-code',
    )
    .action(
      toAction(async (context, paths: string[], flags: MeasureFlags) =>
        (await import('./measure-run.ts')).runMeasure(context, paths, flags),
      ),
    )
}
