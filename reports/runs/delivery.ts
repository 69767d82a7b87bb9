import { createReadStream, existsSync } from 'node:fs'
import { join } from 'node:path'
import type { DuckDBConnection } from '@duckdb/node-api'
import type { ExportedRun } from '../../datasets/export/exported-run.ts'
import { type OutputFormat, prependBom } from '../../datasets/export/formats.ts'
import type { KeptFiles } from '../../datasets/export/kept-files.ts'
import { KeptTable } from '../../datasets/export/kept-table.ts'
import { Manifest } from '../../datasets/export/manifest.ts'
import { writeOutput } from '../../datasets/export/output-files.ts'
import { createResultWriter, type ResultWriter } from '../../datasets/export/results.ts'
import { chooseRowStream, type RowStream } from '../../datasets/export/row-stream.ts'
import { streamInOrder } from '../../engine/run/in-order.ts'
import type { Run } from '../../engine/run/run.ts'
import type { Summary } from '../../engine/run/types.ts'
import type { Judgment } from '../../stages/item/judgment.ts'
import { type Chunks, writeWholeFile } from '../../util/whole-file.ts'
import { describeGuarantee } from '../cascade/summary.ts'
import { findRepeatedIds, findTopItems } from './findings.ts'
import { type RunReport, suggestQuery } from './summary.ts'

export interface DeliveryOptions {
  /** The file of results, or `-`. */
  out?: string
  format?: OutputFormat
  /** Writes to standard output, in place of the file. It throws when the pipe is closed. */
  print?(chunks: Chunks): Promise<void>
  bom?: boolean
  /** With `--keep-columns`: the Parquet and Arrow files that the source opens. */
  keptFiles?: KeptFiles
  /** The file of escalated items, in place of the job's own. */
  manifest?: string
  /** How many of the likeliest items to list, and by which question. */
  top?: number
  by?: string
  /** The git ref, when the run reads only the files that changed since it. */
  changed?: string
}

const OWNER_ONLY = 0o600
/** DuckDB fills its limit before it spills, so a run that exports no table gives it less. */
const LEAST_MEMORY_MB = { findings: 64, table: 128 }

/** Collects a run's rows, and at its end writes the manifest and the results. */
export class Delivery {
  private readonly manifest: Manifest
  private readonly results: ResultWriter | undefined
  private readonly exported: ExportedRun
  /** Takes the place of `results` where rows are printed as they come. */
  private readonly rowStream: RowStream | undefined
  private hasPrinted = false

  constructor(
    private readonly run: Run,
    private readonly options: DeliveryOptions,
  ) {
    const { asking, judge, cascade, session } = run.options
    run.jobFiles.markUndelivered(run.id)
    const exported = {
      id: run.id,
      policy: asking.policy,
      set: asking.set,
      backend: judge.name,
      hasReasoner: !!cascade,
      get hasCorrections() {
        return run.hasCorrections
      },
      scratch: session.store.scratch,
      warn: session.host.warn,
      isPiped: !!options.print,
      columns: run.tally,
      intake: run.intake,
    }
    this.manifest = new Manifest(exported)
    this.exported = exported
    const { format, keptFiles, print } = options
    this.rowStream = format && print && chooseRowStream(format, { keepsColumns: !!keptFiles })
    if (!format || this.rowStream) return
    this.results = keptFiles ? new KeptTable(exported, format, keptFiles) : createResultWriter(exported, format)
    run.intake.onEntry = (entry, seq) => this.collect(() => this.results?.addEntry?.(entry, seq))
  }

  /** Runs to the end, and collects or prints each row. */
  async drain(): Promise<Summary> {
    const { run, rowStream } = this
    const { print, bom, keptFiles } = this.options
    if (!rowStream || !print) return run.drain((row) => this.add(row))
    const batches = streamInOrder(
      run,
      (entry) => keptFiles && entry,
      (row) => this.add(row),
    )
    const chunks = rowStream(this.exported, batches)
    try {
      await print(bom ? prependBom(chunks) : chunks)
    } finally {
      // A writer that fails on its header has not started to loop over the batches, so it does not close them.
      await batches.return(undefined)
    }
    return run.summary()
  }

  private add(row: Judgment): void {
    this.collect(() => {
      this.manifest.add(row)
      this.results?.add?.(row)
    })
  }

  private collect(write: () => void): void {
    try {
      write()
    } catch (error) {
      this.run.stop.onWriteFailure(this.run.options.session.store.scratch, error as Error)
    }
  }

  /** A failure becomes the report's `error`, and costs none of the run's answers. */
  async write(): Promise<RunReport> {
    const { run } = this
    const summary = run.summary()
    const report: RunReport = { ...summary, next_query: suggestQuery(summary, run.options.asking.set) }
    if (report.guarantee) report.promise = describeGuarantee(report.guarantee, report.reasoning?.backend)
    try {
      if (report.stopped_because !== 'disk_full') {
        const steps = [this.writeCollected(report), this.queryStore(report)]
        // Neither is left running when the other fails.
        await Promise.allSettled(steps)
        await Promise.all(steps)
      }
      run.jobFiles.markDelivered(run.id)
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'EPIPE') throw error
      report.error = (error as Error).message
    }
    return report
  }

  /** Writes the files that need no database. */
  private async writeCollected(report: RunReport): Promise<void> {
    const { results } = this
    report.manifest = await this.writeManifest()
    if (results && 'lines' in results) await this.writeResults(report, () => results.lines())
  }

  /** Folds the run's last rows, adds to the report what needs all of them, and exports a table. */
  private async queryStore(report: RunReport): Promise<void> {
    const { run, results } = this
    const { format = 'jsonl', top, by } = this.options
    const { session, asking } = run.options
    const { weight, taken } = run.intake
    // A run of one item leaves its journal for a later command to fold, unless it has results to write.
    if (taken <= 1 && !results && !top) {
      report.repeated_ids = { count: 0, examples: [] }
      return
    }
    // DuckDB reads rows thousands at a time, so large items need more room.
    const leastMb = format === 'jsonl' ? LEAST_MEMORY_MB.findings : LEAST_MEMORY_MB.table
    const memoryMb = Math.ceil(leastMb + Math.min(weight / 1e6, (weight / (taken || 1)) * 0.016))
    const query = async (db: DuckDBConnection): Promise<void> => {
      const table = results && 'chunks' in results ? results : undefined
      if (session.store.behind)
        throw new Error(`the database could not be brought up to date${table ? ', so no table was exported' : ''}`)
      report.repeated_ids = await findRepeatedIds(db, run.id)
      if (top) report.top = await findTopItems(db, run.id, asking.set, top, by)
      if (table) await this.writeResults(report, () => table.chunks(db))
    }
    await session.store.readRepeatably(query, { copyIfHeld: true, memoryMb })
  }

  /** It is called again for a table when DuckDB runs out of memory. */
  private async writeResults(report: RunReport, makeChunks: () => Chunks): Promise<void> {
    const { out, print, bom, changed } = this.options
    const { session } = this.run.options
    if (!out) return
    if (hasStoppedEarly(report))
      return session.host.warn?.(`${print ? 'the table' : out} was not written, because the run stopped early`)
    if (foundNoItem(report, changed)) return
    const chunks = bom ? prependBom(makeChunks()) : makeChunks()
    if (!print) {
      await writeOutput(session.home, out, chunks)
      report.out = out
      return
    }
    if (this.hasPrinted) throw new Error('memory ran out while the table was printed; give --out a file instead')
    this.hasPrinted = true
    await print(chunks)
  }

  /** Gives the path. A run that saw only a part of its job never replaces the manifest of one that saw more. */
  private async writeManifest(): Promise<string> {
    const { run } = this
    const { manifest: named, changed } = this.options
    const { home } = run.options.session
    const summary = run.summary()
    const { items, empty, judged, stopped_because, unchanged } = summary
    const hasFailed =
      hasStoppedEarly(summary) || foundNoItem(summary, changed) || (items > empty && judged === 0 && !unchanged)
    if (named && !(hasFailed && existsSync(named))) {
      await writeOutput(home, named, this.manifest.chunks(summary), OWNER_ONLY)
      return named
    }
    const isPartial = hasFailed || stopped_because !== null || unchanged !== undefined || changed !== undefined
    const path = isPartial ? run.jobFiles.runManifest(run.id) : run.jobFiles.manifest
    await writeWholeFile(path, this.manifest.chunks(summary), OWNER_ONLY)
    if (!hasFailed) await writeWholeFile(join(home, 'escalations.json'), createReadStream(path), OWNER_ONLY)
    return path
  }
}

/** Reaching the limit on items is a run's proper end. */
export function hasStoppedEarly({ stopped_because }: Pick<Summary, 'stopped_because'>): boolean {
  return stopped_because !== null && stopped_because !== 'limit'
}

/** An input with no item is an error, unlike one in which nothing is new or has changed since a git ref. */
export function foundNoItem({ items, unchanged }: Summary, changed: string | undefined): boolean {
  return items === 0 && !unchanged && changed === undefined
}
