// A whole run on a saved learner, from start to exit and with the store, against scikit-learn's hashing and prediction alone.
import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { judge, median, remove, row } from './harness.mjs'
import { trainLearner, writeShortItems } from './saved-learner.mjs'

/** `.ci/run` installs this Python, with scikit-learn. */
const PYTHON = fileURLToPath(new URL('../../../.ci/python/bin/python', import.meta.url))
const BARE_LEARNER = fileURLToPath(new URL('bare-learner.py', import.meta.url))

export async function learned(scale) {
  const items = 200_000 * scale
  const input = writeShortItems('short.jsonl', items)
  const { examples, backend } = await trainLearner()
  const pairs = []
  for (let turn = 0; turn < 3; turn++) {
    const bare = Number(execFileSync(PYTHON, [BARE_LEARNER, examples, input], { encoding: 'utf8' }))
    const own = (await judge(input, backend, 'learned')).seconds
    pairs.push({ ratio: bare / own, bare: items / bare, own: items / own })
    remove('learned')
  }
  const [ratio, bare, own] = ['ratio', 'bare', 'own'].map((key) => median(pairs.map((pair) => pair[key])))
  row(
    'a saved learner against scikit-learn',
    `${ratio.toFixed(2)} (${Math.round(own)} and ${Math.round(bare)} a second)`,
    ratio >= 1,
  )
}
