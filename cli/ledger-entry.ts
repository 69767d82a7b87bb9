import { appendEvent } from '../datasets/logs/events.ts'
import { dataHome } from '../policy/locate.ts'
import { redactor } from '../policy/redaction.ts'
import { tryOrIgnore } from '../util/files.ts'

/** What the running command tells the ledger of itself. */
export let entry: { outcome?: string; unchecked?: string; run_ids: string[] }

export function newEntry(): void {
  entry = { run_ids: [] }
}

/** A line would make their next call wait for a fold. */
const READERS = [
  'status',
  'explain',
  'sql',
  'ledger',
  'runs',
  'report',
  'stops',
  'capacity',
  'doctor',
  'export',
  'prune',
  'commands',
  'policy',
]
const LONGEST_CAUSE = 200

/** No argument is kept, since one may hold an item's text. A batch that ran is known by its run, and needs no line. */
export function enter(command: string, error: string | undefined): void {
  if (READERS.includes(command) || (entry.run_ids.length > 0 && entry.outcome === undefined && error === undefined))
    return
  const cause = (text: string | undefined): string | undefined =>
    text && redactor()(text).split('\n')[0]?.slice(0, LONGEST_CAUSE)
  const line = {
    ...entry,
    unchecked: cause(entry.unchecked),
    error: cause(error),
    exit_code: Number(process.exitCode ?? 0),
    ms: Math.round(process.uptime() * 1000),
  }
  tryOrIgnore(() => appendEvent(dataHome(), { ts: new Date().toISOString(), event: 'command', command, ...line }))
}
