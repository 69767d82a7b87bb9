// The bar that a question must reach before a calibration calls it trustworthy.
import type { Policy } from '../../../policy/types.ts'
import { countNoun, formatCount } from '../../../util/terminal.ts'
import type { QuestionScore } from './questions.ts'

export interface Bar {
  confidence_floor: number
  accuracy_bar: number
  class_recall_bar: number
  min_confident_rows: number
}

export function readBar({ calibration }: Policy): Bar {
  const { confidence_floor, accuracy_bar, class_recall_bar, min_confident_rows } = calibration as Record<
    keyof Bar,
    number
  >
  return { confidence_floor, accuracy_bar, class_recall_bar, min_confident_rows }
}

/**
 * Says in words each way in which a question misses the bar. Accuracy alone would pass a judge that never finds a rare
 * class, so each class needs its own recall, and a yes/no question needs rows of both.
 */
export function findShortfalls(score: Pick<QuestionScore, 'type' | 'n' | 'gate' | 'classes'>, bar: Bar): string[] {
  const { type, n, gate, classes } = score
  if (n === 0) return ['has no labelled answer']
  const shortfalls: string[] = []
  for (const [name, { labelled, correct, recall }] of Object.entries(classes)) {
    if (recall === null && type === 'noul') shortfalls.push(`has no row labelled ${name}`)
    if (recall !== null && recall < bar.class_recall_bar) {
      shortfalls.push(`misses ${formatCount(labelled - correct)} of ${formatCount(labelled)} labelled ${name}`)
    }
  }
  if (gate.n > 0 && !gate.passes) {
    shortfalls.push(`is right in only ${formatCount(gate.correct)} of ${countNoun(gate.n, 'confident answer')}`)
  }
  if (gate.n < bar.min_confident_rows) {
    shortfalls.push(`has ${countNoun(gate.n, 'confident answer')}, and needs ${formatCount(bar.min_confident_rows)}`)
  }
  return shortfalls
}
