import { SingleBar } from 'cli-progress'
import type { WatchedRun } from '../../engine/session.ts'
import { formatCount, formatDuration } from '../../util/terminal.ts'

const WIDTH = 24
/** The rate is taken over the recent past, since cached items pass far faster than the rest. */
const RATE_WINDOW_MS = 15_000
const LOG_EVERY_MS = 10_000

/** A bar on a terminal, and a line now and then anywhere else. */
export function showProgress(run: Required<WatchedRun>, stderr: NodeJS.WriteStream): () => void {
  const samples = [{ at: performance.now(), done: 0 }]

  function describeProgress(): string {
    const { phase, done, failed, total, isTotalExact } = run.progress()
    if (phase) return phase
    if (done < (samples.at(-1)?.done ?? 0)) samples.length = 0
    const now = { at: performance.now(), done }
    samples.push(now)
    while (samples.length > 2 && now.at - (samples[1] ?? now).at > RATE_WINDOW_MS) samples.shift()
    const since = samples[0] ?? now
    const rate = ((done - since.done) / Math.max(now.at - since.at, 1)) * 1000
    // A count that has just started again has one sample, and so no rate yet.
    const speed = since === now ? '' : `, ${rate.toFixed(rate < 10 ? 1 : 0)}/s`
    const tail = `${speed}${failed > 0 ? `, ${formatCount(failed)} failed` : ''}`

    if (!total) return `${formatCount(done)} items${tail}`
    const filled = '█'.repeat(Math.round(Math.min(done / total, 1) * WIDTH)).padEnd(WIDTH, '░')
    const left = rate > 0 ? `, ${formatDuration(((total - done) / rate) * 1000)} left` : ''
    return `${filled} ${formatCount(done)} of ${isTotalExact ? '' : 'about '}${formatCount(total)}${tail}${left}`
  }

  const onTerminal = stderr.isTTY
  const bar = new SingleBar({
    stream: stderr,
    format: describeProgress,
    clearOnComplete: true,
    linewrap: true,
    fps: 5,
    forceRedraw: true,
  })
  const timer = onTerminal
    ? undefined
    : setInterval(() => stderr.write(`${describeProgress()}\n`), LOG_EVERY_MS).unref()
  if (onTerminal) bar.start(1, 0)
  return () => {
    clearInterval(timer)
    bar.stop()
  }
}
