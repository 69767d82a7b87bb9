/** The name of a DuckDB type, or a nested type. A part that has only held null has no type. */
export type ColumnType = string | { list: ColumnType | undefined } | { struct: Map<string, ColumnType | undefined> }

export interface InputColumn {
  /** The name of the column's field in a record. No two columns share one. */
  name: string
  /** The header's cell as it was typed, which may be blank or repeated. */
  heading?: string
  /** The type that the file declares. */
  type?: ColumnType
}

/** What an export needs to know of a record beyond its fields. It is not redacted, and is never sent or stored. */
export interface Original {
  /** In the table's order, which an object does not keep for a name such as `2024`. */
  columns?: InputColumn[]
  /** The record's JSON text, which has the order of its names and the spelling of its numbers. */
  json?: string
  /** The values of `columns`, where the entry's fields do not hold them whole. */
  cells?: unknown[]
  /** The text of a broken record that fits no column. */
  unread?: string
  /** The record's row in a Parquet or Arrow file, counted from 0. */
  position?: { file: string | undefined; row: number }
}
