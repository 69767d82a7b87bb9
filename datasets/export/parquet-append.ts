import { closeSync, createReadStream, fstatSync, openSync, readSync } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import { Table as ArrowTable, type RecordBatch, type Schema, tableFromIPC, tableToIPC } from 'apache-arrow'
import type { Chunks } from '../../util/whole-file.ts'
import { toRecordBatch } from './arrow.ts'
import { joinSchemas, PANDAS_KEY, updatePandasNotes } from './joined-schema.ts'
import type { KeptFile } from './kept-files.ts'
import { writeParquetFile } from './parquet.ts'
import type { Table } from './table.ts'
import { KIND, type List, readStruct, type Struct, writeStruct } from './thrift.ts'

// The ids of fields in parquet.thrift.
const FILE = { schema: 2, rows: 3, rowGroups: 4, metadata: 5, columnOrders: 7 }
const SCHEMA_ELEMENT = { children: 5 }
const ROW_GROUP = { columns: 1, bytes: 2, rows: 3, optionalPlaceAndSize: [5, 6, 7] }
const COLUMN_CHUNK = { offset: 2, metadata: 3, pageIndexes: [4, 5, 6, 7] }
const COLUMN_METADATA = { offsets: [9, 10, 11, 14] }
const KEY_VALUE = { key: 1, value: 2 }

const ARROW_KEY = 'ARROW:schema'
const MAGIC = Buffer.from('PAR1')
/** A file ends with its footer's length and the magic. */
const TAIL_BYTES = 8
/** Spark, Avro and Iceberg trust their own list of the columns, and would not show the added ones. */
const OUTDATED_KEYS = [
  'org.apache.spark.sql.parquet.row.metadata',
  'parquet.avro.schema',
  'avro.schema',
  'iceberg.schema',
]

/** Whether the files are Parquet of one schema, and `rows` is all the rows of each. */
export function canAppendTo(files: (KeptFile & { rows: number })[]): boolean {
  let shared: Buffer | undefined
  return files.every(({ path, format, rows }) => {
    if (format !== 'parquet') return false
    const { footer } = readFooter(path)
    const schema = Buffer.concat(getList(footer, FILE.schema).map(writeStruct))
    shared ??= schema
    return schema.equals(shared) && getInteger(footer, FILE.rows) === rows
  })
}

/** Throws for a type that Arrow's libraries lack, at which the Parquet library would end the process. */
export function checkArrowTypes({ path, name }: KeptFile): void {
  const pairs = getList(readFooter(path).footer, FILE.metadata)
  const stored = pairs.find((pair) => String(pair.get(KEY_VALUE.key)?.value) === ARROW_KEY)?.get(KEY_VALUE.value)
  try {
    if (stored) decodeArrowSchema(String(stored.value))
  } catch (error) {
    throw new Error(
      `${name} has a column whose type cannot be kept, such as a 128-bit integer or a list view (${(error as Error).message}). ` +
        'The answers are stored: cast that column, or run the command again with an --out that ends in .jsonl or .csv',
    )
  }
}

/**
 * Joins Parquet files and appends the columns of `added`, which has a row for each of theirs. The files' own pages are
 * copied byte for byte and only the footer is new, so no type, precision or order of categories can change.
 */
export async function* appendToParquet(files: KeptFile[], added: Table): Chunks {
  const { schema } = toRecordBatch(added.columns, [])
  const takeBatches = createBatchTaker(added)
  const rowGroups: Struct[] = []
  let addedFooter: Struct | undefined
  let size = MAGIC.length
  yield MAGIC
  for (const { path } of files) {
    const { footer, end } = readFooter(path)
    const groups = getList(footer, FILE.rowGroups).filter((group) => getInteger(group, ROW_GROUP.rows) > 0)
    for (const group of groups) moveColumns(group, size - MAGIC.length)
    yield* createReadStream(path, { start: MAGIC.length, end: end - 1 })
    size += end - MAGIC.length
    for (const group of groups) {
      const batches = takeBatches(getInteger(group, ROW_GROUP.rows))
      const bytes = await buffer(writeParquetFile(schema, batches, { asOneRowGroup: true }))
      const pages = bytes.subarray(MAGIC.length, -TAIL_BYTES - bytes.readUInt32LE(bytes.length - TAIL_BYTES))
      addedFooter = readStruct(bytes.subarray(MAGIC.length + pages.length))
      const addedGroup = getList(addedFooter, FILE.rowGroups)[0] as Struct
      moveColumns(addedGroup, size - MAGIC.length)
      getList(group, ROW_GROUP.columns).push(...getList(addedGroup, ROW_GROUP.columns))
      addTo(group, ROW_GROUP.bytes, getInteger(addedGroup, ROW_GROUP.bytes))
      rowGroups.push(group)
      yield pages
      size += pages.length
    }
  }
  const { footer } = readFooter((files[0] as KeptFile).path)
  const rows = rowGroups.reduce((sum, group) => sum + getInteger(group, ROW_GROUP.rows), 0)
  footer.set(FILE.rows, { kind: KIND.i64, value: BigInt(rows) })
  footer.set(FILE.rowGroups, { kind: KIND.list, value: { kind: KIND.struct, items: rowGroups } })
  appendToSchema(footer, addedFooter as Struct)
  updateMetadata(footer, schema)
  const bytes = writeStruct(footer)
  const length = Buffer.alloc(4)
  length.writeUInt32LE(bytes.length)
  yield Buffer.concat([bytes, length, MAGIC])
}

/** Returns a function that yields the table's next `count` rows. */
function createBatchTaker({ columns, chunks }: Table): (count: number) => Generator<RecordBatch> {
  const rest = (chunks as Iterable<unknown[][]>)[Symbol.iterator]()
  let waiting: unknown[][] = []
  return function* (count) {
    for (let left = count; left > 0; ) {
      if (waiting.length === 0) waiting = rest.next().value
      const rows = waiting.splice(0, left)
      left -= rows.length
      yield toRecordBatch(columns, rows)
    }
  }
}

/** `end` is where the file's pages end and its footer starts. */
function readFooter(path: string): { footer: Struct; end: number } {
  const file = openSync(path, 'r')
  function read(position: number, length: number): Buffer {
    const bytes = Buffer.alloc(length)
    readSync(file, bytes, 0, length, position)
    return bytes
  }
  try {
    const tail = fstatSync(file).size - TAIL_BYTES
    const length = read(tail, 4).readUInt32LE()
    return { footer: readStruct(read(tail - length, length)), end: tail - length }
  } finally {
    closeSync(file)
  }
}

/** Page indexes are optional and hold offsets of their own, so they are dropped. An offset of 0 means that there is none. */
function moveColumns(group: Struct, distance: number): void {
  for (const id of ROW_GROUP.optionalPlaceAndSize) group.delete(id)
  for (const chunk of getList(group, ROW_GROUP.columns)) {
    for (const id of COLUMN_CHUNK.pageIndexes) chunk.delete(id)
    if (getInteger(chunk, COLUMN_CHUNK.offset) > 0) addTo(chunk, COLUMN_CHUNK.offset, distance)
    const metadata = chunk.get(COLUMN_CHUNK.metadata)?.value as Struct
    for (const id of COLUMN_METADATA.offsets) if (getInteger(metadata, id) > 0) addTo(metadata, id, distance)
  }
}

function appendToSchema(footer: Struct, addedFooter: Struct): void {
  const elements = getList(footer, FILE.schema)
  const [addedRoot, ...addedElements] = getList(addedFooter, FILE.schema)
  addTo(elements[0] as Struct, SCHEMA_ELEMENT.children, getInteger(addedRoot as Struct, SCHEMA_ELEMENT.children))
  elements.push(...addedElements)
  getList(footer, FILE.columnOrders).push(...getList(addedFooter, FILE.columnOrders))
}

/** Arrow's writers store their schema in the footer, and readers ignore it unless it has every column. */
function updateMetadata(footer: Struct, added: Schema): void {
  const pairs = getList(footer, FILE.metadata)
  for (const pair of pairs.splice(0)) {
    const key = String(pair.get(KEY_VALUE.key)?.value)
    if (!OUTDATED_KEYS.includes(key)) pairs.push(pair)
    const value = pair.get(KEY_VALUE.value)
    if (value && key === PANDAS_KEY) value.value = Buffer.from(updatePandasNotes(String(value.value)))
    if (value && key === ARROW_KEY) value.value = Buffer.from(appendToArrowSchema(String(value.value), added))
  }
}

function appendToArrowSchema(base64: string, added: Schema): string {
  return Buffer.from(tableToIPC(new ArrowTable(joinSchemas(decodeArrowSchema(base64), added)))).toString('base64')
}

function decodeArrowSchema(base64: string): Schema {
  return tableFromIPC(Buffer.from(base64, 'base64')).schema
}

/** Changing the list changes the struct. An absent list is empty, and stays absent. */
function getList(struct: Struct, id: number): Struct[] {
  return ((struct.get(id)?.value as List | undefined)?.items ?? []) as Struct[]
}

function getInteger(struct: Struct, id: number): number {
  return Number(struct.get(id)?.value ?? 0)
}

function addTo(struct: Struct, id: number, amount: number): void {
  const field = struct.get(id)
  if (field) field.value = (field.value as bigint) + BigInt(amount)
}
