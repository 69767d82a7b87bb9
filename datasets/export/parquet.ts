import { openAsBlob } from 'node:fs'
import { RecordBatch, type Schema, Table, tableFromIPC, tableToIPC } from 'apache-arrow'
import * as wasm from 'parquet-wasm/node'

// DuckDB has types of its own, and would change a time zone, a dictionary or a long decimal. This library keeps Arrow's.

const BATCH_ROWS = 1024
const ROW_GROUP_BYTES = 16 * 1024 * 1024

export async function readParquetSchema(path: string): Promise<Schema> {
  const file = await wasm.ParquetFile.fromFile(await openAsBlob(path))
  const { schema } = tableFromIPC(file.schema().intoIPCStream())
  file.free()
  return schema
}

export async function* readParquetBatches(path: string): AsyncGenerator<RecordBatch> {
  const file = await wasm.ParquetFile.fromFile(await openAsBlob(path))
  try {
    for await (const batch of await file.stream({ batchSize: BATCH_ROWS, concurrency: 1 }))
      yield* tableFromIPC((batch as wasm.RecordBatch).intoIPCStream()).batches
  } finally {
    file.free()
  }
}

/** Yields the bytes of a Parquet file. */
export async function* writeParquetFile(
  schema: Schema,
  batches: AsyncIterable<RecordBatch> | Iterable<RecordBatch>,
  { asOneRowGroup = false } = {},
): AsyncGenerator<Uint8Array> {
  let failure: unknown
  // The library takes the schema from the first batch, and would not pass on the batches' own error.
  async function* convertBatches(): AsyncGenerator<wasm.RecordBatch> {
    try {
      let isEmpty = true
      for await (const batch of batches) {
        isEmpty = false
        yield toWasmBatch(batch)
      }
      if (isEmpty) yield toWasmBatch(new RecordBatch(schema, undefined))
    } catch (error) {
      failure = error
    }
  }
  const builder = new wasm.WriterPropertiesBuilder().setCompression(wasm.Compression.SNAPPY)
  const sized = asOneRowGroup ? builder.setMaxRowGroupSize(2 ** 31) : builder.setMaxRowGroupBytes(ROW_GROUP_BYTES)
  const properties = sized.setKeyValueMetadata(schema.metadata).build()
  yield* await wasm.transformParquetStream(ReadableStream.from(convertBatches()), properties)
  if (failure) throw failure
}

function toWasmBatch(batch: RecordBatch): wasm.RecordBatch {
  const table = wasm.Table.fromIPCStream(tableToIPC(new Table(batch)))
  const converted = table.recordBatch(0) as wasm.RecordBatch
  table.free()
  return converted
}
