import { appendEvent } from '../datasets/logs/events.ts'
import { redactor } from '../policy/redaction.ts'
import { tryOrIgnore } from '../util/files.ts'
import type { Result } from './command.ts'

interface Call extends Result {
  status: number
  runIds: string[]
  hasThrown: boolean
}

/** Read-only commands write no ledger line: the next query would first have to fold it into DuckDB. */
const UNLOGGED_COMMANDS = [
  'status',
  'explain',
  'sql',
  'ledger',
  'runs',
  'report',
  'review',
  'stops',
  'capacity',
  'doctor',
  'export',
  'prune',
  'commands',
  'policy',
]
const LONGEST_CAUSE = 200

/** Logs a call of a command. No argument is kept, since one may hold an item's text. */
export function writeLedgerLine(
  home: string,
  command: string,
  { ledger, error, status, runIds, hasThrown }: Call,
): void {
  // The ledger lists a batch by its run, so a batch that gave a result needs no line of its own.
  const isKnownByRun = runIds.length > 0 && !ledger && !hasThrown
  if (isKnownByRun || UNLOGGED_COMMANDS.includes(command)) return
  const line = {
    run_ids: runIds,
    outcome: ledger?.outcome,
    unchecked: shortenCause(ledger?.unchecked),
    error: shortenCause(error),
    exit_code: status,
    ms: Math.round(process.uptime() * 1000),
  }
  tryOrIgnore(() => appendEvent(home, { ts: new Date().toISOString(), event: 'command', command, ...line }))
}

function shortenCause(cause: string | undefined): string | undefined {
  return cause && redactor()(cause).split('\n')[0]?.slice(0, LONGEST_CAUSE)
}
