import {
  AsyncByteQueue,
  Bool,
  type Data,
  DataType,
  DateDay,
  Field,
  Float64,
  Int32,
  Int64,
  List,
  makeData,
  RecordBatch,
  RecordBatchFileWriter,
  RecordBatchStreamWriter,
  type RecordBatchWriter,
  Schema,
  Struct,
  TimeMicrosecond,
  Timestamp,
  TimeUnit,
  Uint64,
  Utf8,
  util,
  vectorFromArray,
} from 'apache-arrow'
import type { ColumnType } from '../../stages/item/original.ts'
import type { Fields } from '../../util/fields.ts'
import { isIntegerType, isNumberType } from './column-types.ts'
import type { Table, TypedColumn } from './table.ts'
import { parseNanoseconds } from './times.ts'
import { formatValue, JsonText } from './values.ts'

/** Arrow's type for each of DuckDB's times, and the nanoseconds in its unit. */
const TIMES: Record<string, [DataType, bigint]> = {
  DATE: [new DateDay(), 86_400_000_000_000n],
  TIME: [new TimeMicrosecond(), 1000n],
  TIMESTAMP_S: [new Timestamp(TimeUnit.SECOND), 1_000_000_000n],
  TIMESTAMP_MS: [new Timestamp(TimeUnit.MILLISECOND), 1_000_000n],
  TIMESTAMP: [new Timestamp(TimeUnit.MICROSECOND), 1000n],
  TIMESTAMP_NS: [new Timestamp(TimeUnit.NANOSECOND), 1n],
  'TIMESTAMP WITH TIME ZONE': [new Timestamp(TimeUnit.MICROSECOND, 'UTC'), 1000n],
}

export function toRecordBatch(columns: TypedColumn[], rows: unknown[][]): RecordBatch {
  const children = columns.map(({ type }, at) =>
    buildData(
      type,
      rows.map((row) => row[at]),
    ),
  )
  const fields = columns.map(({ name }, at) => new Field(name, (children[at] as Data).type, true))
  return new RecordBatch(new Schema(fields), makeData({ type: new Struct(fields), length: rows.length, children }))
}

export async function* toRecordBatches({ columns, chunks }: Table): AsyncGenerator<RecordBatch> {
  for await (const rows of chunks) yield toRecordBatch(columns, rows)
}

/** Builds one column. A type that Arrow has no match for is written as text. */
function buildData(type: ColumnType | undefined, cells: unknown[]): Data {
  if (typeof type === 'object') return buildNestedData(type, cells)
  const build = (arrowType: DataType, convert: (value: unknown) => unknown): Data => {
    const values = cells.map((cell) => (cell === null || cell === undefined ? null : convert(cell)))
    return vectorFromArray(values, arrowType).data[0] as Data
  }
  if (type === 'BOOLEAN') return build(new Bool(), Boolean)
  if (type === 'UBIGINT') return build(new Uint64(), (value) => BigInt(formatValue(value)))
  if (isIntegerType(type) || /^DECIMAL\(\d+,0\)$/.test(type ?? '')) return build(new Int64(), toInt64)
  if (isNumberType(type)) return build(new Float64(), (value) => Number(formatValue(value)))
  const time = TIMES[type ?? '']
  if (!time) return build(new Utf8(), formatValue)
  // Arrow's own builders take milliseconds, and would lose the finer digits.
  const [timeType, unit] = time
  const isDate = DataType.isDate(timeType)
  return build(isDate ? new Int32() : new Int64(), (value) => {
    const nanoseconds = parseNanoseconds(formatValue(value))
    if (nanoseconds === undefined) return null
    return isDate ? Number(nanoseconds / unit) : nanoseconds / unit
  }).clone(timeType)
}

function buildNestedData(type: Exclude<ColumnType, string>, cells: unknown[]): Data {
  const values = cells.map((cell) => (cell instanceof JsonText ? cell.parse() : (cell ?? null)))
  const common = {
    length: values.length,
    nullCount: values.filter((value) => value === null).length,
    nullBitmap: util.packBools(values.map((value) => value !== null)),
  }
  if ('struct' in type) {
    const records = values as (Fields | null)[]
    const members = [...type.struct].map(([name, member]) => {
      const own = records.map((record) => (record && Object.hasOwn(record, name) ? record[name] : null))
      return { name, data: buildData(member, own) }
    })
    const fields = members.map(({ name, data }) => new Field(name, data.type, true))
    return makeData({ ...common, type: new Struct(fields), children: members.map(({ data }) => data) })
  }
  const lists = values.map((value) => (value ?? []) as unknown[])
  const valueOffsets = new Int32Array(lists.length + 1)
  for (const [at, list] of lists.entries()) valueOffsets[at + 1] = (valueOffsets[at] as number) + list.length
  const child = buildData(type.list, lists.flat())
  return makeData({ ...common, type: new List(new Field('item', child.type, true)), valueOffsets, child })
}

function toInt64(value: unknown): bigint {
  const whole = BigInt(typeof value === 'number' ? value : formatValue(value))
  if (BigInt.asIntN(64, whole) !== whole)
    throw new Error(`${whole} does not fit Arrow's 64 bits; cast its column to VARCHAR`)
  return whole
}

/** Keeps what the writer emits until it is taken, so that a slow reader slows the writer. */
class Collector extends AsyncByteQueue {
  readonly bytes: Uint8Array[] = []

  override write(value: Parameters<AsyncByteQueue['write']>[0]): void {
    this.bytes.push(util.toUint8Array(value))
  }
}

/** Yields the bytes of an Arrow IPC file. */
export function writeArrowFile(schema: Schema, batches: AsyncIterable<RecordBatch>): AsyncGenerator<Uint8Array> {
  return writeBatches(new RecordBatchFileWriter(), schema, batches)
}

/** Yields the bytes of an Arrow IPC stream, which unlike a file can be read before it ends. */
export function writeArrowStream(schema: Schema, batches: AsyncIterable<RecordBatch>): AsyncGenerator<Uint8Array> {
  return writeBatches(new RecordBatchStreamWriter(), schema, batches)
}

async function* writeBatches(
  writer: RecordBatchWriter,
  schema: Schema,
  batches: AsyncIterable<RecordBatch>,
): AsyncGenerator<Uint8Array> {
  const sink = new Collector()
  writer.reset(sink, schema)
  for await (const batch of batches) {
    writer.write(batch)
    yield Buffer.concat(sink.bytes.splice(0))
  }
  writer.finish()
  yield Buffer.concat(sink.bytes)
}
