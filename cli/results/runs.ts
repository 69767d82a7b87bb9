import type { Command } from 'commander'
import { dataHome } from '../../policy/locate.ts'
import { positiveInteger } from '../flags/values.ts'
import { print, warn } from '../io.ts'

interface RunsFlags {
  set?: string
  job?: string
  show: number
  json?: boolean
}

export function runsCommand(program: Command): void {
  program
    .command('runs')
    .summary('list the stored runs, or compare two')
    .description(
      "List the runs. Given two, show which verdicts changed and why; given one, compare it with its job's run before it.",
    )
    .argument('[run]', 'a run id, the start of one, or "last"')
    .argument('[later]', 'the run to compare it with')
    .option('--set <name>', 'only the runs of this set')
    .option('--job <name>', 'only the runs of this job')
    .option('--show <n>', 'the most rows to list', positiveInteger, 20)
    .option('--json', 'print it as JSON')
    .addHelpText('after', '\nExample:\n  bouncer runs last')
    .action(runRuns)
}

async function runRuns(
  first: string | undefined,
  second: string | undefined,
  { set, job, show, json }: RunsFlags,
): Promise<void> {
  const { findStoredRun: storedRun } = await import('../../datasets/store/recording.ts')
  const { Store } = await import('../../datasets/store/store.ts')
  const { listRuns, renderRuns, findPreviousRun: runBefore } = await import('../../reports/runs/list.ts')
  const { compareRuns, renderChanges } = await import('../../reports/runs/changes.ts')
  const { readWhole } = await import('../../datasets/store/read-whole.ts')
  const store = new Store(dataHome(), warn)
  try {
    const text = await readWhole(store, async (db) => {
      if (!first) return (json ? JSON.stringify : renderRuns)(await listRuns(db, show, { set, job }))
      const later = await storedRun(db, second ?? first, { set, job })
      const earlier = await storedRun(db, second ? first : await runBefore(db, later), { set, job })
      return (json ? JSON.stringify : renderChanges)(await compareRuns(db, earlier, later, show))
    })
    print(text)
  } finally {
    store.close()
  }
}
