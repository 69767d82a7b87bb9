import { createReadStream } from 'node:fs'
import { rm } from 'node:fs/promises'
import { extname, join } from 'node:path'
import type { DuckDBConnection, DuckDBResult } from '@duckdb/node-api'
import { stringify } from 'csv-stringify/sync'
import { makeUniqueName } from '../../util/owner.ts'
import type { Chunks } from '../../util/whole-file.ts'
import { literal } from '../store/sql.ts'
import { formatValue, streamRows, toExactJson } from './values.ts'

/** The queries of a list must have the same columns. Their rows are written one after another. */
type Query = string | string[]
type Writer = (db: DuckDBConnection, query: Query, scratch: string) => Chunks

/** Ways to write a query's result. Each name is also its file extension. */
export const WRITERS = {
  json: writeJson,
  jsonl: writeJsonl,
  csv: (db, query) => writeDelimited(db, query, ','),
  tsv: (db, query) => writeDelimited(db, query, '\t'),
  parquet: writeParquet,
  arrow: writeArrow,
} satisfies Record<string, Writer>

export type OutputFormat = keyof typeof WRITERS

const ALIASES: Record<string, OutputFormat> = { ndjson: 'jsonl', feather: 'arrow', ipc: 'arrow' }

export function chooseOutputFormat(path: string): OutputFormat {
  const extension = extname(path).slice(1).toLowerCase()
  if (Object.hasOwn(WRITERS, extension)) return extension as OutputFormat
  if (Object.hasOwn(ALIASES, extension)) return ALIASES[extension] as OutputFormat
  throw new Error(`cannot tell the format of ${path}; end it in .${Object.keys(WRITERS).join(', .')}`)
}

async function streamQueries(
  db: DuckDBConnection,
  query: Query,
): Promise<{ result: DuckDBResult; chunks: AsyncGenerator<unknown[][]> }> {
  const [first, ...rest] = [query].flat()
  const result = await db.stream(first as string)
  async function* chunks(): AsyncGenerator<unknown[][]> {
    yield* streamRows(result)
    for (const next of rest) yield* streamRows(await db.stream(next))
  }
  return { result, chunks: chunks() }
}

async function* streamJsonObjects(db: DuckDBConnection, query: Query): AsyncGenerator<string[]> {
  const { result, chunks } = await streamQueries(db, query)
  const names = result.deduplicatedColumnNames().map((name) => JSON.stringify(name))
  for await (const rows of chunks) {
    yield rows.map((row) => `{${row.map((value, index) => `${names[index]}:${toExactJson(value)}`).join(',')}}`)
  }
}

async function* writeJson(db: DuckDBConnection, query: Query): Chunks {
  let opened = false
  for await (const lines of streamJsonObjects(db, query)) {
    yield `${opened ? ',' : '['}\n${lines.join(',\n')}`
    opened = true
  }
  yield opened ? '\n]\n' : '[]\n'
}

async function* writeJsonl(db: DuckDBConnection, query: Query): Chunks {
  for await (const lines of streamJsonObjects(db, query)) yield `${lines.join('\n')}\n`
}

/** Matches a line break, or a formula after any separator: a spreadsheet may split on one that the file does not use. */
const NEEDS_QUOTES = /[\r\n]|[,;\t][^\S\t]*[=+\-@]/

async function* writeDelimited(db: DuckDBConnection, query: Query, delimiter: string): Chunks {
  const { result, chunks } = await streamQueries(db, query)
  const options = { delimiter, quoted_match: NEEDS_QUOTES }
  yield stringify([result.columnNames().map(formatCell)], options)
  const formatRow = (row: unknown[]): string[] => row.map(formatCell)
  for await (const rows of chunks) yield stringify(rows.map(formatRow), options)
}

/** A spreadsheet would run text that starts like a formula, so it gets a leading apostrophe. Numbers do not. */
function formatCell(value: unknown): string {
  const text = value === null ? '' : formatValue(value)
  return /^(?:\s*[=+\-@]|[\t\r])/.test(text) && !/^-\d[\d.,]*(?:e[+-]?\d+)?$/.test(text) ? `'${text}` : text
}

async function* writeParquet(db: DuckDBConnection, query: Query, scratch: string): Chunks {
  const files: string[] = []
  async function write(from: string, moreOptions = ''): Promise<void> {
    const file = join(scratch, makeUniqueName('result'))
    files.push(file)
    await db.run(`COPY (FROM ${from}) TO ${literal(file)} (FORMAT parquet, ROW_GROUP_SIZE 8192${moreOptions})`)
  }
  try {
    for (const each of [query].flat()) await write(`query(${literal(each)})`)
    if (files.length > 1) {
      // DuckDB limits a row group's bytes only when it need not keep the order. One thread keeps it all the same.
      await db.run('SET threads = 1; SET preserve_insertion_order = false')
      await write(`read_parquet([${files.map(literal)}], hive_partitioning = false)`, ", ROW_GROUP_SIZE_BYTES '16MB'")
    }
    yield* createReadStream(files.at(-1) as string)
  } finally {
    for (const file of files) await rm(file, { force: true })
  }
}

async function* writeArrow(db: DuckDBConnection, query: Query): Chunks {
  const { writeArrowFile: arrowFile } = await import('./arrow.ts')
  const { result, chunks } = await streamQueries(db, query)
  const columns = result
    .deduplicatedColumnNames()
    .map((name, index) => ({ name, type: String(result.columnType(index)) }))
  yield* arrowFile(columns, chunks)
}

/** Excel reads a CSV as UTF-8 only behind a byte-order mark, which many programs would take for part of the first name. */
export async function* prependBom(chunks: Chunks): Chunks {
  yield '\ufeff'
  yield* chunks
}

export function checkBom(format: string | undefined): void {
  if (format !== 'csv' && format !== 'tsv') throw new Error('--bom is for results in CSV or TSV')
}
