import { rmSync } from 'node:fs'
import { HELD_SUFFIX, type Journal, type RecordKind, toWellFormedJson } from '../../datasets/store/journal.ts'
import { SEGMENT_BYTES } from '../../datasets/store/segments.ts'
import type { Store } from '../../datasets/store/store.ts'
import type { Judge } from '../../models/backend.ts'
import type { Stop } from '../../models/stop.ts'
import { policyFingerprints } from '../../policy/fingerprint.ts'
import type { Policy, Price, QuestionSet } from '../../policy/types.ts'
import type { Judgment } from '../../stages/item/judgment.ts'
import type { NamedReasoner, Summary } from './types.ts'

export interface RunHeader {
  id: string
  job: string
  command: string
  project: string
  inputs: string[]
  policy: Policy
  set: QuestionSet
  backend: Judge
  reasoning?: NamedReasoner
  models_key: string
  prices: Record<string, Price>
}

const CHECK_EVERY_MS = 500
/** A little under a whole number of segments, so that what is written until the fold starts makes no tiny last one. */
const FOLD_AT_BYTES = 1.6 * SEGMENT_BYTES
/** How far the database may lag behind the journal for another DuckDB client. Bouncer's own readers fold it first. */
const FOLD_EVERY_MS = 30_000

/** Writes one run's records to its journal, and folds them as the run goes. A failed write stops the run. */
export class Recorder {
  private readonly journal: Journal
  private readonly runId: string
  private held: Journal | undefined
  private readonly timer: NodeJS.Timeout
  private folded = { size: 0, at: performance.now() }
  private folding: Promise<void> | undefined

  constructor(
    private readonly store: Store,
    { id, policy, set, backend, ...header }: RunHeader,
    private readonly stop: Stop,
  ) {
    this.runId = id
    this.journal = this.openJournal(id)
    const fingerprints = policyFingerprints(policy, set)
    this.write('run_start', {
      run_id: id,
      started_at: new Date(),
      ...header,
      set: set.name,
      backend: backend.name,
      model: backend.model,
      mode: policy.mode,
      policy_path: policy.path,
      policy_text: policy.text,
      policy_fingerprint: fingerprints.file,
      questions_fingerprint: fingerprints.questions,
      definition: set,
    })
    this.timer = setInterval(() => this.foldIfDue(), CHECK_EVERY_MS).unref()
  }

  write(kind: RecordKind, row: object | string): Promise<void> {
    return this.journal.write(kind, row)
  }

  writeRow(row: Judgment): void {
    this.journal.write('judgment', this.toRecord(row))
  }

  /** Keeps a row that waits for a target's cuts. It reaches the store only if the run dies before `writeRow`. */
  holdRow(row: Judgment): void {
    this.held ??= this.openJournal(this.runId + HELD_SUFFIX)
    this.held.write('judgment', this.toRecord(row))
  }

  flushHeldRows(): void {
    this.held?.flush()
  }

  /** `timeTypes` goes into the stored summary, since the rows hold a time as text. */
  async end(summary: Summary, timeTypes: Map<string, string>): Promise<void> {
    clearInterval(this.timer)
    this.journal.flush()
    if (this.held) this.store.closeJournal(this.held)
    if (this.held && !this.journal.failed) rmSync(this.held.path)
    const { stopped_because } = summary
    const status = stopped_because ? 'stopped' : 'complete'
    const stored = { ...summary, time_types: timeTypes.size > 0 ? Object.fromEntries(timeTypes) : undefined }
    this.write('run_end', { run_id: this.runId, ended_at: new Date(), status, stopped_because, summary: stored })
    this.store.closeJournal(this.journal)
    await this.folding
  }

  private openJournal(name: string): Journal {
    const journal = this.store.openJournal(name, (error) => this.stop.onWriteFailure(journal.path, error))
    return journal
  }

  private toRecord(row: Judgment): string {
    return `{"run_id":"${this.runId}",${toWellFormedJson(row).slice(1)}`
  }

  private foldIfDue(): void {
    const unfolded = this.journal.size - this.folded.size
    const stale = unfolded > 0 && performance.now() - this.folded.at > FOLD_EVERY_MS
    if (this.folding || !(stale || unfolded >= FOLD_AT_BYTES)) return
    this.folded = { size: this.journal.size, at: performance.now() }
    // A fold that fails loses nothing: the journal keeps the rows, and the next reader reports the cause.
    this.folding = this.store
      .fold()
      .catch(() => {})
      .then(() => {
        this.folding = undefined
      })
  }
}
