import type { Command } from 'commander'
import type { Context, Result, ToAction } from '../command.ts'
import { positiveInteger } from '../flags/values.ts'
import { withStore } from '../running/store.ts'

interface RunsFlags {
  set?: string
  job?: string
  show: number
  json?: boolean
}

export function runsCommand(program: Command, toAction: ToAction): void {
  program
    .command('runs')
    .summary('list the stored runs, or compare two')
    .description(
      'List the stored runs. Name two to see how their answers differ, and which verdicts changed and why. Name one to compare it with the previous run of its job.',
    )
    .argument('[run]', 'a run id, the start of one, or "last"')
    .argument('[later]', 'the run to compare it with')
    .option('--set <name>', 'only the runs of this set')
    .option('--job <name>', 'only the runs of this job')
    .option('--show <n>', 'the most rows to list', positiveInteger, 20)
    .option('--json', 'print the result as JSON')
    .addHelpText('after', '\nExample:\n  bouncer runs last')
    .action(toAction(showRuns))
}

async function showRuns(
  context: Context,
  first: string | undefined,
  second: string | undefined,
  { set, job, show }: RunsFlags,
): Promise<Result> {
  const { findStoredRun } = await import('../../datasets/store/recording.ts')
  const { readWhole } = await import('../../datasets/store/read-whole.ts')
  const { listRuns, renderRuns, findPreviousRun } = await import('../../reports/runs/list.ts')
  const { compareRuns, renderChanges } = await import('../../reports/runs/changes.ts')
  return withStore(context, (store) =>
    readWhole(store, async (db): Promise<Result> => {
      if (!first) {
        const runs = await listRuns(db, show, { set, job })
        return { json: runs, text: renderRuns(runs) }
      }
      const later = await findStoredRun(db, second ?? first, { set, job })
      const earlier = await findStoredRun(db, second ? first : await findPreviousRun(db, later), { set, job })
      const changes = await compareRuns(db, earlier, later, show)
      return { json: changes, text: renderChanges(changes, earlier.set, later.set) }
    }),
  )
}
