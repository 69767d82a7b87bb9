import type { QuestionDifference } from '../../engine/calibrate/scoring/differences.ts'
import { renderTable } from '../table.ts'
import { formatMean, formatShare, MOST_LABELS } from './format-shift.ts'
import { renderListing, renderSection } from './render.ts'

export function renderFlips(differences: QuestionDifference[]): string[] {
  return differences.flatMap(({ question, yeses, flipped, flips }) => {
    const toWord = (answer: string | null): string | null => (yeses && answer ? toYesNo(answer) : answer)
    const rows = flips.map(({ item, before, after, label }) => [
      item,
      `${toWord(before)} → ${toWord(after)}`,
      toWord(label),
    ])
    return renderListing(`Changed answers to ${question}`, flipped, ['item', 'answer', 'label'], rows)
  })
}

const toYesNo = (answer: string): string => (answer === 'true' ? 'yes' : 'no')

/** `names` are those of the earlier run and the later one. */
export function renderDifferences(differences: QuestionDifference[], names: [string, string]): string[] {
  const rows = differences.flatMap(({ question, n, yeses, mean, shares = [], accuracy }) => [
    ...(yeses ? [[question, 'yes', n, ...formatShare(yeses)]] : []),
    ...(mean ? [[question, 'mean score', n, ...formatMean(mean)]] : []),
    ...shares.slice(0, MOST_LABELS).map((share) => [question, share.label, n, ...formatShare(share)]),
    ...(accuracy ? [[question, 'accuracy', accuracy.n, ...formatShare(accuracy)]] : []),
  ])
  return renderSection(
    'Answers to the same items. A difference whose 95% interval holds 0 may be chance.',
    rows.length > 0 && renderTable(['question', '', 'items', ...names, 'difference'], rows),
  )
}
