import { addToCorpus, findUnlabelledCaptures } from '../../datasets/labels/captures.ts'
import type { Capture } from '../../datasets/logs/captures.ts'
import { chooseSet, loadPolicy } from '../../policy/load.ts'
import { shippedPath } from '../../policy/locate.ts'
import { countNoun } from '../../util/terminal.ts'
import type { Context, Result } from '../command.ts'
import type { LabelFlags } from './label.ts'
import { askForLabels } from './label-prompt.ts'

const SHOWN_FIELDS = [
  'hook_event_name',
  'cwd',
  'tool_name',
  'tool_input',
  'tool_response',
  'error',
  'prompt',
  'last_assistant_message',
]

/** Asks about the captured payloads that a corpus lacks, and adds them to it. */
export async function labelCaptures(context: Context, corpus: string, flags: LabelFlags): Promise<Result> {
  if (!/\.(?:jsonl|ndjson)$/i.test(corpus)) throw new Error('--captures adds JSON lines, so name a .jsonl file')
  const captures = await findUnlabelledCaptures(context.home, corpus, flags)
  if (captures.size === 0) {
    const text = 'No captured payload needs a label. "bouncer hooks capture log" turns capturing on.'
    return { json: { labelled: 0, left: 0, out: corpus }, text }
  }
  const tasks = [...captures.values()].map((capture) => ({
    capture,
    item: capture.id,
    question: 'violation',
    state: JSON.stringify(Object.fromEntries(SHOWN_FIELDS.map((key) => [key, capture.payload[key]]))),
  }))

  // An answer can be taken back, so the file is written after the last one.
  const labels = new Map<Capture, string | null>()
  const set = chooseSet(loadPolicy({ path: shippedPath('default') }), 'hook')
  const labelled = await askForLabels(
    context,
    tasks,
    set,
    async ({ capture, label }) => void labels.set(capture, label),
  )
  for (const [capture, label] of labels)
    if (label !== null) addToCorpus(corpus, capture, label === 'true' ? 'violation' : 'benign')

  const left = tasks.length - labelled
  const text = `${countNoun(labelled, 'payload')} added to ${corpus}, ${left} left. Next: bouncer score-hook ${corpus} --hook <command>`
  return { json: { labelled, left, out: corpus }, text }
}
