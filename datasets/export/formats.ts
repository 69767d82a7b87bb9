import { createReadStream } from 'node:fs'
import { rm } from 'node:fs/promises'
import { extname, join } from 'node:path'
import type { DuckDBConnection } from '@duckdb/node-api'
import { stringify } from 'csv-stringify/sync'
import { makeUniqueName } from '../../util/owner.ts'
import type { Chunks } from '../../util/whole-file.ts'
import { literal } from '../store/sql.ts'
import { isFloatType } from './column-types.ts'
import { OUTPUT_FORMATS, type OutputFormat } from './format-names.ts'
import { type Query, queryTable, type Table } from './table.ts'
import { formatValue, toExactJson } from './values.ts'

/** Ways to write a table. Each name is also its file extension. Parquet is written from a query, or from Arrow's batches. */
export const TABLE_WRITERS = {
  json: writeJson,
  jsonl: writeJsonl,
  csv: (table) => writeDelimited(table, ','),
  tsv: (table) => writeDelimited(table, '\t'),
  xlsx: writeWorkbook,
  arrow: writeArrow,
} satisfies Record<Exclude<OutputFormat, 'parquet'>, (table: Table) => Chunks>

export type { OutputFormat }

const FORMATS: readonly string[] = OUTPUT_FORMATS

const ALIASES: Record<string, OutputFormat> = { ndjson: 'jsonl', feather: 'arrow', ipc: 'arrow' }

export function chooseOutputFormat(path: string): OutputFormat {
  const extension = extname(path).slice(1).toLowerCase()
  if (FORMATS.includes(extension)) return extension as OutputFormat
  if (Object.hasOwn(ALIASES, extension)) return ALIASES[extension] as OutputFormat
  throw new Error(`cannot tell the format of ${path}; end it in .${FORMATS.join(', .')}`)
}

export async function* writeQuery(db: DuckDBConnection, query: Query, format: OutputFormat, scratch: string): Chunks {
  if (format === 'parquet') yield* writeParquet(db, query, scratch)
  else yield* TABLE_WRITERS[format](await queryTable(db, query))
}

async function* streamJsonObjects({ columns, chunks }: Table): AsyncGenerator<string[]> {
  const names = columns.map(({ name }) => JSON.stringify(name))
  const toMember = (value: unknown, at: number): string[] =>
    value === undefined ? [] : [`${names[at]}:${toExactJson(value)}`]
  for await (const rows of chunks) yield rows.map((row) => `{${row.flatMap(toMember).join(',')}}`)
}

async function* writeJson(table: Table): Chunks {
  let opened = false
  for await (const lines of streamJsonObjects(table)) {
    yield `${opened ? ',' : '['}\n${lines.join(',\n')}`
    opened = true
  }
  yield opened ? '\n]\n' : '[]\n'
}

async function* writeJsonl(table: Table): Chunks {
  for await (const lines of streamJsonObjects(table)) yield `${lines.join('\n')}\n`
}

/** Matches a line break, or a formula after any separator: a spreadsheet may split on one that the file does not use. */
const NEEDS_QUOTES = /[\r\n]|[,;\t][^\S\t]*[=+\-@]/
const FORMULA = /^(?:\s*[=+\-@]|[\t\r])/
const NEGATIVE_NUMBER = /^-\d[\d.,]*(?:e[+-]?\d+)?$/
/** A sign before digits alone, or a phone number. Neither can name a cell or a function. */
const SIGNED_DIGITS = /^(?:[+-][\d .,]*%?|\+\d[\d ().-]{6,})$/

interface DelimitedOptions {
  /** Leaves text such as `+44 20 7946 0958` as it is. */
  sparesPhoneNumbers?: boolean
  /** Is called for each cell that gets an apostrophe. */
  onMarked?(): void
}

/** A spreadsheet would run text that starts like a formula, so it gets a leading apostrophe. Numbers do not. */
export async function* writeDelimited(
  { columns, chunks }: Table,
  delimiter: string,
  { sparesPhoneNumbers, onMarked }: DelimitedOptions = {},
): Chunks {
  function formatCell(value: unknown): string {
    const text = formatValue(value ?? '')
    if (!FORMULA.test(text) || NEGATIVE_NUMBER.test(text) || (sparesPhoneNumbers && SIGNED_DIGITS.test(text)))
      return text
    onMarked?.()
    return `'${text}`
  }
  const options = { delimiter, quoted_match: NEEDS_QUOTES }
  yield stringify([columns.map(({ name, heading = name }) => formatCell(heading))], options)
  const formatRow = (row: unknown[]): string[] =>
    row.map((value, at) => (value === '-Infinity' && isFloatType(columns[at]?.type) ? value : formatCell(value)))
  for await (const rows of chunks) yield stringify(rows.map(formatRow), options)
}

async function* writeWorkbook(table: Table): Chunks {
  yield* (await import('./xlsx.ts')).writeXlsx(table)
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

async function* writeArrow(table: Table): Chunks {
  const { toRecordBatch, toRecordBatches, writeArrowFile } = await import('./arrow.ts')
  yield* writeArrowFile(toRecordBatch(table.columns, []).schema, toRecordBatches(table))
}

/** Excel reads a CSV as UTF-8 only behind a byte-order mark, which many programs would take for part of the first name. */
export async function* prependBom(chunks: Chunks): Chunks {
  yield '\ufeff'
  yield* chunks
}

export function checkBom(format: string | undefined): void {
  if (format !== 'csv' && format !== 'tsv') throw new Error('--bom is for results in CSV or TSV')
}
