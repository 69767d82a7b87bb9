import type { Policy, QuestionSet } from '../../policy/types.ts'

/** What the exporters need to know of a run. The counts grow while it runs. */
export interface ExportedRun {
  id: string
  policy: Policy
  set: QuestionSet
  backend: string
  hasReasoner: boolean
  /** A person has corrected answers to its questions. It is known once the run has started. */
  hasCorrections?: boolean
  scratch: string
  /** The results go to standard output, so Arrow is written in its stream format. */
  isPiped?: boolean
  warn?(message: string): void
  /** The items' own fields that get a column, with their types. `hasOtherFields` says that some got none. */
  columns: { fields: Map<string, string | undefined>; hasOtherFields: boolean }
  /** `taken` counts the items read. `stretches` holds the last `seq` of each range whose text fits in one sort. */
  intake: { taken: number; stretches: number[] }
}

/** An export sorts the rows one stretch of the input at a time. A stretch ends at about this many items or characters. */
export const STRETCH = { items: 16_384, weight: 12 * 1024 * 1024 }

/** Past this many names, further fields share one column. */
export const MAX_FIELDS = 2000

export type FieldType = 'VARCHAR' | 'BIGINT' | 'DOUBLE' | 'BOOLEAN'

export function joinFieldTypes(known: FieldType | undefined, type: FieldType): FieldType {
  if (known === undefined || known === type) return type
  return [known, type].every((each) => each === 'BIGINT' || each === 'DOUBLE') ? 'DOUBLE' : 'VARCHAR'
}
