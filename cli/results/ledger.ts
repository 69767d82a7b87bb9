import { Argument, type Command } from 'commander'
import { dataHome } from '../../policy/locate.ts'
import { type InspectionFlags, withInspection } from '../flags/inspection.ts'
import { oneOf, pastTime, positiveInteger } from '../flags/values.ts'
import { print, warn } from '../io.ts'

export function ledgerCommand(program: Command): void {
  const command = program
    .command('ledger')
    .summary('list the latest calls of every command and hook')
    .description(
      'List the latest calls, with a count for each command and hook. With "health", give the share that went unchecked or failed, and why.',
    )
    .addArgument(oneOf(['health'], new Argument('[report]', 'in place of the calls')))
    .option('-n, --limit <n>', 'how many calls to list', positiveInteger, 20)
    .option('--show <n>', 'the same as --limit', positiveInteger)
    .option('--since <time>', 'such as 12h, 7d or 2026-01-31', pastTime)
  withInspection(command, '0, or 1 for an error.', 'bouncer ledger health --since 7d').action(runLedger)
}

async function runLedger(
  report: string | undefined,
  flags: InspectionFlags & { limit: number; show?: number; since?: Date },
): Promise<void> {
  const {
    summarizeHealth: healthOf,
    buildLedgerQueries: ledgerQueries,
    readLedger,
    renderHealth,
    renderLedger,
  } = await import('../../reports/ledger.ts')
  const { calls, counts, causes } = ledgerQueries(flags.since, flags.show ?? flags.limit)
  const queries = report ? { counts, causes } : { calls, counts }
  const shown = Object.values(queries).join(';\n')
  if (flags.dryRun) return print(flags.json ? JSON.stringify({ dry_run: true, queries }) : shown)

  const store = new (await import('../../datasets/store/store.ts')).Store(dataHome(), warn)
  const ledger = await store.read((db) => readLedger(db, queries), { copyIfHeld: true }).finally(() => store.close())
  if (flags.json)
    return print(
      JSON.stringify({ ...(report ? healthOf(ledger) : ledger), queries: flags.explain ? queries : undefined }),
    )
  print(`${flags.explain ? `${shown}\n` : ''}${report ? renderHealth(healthOf(ledger)) : renderLedger(ledger)}`)
}
