import {
  AsyncByteQueue,
  Bool,
  type DataType,
  Field,
  Float64,
  Int64,
  makeBuilder,
  makeData,
  RecordBatch,
  RecordBatchFileWriter,
  Schema,
  Struct,
  TimestampMillisecond,
  Uint64,
  Utf8,
  util,
} from 'apache-arrow'
import { formatValue } from './values.ts'

/** A column, with the name of its DuckDB type. */
export interface TypedColumn {
  name: string
  type: string
}

interface ArrowType {
  type: DataType
  convert(value: unknown): unknown
}

/** Maps a DuckDB type to Arrow's. A type that is not listed, such as a nested one, is written as text. */
function toArrowType(name: string): ArrowType {
  if (name === 'BOOLEAN') return { type: new Bool(), convert: Boolean }
  if (name === 'UBIGINT') return { type: new Uint64(), convert: (n) => BigInt(n as number) }
  if (/^(U?(TINYINT|SMALLINT|INTEGER|HUGEINT)|BIGINT|DECIMAL\(\d+,0\))$/.test(name))
    return { type: new Int64(), convert: toInt64 }
  if (/^(FLOAT|DOUBLE|DECIMAL\(\d+,\d+\))$/.test(name)) return { type: new Float64(), convert: Number }
  if (name === 'TIMESTAMP') return { type: new TimestampMillisecond(), convert: (at) => Date.parse(`${at}Z`) }
  return { type: new Utf8(), convert: formatValue }
}

function toInt64(value: unknown): bigint {
  const whole = BigInt(value as number)
  if (BigInt.asIntN(64, whole) !== whole)
    throw new Error(`${whole} does not fit Arrow's 64 bits; cast its column to VARCHAR`)
  return whole
}

export function toRecordBatch(columns: TypedColumn[], rows: unknown[][]): RecordBatch {
  const children = columns.map((column, index) => {
    const { type, convert } = toArrowType(column.type)
    const builder = makeBuilder({ type, nullValues: [null] })
    for (const row of rows) builder.append(row[index] === null || row[index] === undefined ? null : convert(row[index]))
    return builder.finish().flush()
  })
  const fields = columns.map(({ name, type }) => new Field(name, toArrowType(type).type, true))
  return new RecordBatch(new Schema(fields), makeData({ type: new Struct(fields), length: rows.length, children }))
}

/** Keeps what the writer emits until it is taken, so that a slow reader slows the writer. */
class Collector extends AsyncByteQueue {
  readonly bytes: Uint8Array[] = []

  override write(value: Parameters<AsyncByteQueue['write']>[0]): void {
    this.bytes.push(util.toUint8Array(value))
  }
}

/** Yields the bytes of an Arrow IPC file. */
export async function* writeArrowFile(
  columns: TypedColumn[],
  chunks: AsyncIterable<unknown[][]>,
): AsyncGenerator<Uint8Array> {
  const sink = new Collector()
  const writer = new RecordBatchFileWriter().reset(sink, toRecordBatch(columns, []).schema)
  for await (const rows of chunks) {
    writer.write(toRecordBatch(columns, rows))
    yield Buffer.concat(sink.bytes.splice(0))
  }
  writer.finish()
  yield Buffer.concat(sink.bytes)
}
