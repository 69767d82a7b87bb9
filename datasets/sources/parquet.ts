import { resolve } from 'node:path'
import { DuckDBBlobValue, DuckDBDecimalValue } from '@duckdb/node-api'
import type { Entry } from '../../stages/item/entry.ts'
import { listTimeTypes } from '../export/column-types.ts'
import { describeDuckDbType, streamRows, toPlainValue } from '../export/values.ts'
import { createEngine } from '../store/engine.ts'
import { filePathSql, selectOne } from '../store/sql.ts'
import { type BytesReader, createBytesReader } from './bytes.ts'
import { parseDecimal } from './decimal.ts'
import { type InputFile, type ReaderOptions, readAsRegularFile } from './input.ts'

export function readParquet(input: InputFile, options: ReaderOptions): AsyncIterable<Entry> {
  return readAsRegularFile(input, (path) => readRows(path, input, options))
}

async function* readRows(
  path: string,
  { name, reached, file }: InputFile,
  options: ReaderOptions,
): AsyncGenerator<Entry> {
  // The memory limit leaves room for the largest pages that writers make. A usual file needs far less.
  const engine = await createEngine({ memory_limit: '1GB', temp_directory: '', enable_external_file_cache: 'false' })
  const db = await engine.connect()
  try {
    // Prefetching would read a whole row group at once.
    await db.run('SET disable_parquet_prefetching = true')
    const from = `FROM read_parquet(${filePathSql(resolve(path))})`
    const size = await selectOne<{ rows: number }>(db, `SELECT count(*)::DOUBLE AS rows ${from}`)
    const result = await db.stream(from)
    const names = result.deduplicatedColumnNames()
    const typed = names.map((column, at) => ({ name: column, type: describeDuckDbType(result.columnType(at)) }))
    const timeTypes = listTimeTypes(typed)
    let index = 0
    for await (const rows of streamRows(result, createConverter(createBytesReader(name, options)))) {
      for (const row of rows) {
        const fields = Object.fromEntries(names.map((column, at) => [column, row[at]]))
        reached((index + 1) / size.rows)
        const position = { file, row: index++ }
        yield {
          kind: 'record',
          place: `${name}[${position.row}]`,
          fields,
          timeTypes,
          original: () => ({ columns: typed, position }),
        }
      }
    }
    if (index !== size.rows) throw new Error(`only ${index} of its ${size.rows} rows could be read`)
  } finally {
    db.closeSync()
    engine.closeSync()
  }
}

/** Keeps every digit of a decimal, and reads bytes with `readBytes`, at any depth. */
function createConverter(readBytes: BytesReader): typeof toPlainValue {
  return (value, type, nested) => {
    if (value instanceof DuckDBBlobValue) return readBytes(value.bytes)
    if (value instanceof DuckDBDecimalValue && value.scale > 0) return parseDecimal(String(value))
    return toPlainValue(value, type, nested)
  }
}
