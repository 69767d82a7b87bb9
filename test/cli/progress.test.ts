import { expect, onTestFinished, test, vi } from 'vitest'
import { showProgress } from '../../cli/running/progress.ts'

test('a count that starts again shows no rate until it has one', () => {
  vi.useFakeTimers()
  onTestFinished(() => vi.useRealTimers())
  const counts = [900, 100, 300]
  const lines = []
  const run = { progress: () => ({ done: counts.shift(), failed: 0 }) }
  const hide = showProgress(run, { write: (line) => lines.push(line) })
  vi.advanceTimersByTime(30_000)
  hide()
  expect(lines).toEqual(['900 items, 90/s\n', '100 items\n', '300 items, 20/s\n'])
})
