import { makeData, RecordBatch, type Schema, Struct, util } from 'apache-arrow'
import type { Chunks } from '../../util/whole-file.ts'
import { readArrowBatches } from '../sources/arrow.ts'
import { toRecordBatch, toRecordBatches, writeArrowFile, writeArrowStream } from './arrow.ts'
import { DictionaryMerger, sliceData } from './arrow-data.ts'
import { joinSchemas } from './joined-schema.ts'
import { checkUnchanged, type KeptFile, type KeptFiles } from './kept-files.ts'
import type { KeptRows } from './kept-rows.ts'
import { readParquetBatches, readParquetSchema, writeParquetFile } from './parquet.ts'
import { appendToParquet, canAppendTo, checkArrowTypes } from './parquet-append.ts'
import type { Table } from './table.ts'

export interface KeptInput {
  rows: KeptRows
  files: KeptFiles
  /** Builds the table of every column but those named. */
  buildTable(copied?: string[]): Table
  warn?(message: string): void
  isPiped?: boolean
}

/** The rows of one file that the output has, as ranges from a first row to just past a last. */
interface Selection {
  file: KeptFile
  ranges: [start: number, end: number][]
}

const WRITERS = { parquet: writeParquetFile, arrow: writeArrowFile }

/** Writes a kept table as Parquet or Arrow. Columns that came from such files are copied from them, with their own types. */
export async function* writeKeptColumnar(input: KeptInput, format: 'parquet' | 'arrow'): Chunks {
  const write = format === 'arrow' && input.isPiped ? writeArrowStream : WRITERS[format]
  const { selections, hasOtherRows } = selectRows(input)
  const files = selections.map(({ file }) => file)
  checkUnchanged(files)
  const schema = hasOtherRows ? undefined : await readSharedSchema(files)
  if (!schema) {
    if (files.length > 0)
      input.warn?.('the inputs do not share one schema, so a column may have a wider type than it had')
    const table = input.buildTable()
    return yield* write(toRecordBatch(table.columns, []).schema, toRecordBatches(table))
  }
  const added = input.buildTable(schema.fields.map(({ name }) => name))
  const counted = selections.map(({ file, ranges }) => ({
    ...file,
    rows: ranges.reduce((sum, [start, end]) => sum + end - start, 0),
  }))
  if (format === 'parquet' && canAppendTo(counted)) yield* appendToParquet(files, added)
  else {
    const joined = joinSchemas(schema, toRecordBatch(added.columns, []).schema)
    yield* write(joined, joinBatches(joined, selections, added))
  }
  checkUnchanged(files)
}

function selectRows({ rows, files }: KeptInput): { selections: Selection[]; hasOtherRows: boolean } {
  const selections: Selection[] = []
  let hasOtherRows = false
  for (const { position } of rows.read()) {
    const file = files.find(position?.file)
    if (!position || !file) {
      hasOtherRows = true
      continue
    }
    if (selections.at(-1)?.file !== file) selections.push({ file, ranges: [] })
    const { ranges } = selections.at(-1) as Selection
    const last = ranges.at(-1)
    if (last?.[1] === position.row) last[1]++
    else ranges.push([position.row, position.row + 1])
  }
  return { selections, hasOtherRows }
}

async function readSharedSchema(files: KeptFile[]): Promise<Schema | undefined> {
  let shared: Schema | undefined
  for (const file of files) {
    if (file.format === 'parquet') checkArrowTypes(file)
    const schema = await readSchema(file)
    shared ??= schema
    if (!schema || !util.compareSchemas(schema, shared)) return undefined
  }
  return shared
}

async function readSchema({ path, format }: KeptFile): Promise<Schema | undefined> {
  if (format === 'parquet') return readParquetSchema(path)
  for await (const batch of readArrowBatches(path)) return batch.schema
  return undefined
}

async function* joinBatches(schema: Schema, selections: Selection[], added: Table): AsyncGenerator<RecordBatch> {
  const addedRows = (added.chunks as Generator<unknown[][]>)[Symbol.iterator]()
  const mergers = schema.fields.map(({ type }) => new DictionaryMerger(type))
  let waiting: unknown[][] = []
  for (const selection of selections) {
    for await (const [batch, start, length] of findSelectedRows(selection)) {
      while (waiting.length < length) waiting = waiting.concat(addedRows.next().value)
      const own = batch.data.children.map((data, at) =>
        (mergers[at] as DictionaryMerger).merge(sliceData(data, start, length)),
      )
      const children = [...own, ...toRecordBatch(added.columns, waiting.splice(0, length)).data.children]
      yield new RecordBatch(schema, makeData({ type: new Struct(schema.fields), length, children }))
    }
  }
}

async function* findSelectedRows({
  file,
  ranges,
}: Selection): AsyncGenerator<[batch: RecordBatch, start: number, length: number]> {
  let offset = 0
  let next = 0
  for await (const batch of file.format === 'parquet' ? readParquetBatches(file.path) : readArrowBatches(file.path)) {
    const batchEnd = offset + batch.numRows
    for (let range = ranges[next]; range && range[0] < batchEnd; range = ranges[++next]) {
      const start = Math.max(range[0], offset)
      yield [batch, start - offset, Math.min(range[1], batchEnd) - start]
      if (range[1] > batchEnd) break
    }
    if (next === ranges.length) return
    offset = batchEnd
  }
  throw new Error(`${file.name} has fewer rows than were judged`)
}
