import type { WatchedRun } from '../../engine/session.ts'
import type { Stop } from '../../models/stop.ts'
import { showProgress } from './progress.ts'

/** Shows a run's progress, and lets a signal stop it. Gives the function that ends both. */
export function watchRun(run: WatchedRun, stderr: NodeJS.WriteStream): () => void {
  const ignoreSignals = stopOnSignals(run.stop)
  const hideProgress = run.progress && showProgress(run as Required<WatchedRun>, stderr)
  return () => {
    hideProgress?.()
    ignoreSignals()
  }
}

/** The first Ctrl-C stops cleanly. A second one ends the process at once, which loses only the calls in flight. */
export function stopOnSignals(stop: Stop): () => void {
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const
  const interrupt = (signal: string): void => stop.request('interrupted', `interrupted by ${signal}`)
  for (const signal of signals) process.once(signal, interrupt)
  return () => {
    for (const signal of signals) process.off(signal, interrupt)
  }
}
