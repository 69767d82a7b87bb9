import { statSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { resolve } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { type Command, Option } from 'commander'
import type { OutputFormat } from '../../datasets/export/formats.ts'
import { findLargestLimitMb } from '../../datasets/store/memory.ts'
import { escapeForTerminal } from '../../util/terminal-escape.ts'
import { type Chunks, writeWholeFile } from '../../util/whole-file.ts'
import type { Context, Result, ToAction } from '../command.ts'
import { oneOf } from '../flags/values.ts'
import { withStore } from '../running/store.ts'

interface SqlFlags {
  format?: OutputFormat | 'table'
  out?: string
  bom?: boolean
  json?: boolean
}

const QUERY_MEMORY_MB = 1000
const FORMATS: Required<SqlFlags>['format'][] = ['table', 'json', 'jsonl', 'csv', 'tsv', 'xlsx', 'parquet', 'arrow']

export function sqlCommand(program: Command, toAction: ToAction): void {
  program
    .command('sql')
    .summary('query the stored results with SQL')
    .description(
      'Query the stored results, without changing them. With no query, list the views that you can query and the recent runs.',
    )
    .argument('[query]', "a query in DuckDB's SQL")
    .addOption(
      oneOf(
        FORMATS,
        new Option('--format <name>', 'the format of the result (default: by the extension of --out, else table)'),
      ),
    )
    .option('--out <file>', 'write the result to a file')
    .option('--bom', 'start a CSV with a byte-order mark, so that Excel reads its accents')
    .addOption(new Option('--json', 'the same as --format json').implies({ format: 'json' }))
    .addHelpText('after', '\nExample:\n  bouncer sql "SELECT verdict, count(*) FROM latest GROUP BY ALL"')
    .action(toAction(runSql))
}

/** Only a table is returned. Any other format may be far too large to hold, so it is streamed. */
async function runSql(context: Context, query: string | undefined, flags: SqlFlags): Promise<Result> {
  const { checkBom, chooseOutputFormat, prependBom, writeQuery } = await import('../../datasets/export/formats.ts')
  const { renderOverview, renderQuery, VIEWS_QUERY } = await import('../../reports/query.ts')
  const { stdout } = context
  const { out, format = out ? chooseOutputFormat(out) : 'table' } = flags
  if (flags.bom) checkBom(format)
  const isOnScreen = !out && stdout.isTTY
  if (isOnScreen && ['xlsx', 'parquet', 'arrow'].includes(format))
    throw new Error(`${format} is binary; give --out <file>`)
  if (out && format === 'table') throw new Error('a table is for the terminal; choose another --format for --out')

  // What has gone to a pipe cannot be taken back, so that query gets one attempt, with all the memory there is.
  const isPiped = out ? statSync(out, { throwIfNoEntry: false })?.isFile() === false : format !== 'table'
  const memoryMb = isPiped ? findLargestLimitMb() : QUERY_MEMORY_MB
  const settings = { threads: String(availableParallelism()) }
  return withStore(context, (store) => {
    if (out && resolve(out) === store.path) throw new Error(`cannot write ${out}: it is the store`)
    return store.readRepeatably(
      async (db): Promise<Result> => {
        if (format === 'table') return { text: await (query ? renderQuery(db, query) : renderOverview(db, store.path)) }
        const written = writeQuery(db, query ?? VIEWS_QUERY, format, store.scratch)
        const chunks = flags.bom ? prependBom(written) : written
        if (out) await writeWholeFile(out, chunks)
        else await pipeline(isOnScreen ? escapeChunks(chunks) : chunks, stdout, { end: false })
        return {}
      },
      { settings, memoryMb },
    )
  })
}

/** Tabs are kept, since they separate a TSV's cells. */
async function* escapeChunks(chunks: Chunks): AsyncGenerator<string> {
  for await (const chunk of chunks) yield String(chunk).split('\t').map(escapeForTerminal).join('\t')
}
