import { type Command, InvalidArgumentError, Option } from 'commander'
import type { Goal } from '../../engine/calibrate/scoring/suggest.ts'
import type { Price } from '../../policy/types.ts'
import type { ToAction } from '../command.ts'
import { type RunFlags, withRunOptions } from '../flags/run.ts'
import { commaList, positiveInteger, price, repeated, share } from '../flags/values.ts'

export interface CalibrateFlags extends RunFlags {
  fixtures?: string[]
  from?: string[]
  out?: string
  compare?: string[]
  price?: Record<string, Price>
  suggest?: Goal | true
  repeat?: number
  gate?: string
  reference?: string
  variants?: string
  injection?: string
  outDir?: string
  stamp?: string[]
  restamp?: boolean
  dryRun?: boolean
  show?: number
  maxFailed?: number
  json?: boolean
}

export function calibrateCommand(program: Command, toAction: ToAction): void {
  const option = (flags: string, text: string, ...conflicts: string[]): Option =>
    new Option(flags, text).conflicts(conflicts)
  withRunOptions(program.command('calibrate'))
    .summary('see how often the judge is right, on items that you have labelled')
    .description(
      "Compare the judge's answers with labels that you know to be right. Running it again pays only for the answers that are missing.",
    )
    .argument('[path...]', 'files of labelled items (default: the examples that ship with the set)')
    .optionsGroup('Answers:')
    .option('--fixtures <path>', 'the same as giving the path', repeated)
    .option(
      '--from <logs>',
      'ask nothing, and score earlier answers: logs, folders, run ids or "last", with commas between',
      commaList,
    )
    .addOption(
      option(
        '--out <file>',
        "save the answers for --from, as JSON lines without the items' text",
        'compare',
        'from',
        'gate',
        'repeat',
      ),
    )
    .addOption(
      option(
        '--suggest [goal]',
        'suggest thresholds, for a goal such as precision=0.9 or recall=0.9',
        'gate',
        'compare',
      ).argParser(parseGoal),
    )
    .addOption(
      option('--repeat <n>', 'ask n times, and show the verdicts that change', 'from', 'compare', 'gate').argParser(
        parseRepeats,
      ),
    )
    .optionsGroup('Comparing:')
    .addOption(
      option(
        '--compare <arms>',
        'the backends to compare, each as [name=]backend[#model], with commas between; a single one is compared with --backend',
        'gate',
      ).argParser(commaList),
    )
    .option('--price <[arm=]in[/out]>', 'US dollars for a million input and output tokens; repeatable', price)
    .option('--gate <arm>', 'test whether this backend is good enough to replace the one in --reference')
    .option('--reference <arm>', 'with --gate: the backend to compare with (default: jev)')
    .option(
      '--variants <folder>',
      'with --gate: the folder of reversed and reworded questions, polarity.jsonl and rephrase.jsonl (default: the shipped ones)',
    )
    .option('--injection <file>', 'with --gate: labelled items that hold prompt injections (default: the shipped ones)')
    .option('--out-dir <folder>', 'with --gate: save all the answers there, and the result as gate.json')
    .addOption(
      option(
        '--stamp <questions>',
        'record that the --variants of these questions, or of "all", fit their present wording',
        'gate',
        'compare',
        'from',
      ).argParser(commaList),
    )
    .option('--restamp', 'with --stamp and named questions: do so even if the wording has changed since')
    .optionsGroup('Output:')
    .option('--show <n>', 'the most rows in a list (default: 100; in JSON, 10000)', positiveInteger)
    .addOption(
      option(
        '--max-failed <share>',
        'exit 0 if at most this share of the labelled items gets no answer, such as 1%',
        'gate',
        'stamp',
      ).argParser(share),
    )
    .addOption(option('--dry-run', 'count the calls and tokens, and send nothing', 'from', 'gate', 'stamp', 'out'))
    .option('--json', 'print the report as JSON')
    .addHelpText(
      'after',
      '\nExample:\n  bouncer calibrate mail.csv --ask "spam=Is this spam?" --label spam=is_spam --suggest precision=0.95',
    )
    .action(
      toAction(async (context, paths: string[], flags: CalibrateFlags) =>
        (await import('./calibrate-run.ts')).runCalibrate(context, paths, flags),
      ),
    )
}

function parseGoal(written: string): Goal {
  const [, metric, amount, percent] = /^(precision|recall)(?:>?=|:)([\d.]+)(%?)$/i.exec(written) ?? []
  const target = Number(amount) / (percent ? 100 : 1)
  if (!metric || !(target > 0 && target <= 1))
    throw new InvalidArgumentError('It must be like precision=0.9 or recall=0.95.')
  return { metric: metric.toLowerCase() as Goal['metric'], target }
}

function parseRepeats(written: string): number {
  if (positiveInteger(written) < 2) throw new InvalidArgumentError('It must be 2 or more.')
  return positiveInteger(written)
}
