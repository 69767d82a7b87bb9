// Peak memory on a saved learner at ten million short items, against a million. It needs about 20 GB of disk.
import { judge, remove, row } from './harness.mjs'
import { trainLearner, writeShortItems } from './saved-learner.mjs'

export async function memory(scale) {
  const { backend } = await trainLearner()
  async function measure(items) {
    const run = await judge(writeShortItems('short.jsonl', items), backend, 'memory')
    remove('memory', 'short.jsonl')
    return run
  }
  const [tenth, whole] = [await measure(1_000_000 * scale), await measure(10_000_000 * scale)]
  const ratio = whole.MiB / tenth.MiB
  row(
    'memory at ten million',
    `${whole.MiB} MiB, ${ratio.toFixed(2)} times ${tenth.MiB}; ${whole.seconds.toFixed(0)} and ${tenth.seconds.toFixed(0)} s`,
    whole.MiB < 512 && ratio <= 1.25,
  )
}
