import { resolve } from 'node:path'
import type { Entry } from '../../stages/item/entry.ts'
import { rowChunks } from '../export/values.ts'
import { createEngine } from '../store/engine.ts'
import { file, select } from '../store/sql.ts'
import { type Input, seekable } from './input.ts'

export function parquet(input: Input): AsyncIterable<Entry> {
  return seekable(input, (path) => rowsOf(path, input))
}

async function* rowsOf(path: string, { name, reached }: Input): AsyncGenerator<Entry> {
  // The limit is a ceiling, for a writer's largest pages.
  const engine = await createEngine({ memory_limit: '1GB', temp_directory: '', enable_external_file_cache: 'false' })
  const db = await engine.connect()
  try {
    // It would read a whole row group at once.
    await db.run('SET disable_parquet_prefetching = true')
    const from = `FROM read_parquet(${file(resolve(path))})`
    const [size] = await select<{ rows: number }>(db, `SELECT count(*)::DOUBLE AS rows ${from}`)
    const result = await db.stream(from)
    const names = result.deduplicatedColumnNames()
    let index = 0
    for await (const rows of rowChunks(result)) {
      for (const row of rows) {
        const fields = Object.fromEntries(names.map((column, at) => [column, row[at]]))
        reached((index + 1) / (size?.rows as number))
        yield { kind: 'record', place: `${name}[${index++}]`, fields }
      }
    }
    if (index !== size?.rows) throw new Error(`only ${index} of its ${size?.rows} rows could be read`)
  } finally {
    db.closeSync()
    engine.closeSync()
  }
}
