import { existsSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { type Capture, recentCaptures } from '../../datasets/logs/captures.ts'
import { appendJson } from '../../datasets/logs/day-log.ts'
import { openSource } from '../../datasets/sources/index.ts'
import { chooseSet, loadPolicy } from '../../policy/load.ts'
import { dataHome, shippedPath } from '../../policy/locate.ts'
import { escapeForTerminal } from '../../util/inert.ts'
import { countNoun } from '../../util/terminal.ts'
import { print } from '../io.ts'
import type { LabelFlags } from './label.ts'
import { prompt } from './label-prompt.ts'

const SHOWN = [
  'hook_event_name',
  'cwd',
  'tool_name',
  'tool_input',
  'tool_response',
  'error',
  'prompt',
  'last_assistant_message',
]

/** Asks about the captured payloads that a corpus lacks, newest first, and adds them to it. */
export async function labelCaptures(corpus: string, { event, limit, json }: LabelFlags): Promise<void> {
  if (!/\.(?:jsonl|ndjson)$/i.test(corpus)) throw new Error('--captures adds JSON lines, so name a .jsonl file')
  const known = new Set<unknown>()
  if (existsSync(corpus))
    for await (const entry of openSource([corpus])) if (entry.kind === 'record') known.add(entry.fields.id)
  const open = new Map<string, Capture>()
  for (const capture of recentCaptures(dataHome())) {
    const wanted = !event || String(capture.payload.hook_event_name).toLowerCase() === event.toLowerCase()
    if (wanted && !known.has(capture.id) && open.size < limit) open.set(capture.id, capture)
  }
  const tasks = [...open.values()].map(({ id, payload }) => ({
    item: id,
    question: 'violation',
    state: JSON.stringify(Object.fromEntries(SHOWN.map((key) => [key, payload[key]]))),
  }))

  const labels = new Map<string, string | null>()
  const set = chooseSet(loadPolicy({ path: shippedPath('default') }), 'hook')
  // An answer can be taken back, so the file is written at the end of the sitting.
  if (tasks.length > 0) await prompt(tasks, set, async ({ item, label }) => void labels.set(item, label))
  const given = [...labels].filter(([, label]) => label !== null)
  for (const [id, label] of given)
    appendJson(dirname(corpus), basename(corpus), { label: label === 'true' ? 'violation' : 'benign', ...open.get(id) })

  const left = tasks.length - given.length
  const text =
    tasks.length === 0
      ? 'No captured payload wants a label. "bouncer hooks capture log" turns capturing on.'
      : `${countNoun(given.length, 'payload')} added to ${corpus}, ${left} left. Next: bouncer score-hook ${corpus} --hook <command>`
  print(json ? JSON.stringify({ labelled: given.length, left, out: corpus }) : escapeForTerminal(text))
}
