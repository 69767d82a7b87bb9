// Charts are drawn to SVG ahead of time, so the page needs no script for them. Colours are the CSS variables of style.ts.
import * as Plot from '@observablehq/plot'
import { parseHTML } from 'linkedom'
import { formatCount, toOneLine } from '../../util/terminal.ts'
import { escapeForTerminal } from '../../util/terminal-escape.ts'
import { Html } from './markup.ts'

const { document } = parseHTML('<!doctype html><html></html>')
const ACCENT = 'var(--accent)'
const QUIET = 'var(--quiet)'
const MARK = 'var(--mark)'
const HALO = { fill: 'currentColor', stroke: 'var(--card)', strokeWidth: 4 }

const percent = (value: number): string => `${Number((value * 100).toFixed(2))}%`

function draw(description: string, options: Plot.PlotOptions): Html {
  const sized = {
    width: 480,
    height: 250,
    marginLeft: 52,
    marginTop: 28,
    marginBottom: 40,
    style: { fontSize: '12px' },
  }
  return new Html(Plot.plot({ document, ariaLabel: description, ...sized, ...options }).outerHTML)
}

export interface ChartBar {
  label: string
  n: number
  colour?: string
}

export function drawBarChart(description: string, given: ChartBar[]): Html {
  const bars = given.map((bar, at) => ({ ...bar, at, label: escapeForTerminal(toOneLine(bar.label, 28)) }))
  return draw(description, {
    height: 30 * bars.length + 10,
    marginTop: 5,
    marginBottom: 5,
    marginLeft: Math.max(110, ...bars.map(({ label }) => Math.min(230, 15 + 7.5 * label.length))),
    marginRight: 70,
    x: { axis: null, domain: [0, Math.max(1, ...bars.map(({ n }) => n))] },
    y: {
      type: 'band',
      label: null,
      tickSize: 0,
      tickFormat: (at: number) => bars[at]?.label,
    },
    color: { type: 'identity' },
    marks: [
      Plot.barX(bars, { x: 'n', y: 'at', fill: (bar: ChartBar) => bar.colour ?? ACCENT, rx: 3 }),
      Plot.text(bars, { x: 'n', y: 'at', text: (bar: ChartBar) => formatCount(bar.n), textAnchor: 'start', dx: 6 }),
    ],
  })
}

export interface HistogramColumn {
  from: number
  to: number
  n: number
  escalated: number
}

/** Heights are square roots, since most answers lie at the ends and the doubtful few must still show. */
export function drawHistogram(columns: HistogramColumn[], thresholds: number[], label: string): Html {
  const place = { x1: 'from', x2: 'to', y1: 0, insetRight: 1 }
  const title = ({ from, to, n, escalated }: HistogramColumn): string =>
    `${from}..${to}: ${formatCount(n)}, ${formatCount(escalated)} escalated`
  const marked = thresholds.map((at, turn) => ({ at, turn }))
  const labels = (odd: number): Plot.Markish =>
    Plot.text(
      marked.filter(({ turn }) => turn % 2 === odd),
      {
        x: 'at',
        frameAnchor: 'top',
        textAnchor: 'start',
        dx: 4,
        dy: odd * 14,
        text: ({ at }) => Number(at.toPrecision(3)),
        ...HALO,
      },
    )
  return draw('Histogram of probabilities', {
    marginRight: 40,
    x: { domain: [0, 1], label, labelAnchor: 'center', labelArrow: 'none' },
    y: {
      type: 'sqrt',
      label: 'answers (square-root scale)',
      labelArrow: 'none',
      grid: true,
      ticks: 4,
      tickFormat: (count: number) => count.toLocaleString('en-US', { notation: 'compact' }),
    },
    marks: [
      Plot.rect(columns, { ...place, y2: 'n', fill: QUIET, title }),
      Plot.rect(columns, { ...place, y2: 'escalated', fill: ACCENT, title }),
      Plot.ruleX(thresholds, { stroke: MARK, strokeDasharray: '4 3', strokeWidth: 1.5, ariaDescription: 'thresholds' }),
      labels(0),
      labels(1),
    ],
  })
}

export interface ReliabilityPoint {
  p: number
  share: number
  low: number
  high: number
  n: number
}

export function drawReliability(points: ReliabilityPoint[], label: string, tier: string): Html {
  const title = ({ p, share, n }: ReliabilityPoint): string =>
    `${formatCount(n)} answers near ${p.toFixed(2)}: ${share.toFixed(2)}`
  return draw('Reliability curve', {
    x: { domain: [0, 1], label: `the ${tier}'s probability`, labelAnchor: 'center', labelArrow: 'none' },
    y: { domain: [0, 1], label, labelArrow: 'none', grid: true, ticks: 5 },
    marks: [
      Plot.line([0, 1], { x: (end: number) => end, y: (end: number) => end, stroke: QUIET, strokeDasharray: '4 3' }),
      Plot.ruleX(points, { x: 'p', y1: 'low', y2: 'high', stroke: ACCENT, strokeOpacity: 0.45 }),
      Plot.line(points, { x: 'p', y: 'share', stroke: ACCENT }),
      Plot.dot(points, { x: 'p', y: 'share', fill: ACCENT, r: 3.5, title }),
    ],
  })
}

/** The learner's estimate after each round, beside the agreement that is aimed at, if one is. */
export function drawLearningCurve(curve: { calls: number; agreement: number }[], target?: number): Html {
  const at = { x: 'calls', y: 'agreement' }
  const targets = target === undefined ? [] : [target]
  const lowest = Math.min(0.99, ...targets, ...curve.map(({ agreement }) => agreement))
  const title = ({ calls, agreement }: (typeof curve)[number]): string =>
    `${formatCount(calls)}: about ${percent(agreement)}`
  return draw('Estimated agreement against reasoning calls', {
    marginRight: 24,
    insetBottom: 18,
    x: {
      domain: [0, Math.max(10, ...curve.map(({ calls }) => calls))],
      nice: true,
      label: 'reasoning calls',
      labelAnchor: 'center',
      labelArrow: 'none',
      ticks: 6,
    },
    y: {
      domain: [lowest, 1],
      label: 'estimated agreement',
      labelArrow: 'none',
      grid: true,
      tickFormat: percent,
      ticks: 5,
    },
    marks: [
      Plot.ruleY(targets, { stroke: MARK, strokeDasharray: '4 3', strokeWidth: 1.5, ariaDescription: 'target' }),
      Plot.line(curve, { ...at, stroke: ACCENT }),
      Plot.dot(curve, { ...at, fill: ACCENT, r: 3, title }),
      Plot.text(targets, {
        y: (share: number) => share,
        frameAnchor: 'right',
        dy: 10,
        text: (share: number) => `target ${percent(share)}`,
        ...HALO,
      }),
    ],
  })
}

export interface CurvePoint {
  x: number
  y: number
  label: string
}

/** The y axis shows percentages, and so does the x axis with `xIsShare`. `notable` points get a ring and a label. */
export function drawCurve(
  spots: CurvePoint[],
  notable: CurvePoint[],
  axes: { x: string; y: string; xIsShare: boolean },
): Html {
  const at = { x: 'x', y: 'y' }
  return draw('Cost and accuracy curve', {
    marginRight: 24,
    insetTop: 14,
    insetBottom: 22,
    x: {
      label: axes.x,
      labelAnchor: 'center',
      labelArrow: 'none',
      tickFormat: axes.xIsShare ? percent : undefined,
      ticks: 6,
    },
    y: { label: axes.y, labelArrow: 'none', grid: true, tickFormat: percent, ticks: 5 },
    marks: [
      Plot.line(spots, { ...at, stroke: ACCENT }),
      Plot.dot(spots, { ...at, fill: ACCENT, r: 3, title: 'label' }),
      Plot.dot(notable, { ...at, stroke: MARK, strokeWidth: 2, r: 6 }),
      ...notable.map((spot, turn) => {
        const right = spot.x < 0.6
        return Plot.text([spot], {
          ...at,
          text: 'label',
          textAnchor: right ? 'start' : 'end',
          dx: right ? 10 : -10,
          dy: turn % 2 ? -12 : 12,
          ...HALO,
        })
      }),
    ],
  })
}
