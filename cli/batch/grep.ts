import { type Command, Option } from 'commander'
import { PARTS } from '../../policy/types.ts'
import type { MatchOptions } from '../../reports/runs/matches.ts'
import type { ToAction } from '../command.ts'
import { type ReasoningFlags, type TargetFlags, withReasoningOptions, withTargetOptions } from '../flags/reasoning.ts'
import { type RunFlags, withBackendOptions, withInputOptions, YES_HELP } from '../flags/run.ts'
import { positiveInteger, share } from '../flags/values.ts'
import { startStoreEarly } from '../running/store.ts'

export interface GrepFlags extends RunFlags, ReasoningFlags, TargetFlags, MatchOptions {
  maxFailed?: number
}

const EXAMPLES = `
It exits 0 if it selected anything, 3 if not, and 1 on an error.

Examples:
  tail -f app.log | bouncer grep "Is a user getting frustrated?"
  bouncer grep -v "Is this spam?" mail.csv > kept.csv`

export function grepCommand(program: Command, toAction: ToAction): void {
  const command = program
    .command('grep')
    .summary('print the lines or records for which the answer is yes')
    .description('Ask a yes/no question about each line or record, and print the matches unchanged, as they arrive.')
    .argument('<question>', 'a yes/no question')
    .argument('[file...]', 'text files, read by line, or data files, read by record (default: standard input)')
    .optionsGroup('Matching:')
    .option('-v, --invert-match', 'select the items whose answer is no')
    .addOption(
      new Option('-t, --threshold <p>', 'count this probability or more as yes, and anything less as no')
        .argParser(share)
        .conflicts('target'),
    )
    .option('--unsure', 'also select the items that the judge is unsure of')
    .addOption(new Option('--parts <how>', 'whether any or all parts of a long text must say yes').choices(PARTS))
    .option('--max-failed <share>', 'report no error if at most this share of the items fails, such as 1%', share)
    .option('--policy <file>', 'the policy file to take the backend and the redaction from')
    .optionsGroup('Output:')
    .option('-c, --count', 'print only how many were selected')
    .option('-n, --line-number', 'start each match with its line number')
    .option('-H, --with-filename', "start each match with its file's name")
    .option('-p, --probability', 'start each match with the probability of yes')
  withBackendOptions(withInputOptions(command))
    .option('--limit <n>', 'stop after reading this many items', positiveInteger)
    .option('--yes', YES_HELP)
  withTargetOptions(withReasoningOptions(command))
    .addHelpText('after', EXAMPLES)
    .action(
      toAction(async (context, question: string, paths: string[], flags: GrepFlags) => {
        await startStoreEarly(context)
        return (await import('./grep-run.ts')).runGrep(context, question, paths.length > 0 ? paths : ['-'], flags)
      }),
    )
}
