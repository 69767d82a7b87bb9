import type { Command } from 'commander'
import type { Context, Result, ToAction } from '../command.ts'
import { type RunFlags, withItemOptions } from '../flags/run.ts'
import { toLabelledInput, toQuestionSettings, toSourceOptions } from '../running/settings.ts'

interface LearnFlags extends RunFlags {
  from?: string
  force?: boolean
  json?: boolean
}

const EXAMPLES = `
Examples:
  bouncer learn refunds --from last
  bouncer learn spam mail.csv --ask "Is this spam?" --label is_spam
  bouncer judge new.csv --ask "Is this spam?" --backend learned@spam`

export function learnCommand(program: Command, toAction: ToAction): void {
  withItemOptions(program.command('learn'))
    .summary('train a learner from a run or from labels, and save it as a backend')
    .description('Train a learner, print its cross-validated scores, and save it as the backend learned@<name>.')
    .argument('<name>', 'what to call the learner')
    .argument('[path...]', 'labelled data files')
    .option('--from <run>', 'learn from a run\'s reasoning answers and labels: its id, or "last"')
    .optionsGroup('Output:')
    .option('--force', 'replace a learner of the same name')
    .option('--json', 'print the report as JSON')
    .addHelpText('after', EXAMPLES)
    .action(toAction(runLearn))
}

async function runLearn(context: Context, name: string, paths: string[], flags: LearnFlags): Promise<Result> {
  const { learn } = await import('../../engine/learning/saved/learn.ts')
  const { renderLearner } = await import('../../reports/learner.ts')
  const { home, signal, say, warn } = context
  const { from, force } = flags
  const options = { ...toQuestionSettings(flags), ...toSourceOptions(flags), from, force, home, signal, say, warn }
  const report = await learn(name, toLabelledInput(paths, {}), options)
  return { json: report, text: renderLearner(report) }
}
