import type { DuckDBConnection } from '@duckdb/node-api'
import { literal, select } from '../datasets/store/sql.ts'
import { ratio } from '../engine/calibrate/scoring/statistics.ts'
import { formatCount, formatLocalTime, formatPercent } from '../util/terminal.ts'
import { sumBy } from './counts.ts'
import { renderTable } from './table.ts'

export interface Ledger {
  calls: {
    ts: string
    caller: string
    kind: string
    outcome: string | null
    health: string
    cause: string | null
    exit_code: number | null
    ms: number | null
  }[]
  counts: { caller: string; kind: string; calls: number; unchecked: number; failed: number }[]
  causes: { caller: string; health: string; cause: string; calls: number }[]
}

const MOST_CAUSES = 50

export function buildLedgerQueries(since: Date | undefined, latest: number): Record<keyof Ledger, string> {
  const from = `FROM ledger${since ? ` WHERE ts >= ${literal(since.toISOString())}::TIMESTAMP` : ''}`
  const tally = (health: string): string => `count(*) FILTER (health = '${health}')::DOUBLE AS ${health}`
  return {
    calls: `SELECT * REPLACE (strftime(ts, '%Y-%m-%dT%H:%M:%S.%gZ') AS ts, ms::DOUBLE AS ms) FROM (${from} ORDER BY ts DESC LIMIT ${latest})`,
    counts: `SELECT caller, kind, count(*)::DOUBLE AS calls, ${tally('unchecked')}, ${tally('failed')} ${from} GROUP BY ALL ORDER BY calls DESC, caller`,
    causes: `SELECT caller, health, cause, count(*)::DOUBLE AS calls FROM (${from}) WHERE health <> 'ok' GROUP BY ALL ORDER BY calls DESC, caller, cause LIMIT ${MOST_CAUSES}`,
  }
}

export async function readLedger(
  db: DuckDBConnection,
  queries: Partial<Record<keyof Ledger, string>>,
): Promise<Ledger> {
  const ledger: Record<string, unknown[]> = {}
  for (const [name, query] of Object.entries(queries)) ledger[name] = await select(db, query)
  return ledger as unknown as Ledger
}

export interface Health extends Pick<Ledger, 'causes'> {
  calls: number
  unchecked: number
  failed: number
  /** The share of calls that went unchecked or failed. */
  share: number | null
  counts: (Ledger['counts'][number] & { share: number | null })[]
}

export function summarizeHealth({ counts, causes }: Ledger): Health {
  const calls = sumBy(counts, (row) => row.calls)
  const unchecked = sumBy(counts, (row) => row.unchecked)
  const failed = sumBy(counts, (row) => row.failed)
  const withShares = counts.map((row) => ({ ...row, share: ratio(row.unchecked + row.failed, row.calls) }))
  return { calls, unchecked, failed, share: ratio(unchecked + failed, calls), counts: withShares, causes }
}

const EMPTY = 'The ledger has no call yet.'

export function renderLedger({ calls, counts }: Ledger): string {
  if (counts.length === 0) return EMPTY
  const rows = calls.map(({ ts, caller, outcome, exit_code, ms, health, cause }) => [
    formatLocalTime(ts),
    caller,
    outcome,
    exit_code,
    ms,
    cause && `${health}: ${cause}`,
  ])
  const totals = counts.map(({ caller, kind, calls }) => [caller, kind, calls])
  return [
    renderTable(['when', 'command or hook', 'outcome', 'exit', 'ms', ''], rows),
    renderTable(['command or hook', 'kind', 'calls'], totals),
  ].join('\n')
}

export function renderHealth({ calls, unchecked, failed, share, counts, causes }: Health): string {
  if (calls === 0) return EMPTY
  const countRows = counts.map((row) => [row.caller, row.calls, row.unchecked, row.failed, formatPercent(row.share, 1)])
  const causeRows = causes.map((row) => [row.caller, row.calls, row.health, row.cause])
  return [
    renderTable(['command or hook', 'calls', 'unchecked', 'failed', 'share'], countRows),
    ...(causes.length > 0 ? [renderTable(['command or hook', 'calls', 'went', 'because'], causeRows, 80)] : []),
    `Of ${formatCount(calls)} calls, ${formatCount(unchecked)} went unchecked and ${formatCount(failed)} failed: ${formatPercent(share, 1)}.`,
  ].join('\n')
}
