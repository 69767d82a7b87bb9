import { setMaxListeners } from 'node:events'
import type { ErrorKind } from './backend.ts'
import { ItemError } from './fault.ts'

export type StopCause =
  ErrorKind | 'limit' | 'max_tokens' | 'max_cost' | 'interrupted' | 'disk_full' | 'store' | 'input' | 'reasoning'

const GRACE_MS = 3000
const OUT_OF_SPACE = ['ENOSPC', 'EDQUOT', 'EFBIG']

/** How a run ends early: nothing new starts, and calls in flight get a moment to finish, since they are paid for. */
export class Stop {
  cause: { because: StopCause; message: string } | undefined
  private readonly requestController = new AbortController()
  private readonly abandonController = new AbortController()
  /** Aborts as soon as the run is stopped. */
  readonly requested: AbortSignal = this.requestController.signal
  /** Aborts `GRACE_MS` after the stop, and cancels the calls that are still in flight. */
  readonly abandoned: AbortSignal = this.abandonController.signal

  constructor() {
    setMaxListeners(0, this.requested, this.abandoned)
  }

  onWriteFailure(path: string, error: NodeJS.ErrnoException): void {
    const full = OUT_OF_SPACE.includes(error.code ?? '')
    const cause = full ? `the disk is full (${error.code})` : error.message
    this.request(full ? 'disk_full' : 'store', `cannot write ${path}: ${cause}`, { override: true })
  }

  /** Stops the run. The first cause is the one reported, unless a later request has `override`. */
  request(because: StopCause, message: string, { override = false } = {}): void {
    if (!this.requested.aborted || override) this.cause = { because, message }
    if (this.requested.aborted) return
    const reason = new ItemError('stopped', message)
    this.requestController.abort(reason)
    setTimeout(() => this.abandonController.abort(reason), GRACE_MS).unref()
  }
}
