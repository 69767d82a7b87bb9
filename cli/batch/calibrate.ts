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
    .summary('score questions and backends against labels')
    .description('Score the answers to labelled items. Running it again resumes, and pays only for what is missing.')
    .argument('[path...]', "labelled fixtures or data files (default: the set's shipped fixtures)")
    .optionsGroup('Answers:')
    .option('--fixtures <path>', 'the same as giving the path', repeated)
    .option('--from <logs>', 'score recorded answers: logs, folders, run ids or "last"', commaList)
    .addOption(
      option(
        '--out <file>',
        'record the answers, as JSON lines without the items',
        'compare',
        'from',
        'gate',
        'repeat',
      ),
    )
    .addOption(
      option('--suggest [goal]', 'propose thresholds, for precision=0.9 or recall=0.9', 'gate', 'compare').argParser(
        parseGoal,
      ),
    )
    .addOption(
      option('--repeat <n>', 'ask afresh n times, and show unstable verdicts', 'from', 'compare', 'gate').argParser(
        parseRepeats,
      ),
    )
    .optionsGroup('Comparing:')
    .addOption(
      option(
        '--compare <arms>',
        '[name=]backend[#model], with commas between; one is set against --backend',
        'gate',
      ).argParser(commaList),
    )
    .option('--price <[arm=]in[/out]>', 'for a million tokens; repeatable', price)
    .option('--gate <arm>', 'test whether a backend can stand in for the reference')
    .option('--reference <arm>', 'for --gate (default: jev)')
    .option('--variants <folder>', 'holds polarity.jsonl and rephrase.jsonl (default: the shipped ones)')
    .option('--injection <file>', 'injection fixtures (default: the shipped ones)')
    .option('--out-dir <folder>', 'record every pass of --gate, and gate.json')
    .addOption(
      option(
        '--stamp <questions>',
        'mark their variants as written for today\'s wording; or "all"',
        'gate',
        'compare',
        'from',
      ).argParser(commaList),
    )
    .option('--restamp', 'with --stamp and names, renew stale marks too')
    .optionsGroup('Output:')
    .option('--show <n>', 'the most rows in a list (default: 100; in JSON, 10000)', positiveInteger)
    .addOption(
      option(
        '--max-failed <share>',
        'exit 0 although this share of the labelled items is unanswered, such as 1%',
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
