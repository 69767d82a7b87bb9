import type { Host } from '../../engine/session.ts'
import { say, warn } from '../io.ts'
import { entry } from '../ledger-entry.ts'
import { watchRun } from './watch.ts'

/** The terminal, as the engine sees it. */
export const HOST: Host = {
  say,
  warn,
  watch(run) {
    entry.run_ids.push(run.id)
    return watchRun(run, process.stderr)
  },
}
