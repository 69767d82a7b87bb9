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
    .summary('train a small classifier, and save it to use as a judge')
    .description(
      'Train a small classifier, the learner, from a run or from your labels. Print how well it does, and save it for --backend learned@<name>.',
    )
    .argument('<name>', 'what to call the learner')
    .argument('[path...]', 'files of labelled items')
    .option('--from <run>', 'learn from the reasoning model\'s answers and your labels in this run: its id, or "last"')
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
