import { resolve } from 'node:path'
import type { Entry } from '../../stages/item/entry.ts'
import { streamRows } from '../export/values.ts'
import { createEngine } from '../store/engine.ts'
import { filePathSql, identifier, select, selectOne } from '../store/sql.ts'
import { parseDecimal } from './decimal.ts'
import { type InputFile, readAsRegularFile } from './input.ts'

interface Column {
  column_name: string
  column_type: string
}

export function readParquet(input: InputFile): AsyncIterable<Entry> {
  return readAsRegularFile(input, (path) => readRows(path, input))
}

async function* readRows(path: string, { name, reached }: InputFile): AsyncGenerator<Entry> {
  // The memory limit leaves room for the largest pages that writers make. A usual file needs far less.
  const engine = await createEngine({ memory_limit: '1GB', temp_directory: '', enable_external_file_cache: 'false' })
  const db = await engine.connect()
  try {
    // Prefetching would read a whole row group at once.
    await db.run('SET disable_parquet_prefetching = true')
    const from = `FROM read_parquet(${filePathSql(resolve(path))})`
    const size = await selectOne<{ rows: number }>(db, `SELECT count(*)::DOUBLE AS rows ${from}`)
    const columns = await select<Column>(db, `DESCRIBE ${from}`)
    const result = await db.stream(`SELECT ${columns.map(selectColumn).join(', ')} ${from}`)
    const names = result.deduplicatedColumnNames()
    const decimals = columns.map(hasFraction)
    let index = 0
    for await (const rows of streamRows(result)) {
      for (const row of rows) {
        const fields = Object.fromEntries(
          names.map((column, at) => [
            column,
            decimals[at] && row[at] !== null ? parseDecimal(row[at] as string) : row[at],
          ]),
        )
        reached((index + 1) / size.rows)
        yield { kind: 'record', place: `${name}[${index++}]`, fields }
      }
    }
    if (index !== size.rows) throw new Error(`only ${index} of its ${size.rows} rows could be read`)
  } finally {
    db.closeSync()
    engine.closeSync()
  }
}

/** Some writers store text as plain bytes. A decimal comes as text, so that none of its digits is rounded away. */
function selectColumn(column: Column): string {
  const name = identifier(column.column_name)
  if (column.column_type === 'BLOB') return `coalesce(try(decode(${name})), ${name}::VARCHAR) AS ${name}`
  return hasFraction(column) ? `${name}::VARCHAR AS ${name}` : name
}

function hasFraction({ column_type }: Column): boolean {
  return /^DECIMAL\(\d+, ?[1-9]\d*\)$/.test(column_type)
}
