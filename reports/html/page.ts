import { hash } from 'node:crypto'
import { hasOnlyLearner } from '../../datasets/store/recording.ts'
import { ratio } from '../../engine/calibrate/scoring/statistics.ts'
import { isAskSet, nameVerdict } from '../../policy/ask-words.ts'
import { type QuestionSet, VERDICTS } from '../../policy/types.ts'
import { countNoun, formatCount, formatDollars, formatDuration, formatPercent, toOneLine } from '../../util/terminal.ts'
import { listCascadeFacts } from '../cascade/summary.ts'
import { sumBy } from '../counts.ts'
import { describeDollars } from '../dollars.ts'
import { drawBarChart } from './charts.ts'
import { MOST_QUESTIONS, type RunData, type VerdictGroup } from './data.ts'
import { renderEscalationTable } from './escalations.ts'
import { listLearningTiles, renderLearning } from './learning.ts'
import { Html, html, renderFactList } from './markup.ts'
import { renderQuestionSection } from './questions.ts'
import { STYLE } from './style.ts'
import { renderJudgedTradeOff, renderMeasuredTradeOff } from './trade-off.ts'

const SEARCH_SCRIPT = `
const [search, found] = ['search', 'found'].map((id) => document.getElementById(id))
const rows = [...document.querySelectorAll('#escalations tbody tr')]
const texts = rows.map((row) => [...row.cells].map((cell) => cell.textContent).join(' ').toLowerCase())
search?.addEventListener('input', () => {
  const words = search.value.toLowerCase().split(/\\s+/)
  rows.forEach((row, at) => { row.hidden = !words.every((word) => texts[at].includes(word)) })
  found.value = rows.filter((row) => !row.hidden).length.toLocaleString('en-US') + ' shown'
})`

/** Nothing is fetched, and no script runs but the search. */
const CONTENT_SECURITY_POLICY = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${hash('sha256', SEARCH_SCRIPT, 'base64')}'`

const countItems = (groups: VerdictGroup[], test: (group: VerdictGroup) => unknown): number =>
  sumBy(groups.filter(test), ({ n }) => n)

/** One self-contained page about a run. */
export function renderPage(data: RunData): string {
  const { run, about, groups } = data
  const { set, run_id } = run
  const escalated = countItems(groups, (group) => group.escalated)
  return html`<!doctype html>
    <html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
    <meta http-equiv="Content-Security-Policy" content="${CONTENT_SECURITY_POLICY}">
    <title>Bouncer: ${set.name}, ${run_id}</title><style>${new Html(STYLE)}</style></head><body>
    <header><h1>${formatTitle(set)}</h1>
      <p class="note">bouncer ${run.command} · ${about.started_at.toISOString().slice(0, 16).replace('T', ' ')} UTC · run ${run_id}</p></header>
    ${renderFigures(data)}
    <section><h2>Escalations</h2>${renderEscalationTable(data.escalations, escalated, run)}</section>
    <section><h2>The run</h2>${renderRunFacts(data)}</section>
    <script>${new Html(SEARCH_SCRIPT)}</script></body></html>
`.text
}

/** The report without its heading and its list of items, for a frame in the review page. */
export function renderPlots(data: RunData): string {
  return html`<!doctype html>
    <html lang="en"><head><meta charset="utf-8"><title>Plots</title><style>${new Html(STYLE)}</style></head>
    <body class="framed">${renderFigures(data)}<section><h2>The run</h2>${renderRunFacts(data)}</section></body></html>
`.text
}

function renderFigures(data: RunData): Html {
  const { run, questions } = data
  const unshown = Object.keys(run.set.questions).length - questions.length
  const isLabelled = questions.some(({ bins }) => bins.some(({ labelled }) => labelled > 0))
  const unlabelled = data.tier === 'learner' ? 'no answer that the learner kept has one' : 'this run has none'
  return html`${listAlerts(data).map((text) => html`<section class="alert">${text}</section>`)}
    <div class="tiles">${[...listTiles(data), ...listCostTiles(data)].map(([label, value]) => html`<div><b>${value}</b><small>${label}</small></div>`)}</div>
    <section>${renderFindings(data)}</section>
    <section><h2>Verdicts</h2><div class="charts">${drawVerdictCharts(data)}</div></section>
    <section><h2>Questions</h2>${questions.map((question) => renderQuestionSection(question, data))}
      ${!isLabelled && html`<p class="note">Reliability curves need labels, and ${unlabelled}.</p>`}
      ${unshown > 0 && html`<p class="note">The first ${MOST_QUESTIONS} questions are drawn, and ${unshown} more left out.</p>`}</section>`
}

function renderFindings(data: RunData): Html {
  const { tier, measured, cells } = data
  if (tier === 'learner') return html`<h2>Learning</h2>${renderLearning(data)}`
  return html`<h2>Cost and accuracy</h2>${measured ? renderMeasuredTradeOff(measured) : renderJudgedTradeOff(cells)}`
}

/** The set that `--ask` makes has no name worth showing. */
function formatTitle({ name, questions }: QuestionSet): string {
  const asked = Object.values(questions).map(({ instructions }) => instructions)
  return toOneLine(name === 'ask' ? asked.join(' ') : name, 160)
}

function listAlerts({ about: { status, summary }, measured, groups, tier }: RunData): string[] {
  const failed = groups.filter((group) => group.escalated && group.failed_reask)
  const kept = countItems(failed, (group) => group.verdict)
  const undecided = countItems(failed, (group) => !group.verdict)
  return [
    summary?.caveat && `About this judge: ${summary.caveat}.`,
    summary?.reasoning?.caveat && `About the reasoning model: ${summary.reasoning.caveat}.`,
    status !== 'complete' &&
      `This run is incomplete (${summary?.stop_message ?? status}), so the figures cover only the items that it reached.`,
    measured?.escalating_made_it_worse &&
      'Escalating made things worse: the cascade got fewer answers right than the judge alone.',
    undecided > 0 &&
      `${countNoun(undecided, 'escalated item')} got no verdict, for want of the reasoning model's answer.`,
    kept > 0 &&
      `${countNoun(kept, 'escalated item')} kept the ${tier}'s verdict, for want of the reasoning model's answer.`,
  ].filter((text) => typeof text === 'string')
}

function listTiles(data: RunData): [label: string, value: string][] {
  const { groups, measured, run, tier } = data
  const items = sumBy(groups, ({ n }) => n)
  const judged = countItems(groups, (group) => group.verdict)
  const escalated = countItems(groups, (group) => group.escalated)
  const reached = countItems(groups, (group) => group.verdict || group.escalated)
  const tiles: [string, string][] = [
    [judged === items ? 'items judged' : `of ${formatCount(items)} items judged`, formatCount(judged)],
    [`escalated (${formatCount(escalated)})`, formatPercent(ratio(escalated, reached), 1)],
  ]
  const empty = countItems(groups, (group) => group.status === 'empty')
  if (empty > 0) tiles.push(['with no text to judge', formatCount(empty)])
  if (tier === 'learner') return [...tiles, ...listLearningTiles(data)]
  if (measured) {
    for (const [name, { accuracy }] of Object.entries(measured.passes))
      tiles.push([`${name} accuracy`, formatPercent(accuracy, 1)])
    return tiles
  }
  const changed = countItems(groups, (group) => group.verdict !== group.judge_verdict)
  return run.reasoning ? [...tiles, ['verdicts changed by reasoning', formatCount(changed)]] : tiles
}

function listCostTiles({ about: { summary } }: RunData): [label: string, value: string][] {
  return summary?.dollars ? [['paid in this run', formatDollars(summary.dollars.total)]] : []
}

function drawVerdictCharts({ groups, run }: RunData): Html[] {
  const changed = !hasOnlyLearner(run) && groups.some((group) => group.verdict !== group.judge_verdict)
  const failed = countItems(groups, (group) => !group.verdict && group.status === 'failed')
  const incomplete = countItems(groups, (group) => !group.verdict && group.status === 'incomplete')
  function chart(key: 'verdict' | 'judge_verdict', caption: string): Html {
    const bars = [...VERDICTS, null]
      .filter((verdict) => !isAskSet(run.set) || !verdict || run.set.rules.some((rule) => rule.verdict === verdict))
      .map((verdict) => ({
        label: verdict ? nameVerdict(run.set, verdict) : 'no verdict',
        n: countItems(groups, (group) => group[key] === verdict && group.status !== 'empty'),
        colour: `var(--${verdict ?? 'none'})`,
      }))
      .filter(({ label, n }) => n > 0 || label !== 'no verdict')
    return html`<figure>${drawBarChart(caption, bars)}<figcaption>${caption}</figcaption></figure>`
  }
  const lacking =
    failed || incomplete ? ` With no verdict: ${failed} failed, ${incomplete} incomplete or unlabelled.` : ''
  return [
    ...(changed ? [chart('judge_verdict', "The judge's verdicts.")] : []),
    chart('verdict', `Final verdicts.${lacking}`),
  ]
}

function renderRunFacts({ run, about: { inputs, summary = {} } }: RunData): Html {
  const { models = [], calls, input_tokens, output_tokens, cache_hits = 0, wall_ms, failures = [] } = summary
  const tokens = input_tokens ? `, ${formatCount(input_tokens)} tokens in, ${formatCount(output_tokens ?? 0)} out` : ''
  const hasJudge = !hasOnlyLearner(run)
  return renderFactList([
    ['Input', toOneLine(inputs?.join(', ') ?? '', 300)],
    [
      'Judge',
      hasJudge ? `${run.backend} (${models.join(', ') || run.model})` : 'none, so the learner is the cheap tier',
    ],
    [
      '',
      hasJudge && calls !== undefined && `${countNoun(calls, 'call')}${tokens}, ${countNoun(cache_hits, 'cache hit')}`,
    ],
    ...failures.map(({ kind, count: n, example }): [string, string] => [
      '',
      `${formatCount(n)} ${kind}, first ${toOneLine(example, 300)}`,
    ]),
    ...listCascadeFacts(summary),
    ['Dollars', describeDollars(summary)],
    ['Time', wall_ms !== undefined && formatDuration(wall_ms)],
  ])
}
