import { accessSync, constants, existsSync, realpathSync, statSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import type { DuckDBConnection } from '@duckdb/node-api'
import { formatOf } from '../datasets/export/formats.ts'
import { manifest } from '../datasets/export/manifest.ts'
import { results } from '../datasets/export/results.ts'
import { writeWholeFile } from '../datasets/export/whole-file.ts'
import type { Run } from '../datasets/run.ts'
import { suggest } from '../policy/nearest.ts'
import type { QuestionSet } from '../policy/types.ts'
import { likeliest, repeatedIds } from '../reports/findings.ts'
import { nextQuery, type RunReport } from '../reports/summary.ts'
import { counted } from '../reports/terminal.ts'
import { say, warn } from './io.ts'
import type { JudgeFlags } from './judge.ts'

/** Refuses, before anything is paid for, what could not be delivered afterwards. */
export function checkOutputs(inputs: string[], { out, manifest, by }: JudgeFlags, set: QuestionSet): void {
  if (out) formatOf(out)
  const questions = Object.keys({ ...set.questions, ...set.probes })
  if (by && !questions.includes(by)) throw new Error(`--by: no question "${by}"${suggest(by, questions)}`)

  const real = (path: string): string => (existsSync(path) ? realpathSync(path) : resolve(path))
  const taken = inputs.map(real)
  for (const path of [out ?? [], manifest ?? []].flat()) {
    if (taken.includes(real(path))) throw new Error(`cannot write ${path}: this run already reads or writes it`)
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory())
      throw new Error(`cannot write ${path}: it is a folder`)
    if (!existsSync(dirname(path))) throw new Error(`cannot write ${path}: there is no folder ${dirname(path)}`)
    accessSync(existsSync(path) ? path : dirname(path), constants.W_OK)
    taken.push(real(path))
  }
}

/** Exports a finished run from the store. A failure here is reported, and costs none of the run's answers. */
export async function writeOutputs(run: Run, flags: JudgeFlags & { manifest: string }): Promise<RunReport> {
  const { store, set } = run.options
  const report: RunReport = { ...run.summary(), next_query: nextQuery(run.id) }
  const complete = report.stopped_because === null || report.stopped_because === 'limit'

  async function write(db: DuckDBConnection): Promise<void> {
    if (store.behind) throw new Error('the database could not be brought up to date, so nothing was exported')
    report.repeated_ids = await repeatedIds(db, run.id)
    if (flags.top) report.top = await likeliest(db, run.id, set, flags.top, flags.by)
    await writeWholeFile(flags.manifest, manifest(db, run), 0o600)
    report.manifest = flags.manifest
    if (!flags.out) return
    if (!complete) return warn(`${flags.out} was not written, because the run stopped early`)
    await writeWholeFile(flags.out, results(db, run, formatOf(flags.out)))
    report.out = flags.out
  }

  try {
    if (report.stopped_because !== 'disk_full') await store.read(write, { copyIfHeld: true })
  } catch (error) {
    report.error = (error as Error).message
    say(`error: ${report.error}`)
  }
  const [first] = report.repeated_ids?.examples ?? []
  if (first)
    warn(
      `${counted(report.repeated_ids?.count ?? 0, 'repeated id')}, such as "${first.item}" at ${first.places.join(' and ')}`,
    )
  return report
}
