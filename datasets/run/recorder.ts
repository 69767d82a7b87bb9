import { policyFingerprints } from '../../policy/fingerprint.ts'
import type { Policy, QuestionSet } from '../../policy/types.ts'
import type { Stop } from '../../stages/asking/stop.ts'
import type { Backend } from '../../stages/backends/backend.ts'
import type { Journal, RecordKind } from '../store/journal.ts'
import { SEGMENT_BYTES } from '../store/segments.ts'
import type { Store } from '../store/store.ts'

export interface RunHeader {
  id: string
  command: string
  project: string
  inputs: string[]
  policy: Policy
  set: QuestionSet
  backend: Backend
  reasoning?: { backend: string; model: string; blind: boolean }
}

const CHECK_EVERY_MS = 500
/** How stale the file may look to another DuckDB client. Bouncer's own readers fold for themselves. */
const FOLD_EVERY_MS = 30_000

/** Writes one run's records to its journal, and folds them as the run goes. A failed write stops the run. */
export class Recorder {
  private readonly journal: Journal
  private readonly timer: NodeJS.Timeout
  private folded = { size: 0, at: performance.now() }
  private folding: Promise<void> | undefined

  constructor(
    private readonly store: Store,
    { id, policy, set, backend, ...header }: RunHeader,
    stop: Stop,
  ) {
    this.journal = store.openJournal(id, (error) => stop.onWriteFailure(this.journal.path, error))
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

  async close(): Promise<void> {
    clearInterval(this.timer)
    this.store.closeJournal(this.journal)
    await this.folding
  }

  private foldIfDue(): void {
    const unfolded = this.journal.size - this.folded.size
    const stale = unfolded > 0 && performance.now() - this.folded.at > FOLD_EVERY_MS
    if (this.folding || !(stale || unfolded >= SEGMENT_BYTES)) return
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
