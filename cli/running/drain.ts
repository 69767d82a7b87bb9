import type { Source } from '../../datasets/sources/index.ts'
import type { Run } from '../../engine/run/run.ts'
import type { Stop } from '../../models/stop.ts'
import type { Judgment } from '../../stages/item/judgment.ts'
import { entry } from '../ledger-entry.ts'
import { showProgress } from './progress.ts'

/** The first Ctrl-C stops cleanly. A second one ends the process at once, which loses only the calls in flight. */
export async function interruptible<T>(stop: Stop, work: () => Promise<T>): Promise<T> {
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const
  const interrupt = (signal: string): void => stop.request('interrupted', `interrupted by ${signal}`)
  for (const signal of signals) process.once(signal, interrupt)
  try {
    return await work()
  } finally {
    for (const signal of signals) process.off(signal, interrupt)
  }
}

export function drain(run: Run, source: Source, onRow?: (row: Judgment) => void): Promise<void> {
  entry.run_ids.push(run.id)
  return interruptible(run.stop, async () => {
    const hideProgress = showProgress(run, () => source.progress())
    try {
      for await (const row of run.judge(source)) onRow?.(row)
    } catch (error) {
      // A source that fails part-way has stopped the run, and the summary says so.
      if (run.intake.taken === 0) throw error
    } finally {
      hideProgress()
    }
  })
}
