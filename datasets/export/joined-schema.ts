import { Schema } from 'apache-arrow'
import { tryOrIgnore } from '../../util/files.ts'

/** The key of pandas' notes in a file's metadata. */
export const PANDAS_KEY = 'pandas'

/** The schema of an input's own columns followed by the added ones. */
export function joinSchemas(own: Schema, added: Schema): Schema {
  const metadata = new Map(own.metadata)
  const notes = metadata.get(PANDAS_KEY)
  if (notes) metadata.set(PANDAS_KEY, updatePandasNotes(notes))
  return new Schema([...own.fields, ...added.fields], metadata)
}

/**
 * pandas notes the kind of its columns' names, such as numbers or pairs, and cannot open a file that has a name of another
 * kind, as an added one is. Without that note it reads every name as text.
 */
export function updatePandasNotes(json: string): string {
  const notes = tryOrIgnore(() => JSON.parse(json))
  const levels: { pandas_type?: string }[] = notes?.column_indexes ?? []
  const areText = levels.length < 2 && levels.every((level) => /^(?:unicode|object)$/.test(level.pandas_type ?? ''))
  return areText ? json : JSON.stringify({ ...notes, column_indexes: [] })
}
