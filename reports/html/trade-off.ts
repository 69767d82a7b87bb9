import { type BandScore, formatBand, isInBand, SYMMETRIC, toBandEnds } from '../../engine/measure/bands.ts'
import { type Cell, sumCells } from '../../engine/measure/cells.ts'
import type { Measurement } from '../../engine/measure/measurement.ts'
import { formatPercent } from '../../util/terminal.ts'
import { buildPassGrid, describeMeasurement } from '../cascade/render.ts'
import { type CurvePoint, drawCurve } from './charts.ts'
import { type Html, html, renderFactList, renderFigureTable } from './markup.ts'

const COST = 'share of items escalated'

/** A measurement's passes, its findings, and accuracy against the share escalated. */
export function renderMeasuredTradeOff(measured: Measurement): Html {
  const { bands, recommended, passes, escalated, items } = measured
  const toPoint = (
    point: BandScore,
    label = `${formatBand(point.band)}: ${formatPercent(point.accuracy, 1)}`,
  ): CurvePoint => ({
    x: point.share_escalated,
    y: point.accuracy,
    label,
  })
  const notable = [
    { x: escalated / items, y: passes.cascade.accuracy as number, label: 'this policy' },
    ...('band' in recommended ? [toPoint(recommended, `recommended: ${formatBand(recommended.band)}`)] : []),
    { x: 1, y: passes.reasoning.accuracy as number, label: 'reasoning alone' },
  ]
  const points = bands.map((point) => toPoint(point))
  return html`
    ${renderFigureTable(buildPassGrid(measured))}
    <div class="charts">
      <figure>${drawCurve(points, notable, { x: COST, y: 'accuracy of the cascade', xIsShare: true })}
        <figcaption>Each dot is a band around 0.5, scored from the stored answers.</figcaption></figure>
      ${renderFactList(describeMeasurement(measured))}
    </div>`
}

/** For a run that was not measured. Draws the accuracy of what the judge keeps or, with no labels, only the cost. */
export function renderJudgedTradeOff(cells: Cell[]): Html {
  const items = sumCells(cells, (cell) => cell.items)
  if (items === 0) return html`<p class="note">The judge answered no item.</p>`
  const shareEscalated = (escalates: (cell: Cell) => boolean): number =>
    sumCells(cells.filter(escalates), (cell) => cell.items) / items
  const more = html`<code>bouncer measure</code> gives the accuracy of the whole cascade.`
  if (sumCells(cells, (cell) => cell.rows) === 0) {
    const spots = SYMMETRIC.slice(1).map((band) => {
      const ends = toBandEnds(band) as [number, number]
      return { x: ends[1], y: shareEscalated((cell) => isInBand(band, cell)), label: formatBand(ends) }
    })
    return html`<div class="charts"><figure>${drawCurve(spots, [], { x: 'confidence up to which items escalate', y: COST, xIsShare: false })}
      <figcaption>What a wider band would cost. This run has no labels, so it shows no accuracy: give some with
        <code>bouncer label --sample 100</code>, and ${more}</figcaption></figure></div>`
  }
  function scoreKeptItems(escalates: (cell: Cell) => boolean, label: string): CurvePoint[] {
    const rest = cells.filter((cell) => !escalates(cell))
    const rows = sumCells(rest, (cell) => cell.rows)
    return rows > 0 ? [{ x: shareEscalated(escalates), y: sumCells(rest, (cell) => cell.judge) / rows, label }] : []
  }
  const spots = SYMMETRIC.flatMap((band) =>
    scoreKeptItems((cell) => isInBand(band, cell), formatBand(toBandEnds(band))),
  )
  const axes = { x: COST, y: 'accuracy of what the judge keeps', xIsShare: true }
  const thisRun = scoreKeptItems((cell) => cell.escalated, 'this run')
  return html`<div class="charts"><figure>${drawCurve(spots, thisRun, axes)}
    <figcaption>Each dot is a band around 0.5, scored on the labelled answers outside it. ${more}</figcaption></figure></div>`
}
