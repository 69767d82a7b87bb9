import { open } from 'node:fs/promises'
import {
  CompressionType,
  compressionRegistry,
  DataType,
  type Field,
  type RecordBatch,
  RecordBatchReader,
  Vector,
} from 'apache-arrow'
import { decompress as unzstd } from 'fzstd'
import lz4 from 'lz4js'
import type { Entry } from '../../stages/item/entry.ts'
import { type Fields, spellNonFinite } from '../../util/fields.ts'
import { listTimeTypes } from '../export/column-types.ts'
import { narrowBigInt } from '../export/values.ts'
import { exposeTimestamps, formatTimestamp } from './arrow-timestamps.ts'
import { describeArrowType } from './arrow-types.ts'
import { type BytesReader, createBytesReader } from './bytes.ts'
import { parseDecimal } from './decimal.ts'
import { type InputFile, type ReaderOptions, readAsRegularFile } from './input.ts'

// Feather files are compressed unless their writer was told otherwise.
const CODECS = [
  [CompressionType.LZ4_FRAME, (bytes: Uint8Array): Uint8Array => lz4.decompress(bytes)],
  [CompressionType.ZSTD, (bytes: Uint8Array): Uint8Array => unzstd(bytes).slice()],
] as const

/** Reads Arrow IPC, in its file format or its stream format. */
export function readArrow(input: InputFile, options: ReaderOptions): AsyncIterable<Entry> {
  for (const [type, decode] of CODECS) if (!compressionRegistry.get(type)) compressionRegistry.set(type, { decode })
  if (input.head.toString('latin1', 0, 4) === '\xff\xff\xff\xff')
    return readRows(RecordBatchReader.from(input.bytes), input, options)
  if (input.head.toString('latin1', 0, 6) !== 'ARROW1') throw new Error('it is not Arrow IPC')
  return readAsRegularFile(input, async function* (path) {
    const file = await open(path)
    try {
      yield* readRows(RecordBatchReader.from(file), input, options)
    } finally {
      await file.close()
    }
  })
}

/** Reads a file's batches as they are. `readArrow` has read the file before, and registered the codecs. */
export async function* readArrowBatches(path: string): AsyncGenerator<RecordBatch> {
  const file = await open(path)
  try {
    yield* await RecordBatchReader.from(file)
  } finally {
    await file.close()
  }
}

async function* readRows(
  opening: Promise<RecordBatchReader>,
  { name, reached, file }: InputFile,
  options: ReaderOptions,
): AsyncGenerator<Entry> {
  const reader = await (await opening).open()
  const readBytes = createBytesReader(name, options)
  let index = 0
  let batches = 0
  for await (const batch of reader) {
    const { fields } = batch.schema
    const columns = batch.data.children.map((data) => new Vector([exposeTimestamps(data)]))
    const typed = fields.map((field) => ({ name: field.name, type: describeArrowType(field.type) }))
    const timeTypes = listTimeTypes(typed)
    for (let row = 0; row < batch.numRows; row++) {
      if (reader.isFile()) reached((batches + (row + 1) / batch.numRows) / reader.numRecordBatches)
      const position = { file, row: index }
      yield {
        kind: 'record',
        place: `${name}[${index++}]`,
        fields: toFields(fields, (_, at) => columns[at]?.get(row), readBytes),
        timeTypes,
        original: () => ({ columns: typed, position }),
      }
    }
    batches++
  }
}

function toFields(fields: Field[], get: (name: string, at: number) => unknown, readBytes: BytesReader): Fields {
  return Object.fromEntries(fields.map(({ name, type }, at) => [name, convertValue(get(name, at), type, readBytes)]))
}

/** Converts a value to what the Parquet reader gives for its type, so that the two formats share cached answers. */
function convertValue(value: unknown, type: DataType, readBytes: BytesReader): unknown {
  if (value === null || value === undefined) return null
  if (DataType.isDictionary(type)) return convertValue(value, type.dictionary, readBytes)
  if (DataType.isDate(type)) return new Date(value as number).toISOString().slice(0, 10)
  if (DataType.isTimestamp(type)) return formatTimestamp(value as bigint, type)
  if (DataType.isDecimal(type))
    return type.scale === 0 ? narrowBigInt(BigInt(String(value))) : parseDecimal(placePoint(String(value), type.scale))
  if (DataType.isStruct(type)) return toFields(type.children, (name) => (value as Fields)[name], readBytes)
  if (DataType.isMap(type)) {
    return Object.fromEntries(
      [...(value as Map<string, unknown>)].map(([key, each]) => [key, convertValue(each, type.valueType, readBytes)]),
    )
  }
  const element = type.children?.[0]
  if (element) return [...(value as Vector)].map((each) => convertValue(each, element.type, readBytes))
  if (value instanceof Uint8Array) return readBytes(value)
  if (typeof value === 'number') return spellNonFinite(value)
  return typeof value === 'bigint' ? narrowBigInt(value) : value
}

/** Arrow gives a decimal as a whole number, with `scale` of its digits belonging after the point. */
function placePoint(unscaled: string, scale: number): string {
  if (scale < 0) return `${unscaled}e${-scale}`
  const sign = unscaled.startsWith('-') ? '-' : ''
  const digits = unscaled.slice(sign.length).padStart(scale + 1, '0')
  return `${sign}${digits.slice(0, -scale)}.${digits.slice(-scale)}`
}
