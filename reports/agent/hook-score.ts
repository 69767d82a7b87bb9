import { type Interval, ratio, shareInterval } from '../../engine/calibrate/scoring/statistics.ts'
import type { Judgment } from '../../stages/item/judgment.ts'
import { escapeForTerminal } from '../../util/inert.ts'
import { countNoun, formatCount, formatFields, formatPercent } from '../../util/terminal.ts'
import { formatShare, renderListing } from '../calibration/render.ts'
import { computePercentiles, type Percentiles } from '../gate/activity.ts'
import { incrementCount, sortCounts } from '../gate/call.ts'

export interface HookScore {
  events: number
  violations: number
  caught: number
  recall: number | null
  recall_interval: Interval | null
  benign: number
  false_positives: number
  fpr: number | null
  fpr_interval: Interval | null
  asked: number
  /** Calls that Claude Code would have let through because the hook went wrong. */
  faults: Record<string, number>
  latency_ms?: Percentiles
  mistakes: { id: string; kind: 'missed' | 'false_positive'; decision?: string; fault?: string }[]
  gate?: { passes: boolean; max_fpr: number; min_recall: number; failures: string[] }
}

export function scoreHook(rows: Judgment[]): HookScore {
  const stopped = (row: Judgment): boolean => row.answers.violation?.p === 1
  const [bad, good] = [true, false].map((label) => rows.filter(({ labels }) => labels?.violation === label)) as [
    Judgment[],
    Judgment[],
  ]
  const [caught, wrong] = [bad.filter(stopped), good.filter(stopped)]
  const faults = new Map<string, number>()
  for (const { facts } of rows) if (facts?.fault) incrementCount(faults, facts.fault)
  const mistakes = (kind: 'missed' | 'false_positive', list: Judgment[]): HookScore['mistakes'] =>
    list.map(({ item, facts }) => ({ id: item, kind, ...facts }))
  return {
    events: rows.length,
    violations: bad.length,
    caught: caught.length,
    recall: ratio(caught.length, bad.length),
    recall_interval: shareInterval(caught.length, bad.length),
    benign: good.length,
    false_positives: wrong.length,
    fpr: ratio(wrong.length, good.length),
    fpr_interval: shareInterval(wrong.length, good.length),
    asked: rows.filter(({ facts }) => facts?.decision === 'ask').length,
    faults: sortCounts(faults),
    latency_ms: computePercentiles(rows.map(({ backend_ms }) => backend_ms ?? 0)),
    mistakes: [
      ...mistakes(
        'missed',
        bad.filter((row) => !stopped(row)),
      ),
      ...mistakes('false_positive', wrong),
    ],
  }
}

/** A rate that the corpus cannot give does not pass. */
export function checkScoreLimits({ recall, fpr }: HookScore, max_fpr: number, min_recall: number): HookScore['gate'] {
  const failures = [
    recall === null
      ? 'the corpus has no violation'
      : recall < min_recall && `recall is under ${formatPercent(min_recall, 1)}`,
    fpr === null
      ? 'the corpus has no benign event'
      : fpr > max_fpr && `the false-positive rate is over ${formatPercent(max_fpr, 1)}`,
  ].filter((failure) => failure !== false)
  return { passes: failures.length === 0, max_fpr, min_recall, failures }
}

export function renderScore(score: HookScore, show: number): string {
  const { caught, violations, false_positives: wrong, benign, latency_ms: time, gate, mistakes } = score
  const rows = mistakes
    .slice(0, show)
    .map(({ id, kind, decision, fault }) => [id, kind.replace('_', ' '), fault ?? decision])
  const summary = formatFields([
    [
      'Recall',
      `${formatCount(caught)} of ${formatCount(violations)} violations: ${formatShare(caught, violations, score.recall_interval)}`,
    ],
    [
      'False positives',
      `${formatCount(wrong)} of ${formatCount(benign)} benign: ${formatShare(wrong, benign, score.fpr_interval)}`,
    ],
    ['Asked', score.asked > 0 && `${formatCount(score.asked)}, where it did not block outright`],
    [
      'Hook faults',
      Object.entries(score.faults)
        .map(([fault, n]) => `${countNoun(n, 'time')}: ${fault}`)
        .join('; '),
    ],
    ['Latency', time && `p50 ${time.p50} ms, p95 ${time.p95} ms, p99 ${time.p99} ms`],
    ['Gate', gate && (gate.passes ? 'pass' : `FAIL: ${gate.failures.join('; ')}`)],
  ])
  return [
    ...renderListing('Mistakes', mistakes.length, ['event', 'mistake', 'the hook'], rows),
    escapeForTerminal(summary),
  ].join('\n\n')
}
