import type { Entry } from '../../stages/item/entry.ts'
import { type LabelColumn, meansYes } from '../../stages/item/labels.ts'
import { getField, isFields } from '../../util/fields.ts'
import { suggestName } from '../../util/nearest.ts'

const MOST_NAMES = 200

/** Yields a source's entries, and then throws if no item had a label column. A misspelt name would leak the labels to the judge. */
export async function* watchColumns(
  source: AsyncIterable<Entry>,
  columns: LabelColumn[],
  warn: (text: string) => void,
): AsyncGenerator<Entry> {
  const absent = new Set(columns)
  const unmatched = new Set(columns.filter(({ yes }) => yes !== undefined))
  const names = new Set<string>()
  for await (const entry of source) {
    if (entry.kind !== 'broken' && absent.size + unmatched.size > 0) {
      const { item } = entry.fields as { item?: unknown }
      const fields = isFields(item) ? { ...item, ...entry.fields } : entry.fields
      if (names.size < MOST_NAMES) for (const name of Object.keys(fields)) names.add(name)
      for (const each of columns) {
        const value = getField(fields, each.column)
        if (value !== undefined) absent.delete(each)
        if (each.yes !== undefined && meansYes(value, each.yes)) unmatched.delete(each)
      }
    }
    yield entry
  }
  const [missing] = absent
  if (missing) throw new Error(`--label: no item has "${missing.column}"${suggestName(missing.column, [...names])}`)
  for (const { column, yes } of unmatched) warn(`no item has "${yes}" in "${column}", so every label from it is no`)
}
