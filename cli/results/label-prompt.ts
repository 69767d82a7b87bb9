import { on } from 'node:events'
import { emitKeypressEvents, type Key } from 'node:readline'
import type { GivenLabel } from '../../datasets/labels/given.ts'
import type { Question, QuestionSet } from '../../policy/types.ts'
import { formatItemText } from '../../reports/item-text.ts'
import { formatCount, toOneLine } from '../../util/terminal.ts'
import { say } from '../io.ts'

type Shown = Pick<GivenLabel, 'item' | 'question' | 'state'>

const LONGEST_SHOWN = 6000
/** Without q, s and u, which steer. */
const CHOICE_KEYS = [...'123456789abcdefghijklmnoprtvwxyzABCDEFGHIJKLMNOPRTVWXYZ']

/** Shows each task and reads one key for it. The judge's answer stays hidden, so that it sways nobody. */
export async function prompt<Task extends Shown>(
  tasks: Task[],
  set: QuestionSet,
  record: (label: Task & Pick<GivenLabel, 'label'>) => Promise<void>,
): Promise<number> {
  const questionOf = ({ question }: Task): Question => set.questions[question] as Question
  for (const task of tasks) optionsOf(questionOf(task))
  const labelled = new Set<number>()
  let at = 0
  const show = (): void =>
    say(
      screenOf(
        tasks[at] as Task,
        questionOf(tasks[at] as Task),
        `${formatCount(at + 1)} of ${formatCount(tasks.length)}`,
      ),
    )

  const keys = keypresses()
  show()
  for await (const key of keys) {
    const task = tasks[at] as Task
    const options = optionsOf(questionOf(task))
    const chosen =
      options.find((option) => option.key === key) ?? options.find((option) => option.key === key.toLowerCase())
    if (key === 'q') break
    if (chosen) {
      await record({ ...task, label: chosen.label })
      labelled.add(at++)
      say(`  = ${chosen.text}`)
    } else if (key === 's') at++
    else if (key !== 'u' || at === 0) continue
    else if (labelled.delete(--at)) await record({ ...(tasks[at] as Task), label: null })
    if (at === tasks.length) break
    show()
  }
  return labelled.size
}

function optionsOf(question: Question): { key: string; label: string; text: string }[] {
  if (question.type === 'noul') {
    const means = (text?: string): string => (text ? ` (${text})` : '')
    return [
      { key: 'y', label: 'true', text: `yes${means(question.criteria?.true)}` },
      { key: 'n', label: 'false', text: `no${means(question.criteria?.false)}` },
    ]
  }
  const entries = Object.entries(question.criteria)
  if (entries.length > CHOICE_KEYS.length)
    throw new Error(`a choice of over ${CHOICE_KEYS.length} labels has too few keys; leave it out with --question`)
  return entries.map(([label, text], index) =>
    question.type === 'score'
      ? { key: label, label, text: String(text) }
      : { key: CHOICE_KEYS[index] as string, label, text: text ? `${label} (${text})` : label },
  )
}

/** The margin keeps an item's text from passing for the question. */
function screenOf({ item, state }: Shown, question: Question, place: string): string {
  return [
    `\n── ${place}: ${toOneLine(item, 100)}`,
    formatItemText(state, LONGEST_SHOWN).replace(/^/gm, '│ '),
    question.instructions,
    ...optionsOf(question).map(({ key, text }) => `  [${key}] ${text}`),
    '  [s] skip  [u] undo  [q] quit',
  ].join('\n')
}

/** From a terminal or a pipe. Ctrl-C and Ctrl-D end it, and keys such as arrows are dropped. */
async function* keypresses(): AsyncGenerator<string> {
  const { stdin } = process
  emitKeypressEvents(stdin)
  if (stdin.isTTY) stdin.setRawMode(true)
  try {
    for await (const pressed of on(stdin, 'keypress', { close: ['end'] })) {
      const [text, key] = pressed as [string | undefined, Key]
      if (key.ctrl && (key.name === 'c' || key.name === 'd')) return
      if (text) yield text
    }
  } finally {
    if (stdin.isTTY) stdin.setRawMode(false)
  }
}
