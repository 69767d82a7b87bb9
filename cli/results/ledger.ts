import { Argument, type Command } from 'commander'
import type { Context, Result, ToAction } from '../command.ts'
import { type InspectionFlags, withInspection } from '../flags/inspection.ts'
import { oneOf, pastTime, positiveInteger } from '../flags/values.ts'
import { withStore } from '../running/store.ts'

export function ledgerCommand(program: Command, toAction: ToAction): void {
  const command = program
    .command('ledger')
    .summary('list the latest calls of every command and hook')
    .description(
      'List the latest calls, with a count for each command and hook. With "health", give the share that went unchecked or failed, and why.',
    )
    .addArgument(oneOf(['health'], new Argument('[report]', 'print this report in place of the list')))
    .option('-n, --limit <n>', 'how many calls to list', positiveInteger, 20)
    .option('--show <n>', 'the same as --limit', positiveInteger)
    .option('--since <time>', 'how far back to look, such as 12h, 7d or 2026-01-31', pastTime)
  withInspection(command, '0, or 1 for an error.', 'bouncer ledger health --since 7d').action(toAction(showLedger))
}

async function showLedger(
  context: Context,
  report: string | undefined,
  flags: InspectionFlags & { limit: number; show?: number; since?: Date },
): Promise<Result> {
  const { buildLedgerQueries, readLedger, renderHealth, renderLedger, summarizeHealth } = await import(
    '../../reports/ledger.ts'
  )
  const { calls, counts, causes } = buildLedgerQueries(flags.since, flags.show ?? flags.limit)
  const queries = report ? { counts, causes } : { calls, counts }
  const sql = Object.values(queries).join(';\n')
  if (flags.dryRun) return { json: { dry_run: true, queries }, text: sql }

  const ledger = await withStore(context, (store) => store.read((db) => readLedger(db, queries), { copyIfHeld: true }))
  const health = report ? summarizeHealth(ledger) : undefined
  const json = health ?? ledger
  const text = health ? renderHealth(health) : renderLedger(ledger)
  return flags.explain ? { json: { ...json, queries }, text: `${sql}\n${text}` } : { json, text }
}
