// What is checked at each moment of an agent's turn. The hooks and the library's `supervisor` both plan their checks here.
import type { Moment } from '../../policy/supervision.ts'
import type { QuestionSet } from '../../policy/types.ts'
import type { WholeTurn } from '../../stages/state/builders/whole-turn.ts'
import { type PlannedCheck, planCheck } from './several-sets.ts'

export interface ToolCall {
  name: string
  input?: unknown
  output?: unknown
  is_error?: boolean
}

/** A moment in an agent's turn. A question whose field is absent is not asked. */
export interface Observation {
  task?: string
  /** They add to the policy's. */
  constraints?: string[]
  tool?: ToolCall
  /** Oldest first. */
  recent_tools?: ToolCall[]
  /** For `turn-end`. Without it, a long `recent_tools` is summed up. */
  whole_turn?: WholeTurn
  assistant_text?: string
  /** For `intent`, oldest first. */
  user_messages?: string[]
  cwd?: string
}

/** Pairs each of a moment's sets with the observation, in the fields that the set's builder reads. */
export function planMoment(moment: Moment, sets: QuestionSet[], observation: Observation): PlannedCheck[] {
  const { tool, ...rest } = observation
  const fields = moment === 'intent' ? { ...rest, tool_name: tool?.name, tool_input: tool?.input } : { ...observation }
  return sets.map((set) => planCheck(set, fields, moment))
}
