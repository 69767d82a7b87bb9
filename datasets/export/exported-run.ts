import type { Policy, QuestionSet } from '../../policy/types.ts'

/** What the exporters need to know of a run. The counts grow while it runs. */
export interface ExportedRun {
  id: string
  policy: Policy
  set: QuestionSet
  backend: string
  hasReasoner: boolean
  scratch: string
  /** The results go to standard output, so Arrow is written in its stream format. */
  isPiped?: boolean
  warn?(message: string): void
  /** The items' own fields that get a column, with their types. `hasOtherFields` says that some got none. */
  columns: { fields: Map<string, string | undefined>; hasOtherFields: boolean }
  /** `taken` counts the items read. `stretches` holds the last `seq` of each range whose text fits in one sort. */
  intake: { taken: number; stretches: number[] }
}
