import { createHash } from 'node:crypto'
import { accessSync, constants, createReadStream, existsSync, realpathSync, statSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import type { DuckDBConnection } from '@duckdb/node-api'
import { checkBom, chooseOutputFormat, prependBom } from '../../datasets/export/formats.ts'
import { Manifest } from '../../datasets/export/manifest.ts'
import { createResultWriter, type ResultWriter } from '../../datasets/export/results.ts'
import { expandPaths, findFiles } from '../../datasets/sources/find.ts'
import type { Run } from '../../engine/run/run.ts'
import { dataHome } from '../../policy/locate.ts'
import type { QuestionSet } from '../../policy/types.ts'
import { describeGuarantee } from '../../reports/cascade/summary.ts'
import { findRepeatedIds, findTopItems } from '../../reports/runs/findings.ts'
import { type RunReport, suggestQuery } from '../../reports/runs/summary.ts'
import type { Judgment } from '../../stages/item/judgment.ts'
import { replaceFile } from '../../util/files.ts'
import { suggestName } from '../../util/nearest.ts'
import { countNoun } from '../../util/terminal.ts'
import { type Chunks, writeWholeFile } from '../../util/whole-file.ts'
import type { RunFlags } from '../flags/run.ts'
import { say, warn } from '../io.ts'
import { toSourceOptions } from '../running/settings.ts'
import type { JudgeFlags } from './judge.ts'
import { foundNoItem } from './judge-status.ts'

/** Refuses, before anything is paid for, what could not be delivered afterwards. */
export function checkOutputs(inputs: string[], flags: JudgeFlags, set: QuestionSet): void {
  const { out, manifest, by } = flags
  const format = out && chooseOutputFormat(out)
  if (flags.bom) checkBom(format)
  const questions = Object.keys({ ...set.questions, ...set.probes })
  if (by && !questions.includes(by)) throw new Error(`--by: no question "${by}"${suggestName(by, questions)}`)
  checkWritable([out, manifest], inputs, flags)
}

export function checkWritable(outputs: (string | undefined)[], inputs: string[], flags: RunFlags): void {
  const real = (path: string): string => (existsSync(path) ? realpathSync(path) : resolve(path))
  const taken = inputs.map(real)
  function isInput(path: string): boolean {
    const options = toSourceOptions(flags)
    for (const found of findFiles(expandPaths(inputs, options), options))
      if ('path' in found && real(found.path) === path) return true
    return false
  }
  for (const path of outputs.filter((each) => each !== undefined)) {
    if (taken.includes(real(path))) throw new Error(`cannot write ${path}: this run already reads or writes it`)
    if (existsSync(path) && !existsSync(markerOf(path)) && isInput(real(path))) {
      throw new Error(`cannot write ${path}: it is one of the inputs`)
    }
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory())
      throw new Error(`cannot write ${path}: it is a folder`)
    if (!existsSync(dirname(path))) throw new Error(`cannot write ${path}: there is no folder ${dirname(path)}`)
    accessSync(existsSync(path) ? path : dirname(path), constants.W_OK)
    taken.push(real(path))
  }
}

/** Marks a file as an earlier run's output, which may lie among the inputs and still be replaced. */
function markerOf(path: string): string {
  return join(dataHome(), 'outputs', createHash('sha256').update(realpathSync(path)).digest('hex'))
}

async function deliver(path: string, chunks: Chunks, mode?: number): Promise<void> {
  await writeWholeFile(path, chunks, mode)
  if (!statSync(path).isFile()) return
  replaceFile(markerOf(path), '')
}

export interface Outputs {
  add(row: Judgment): void
  /** A failure here is reported, and costs none of the run's answers. */
  write(): Promise<RunReport>
}

export function outputsOf(run: Run, flags: JudgeFlags): Outputs {
  const { asking, judge: backend, cascade, session } = run.options
  const { policy, set } = asking
  const { store } = session
  run.jobFiles.markUndelivered(run.id)
  const exported = {
    id: run.id,
    policy,
    set,
    backend: backend.name,
    hasReasoner: !!cascade,
    scratch: store.scratch,
    columns: run.tally,
    intake: run.intake,
  }
  const manifest = new Manifest(exported)
  const out = flags.out ? createResultWriter(exported, chooseOutputFormat(flags.out)) : undefined
  return {
    add(row: Judgment): void {
      try {
        manifest.add(row)
        out?.add(row)
      } catch (error) {
        run.stop.onWriteFailure(store.scratch, error as Error)
      }
    },
    write: () => writeOutputs(run, flags, manifest, out),
  }
}

/** Gives the path. A run that saw only a part of its job never replaces the manifest of one that saw more. */
async function deliverManifest(run: Run, manifest: Manifest, flags: JudgeFlags): Promise<string> {
  const summary = run.summary()
  const { items, judged, stopped_because, unchanged } = summary
  const stoppedEarly = stopped_because !== null && stopped_because !== 'limit'
  const hasFailed = stoppedEarly || foundNoItem(summary, flags) || (items > 0 && judged === 0 && !unchanged)
  if (flags.manifest && !(hasFailed && existsSync(flags.manifest))) {
    await deliver(flags.manifest, manifest.chunks(summary), 0o600)
    return flags.manifest
  }
  const isPartial = hasFailed || stopped_because !== null || unchanged !== undefined || flags.changed !== undefined
  const path = isPartial ? run.jobFiles.runManifest(run.id) : run.jobFiles.manifest
  await writeWholeFile(path, manifest.chunks(summary), 0o600)
  if (!hasFailed) await writeWholeFile(join(dataHome(), 'escalations.json'), createReadStream(path), 0o600)
  return path
}

async function writeOutputs(run: Run, flags: JudgeFlags, manifest: Manifest, out?: ResultWriter): Promise<RunReport> {
  const { store } = run.options.session
  const { set } = run.options.asking
  const report: RunReport = { ...run.summary(), next_query: suggestQuery(run.id) }
  if (report.guarantee) report.promise = describeGuarantee(report.guarantee)
  const complete = report.stopped_because === null || report.stopped_because === 'limit'

  async function write(db: DuckDBConnection): Promise<void> {
    if (store.behind) throw new Error('the database could not be brought up to date, so nothing was exported')
    report.repeated_ids = await findRepeatedIds(db, run.id)
    if (flags.top) report.top = await findTopItems(db, run.id, set, flags.top, flags.by)
    report.manifest ??= await deliverManifest(run, manifest, flags)
    if (!flags.out || !out || (complete && foundNoItem(report, flags))) return
    if (!complete) return warn(`${flags.out} was not written, because the run stopped early`)
    await deliver(flags.out, flags.bom ? prependBom(out.chunks(db)) : out.chunks(db))
    report.out = flags.out
  }

  // DuckDB reads rows thousands at a time, so large items need more room.
  const memoryMb = Math.ceil(
    128 + Math.min(run.intake.weight / 1e6, (run.intake.weight / (run.intake.taken || 1)) * 0.016),
  )
  try {
    if (report.stopped_because !== 'disk_full') await store.readRepeatably(write, { copyIfHeld: true, memoryMb })
    // A run that stopped early is known by its status, and needs no mark.
    run.jobFiles.markDelivered(run.id)
  } catch (error) {
    report.error = (error as Error).message
    say(`error: ${report.error}`)
  }
  const [first] = report.repeated_ids?.examples ?? []
  if (first)
    warn(
      `${countNoun(report.repeated_ids?.count ?? 0, 'repeated id')}, such as "${first.item}" at ${first.places.join(' and ')}`,
    )
  return report
}
