import { statSync } from 'node:fs'
import type { Command } from 'commander'
import type { PruneCriteria } from '../../datasets/store/prune.ts'
import { dataHome } from '../../policy/locate.ts'
import { countNoun } from '../../util/terminal.ts'
import { jobName, pastTime, wholeNumber } from '../flags/values.ts'
import { print, warn } from '../io.ts'

interface PruneFlags extends Omit<PruneCriteria, 'runs'> {
  dryRun?: boolean
  json?: boolean
}

export function pruneCommand(program: Command): void {
  program
    .command('prune')
    .summary('remove old runs or cached answers')
    .description(
      'Remove runs or cached answers, and rewrite the store so that the disk is freed. With nothing named, only rewrite it.',
    )
    .argument('[run...]', 'run ids, or their starts')
    .option('--older-than <time>', 'the runs begun before then, such as 30d or 2026-01-31', pastTime)
    .option('--keep <n>', 'all but the newest n runs of each job', wholeNumber)
    .option('--job <name>', 'only runs of this job; alone, all of them', jobName)
    .option('--cache-older-than <time>', 'the cached answers paid for before then; 0d is all', pastTime)
    .option('--dry-run', 'say what would go')
    .option('--json', 'print the summary as JSON')
    .addHelpText('after', '\nExample:\n  bouncer prune --older-than 30d --keep 3 --cache-older-than 180d')
    .action(runPrune)
}

async function runPrune(names: string[], flags: PruneFlags): Promise<void> {
  const { findStoredRun: storedRun } = await import('../../datasets/store/recording.ts')
  const { copyKept, planPruning: doomed, removeJobFiles } = await import('../../datasets/store/prune.ts')
  const { Store } = await import('../../datasets/store/store.ts')
  const store = new Store(dataHome(), warn)
  try {
    const { pruning, going } = await store.read(async (db) => {
      const runs: string[] = []
      for (const name of names) runs.push((await storedRun(db, name)).run_id)
      const pruning = { ...flags, runs: names.length > 0 ? runs : undefined }
      return { pruning, going: await doomed(db, pruning) }
    })
    const bytes_before = statSync(store.path).size
    if (!flags.dryRun) {
      await store.rewrite((db) => copyKept(db, pruning, going))
      await store.read((db) => removeJobFiles(db, store.home, going))
    }
    const bytes_after = statSync(store.path).size
    const what = `${countNoun(going.runs.length, 'run')} and ${countNoun(going.answers, 'cached answer')}`
    if (going.newest_rows > 0)
      warn(`those runs hold the newest row of ${countNoun(going.newest_rows, 'item')}, which "latest" and --new forget`)
    const [from, to] = [bytes_before, bytes_after].map((bytes) => `${(bytes / 1e6).toFixed(1)} MB`)
    if (flags.json) print(JSON.stringify({ ...going, bytes_before, bytes_after, dry_run: !!flags.dryRun }))
    else
      print(
        flags.dryRun
          ? [`Would remove ${what}`, ...going.runs].join('\n  ')
          : `Removed ${what}; the store went from ${from} to ${to}`,
      )
  } finally {
    store.close()
  }
}
