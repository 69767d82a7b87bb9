import type { QuestionSet } from '../policy/types.ts'
import type { Check } from '../stages/item/check.ts'
import type { Entry } from '../stages/item/entry.ts'
import type { Judgment } from '../stages/item/judgment.ts'
import type { Fields } from '../util/fields.ts'
import { toCheck } from './supervision/several-sets.ts'

/** Gives a check for each record, at its place. A record that the run never reached has none. */
export async function checkRecords(
  set: QuestionSet,
  records: Fields[],
  judge: (entries: Entry[]) => Promise<{ rows: Judgment[] }>,
): Promise<(Check | undefined)[]> {
  const { rows } = await judge(records.map((fields) => ({ kind: 'record', place: String(fields.id), fields })))
  const bySeq = new Map(rows.map((row) => [row.seq, toCheck(row, set)]))
  return records.map((_, at) => bySeq.get(at + 1))
}
