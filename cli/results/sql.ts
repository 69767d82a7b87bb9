import { statSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { resolve } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { type Command, Option } from 'commander'
import type { OutputFormat } from '../../datasets/export/formats.ts'
import { findLargestLimitMb } from '../../datasets/store/memory.ts'
import { dataHome } from '../../policy/locate.ts'
import { escapeForTerminal } from '../../util/inert.ts'
import { writeWholeFile } from '../../util/whole-file.ts'
import { oneOf } from '../flags/values.ts'
import { print, warn } from '../io.ts'

interface SqlFlags {
  format?: OutputFormat | 'table'
  out?: string
  bom?: boolean
  json?: boolean
}

const QUERY_MEMORY_MB = 1000
const FORMATS: Required<SqlFlags>['format'][] = ['table', 'json', 'jsonl', 'csv', 'tsv', 'parquet', 'arrow']

export function sqlCommand(program: Command): void {
  program
    .command('sql')
    .summary('query the stored runs')
    .description('Query the store, read-only. With no query, list the views and the recent runs.')
    .argument('[query]', "in DuckDB's SQL")
    .addOption(oneOf(FORMATS, new Option('--format <name>', 'default: by the extension of --out, else table')))
    .option('--out <file>', 'write the result to a file')
    .option('--bom', 'start a CSV with a byte-order mark, so that Excel reads its accents')
    .addOption(new Option('--json', 'the same as --format json').implies({ format: 'json' }))
    .addHelpText('after', '\nExample:\n  bouncer sql "SELECT verdict, count(*) FROM latest GROUP BY ALL"')
    .action(runSql)
}

async function runSql(query: string | undefined, flags: SqlFlags): Promise<void> {
  const {
    checkBom,
    chooseOutputFormat: formatOf,
    WRITERS,
    prependBom: withBom,
  } = await import('../../datasets/export/formats.ts')
  const { renderOverview, renderQuery, VIEWS_QUERY: VIEWS } = await import('../../reports/query.ts')
  const { Store } = await import('../../datasets/store/store.ts')
  const { out, format = out ? formatOf(out) : 'table' } = flags
  if (flags.bom) checkBom(format)
  const onScreen = !out && process.stdout.isTTY
  if (onScreen && (format === 'parquet' || format === 'arrow'))
    throw new Error(`${format} is binary; give --out <file>`)
  if (out && format === 'table') throw new Error('a table is for the terminal; choose another --format for --out')

  const store = new Store(dataHome(), warn)
  if (out && resolve(out) === store.path) throw new Error(`cannot write ${out}: it is the store`)
  const settings = { threads: String(availableParallelism()) }
  // What has gone to a pipe cannot be taken back, so that query gets one attempt, with all the memory there is.
  const isStreamed = out ? statSync(out, { throwIfNoEntry: false })?.isFile() === false : format !== 'table'
  const memoryMb = isStreamed ? findLargestLimitMb() : QUERY_MEMORY_MB
  try {
    await store.readRepeatably(
      async (db) => {
        if (format === 'table') return print(await (query ? renderQuery(db, query) : renderOverview(db, store.path)))
        const written = WRITERS[format](db, query ?? VIEWS, store.scratch)
        const chunks = flags.bom ? withBom(written) : written
        if (out) return writeWholeFile(out, chunks)
        if (!onScreen) return pipeline(chunks, process.stdout, { end: false })
        for await (const chunk of chunks)
          process.stdout.write(String(chunk).split('\t').map(escapeForTerminal).join('\t'))
      },
      { settings, memoryMb },
    )
  } finally {
    store.close()
  }
}
