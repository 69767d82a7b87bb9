import { Run, type RunOptions } from '../datasets/run.ts'
import { Store } from '../datasets/store/store.ts'
import { loadPolicy } from '../policy/load.ts'
import { dataHome } from '../policy/locate.ts'
import type { Policy, QuestionSet } from '../policy/types.ts'
import type { Judged } from '../reports/agent/ready.ts'
import type { Backend } from '../stages/backends/backend.ts'
import type { Entry } from '../stages/entry.ts'
import type { Judgment } from '../stages/judgment.ts'
import { Stop } from '../stages/stop.ts'
import { drain } from './drain.ts'
import { say, warn } from './io.ts'
import type { BackendFlags } from './run-options.ts'
import { backendOf } from './run-setup.ts'

type Extra = Partial<RunOptions> | ((stop: Stop) => Partial<RunOptions>)

/** For a command that judges a handful of items and reports on their rows. Each set's items are a stored run. */
export class Judging {
  readonly policy: Policy
  readonly runIds: string[] = []
  /** Opened when it is first needed. */
  backend: Backend | undefined
  private store: Store | undefined

  constructor(
    private readonly command: string,
    private readonly flags: BackendFlags,
  ) {
    this.policy = loadPolicy({ path: flags.policy, guarded: true })
    for (const warning of this.policy.warnings) warn(warning)
  }

  /** The rows are in the order of the items. */
  async judge(set: QuestionSet, entries: AsyncIterable<Entry>, given: Extra = {}): Promise<Judged> {
    const { policy, command, flags } = this
    this.store ??= new Store(dataHome(), warn)
    const stop = new Stop()
    const options = typeof given === 'function' ? given(stop) : given
    const backend = options.backend ?? (await this.open())
    const run = new Run({ ...flags, policy, set, backend, store: this.store, command, warn, ...options }, stop)
    const rows: Judgment[] = []
    await drain(run, Object.assign(entries, { progress: () => undefined }), (row) =>
      rows.push({ ...row, unsent: undefined }),
    )
    this.runIds.push(run.id)
    return { set, rows: rows.sort((a, b) => a.seq - b.seq), stopped: run.summary().stop_message }
  }

  async close(): Promise<void> {
    this.store?.close()
    await this.backend?.close?.()
  }

  private async open(): Promise<Backend> {
    if (this.backend) return this.backend
    const backend = await backendOf(this.flags, this.policy)
    say(`On ${backend.name} (${backend.model})${backend.caveat ? `; ${backend.caveat}` : ''}`)
    this.backend = backend
    return backend
  }
}
