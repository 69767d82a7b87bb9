import { type Command, Option } from 'commander'
import { OUTPUT_FORMATS, type OutputFormat } from '../../datasets/export/format-names.ts'
import { VERDICTS, type Verdict } from '../../policy/types.ts'
import type { ToAction } from '../command.ts'
import { leadHelpWith } from '../flags/leading-groups.ts'
import { type ReasoningFlags, type TargetFlags, withReasoningOptions, withTargetOptions } from '../flags/reasoning.ts'
import { type RunFlags, withRunOptions } from '../flags/run.ts'
import { jobName, oneOf, positiveInteger, share, wholeNumber } from '../flags/values.ts'
import { startStoreEarly } from '../running/store.ts'

export interface JudgeFlags extends RunFlags, ReasoningFlags, TargetFlags {
  page?: boolean
  port?: number
  open?: boolean
  queue?: string
  job?: string
  new?: boolean
  changed?: string
  maxFailed?: number
  failOn?: Verdict
  dryRun?: boolean
  out?: string
  outFormat?: OutputFormat
  keepColumns?: boolean
  bom?: boolean
  manifest?: string
  top?: number
  by?: string
  json?: boolean
}

const MOST_USED = {
  'What to ask:': ['--ask', '--choose', '--scale', '--policy', '--fields'],
  'What to get back:': ['--out', '--keep-columns', '--top', '--json'],
  'Who answers:': ['--backend', '--reasoning', '--reasoning-model', '--target'],
  'What to spend:': ['--dry-run', '--limit', '--max-cost'],
}

const EXAMPLES = `
Examples:
  bouncer judge tickets.csv --ask "Is this about a refund?" --top 10 --out results.csv
  bouncer judge tickets.csv --ask "team=Which team should take this?" --choose billing,shipping,bugs
  bouncer judge tickets.csv --ask "Is this about a refund?" --reasoning claude-code --target 0.95`

export function judgeCommand(program: Command, toAction: ToAction): void {
  const command = withRunOptions(program.command('judge')).option(
    '--dry-run',
    'show what would be sent, and send nothing',
  )
  withTargetOptions(withReasoningOptions(command))
    .option('--page', 'with --reasoning me: ask you in the browser, not in the terminal')
    .option('--port <n>', 'with --page: the port to serve it on (default: a free one)', wholeNumber)
    .option('--no-open', 'with --page: print its address, and open no browser')
    .summary('ask questions about every item of a folder or data file')
    .description(
      'Ask questions about every row of a data file, or every file of a folder, and store the answers. If it stops, run the same command again to go on.',
    )
    .argument('<path...>', 'folders, data files or globs; - is standard input')
    .optionsGroup('Nightly and large jobs:')
    .option(
      '--job <name>',
      'a name that groups this run with earlier ones (default: made from the questions and the input)',
      jobName,
    )
    .option('--new', "skip the items that this job's earlier runs finished; --limit counts the rest")
    .option('--changed <ref>', 'judge only the files that changed since your branch left this git ref')
    .option('--max-failed <share>', 'exit 0 if at most this share of the items fails, such as 1%', share)
    .addOption(
      oneOf(VERDICTS, new Option('--fail-on <verdict>', 'exit 3 if an item gets this verdict or a stricter one')),
    )
    .addOption(
      new Option(
        '--queue <url>',
        'send the requests through Redis or Valkey to machines that run "bouncer worker"',
      ).conflicts('backend'),
    )
    .optionsGroup('More on output:')
    .option(
      '--out <file>',
      'write the results to a .csv, .tsv, .xlsx, .jsonl, .json, .parquet or .arrow file; - is standard output',
    )
    .addOption(
      oneOf(
        OUTPUT_FORMATS,
        new Option('--out-format <name>', 'the format of --out (default: by its extension, and jsonl for -)'),
      ),
    )
    .option(
      '--keep-columns',
      'with --out: write your own table back with the answers added; secrets in it are not redacted',
    )
    .option('--bom', 'start a CSV with a byte-order mark, so that Excel reads its accents')
    .option('--manifest <file>', "where to list the items that needed a second opinion (default: in the job's folder)")
    .option('--top <n>', 'list the n items that are most likely a yes', positiveInteger)
    .option('--by <question>', 'the question that --top ranks by')
    .option('--json', 'print the summary as JSON')
    .addHelpText('after', EXAMPLES)
    .action(
      toAction(async (context, paths: string[], flags: JudgeFlags) => {
        await startStoreEarly(context)
        return (await import('./judge-run.ts')).runJudge(context, paths, flags)
      }),
    )
  leadHelpWith(command, MOST_USED)
}
