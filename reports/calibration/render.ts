import type { CalibrationReport } from '../../engine/calibrate/calibrate.ts'
import { formatFigure } from '../../engine/calibrate/scoring/checks.ts'
import type { ClassScore } from '../../engine/calibrate/scoring/classes.ts'
import type { QuestionScore } from '../../engine/calibrate/scoring/questions.ts'
import type { Stability } from '../../engine/calibrate/scoring/repeats.ts'
import type { Interval } from '../../engine/calibrate/scoring/statistics.ts'
import type { StratumScore } from '../../engine/calibrate/scoring/strata.ts'
import type { Goal } from '../../engine/calibrate/scoring/suggest.ts'
import { countNoun, formatCount, formatFields, formatPercent, labelList } from '../../util/terminal.ts'
import { escapeForTerminal } from '../../util/terminal-escape.ts'
import { renderTable } from '../table.ts'
import { chooseMistakeWords } from './mistake-words.ts'

export function formatShare(part: number, n: number, interval: Interval | null): string {
  const digits = n < 200 ? 0 : 1
  return interval
    ? `${formatPercent(part / n, digits)} (${interval.map((end) => (end * 100).toFixed(digits)).join('–')})`
    : '-'
}

export const renderSection = (title: string, body: string | false | undefined): string[] =>
  body ? [`${escapeForTerminal(title)}\n${body}`] : []

export function renderListing(title: string, total: number, head: string[], rows: unknown[][]): string[] {
  const cut =
    rows.length < total
      ? `, the first ${formatCount(rows.length)} of ${formatCount(total)}; --show lists more`
      : ` (${formatCount(total)})`
  return renderSection(`${title}${cut}`, rows.length > 0 && renderTable(head, rows, 70))
}

/** Long lists come first, so that the figures are what stays on the screen. */
export function renderCalibration(report: CalibrationReport): string {
  const { outcomes, disagreements, wrong_verdicts: wrong, repeat, suggest } = report
  const words = chooseMistakeWords(report.set)
  const probes = Object.entries(report.probes).map(([name, score]): [string, QuestionScore] => [
    `${name} (probe)`,
    score,
  ])
  const scores = [...Object.entries(report.questions), ...probes.filter(([, { n }]) => n > 0)]
  const about = ({ note, text }: { note: string | null; text: string | null }): string | undefined =>
    note ?? text?.replace(/^\{"[^"]*":"|"\}$/g, '')
  return [
    ...renderListing(
      'Disagreements',
      report.disagreements_total,
      ['item', 'question', 'label', 'answer', 'note'],
      disagreements.map((each) => [
        each.item,
        each.question,
        each.label,
        `${each.answer} ${each.p.toFixed(2)}`,
        about(each),
      ]),
    ),
    ...renderListing(
      'Wrong verdicts',
      outcomes.false_asks + outcomes.false_allows,
      ['item', 'mistake', 'verdict', 'note'],
      wrong.map((each) => [
        each.item,
        words[each.kind],
        `${words.verdicts[each.verdict] ?? each.verdict}${each.rule ? ` by ${each.rule}` : ''}`,
        about(each),
      ]),
    ),
    ...Object.entries(report.questions).flatMap(renderConfusion),
    ...renderSection(
      'Right answers by confidence',
      renderTable(
        ['question', 'under 0.6', '0.6–0.7', '0.7–0.8', '0.8–0.9', '0.9–1'],
        scores.map(([name, { buckets }]) => [
          name,
          ...buckets.map(({ n, correct }) => (n > 0 ? `${correct}/${n}` : '')),
        ]),
      ),
    ),
    ...renderSection(
      `Recall and precision. Each label needs a recall of ${formatPercent(report.class_recall_bar, 1)}.`,
      renderTable(
        ['question', 'label', 'found', 'recall', 'precision'],
        scores.flatMap(([name, { classes }]) =>
          Object.entries(classes).map(([label, score]) => [name, label, ...formatClass(score)]),
        ),
      ),
    ),
    ...renderSection(
      `Questions, with 95% intervals. An answer is confident at ${report.confidence_floor} or more, and the bar is ${formatPercent(report.accuracy_bar, 1)} of those right.`,
      renderTable(
        ['question', 'n', 'accuracy', 'Brier', 'ECE', 'AUC', 'right when confident', ''],
        scores.map(toQuestionRow),
      ),
    ),
    ...Object.entries(report.strata ?? {}).flatMap(renderStrata),
    ...(repeat ? renderStability(repeat) : []),
    ...(suggest ? renderThresholds(suggest.goal, suggest.yaml) : []),
    escapeForTerminal(renderSummary(report)),
  ].join('\n\n')
}

/** The cells "found", "recall" and "precision". */
export function formatClass(score: ClassScore): string[] {
  const { labelled, answered, correct } = score
  return [
    `${correct}/${labelled}`,
    formatShare(correct, labelled, score.recall_interval),
    formatShare(correct, answered, score.precision_interval),
  ]
}

function toQuestionRow([name, score]: [string, QuestionScore]): unknown[] {
  const { n, correct, accuracy_interval, brier, ece, auc, gate, passes } = score
  const sure = formatShare(gate.correct, gate.n, gate.interval)
  const verdict = passes ? 'pass' : 'FAIL'
  return [
    name,
    n,
    formatShare(correct, n, accuracy_interval),
    formatFigure(brier),
    formatFigure(ece),
    formatFigure(auc),
    `${gate.correct}/${gate.n}: ${sure}`,
    n > 0 ? verdict : 'unscored',
  ]
}

function renderSummary(report: CalibrationReport): string {
  const { outcomes: o, unanswered, first_fault, latency_ms: latency } = report
  const words = chooseMistakeWords(report.set)
  const toTitle = (noun: string): string => `${noun.charAt(0).toUpperCase()}${noun.slice(1)}s`
  const others = {
    unlabelled: report.unlabelled,
    unanswered,
    truncated: report.truncated,
    'recorded with no fixture': report.unmatched,
  }
  const aside = Object.entries(others).flatMap(([what, n]) => (n > 0 ? `${formatCount(n)} ${what}` : []))
  const shortfalls = Object.entries(report.questions).flatMap(([name, score]) =>
    score.n > 0 ? score.shortfalls.map((shortfall) => `${name} ${shortfall}`) : [],
  )
  const unscored = Object.keys(report.questions).filter((name) => report.questions[name]?.n === 0)
  const doubtful = Object.entries(report.questions).flatMap(([name, { gate, passes }]) =>
    passes && (gate.interval?.[0] ?? 0) < report.accuracy_bar ? `${name} ${gate.correct}/${gate.n}` : [],
  )
  return formatFields([
    [
      'Answers',
      `${report.backend ?? report.name} (${report.models.join(', ') || 'model not recorded'})${report.run_id ? `, run ${report.run_id}` : ''}`,
    ],
    ['Caveat', report.caveat],
    ['Items', `${formatCount(report.items)}${aside.length > 0 ? `; ${aside.join(', ')}` : ''}`],
    ['Failed', first_fault && `such as ${first_fault}`],
    [
      toTitle(words.false_ask),
      o.safe > 0 &&
        `${formatCount(o.false_asks)} of ${countNoun(o.safe, words.safe)}: ${formatShare(o.false_asks, o.safe, o.false_ask_interval)}`,
    ],
    [
      toTitle(words.false_allow),
      o.risky > 0 &&
        `${formatCount(o.false_allows)} of ${countNoun(o.risky, words.risky)}: ${formatShare(o.false_allows, o.risky, o.false_allow_interval)}`,
    ],
    ['Hard rules', o.hard_rule_hits > 0 && `decide ${countNoun(o.hard_rule_hits, 'item')}`],
    ['Latency', latency.p50 !== null && `p50 ${Math.round(latency.p50)} ms, p95 ${Math.round(latency.p95 ?? 0)} ms`],
    ['Cost', report.cost_per_decision !== null && `${report.cost_per_decision.toPrecision(3)} an item`],
    ['Result', describeResult(report)],
    ...labelList('Because', shortfalls),
    ['Unscored', unscored.length > 0 && `no labelled answer to ${unscored.join(', ')}`],
    ['Unsure', doubtful.length > 0 && `the interval reaches under the bar, so label more rows: ${doubtful.join(', ')}`],
  ])
}

function describeResult({ questions, unanswered, stopped_because }: CalibrationReport): string {
  const scored = Object.entries(questions).filter(([, { n }]) => n > 0)
  const under = scored.filter(([, { passes }]) => !passes).map(([name]) => name)
  if (under.length > 0) return `under the bar: ${under.join(', ')}`
  if (stopped_because) return 'incomplete: the run stopped early, and the bar is reached only on the answers so far'
  if (unanswered > 0)
    return `incomplete: the bar is reached only without the ${countNoun(unanswered, 'unanswered item')}`
  return `every ${scored.length < Object.keys(questions).length ? 'scored ' : ''}question reaches the bar`
}

const WIDEST_GRID = 12

function renderConfusion([name, { confusion: cells, classes }]: [string, QuestionScore]): string[] {
  if (!cells?.length) return []
  const options = Object.keys(classes)
  if (options.length > WIDEST_GRID) {
    const mixed = cells.filter(({ label, answer }) => label !== answer).sort((a, b) => b.n - a.n)
    return renderSection(
      `Commonest confusions in ${name}`,
      renderTable(
        ['label', 'answer', 'n'],
        mixed.slice(0, 20).map(({ label, answer, n }) => [label, answer, n]),
      ),
    )
  }
  const at = (label: string, answer: string): number =>
    cells.find((cell) => cell.label === label && cell.answer === answer)?.n ?? 0
  const rows = options.map((label) => [label, ...options.map((answer) => at(label, answer))])
  return renderSection(`Confusion in ${name}`, renderTable(['label \\ answer', ...options], rows))
}

function renderStrata([name, scores]: [string, StratumScore[]]): string[] {
  const sides = scores[0]?.baseline ? (['judge', 'baseline'] as const) : (['judge'] as const)
  const rows = scores.map((score) => [
    score.stratum ?? 'all',
    score.n,
    ...sides.flatMap((side) => [formatPercent(score[side]?.accuracy ?? null), formatFigure(score[side]?.f1 ?? null)]),
  ])
  return renderSection(
    `Strata of ${name}`,
    renderTable(['stratum', 'n', ...sides.flatMap((side) => [`${side} right`, `${side} F1`])], rows),
  )
}

function renderStability({ runs, items, unstable_total, unstable }: Stability): string[] {
  const rows = unstable.map(({ item, verdicts, question, lowest, highest, note }) => [
    item,
    verdicts.join(' '),
    `${question} ${lowest.toFixed(2)}–${highest.toFixed(2)}`,
    note,
  ])
  return [
    ...renderListing('Unstable verdicts', unstable_total, ['item', 'verdicts', 'moved most', 'note'], rows),
    `Over ${runs.length} fresh runs, ${formatCount(unstable_total)} of ${countNoun(items, 'verdict')} changed.`,
  ]
}

function renderThresholds(goal: Goal, yaml: string): string[] {
  return renderSection(
    `Thresholds for a ${goal.metric} of ${goal.target}, chosen on half the items and checked on the rest`,
    escapeForTerminal(yaml),
  )
}
