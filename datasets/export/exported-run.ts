import type { Policy, QuestionSet } from '../../policy/types.ts'

/** What the exporters need to know of a run. The counts grow while it runs. */
export interface ExportedRun {
  id: string
  policy: Policy
  set: QuestionSet
  backend: string
  hasReasoner: boolean
  scratch: string
  /** The items' own fields, and whether there were more than got a column. */
  columns: { fields: Map<string, string | undefined>; hasOtherFields: boolean }
  /** How many items were read, and the `seq` at which each stretch that fits one sort ends. */
  intake: { taken: number; stretches: number[] }
}
