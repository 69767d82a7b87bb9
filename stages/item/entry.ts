import type { Fields } from '../../util/fields.ts'

/** What a source yields for each thing it meets. `place` is where a person would look: `a.csv:7`, `b.json[3]`. */
export type Entry =
  /** A record. It is named by its id field, else by `place`. Values are JSON values. */
  | { kind: 'record'; place: string; fields: Fields }
  /** A whole text file, named by `fields.path`. */
  | { kind: 'file'; place: string; fields: { path: string; name: string; text: string } }
  /** A record that could not be read. It gets a failed row. `cause` never quotes the record. */
  | { kind: 'broken'; place: string; cause: string }

/** Something a source passed over. It is no item, but it is counted and can be listed. */
export interface Skip {
  place: string
  /** A few fixed words to count by: `binary`, `too large`, `unreadable`, `symlink`. */
  reason: string
  detail?: string
}
