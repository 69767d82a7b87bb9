import type { Plan } from '../engine/run/dry-run.ts'
import type { Summary } from '../engine/run/types.ts'
import { TYPICAL_OUTPUT_TOKENS } from '../models/meter.ts'
import { PERSON } from '../models/reasoners/person.ts'
import { countNoun, formatDollars } from '../util/terminal.ts'

const HOW_TO_PRICE = 'a price is missing from "prices" in the policy, or a call reported no tokens'

/** Says what a run paid. A run from before dollars were counted gives nothing. */
export function describeDollars({ dollars, reasoning }: Partial<Summary>): string | undefined {
  if (!dollars) return undefined
  const shares = `judge ${formatDollars(dollars.judge)}, reasoning model ${formatDollars(dollars.reasoning)}`
  const notes = [
    reasoning && reasoning.backend !== PERSON.name && shares,
    dollars.total === null && HOW_TO_PRICE,
  ].filter(Boolean)
  return `${formatDollars(dollars.total)}${notes.length > 0 ? ` (${notes.join('; ')})` : ''}`
}

/** Says what a dry run expects the run to cost, and what that rests on. */
export function listEstimateLines(plan: Plan): string[] {
  const { judge, per_reasoning_call: perCall, least, most } = plan.estimated_dollars
  const about = (dollars: number | null): string => `${dollars ? 'about ' : ''}${formatDollars(dollars)}`
  if (perCall === undefined) return [judge === null ? 'unknown; "prices" in the policy can give a price' : about(judge)]
  const { fewest_reasoning_calls: fewest = 0, most_reasoning_calls: all = 0 } = plan
  const range =
    fewest === all
      ? `${about(most)}, with ${countNoun(all, 'reasoning call')}`
      : `from ${about(least)} with ${countNoun(fewest, 'reasoning call')} to ${about(most)} with one for every item`
  const assumed = `if it writes ${TYPICAL_OUTPUT_TOKENS.reasoning} tokens and is not cached; long thinking costs more`
  return [
    most === null ? 'unknown; "prices" in the policy can give a price' : range,
    `the judge: ${about(judge)}`,
    `a reasoning call: ${about(perCall)}${perCall ? `, ${assumed}` : ''}`,
  ]
}
