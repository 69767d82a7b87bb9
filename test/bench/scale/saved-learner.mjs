// What the benchmarks of `learned@NAME` share: short texts, and a learner that was trained on others like them.
import { BIN, path, textOf, timed, writeItems } from './harness.mjs'

/** About the length of a text message. */
const SHORT_BYTES = 80
const EXAMPLES = 5000

export const writeShortItems = (name, count) => writeItems(name, count, undefined, SHORT_BYTES)

/** Gives the file of labelled examples, and the backend. A label says whether a text has the word "refund". */
export async function trainLearner() {
  function toLine(id, _, index) {
    const text = textOf(index + 1e8, SHORT_BYTES)
    return `${JSON.stringify({ id, text, label: text.includes('refund') })}\n`
  }
  const examples = writeItems('examples.jsonl', EXAMPLES, toLine, SHORT_BYTES)
  await timed(BIN, ['learn', 'short', examples, '--ask', 'Is it spam?', '--force'], 'training')
  return { examples, backend: `learned@${path('training/learners/short.learner')}` }
}
