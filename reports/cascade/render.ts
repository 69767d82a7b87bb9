import { type BandScore, formatBand } from '../../engine/measure/bands.ts'
import type { Difference, Measurement, PassScore } from '../../engine/measure/measurement.ts'
import {
  countNoun,
  formatCount,
  formatDollars,
  formatDuration,
  formatFields,
  formatPercent,
  toOneLine,
} from '../../util/terminal.ts'
import { escapeForTerminal } from '../../util/terminal-escape.ts'
import { formatClass, formatShare, renderSection } from '../calibration/render.ts'
import { renderTable } from '../table.ts'

type Pass = keyof Measurement['passes']

export interface Grid {
  head: string[]
  rows: string[][]
}

const formatOrDash = (value: number | null | undefined, format: (value: number) => string): string =>
  typeof value === 'number' ? format(value) : '-'

const formatPoints = (value: number): string => `${value < 0 ? '-' : '+'}${Math.abs(value * 100).toFixed(1)}`

const formatDifference = ({ difference, interval }: Difference): string =>
  formatOrDash(difference, (value) => `${formatPoints(value)} (${interval?.map(formatPoints).join(' to ')})`)

const listPasses = ({ passes }: Measurement): Pass[] => Object.keys(passes) as Pass[]

export function buildPassGrid(measured: Measurement): Grid {
  const { passes, differences } = measured
  const against = {
    judge: '',
    reasoning: formatDifference(differences.reasoning_vs_judge),
    cascade: formatDifference(differences.cascade_vs_judge),
    learner: differences.learner_vs_judge ? formatDifference(differences.learner_vs_judge) : '',
  }
  const rows = listPasses(measured).map((name) => {
    const { correct, n, accuracy_interval, calls, input_tokens, output_tokens, ms, cost } = passes[name] as PassScore
    const counts = [calls, input_tokens, output_tokens].map((value) => formatOrDash(value, formatCount))
    return [
      name,
      formatShare(correct, n, accuracy_interval),
      against[name],
      ...counts,
      formatOrDash(ms, formatDuration),
      formatDollars(cost),
    ]
  })
  const head = ['pass', 'accuracy (95%)', 'points over judge', 'calls', 'tokens in', 'out', 'call time', 'cost']
  return { head, rows }
}

/** Says in words what a measurement found. A line whose text is false does not apply. */
export function describeMeasurement(measured: Measurement): [label: string, text: string | false][] {
  const { items, rows, escalated, left_out: out, differences, reasoning, recommended } = measured
  const { better, worse, interval } = differences.cascade_vs_judge
  const doubt = interval && interval[0] < 0 && interval[1] > 0 ? ', which is within chance' : ''
  let effect = 'changed nothing overall'
  if (better > worse) effect = 'helped'
  if (worse > better) effect = 'made things WORSE'
  const left = Object.entries({
    unlabelled: out.unlabelled,
    'that the judge did not answer': out.judge_failed,
    'that the reasoning model did not answer': out.reasoning_failed,
  }).flatMap(([why, n]) => (n > 0 ? `${formatCount(n)} ${why}` : []))

  return [
    ['Scored', `${countNoun(rows, 'labelled answer')} on ${countNoun(items, 'item')}, the same for every pass`],
    [
      'Left out',
      left.length > 0 && `${left.join(', ')}${out.first_fault ? `; first ${toOneLine(out.first_fault, 400)}` : ''}`,
    ],
    ['Escalated', `${formatCount(escalated)} of ${formatCount(items)} (${formatPercent(escalated / items, 1)})`],
    [
      'Effect',
      escalated > 0 &&
        `Escalating ${effect}: it fixed ${countNoun(better, 'answer')} and broke ${formatCount(worse)}${doubt}`,
    ],
    ['', `The cascade is ${formatDifference(differences.cascade_vs_reasoning)} points from the reasoning model alone`],
    ['Weakest', describeWeakestClass(measured)],
    [
      'Signals',
      reasoning.saw_signals
        ? "The reasoning model was shown the judge's answers, so the two are not independent; --blind withholds them"
        : "The reasoning model was blind to the judge's signals",
    ],
    ['Learner', describeLearner(measured)],
    ['Band', describeRecommendation(recommended)],
    [
      '',
      'held_out' in recommended &&
        `On items that played no part in the choice (${recommended.folds}-fold cross-validation): ${describeBandScore(recommended.held_out)}`,
    ],
  ]
}

function describeLearner({ learner }: Measurement): string {
  if ('because' in learner) return `Not scored (${learner.because})`
  const { folds, texts } = learner
  return `Trained on the reasoning model's answers to ${countNoun(texts, 'text')}, and scored by ${folds}-fold cross-validation; those calls are not counted again`
}

function describeRecommendation(recommended: Measurement['recommended']): string {
  if ('because' in recommended) return `None is recommended (${recommended.because})`
  return `Escalate ${recommended.band ? formatBand(recommended.band) : 'nothing'}: ${describeBandScore(recommended)}`
}

function describeBandScore({ accuracy, share_escalated }: Omit<BandScore, 'band'>): string {
  return `${formatPercent(accuracy, 1)} right with ${formatPercent(share_escalated, 1)} escalated`
}

/** Accuracy hides a rare class, so the one with the cascade's lowest recall is named if any of it is missed. */
function describeWeakestClass({ classes }: Measurement): string | false {
  const [weakest] = Object.entries(classes)
    .flatMap(([question, { cascade }]) =>
      Object.entries(cascade).map(([label, score]) => ({ question, label, ...score })),
    )
    .filter(({ correct, labelled }) => correct < labelled)
    .sort((a, b) => a.correct / a.labelled - b.correct / b.labelled)
  if (!weakest) return false
  const { question, label, correct, labelled } = weakest
  return `In ${question}, the cascade misses ${formatCount(labelled - correct)} of ${formatCount(labelled)} labelled ${label}`
}

export function renderMeasurement(measured: Measurement): string {
  const { judge, reasoning, bands, recommended, questions, run_id } = measured
  const named = ({ backend = '', models }: Measurement['judge']): string =>
    `${toOneLine(backend, 100)} (${models.join(', ')})`.replace(/ \(command\)$/, '')
  const passNames = listPasses(measured)
  const byQuestion = Object.entries(questions).map(([name, own]) => [
    name,
    own.n,
    ...passNames.map((pass) => formatPercent(own[pass] ?? null, 1)),
  ])
  const byClass = Object.entries(measured.classes).flatMap(([name, passes]) =>
    passNames.flatMap((pass) =>
      Object.entries(passes[pass] ?? {}).map(([label, score]) => [name, pass, label, ...formatClass(score)]),
    ),
  )
  const byBand = bands.map((point) => [
    formatBand(point.band),
    point.escalated,
    formatPercent(point.share_escalated, 1),
    formatPercent(point.accuracy, 1),
  ])
  const { head, rows } = buildPassGrid(measured)
  const lines = formatFields([
    ['Judge', named(judge)],
    ['Reasoning', named(reasoning)],
    ...describeMeasurement(measured),
    ['Next', `bouncer report ${run_id}`],
  ])
  return [
    ...renderSection(
      'Other bands, from the same answers',
      renderTable(['band', 'escalated', 'share', 'accuracy'], byBand),
    ),
    ...renderSection('By question', byQuestion.length > 1 && renderTable(['question', 'n', ...passNames], byQuestion)),
    ...renderSection(
      'Recall and precision',
      renderTable(['question', 'pass', 'label', 'found', 'recall', 'precision'], byClass),
    ),
    renderTable(head, rows),
    escapeForTerminal(lines),
    ...renderSection(
      'For the policy:',
      'yaml' in recommended && !!recommended.yaml && escapeForTerminal(recommended.yaml),
    ),
  ].join('\n\n')
}
