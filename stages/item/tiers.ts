// An item collects opinions from tiers, cheapest first. Its final answers are those of the most trusted tier whose opinion stands.

import type { GivenAnswer } from '../../models/answerer.ts'
import type { Fault } from '../../models/fault.ts'
import type { Worth } from '../../models/usage.ts'
import type { Verdict } from '../../policy/types.ts'

/** The models after the judge, from the least trusted to the most. Each names a column of the store. */
export const LATER_TIERS = ['learned', 'reasoning'] as const
export type LaterTier = (typeof LATER_TIERS)[number]
export type ModelTier = 'judge' | LaterTier
export type Tier = ModelTier | 'person'

/** What one tier said about an item, and what that cost. */
export interface Opinion {
  answers: Record<string, GivenAnswer>
  /** These answers gave the verdict, unless a more trusted tier's did. */
  final?: boolean
  judge_verdict?: Verdict
  /** It was asked for in order to choose a target's cut. */
  sampled?: boolean
  /** The reasoning model's own words for why it answered so, redacted. Absent under `store_state: false`. */
  reason?: string
  error?: Fault
  calls: number
  input_tokens?: number
  output_tokens?: number
  /** What this run paid for it, where a call was made and its price is known. */
  dollars?: number
  worth?: Worth
}

/** A person's answers always stand. Their opinion is `final` unless the verdict is still a rule's, or there is none. */
export type Opinions = Partial<Record<LaterTier | 'person', Opinion>>

/** A row holds the judge's opinion at its top level, and each later one under its tier's name. */
type Row = Opinions & Pick<Opinion, 'answers'>

export function finalAnswers(row: Row): Opinion['answers'] {
  let { answers } = row
  for (const tier of LATER_TIERS) if (row[tier]?.final) answers = { ...answers, ...row[tier].answers }
  return row.person ? { ...answers, ...row.person.answers } : answers
}

/** One of the `finalAnswers`, found without copying the others. */
export function findFinalAnswer(row: Row, name: string): GivenAnswer | undefined {
  const standing = [row, ...LATER_TIERS.map((tier) => row[tier]).filter((opinion) => opinion?.final), row.person]
  return standing.findLast((opinion) => opinion && Object.hasOwn(opinion.answers, name))?.answers[name]
}

/** Nothing for an item that a rule settled, or that failed. */
export function answeredBy(row: Opinions & { source?: string }): Tier | undefined {
  if (row.person?.final) return 'person'
  const later = LATER_TIERS.findLast((tier) => row[tier]?.final)
  return later ?? (row.source === 'judge' ? 'judge' : undefined)
}

/** The verdict before any later tier changed it. */
export function findJudgeVerdict(row: Opinions & { verdict?: Verdict }): Verdict | undefined {
  const first = row.learned ?? (row.reasoning?.final ? row.reasoning : row.person)
  return first ? first.judge_verdict : row.verdict
}
