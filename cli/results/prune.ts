import type { Command } from 'commander'
import type { PruneCriteria } from '../../datasets/store/prune.ts'
import { countNoun } from '../../util/terminal.ts'
import type { Context, Result, ToAction } from '../command.ts'
import { jobName, pastTime, wholeNumber } from '../flags/values.ts'
import { withStore } from '../running/store.ts'

interface PruneFlags extends Omit<PruneCriteria, 'runs'> {
  dryRun?: boolean
  json?: boolean
}

export function pruneCommand(program: Command, toAction: ToAction): void {
  program
    .command('prune')
    .summary('remove old runs or cached answers')
    .description(
      'Remove runs or cached answers, and rewrite the store so that the disk is freed. With nothing named, only rewrite it.',
    )
    .argument('[run...]', 'the runs to remove, by id or the start of one')
    .option('--older-than <time>', 'remove the runs that began before then, such as 30d or 2026-01-31', pastTime)
    .option('--keep <n>', 'remove all but the newest n runs of each job', wholeNumber)
    .option('--job <name>', "remove only this job's runs; with no other flag, all of them", jobName)
    .option('--cache-older-than <time>', 'remove the cached answers from before then; 0d removes all', pastTime)
    .option('--dry-run', 'say what would be removed, and remove nothing')
    .option('--json', 'print the summary as JSON')
    .addHelpText('after', '\nExample:\n  bouncer prune --older-than 30d --keep 3 --cache-older-than 180d')
    .action(toAction(runPrune))
}

async function runPrune(context: Context, runs: string[], flags: PruneFlags): Promise<Result> {
  const { pruneStore } = await import('../../datasets/store/prune.ts')
  const pruned = await withStore(context, (store) => pruneStore(store, { ...flags, runs }))
  if (pruned.newest_rows > 0)
    context.warn(
      `those runs hold the newest row of ${countNoun(pruned.newest_rows, 'item')}, which "latest" and --new forget`,
    )
  const what = `${countNoun(pruned.runs.length, 'run')} and ${countNoun(pruned.answers, 'cached answer')}`
  const text = flags.dryRun
    ? [`Would remove ${what}`, ...pruned.runs].join('\n  ')
    : `Removed ${what}; the store went from ${formatMegabytes(pruned.bytes_before)} to ${formatMegabytes(pruned.bytes_after)}`
  return { json: { ...pruned, dry_run: !!flags.dryRun }, text }
}

function formatMegabytes(bytes: number): string {
  return `${(bytes / 1e6).toFixed(1)} MB`
}
