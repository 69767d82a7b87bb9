import { type Command, Option } from 'commander'
import { OUTPUT_FORMATS, type OutputFormat } from '../../datasets/export/format-names.ts'
import { VERDICTS, type Verdict } from '../../policy/types.ts'
import type { ToAction } from '../command.ts'
import { type ReasoningFlags, type TargetFlags, withReasoningOptions, withTargetOptions } from '../flags/reasoning.ts'
import { type RunFlags, withRunOptions } from '../flags/run.ts'
import { jobName, oneOf, positiveInteger, share, wholeNumber } from '../flags/values.ts'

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

export function judgeCommand(program: Command, toAction: ToAction): void {
  const command = withRunOptions(program.command('judge')).option(
    '--dry-run',
    'show what would be sent, and send nothing',
  )
  withTargetOptions(withReasoningOptions(command))
    .option('--page', 'with --reasoning me: ask in the browser, in place of the terminal')
    .option('--port <n>', 'of that page (default: a free one)', wholeNumber)
    .option('--no-open', "print that page's address, and open no browser")
    .summary('ask questions about every item of a folder or data file')
    .description('Ask questions about every item, and store the answers. Running it again resumes.')
    .argument('<path...>', 'folders, data files or globs; - is standard input')
    .optionsGroup('Nightly and large jobs:')
    .option(
      '--job <name>',
      'the job that this run belongs to (default: named after the questions and the input)',
      jobName,
    )
    .option('--new', 'only the items that the job has not already delivered; --limit counts those')
    .option('--changed <ref>', 'only the files that changed since the merge base with this git ref')
    .option('--max-failed <share>', 'exit 0 although this share of items failed, such as 1%', share)
    .addOption(
      oneOf(VERDICTS, new Option('--fail-on <verdict>', 'exit 3 if an item gets this verdict or a stricter one')),
    )
    .addOption(
      new Option('--queue <url>', 'have "bouncer worker"s answer, through Redis or Valkey').conflicts('backend'),
    )
    .optionsGroup('Output:')
    .option(
      '--out <file>',
      'the results, as .jsonl, .csv, .tsv, .xlsx, .json, .parquet or .arrow; - is standard output',
    )
    .addOption(
      oneOf(OUTPUT_FORMATS, new Option('--out-format <name>', 'of --out (default: by extension, and jsonl for -)')),
    )
    .option('--keep-columns', "write the input's own table to --out, not redacted, with the answers appended")
    .option('--bom', 'start a CSV with a byte-order mark, so that Excel reads its accents')
    .option('--manifest <file>', "the escalated items (default: a file in the job's folder)")
    .option('--top <n>', 'list the likeliest items', positiveInteger)
    .option('--by <question>', 'the question that --top ranks by')
    .option('--json', 'print the summary as JSON')
    .addHelpText(
      'after',
      '\nExample:\n  bouncer judge tickets.csv --ask "Is this about a refund?" --top 10 --out results.csv',
    )
    .action(
      toAction(async (context, paths: string[], flags: JudgeFlags) =>
        (await import('./judge-run.ts')).runJudge(context, paths, flags),
      ),
    )
}
