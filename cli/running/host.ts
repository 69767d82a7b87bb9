import type { Host } from '../../engine/session.ts'
import type { Judge } from '../../models/backend.ts'
import type { Stop } from '../../models/stop.ts'
import { say, warn } from '../io.ts'
import { entry } from '../ledger-entry.ts'
import { showProgress } from './progress.ts'

/** The first Ctrl-C stops cleanly. A second one ends the process at once, which loses only the calls in flight. */
export function stopOnSignals(stop: Stop): () => void {
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const
  const interrupt = (signal: string): void => stop.request('interrupted', `interrupted by ${signal}`)
  for (const signal of signals) process.once(signal, interrupt)
  return () => {
    for (const signal of signals) process.off(signal, interrupt)
  }
}

/** The terminal, as the engine sees it. */
export const HOST: Host = {
  say,
  warn,
  watch(run) {
    entry.run_ids.push(run.id)
    const ignoreSignals = stopOnSignals(run.stop)
    const hideProgress = showProgress(run)
    return () => {
      hideProgress()
      ignoreSignals()
    }
  },
}

export function describeJudge({ name, model, caveat }: Judge): string {
  return `${name} (${model})${caveat ? `; ${caveat}` : ''}`
}
