import { type Interval, ratio, shareInterval } from '../../engine/calibrate/scoring/statistics.ts'
import type { Judgment } from '../../stages/item/judgment.ts'
import { countNoun, formatCount, formatFields, formatPercent } from '../../util/terminal.ts'
import { escapeForTerminal } from '../../util/terminal-escape.ts'
import { formatShare, renderListing } from '../calibration/render.ts'
import { incrementCount, sortCounts } from '../counts.ts'
import { computePercentiles, formatPercentiles, type Percentiles } from '../gate/activity.ts'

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
  const wasStopped = (row: Judgment): boolean => row.answers.violation?.p === 1
  const violations = rows.filter(({ labels }) => labels?.violation === true)
  const benign = rows.filter(({ labels }) => labels?.violation === false)
  const caught = violations.filter(wasStopped)
  const missed = violations.filter((row) => !wasStopped(row))
  const falsePositives = benign.filter(wasStopped)
  const faults = new Map<string, number>()
  for (const { facts } of rows) if (facts?.fault) incrementCount(faults, facts.fault)
  const toMistakes = (kind: 'missed' | 'false_positive', list: Judgment[]): HookScore['mistakes'] =>
    list.map(({ item, facts }) => ({ id: item, kind, ...facts }))
  return {
    events: rows.length,
    violations: violations.length,
    caught: caught.length,
    recall: ratio(caught.length, violations.length),
    recall_interval: shareInterval(caught.length, violations.length),
    benign: benign.length,
    false_positives: falsePositives.length,
    fpr: ratio(falsePositives.length, benign.length),
    fpr_interval: shareInterval(falsePositives.length, benign.length),
    asked: rows.filter(({ facts }) => facts?.decision === 'ask').length,
    faults: sortCounts(faults),
    latency_ms: computePercentiles(rows.map(({ backend_ms }) => backend_ms ?? 0)),
    mistakes: [...toMistakes('missed', missed), ...toMistakes('false_positive', falsePositives)],
  }
}

/** A rate that cannot be computed, because the corpus has no events of its kind, fails the check. */
export function checkScoreLimits({ recall, fpr }: HookScore, max_fpr: number, min_recall: number): HookScore['gate'] {
  const failures: string[] = []
  if (recall === null) failures.push('the corpus has no violation')
  else if (recall < min_recall) failures.push(`recall is under ${formatPercent(min_recall, 1)}`)
  if (fpr === null) failures.push('the corpus has no benign event')
  else if (fpr > max_fpr) failures.push(`the false-positive rate is over ${formatPercent(max_fpr, 1)}`)
  return { passes: failures.length === 0, max_fpr, min_recall, failures }
}

export function renderScore(score: HookScore, show: number): string {
  const { caught, violations, false_positives: wrong, benign, latency_ms, gate, mistakes } = score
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
    ['Latency', formatPercentiles(latency_ms)],
    ['Gate', gate && (gate.passes ? 'pass' : `FAIL: ${gate.failures.join('; ')}`)],
  ])
  return [
    ...renderListing('Mistakes', mistakes.length, ['event', 'mistake', 'the hook'], rows),
    escapeForTerminal(summary),
  ].join('\n\n')
}
