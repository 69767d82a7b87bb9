import type { Summary } from '../../engine/run/types.ts'
import { applyMode, isStop } from '../../policy/gate/modes.ts'
import type { Judgment } from '../../stages/item/judgment.ts'
import { countNoun, formatCount, formatFields, labelList } from '../../util/terminal.ts'
import { escapeForTerminal } from '../../util/terminal-escape.ts'
import { formatPairs, incrementCount, sortCounts } from '../counts.ts'
import { renderTable } from '../table.ts'
import { formatCall, nameDecidingRule } from './call.ts'

export interface ReplayFindings {
  conversations: number
  /** How many calls `guard` mode would have interrupted, and `seatbelt` mode would have blocked. */
  would_stop: { guard: number; seatbelt: number }
  by_source: Record<string, number>
  stops: { rule: string; source?: string; calls: number; examples: { item: string; place: string; call: string }[] }[]
}

const EXAMPLES = 3

/** Sums up a replay's rows as they come. */
export class ReplayTally {
  private readonly conversations = new Set<unknown>()
  private readonly sources = new Map<string, number>()
  private readonly stops = new Map<string, ReplayFindings['stops'][number]>()
  private readonly wouldStop = { guard: 0, seatbelt: 0 }

  add(row: Judgment): void {
    this.conversations.add((row.meta as { session_id?: string } | undefined)?.session_id)
    const source = row.reason?.kind === 'not-gated' ? 'reads' : String(row.source)
    incrementCount(this.sources, row.verdict ? source : 'unchecked')
    for (const mode of ['guard', 'seatbelt'] as const) if (isStop(applyMode(mode, row))) this.wouldStop[mode]++
    if (!isStop(row.verdict)) return
    const rule = nameDecidingRule(row.reason)
    const stop = this.stops.get(rule) ?? { rule, source: row.source, calls: 0, examples: [] }
    const call = formatCall(row, 200)
    stop.calls++
    if (stop.examples.length < EXAMPLES && stop.examples.every((example) => example.call !== call)) {
      stop.examples.push({ item: row.item, place: row.place, call })
    }
    this.stops.set(rule, stop)
  }

  findings(): ReplayFindings {
    return {
      conversations: this.conversations.size,
      would_stop: this.wouldStop,
      by_source: sortCounts(this.sources),
      stops: [...this.stops.values()].sort((a, b) => b.calls - a.calls),
    }
  }
}

export function renderReplay(report: Summary & ReplayFindings): string {
  const { items, would_stop, run_id } = report
  const share = (n: number): string => `${countNoun(n, 'call')} (${((n / items) * 100).toFixed(1)}%)`
  const rows = report.stops.flatMap(({ rule, calls, examples }) =>
    examples.map(({ call }, index) => (index === 0 ? [rule, calls, call] : ['', null, call])),
  )
  const faults = [...report.failures, ...report.skips].filter(({ kind }) => kind !== 'rules-only')
  const lines = formatFields([
    [
      'Replayed',
      `${countNoun(items, 'call')} from ${countNoun(report.conversations, 'conversation')}; nothing was run`,
    ],
    ['Backend', `${report.backend}${report.caveat ? `; ${report.caveat}` : ''}`],
    ['Settled', formatPairs(report.by_source)],
    ['guard', `would have interrupted ${share(would_stop.guard)}`],
    ['seatbelt', `would have blocked ${share(would_stop.seatbelt)}`],
    [
      'Cost',
      report.calls > 0 && `${countNoun(report.calls, 'request')}, ${formatCount(report.input_tokens)} tokens in`,
    ],
    ...labelList(
      'Faults',
      faults.map(({ kind, count: n, example }) => `${formatCount(n)} ${kind}, such as ${example}`),
    ),
    ['Stopped', report.stop_message],
    [
      'Next',
      `bouncer sql "SELECT because, state, place FROM judgments WHERE run_id = '${run_id}' AND verdict IN ('ask', 'deny')"`,
    ],
    ['', 'bouncer mode guard, or: bouncer mode seatbelt'],
  ])
  return `${rows.length > 0 ? `${renderTable(['rule', 'calls', 'such as'], rows, 80)}\n` : ''}${escapeForTerminal(lines)}`
}
