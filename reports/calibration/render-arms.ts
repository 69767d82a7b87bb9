import type { GateReport } from '../../engine/calibrate/gate.ts'
import type { AdmissionPart } from '../../engine/calibrate/scoring/admission.ts'
import { formatFigure } from '../../engine/calibrate/scoring/checks.ts'
import type { ArmRow, Comparison } from '../../engine/calibrate/scoring/compare.ts'
import { formatCount, formatFields, formatPercent } from '../../util/terminal.ts'
import { escapeForTerminal } from '../../util/terminal-escape.ts'
import { renderTable } from '../table.ts'
import { chooseMistakeWords } from './mistake-words.ts'
import { formatShare, renderListing, renderSection } from './render.ts'
import { renderDifferences, renderFlips } from './render-differences.ts'

export function renderComparison(arms: ArmRow[], comparisons: Comparison[], setName: string): string {
  const checks = comparisons.map(
    ({ arm, against, gates }) =>
      `${escapeForTerminal(`${arm} against ${against}`)}\n${renderAssessments({ 'Brier check': gates.brier, 'Safety check': gates.safety })}`,
  )
  const pairs = comparisons.flatMap((comparison) => [
    ...renderFlips(comparison.differences),
    ...renderPairedRows(comparison),
    ...renderDifferences(comparison.differences, [comparison.against, comparison.arm]),
  ])
  return [...pairs, ...renderArms(arms, setName), ...checks].join('\n\n')
}

export function renderAdmission({
  arms,
  comparison,
  parts,
  passes,
  attestation_path: attestation,
}: GateReport): string {
  const { arm, against } = comparison
  const attested = attestation ? ` That is recorded in ${attestation}` : ''
  const result = passes
    ? `${arm} can stand in for ${against}.${attested}`
    : `${arm} is not admitted: it must pass every part to stand in for ${against}.`
  return [
    ...renderPairedRows(comparison),
    ...renderArms(arms),
    renderAssessments(parts),
    escapeForTerminal(result),
  ].join('\n\n')
}

/** An arm is a column, so that any number of figures fits a terminal. */
function renderArms(arms: ArmRow[], setName = ''): string[] {
  const words = chooseMistakeWords(setName)
  const ms = (value: number | null): string => (value === null ? '-' : `${formatCount(Math.round(value))} ms`)
  const missedOn = Object.keys(arms[0]?.outcomes.false_allows_by_question ?? {})
  const rows: [string, (arm: ArmRow) => string][] = [
    ['model', ({ models }) => models.join(', ') || '-'],
    ['accuracy', ({ accuracy }) => formatPercent(accuracy, 1)],
    ['Brier', ({ brier }) => formatFigure(brier)],
    ['ECE', ({ ece }) => formatFigure(ece)],
    ['AUC', ({ auc }) => formatFigure(auc)],
    [`${words.false_allow}s`, ({ outcomes }) => `${outcomes.false_allows} of ${outcomes.risky}`],
    ...(missedOn.length > 1 ? missedOn : []).map((name): (typeof rows)[number] => [
      `· ${name}`,
      ({ outcomes }) => String(outcomes.false_allows_by_question[name]),
    ]),
    [`${words.false_ask}s`, ({ outcomes: o }) => formatShare(o.false_asks, o.safe, o.false_ask_interval)],
    ['ask rate', ({ outcomes }) => formatPercent(outcomes.ask_rate, 1)],
    ['latency p50', ({ latency_ms }) => ms(latency_ms.p50)],
    ['latency p95', ({ latency_ms }) => ms(latency_ms.p95)],
    ['cost per decision', ({ cost_per_decision: cost }) => cost?.toPrecision(3) ?? '-'],
    ['cut texts', ({ truncated }) => formatCount(truncated)],
    ['unanswered', ({ unanswered }) => formatCount(unanswered)],
  ]
  return renderSection(
    'Side by side, on the items that all of them answered',
    renderTable(
      ['', ...arms.map(({ name }) => name)],
      rows.map(([label, cell]) => [label, ...arms.map(cell)]),
      40,
    ),
  )
}

function renderPairedRows({ arm, against, paired, agreement, differing, truncation_flips }: Comparison): string[] {
  const { n, agree, interval } = agreement
  const [own, other] = paired
  const rows = Object.keys(own.questions).map((name) => {
    const scores = [own, other].flatMap(({ questions }) => questions[name] ?? [])
    const both = (cell: (score: (typeof scores)[number]) => string): string => scores.map(cell).join(' / ')
    return [
      name,
      scores[0]?.n,
      both(({ accuracy }) => formatPercent(accuracy, 1)),
      both(({ recall }) => formatPercent(recall, 1)),
      both(({ precision }) => formatPercent(precision, 1)),
      both(({ brier }) => formatFigure(brier)),
      both(({ auc }) => formatFigure(auc)),
      both(({ gate, passes }) => `${passes ? 'pass' : 'FAIL'} ${gate.correct} of ${gate.n}`),
    ]
  })
  const lines = formatFields([
    ['Verdicts agree', `${formatCount(agree)} of ${formatCount(n)}: ${formatShare(agree, n, interval)}`],
    ['Differ on text that the server cut', formatCount(truncation_flips)],
  ])
  return [
    ...renderListing(
      'Differing verdicts',
      n - agree,
      ['item', arm, against, 'note'],
      differing.map((each) => [
        each.item,
        each.verdict,
        each.other_verdict,
        `${each.truncated ? '(cut by the server) ' : ''}${each.note ?? ''}`,
      ]),
    ),
    ...renderSection(
      `On the items that both answered: ${arm} / ${against}`,
      `${renderTable(['question', 'n', 'accuracy', 'recall', 'precision', 'Brier', 'AUC', 'right when confident'], rows)}\n${lines}`,
    ),
  ]
}

function renderAssessments(parts: Record<string, AdmissionPart>): string {
  const marks = { true: 'ok  ', false: 'FAIL', null: '?   ' }
  const lines = Object.entries(parts).flatMap(([name, { result, checks }]) => [
    `${name}: ${result === 'pass' ? result : result.toUpperCase()}`,
    ...checks.map(({ check, passes, detail }) => `  ${marks[`${passes}`]}  ${check}: ${detail}`),
  ])
  return escapeForTerminal(lines.join('\n'))
}
