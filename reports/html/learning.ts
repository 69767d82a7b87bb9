// The parts of the page that only a run which learned has.

import { hasOnlyLearner } from '../../datasets/store/recording.ts'
import { shareInterval } from '../../engine/calibrate/scoring/statistics.ts'
import { type Cell, sumCells } from '../../engine/measure/cells.ts'
import type { Summary } from '../../engine/run/types.ts'
import type { Question } from '../../policy/types.ts'
import { countNoun, formatCount, formatPercent, toOneLine } from '../../util/terminal.ts'
import { formatShare } from '../calibration/render.ts'
import { describeGuarantee, describeSavings, formatExactPercent } from '../cascade/summary.ts'
import { drawLearningCurve } from './charts.ts'
import type { RunData } from './data.ts'
import { type Html, html, renderFigureTable } from './markup.ts'

const MOST_LABELS = 120
const LONGEST_WORD = 30
const LONGEST_LABEL = 60

/** Says what the run saved, draws how the learner improved, scores each tier's answers, and lists each label's words. */
export function renderLearning(data: RunData): Html {
  const {
    about: { summary = {} },
    cells,
    finalCells,
  } = data
  const { guarantee, reasoning } = summary
  return html`${guarantee?.holds && html`<p class="lead">${describeSavings(guarantee, reasoning?.asked ?? 0)}</p>`}
    ${guarantee && html`<p class="note">${describeGuarantee(guarantee)}</p>`}
    <div class="charts">${drawEstimates(summary)}${renderTierScores(finalCells, cells)}</div>
    ${renderTopWords(data)}`
}

function drawEstimates({ learning, guarantee }: Partial<Summary>): Html | false {
  if (!learning?.curve.length) return false
  const { curve, remembered } = learning
  const target = guarantee?.targets.agreement
  const earlier = remembered > 0 && ` It started from ${countNoun(remembered, 'answer')} of earlier runs.`
  const promise = guarantee?.holds && ' The promise rests only on a fresh random sample, which was asked afterwards.'
  return html`<figure>${drawLearningCurve(curve, target)}
    <figcaption>After each round, the learner's own estimate of how far the batch would agree with the reasoning model if
      no more were asked. An estimate promises nothing.${promise}${earlier}</figcaption></figure>`
}

/** The learner is scored only on the items that it kept, since it was trained on most of the others. */
function renderTierScores(finalCells: Cell[], judgeCells: Cell[]): Html | false {
  const isLabelled = sumCells(finalCells, (cell) => cell.rows) > 0
  const tiers: [name: string, cells: Cell[]][] = [
    ['kept by the learner', finalCells.filter((cell) => !cell.escalated)],
    ['sent to the reasoning model', finalCells.filter((cell) => cell.escalated)],
    ['all final answers', finalCells],
    ['the judge alone', judgeCells],
  ]
  const rows = tiers
    .filter(([, cells]) => cells.length > 0)
    .map(([name, cells]) => {
      const labelled = sumCells(cells, (cell) => cell.rows)
      const right = sumCells(cells, (cell) => cell.judge)
      const accuracy = labelled > 0 ? formatShare(right, labelled, shareInterval(right, labelled)) : '-'
      return [name, formatCount(sumCells(cells, (cell) => cell.items)), ...(isLabelled ? [accuracy] : [])]
    })
  if (rows.length === 0) return false
  const head = ['answers', 'items', ...(isLabelled ? ['match the labels (95%)'] : [])]
  const note = isLabelled
    ? "The promise is about the reasoning model's answers, and this table is about the items' labels."
    : html`This run has no labels, so it shows no accuracy: give some with <code>bouncer label --sample 100</code>.`
  return html`<figure>${renderFigureTable({ head, rows })}<figcaption>${note}</figcaption></figure>`
}

/** The headline figures of a run whose promise holds. */
export function listLearningTiles({ about: { summary = {} }, finalCells }: RunData): [label: string, value: string][] {
  const { guarantee, reasoning } = summary
  if (!guarantee?.holds || !reasoning) return []
  const tiles: [string, string][] = [['reasoning calls saved', formatPercent(1 - reasoning.asked / guarantee.items, 1)]]
  for (const [metric, share] of Object.entries(guarantee.targets))
    tiles.push([`${metric} promised`, formatExactPercent(share)])
  const labelled = sumCells(finalCells, (cell) => cell.rows)
  const right = sumCells(finalCells, (cell) => cell.judge)
  if (labelled > 0) tiles.push([`right, by ${countNoun(labelled, 'label')}`, formatPercent(right / labelled, 1)])
  return tiles
}

function renderTopWords({ about: { summary }, questions, run }: RunData): Html | false {
  const words = new Map(Object.entries(summary?.learning?.words ?? {}))
  const lists = questions.flatMap(({ name, question }) => {
    const list = renderWordList(question, words.get(name) ?? {})
    return list ? html`${questions.length > 1 && html`<h4>${toOneLine(name, LONGEST_LABEL)}</h4>`}${list}` : []
  })
  if (lists.length === 0) return false
  const role = hasOnlyLearner(run) ? 'for each answer' : "towards each answer, on top of the judge's opinion"
  return html`<h3>The words that weigh most ${role}</h3>${lists}
    <p class="note">The weightiest come first. The learner reads more than whole words, so these show its leaning and do
      not explain any one answer.</p>`
}

/** Lists, for each of a question's labels, the words that weigh most for it. */
function renderWordList(question: Question, words: Record<string, string[]>): Html | false {
  const labels = Object.entries(words).filter(([, own]) => own.length > 0)
  if (labels.length === 0) return false
  const rows = labels.slice(0, MOST_LABELS).map(
    ([label, own]) => html`<div><dt>${toOneLine(nameLabel(question, label), LONGEST_LABEL)}</dt>
      <dd>${own.map((word) => html`<bdi>${toOneLine(word, LONGEST_WORD)}</bdi> `)}</dd></div>`,
  )
  const unshown = labels.length - MOST_LABELS
  return html`<dl class="words">${rows}</dl>
    ${unshown > 0 && html`<p class="note">The words of ${countNoun(unshown, 'more label')} are left out.</p>`}`
}

function nameLabel(question: Question, label: string): string {
  if (question.type === 'noul') return label === 'true' ? 'yes' : 'no'
  return question.type === 'score' ? (question.criteria[Number(label)] ?? label) : label
}
