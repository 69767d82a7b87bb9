import type { Fields } from '../../util/fields.ts'
import type { Original } from './original.ts'

/** What a source yields for each thing it meets. `place` is where a person would look: `a.csv:7`, `b.json[3]`. */
export type Entry = Content & {
  original?: () => Original
  unread?: Unread
  /** The record is a table's row of sums, which has nothing to judge. */
  isTotal?: boolean
  /** By name, the DuckDB type of each field that the file holds as a date or time. The field itself has it as text. */
  timeTypes?: Map<string, string>
}

/** What a source could not read of an entry. An item that is judged on one of these fields is never allowed. */
export interface Unread {
  fields: string[]
  /** A sentence for the user, which never quotes the entry. */
  because: string
}

type Content =
  /** A record. It is named by its id field, else by `place`. Values are JSON values. */
  | { kind: 'record'; place: string; fields: Fields; raw?: RawText; storedNumbers?: Map<string, StoredNumber> }
  /** A whole text file, named by `fields.path`. */
  | { kind: 'file'; place: string; fields: { path: string; name: string; text: string } }
  /** A record that could not be read. It gets a failed row. `cause` never quotes the record. */
  | { kind: 'broken'; place: string; cause: string }

/**
 * How a workbook stores a field that has a number format, such as a date, a price or a postcode, so that it can be written
 * back the same. A date is a number of days in Excel's 1900 system, and its field has it as text.
 */
export interface StoredNumber {
  number: number
  /** Such as `d-mmm-yy` or `0.00%`. */
  format: string
}

/** Something a source passed over. It is no item, but it is counted and can be listed. */
export interface Skip {
  place: string
  /** A few fixed words to count by: `binary`, `too large`, `unreadable`, `symlink`. */
  reason: string
  detail?: string
}

/** A record as it was written, with its line ending. A source gives it only when asked to. */
export interface RawText {
  text: string
  /** All the lines above a table's first record. */
  header?: string
}
