import type { QuestionSet } from '../../policy/types.ts'
import { type Interval, shareInterval } from '../calibrate/scoring/statistics.ts'
import { type Cell, FOLDS, HIGHS, LOWS, sumCells } from './cells.ts'

/** A range of probabilities whose items escalate, as indexes into `LOWS` and `HIGHS`. With -1, nothing escalates. */
type Band = [low: number, high: number]

export interface BandScore {
  /** Both ends are included. Null is no escalation. */
  band: [number, number] | null
  escalated: number
  share_escalated: number
  accuracy: number
  accuracy_interval: Interval | null
}

export type Recommendation =
  | (BandScore & { held_out: Omit<BandScore, 'band'>; folds: number; yaml: string | null })
  | { too_few_rows: true; because: string }

const NONE: Band = [-1, -1]
export const SYMMETRIC: Band[] = [NONE, ...LOWS.map((_, at): Band => [at, at]).slice(1)]
const ALL_BANDS: Band[] = [NONE, ...LOWS.flatMap((_, low) => HIGHS.map((_, high): Band => [low, high]))]
/** With fewer items, a fold is too small to tell one band from its neighbours. */
const FEWEST_ITEMS = 100

export const isInBand = ([low, high]: Band, cell: Cell): boolean => cell.low <= low || cell.high <= high

export const toBandEnds = ([low, high]: Band): BandScore['band'] =>
  low < 0 ? null : [LOWS[low] as number, HIGHS[high] as number]

export const formatBand = (band: BandScore['band']): string => band?.map((end) => end.toFixed(2)).join('..') ?? 'none'

function scoreCascade(cells: Cell[], escalates: (cell: Cell) => boolean): Omit<BandScore, 'band'> {
  const rows = sumCells(cells, (cell) => cell.rows)
  const right = sumCells(cells, (cell) => (escalates(cell) ? cell.reasoning : cell.judge))
  const escalated = sumCells(cells.filter(escalates), (cell) => cell.items)
  const share_escalated = escalated / sumCells(cells, (cell) => cell.items)
  return { escalated, share_escalated, accuracy: right / rows, accuracy_interval: shareInterval(right, rows) }
}

export const scoreBand = (cells: Cell[], band: Band): BandScore => ({
  band: toBandEnds(band),
  ...scoreCascade(cells, (cell) => isInBand(band, cell)),
})

/** Each fold is scored under the band that the other folds chose, which shows what such a choice is worth on new rows. */
export function recommendBand(cells: Cell[], set: QuestionSet): Recommendation {
  const items = sumCells(cells, (cell) => cell.items)
  if (items < FEWEST_ITEMS)
    return {
      too_few_rows: true,
      because: `too few rows: ${items} were scored, and choosing a band needs ${FEWEST_ITEMS}`,
    }
  const byFold = Array.from({ length: FOLDS }, (_, fold) => chooseBand(cells.filter((cell) => cell.fold !== fold)))
  const point = scoreBand(cells, chooseBand(cells))
  const held_out = scoreCascade(cells, (cell) => isInBand(byFold[cell.fold] as Band, cell))
  return { ...point, held_out, folds: FOLDS, yaml: point.band && formatEscalateRules(point.band, set) }
}

/** The cheapest band that is within one standard error of the most accurate. */
function chooseBand(cells: Cell[]): Band {
  const scored = ALL_BANDS.map((band) => {
    const taken = cells.filter((cell) => isInBand(band, cell))
    return {
      band,
      items: sumCells(taken, (cell) => cell.items),
      gain: sumCells(taken, (cell) => cell.fixed - cell.broken),
    }
  }).sort((a, b) => a.items - b.items || b.gain - a.gain)
  const best = scored.reduce((a, b) => (b.gain > a.gain ? b : a))
  const close = scored.find(({ band, gain }) => {
    const apart = cells.filter((cell) => isInBand(band, cell) !== isInBand(best.band, cell))
    return best.gain - gain <= Math.sqrt(sumCells(apart, (cell) => cell.fixed + cell.broken))
  })
  return (close ?? best).band
}

/** A choice or a score is doubtful when its likeliest answer is no likelier than the band's top. */
function formatEscalateRules(band: [number, number], { questions }: QuestionSet): string {
  const doubts = Object.entries(questions).map(([name, { type }]) =>
    type === 'noul' ? `any: { p: "${formatBand(band)}" }` : `${JSON.stringify(name)}: { p: "<=${band[1]}" }`,
  )
  return ['escalate:', ...[...new Set(doubts)].map((doubt) => `  - { ${doubt} }`)].join('\n')
}
