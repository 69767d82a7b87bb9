import { on } from 'node:events'
import { emitKeypressEvents, type Key } from 'node:readline'
import type { GivenLabel } from '../../datasets/labels/given.ts'
import type { Question, QuestionSet } from '../../policy/types.ts'
import { formatItemText } from '../../reports/item-text.ts'
import { formatCount, toOneLine } from '../../util/terminal.ts'
import type { Context } from '../command.ts'

type Shown = Pick<GivenLabel, 'item' | 'question' | 'state'>

const LONGEST_SHOWN = 6000
/** The keys q, s and u are left out, since they mean quit, skip and undo. */
const CHOICE_KEYS = [...'123456789abcdefghijklmnoprtvwxyzABCDEFGHIJKLMNOPRTVWXYZ']

/** Shows each task and reads one key for it. The judge's answer stays hidden, so that it sways nobody. Gives the count of labels. */
export async function askForLabels<Task extends Shown>(
  { say, openStdin }: Context,
  tasks: Task[],
  set: QuestionSet,
  record: (label: Task & Pick<GivenLabel, 'label'>) => Promise<void>,
): Promise<number> {
  const getQuestion = ({ question }: Task): Question => set.questions[question] as Question
  // A question with too many choices is refused before the first task is shown.
  for (const task of tasks) listOptions(getQuestion(task))
  const labelled = new Set<number>()
  let at = 0

  function showTask(): void {
    const task = tasks[at] as Task
    say(renderTask(task, getQuestion(task), `${formatCount(at + 1)} of ${formatCount(tasks.length)}`))
  }

  showTask()
  for await (const key of readKeys(openStdin())) {
    if (key === 'q') break
    const task = tasks[at] as Task
    const options = listOptions(getQuestion(task))
    const chosen =
      options.find((option) => option.key === key) ?? options.find((option) => option.key === key.toLowerCase())
    if (chosen) {
      await record({ ...task, label: chosen.label })
      labelled.add(at++)
      say(`  = ${chosen.text}`)
    } else if (key === 's') {
      at++
    } else if (key === 'u' && at > 0) {
      at--
      if (labelled.delete(at)) await record({ ...(tasks[at] as Task), label: null })
    } else continue
    if (at === tasks.length) break
    showTask()
  }
  return labelled.size
}

function listOptions(question: Question): { key: string; label: string; text: string }[] {
  if (question.type === 'noul') {
    const explain = (text?: string): string => (text ? ` (${text})` : '')
    return [
      { key: 'y', label: 'true', text: `yes${explain(question.criteria?.true)}` },
      { key: 'n', label: 'false', text: `no${explain(question.criteria?.false)}` },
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
function renderTask({ item, state }: Shown, question: Question, place: string): string {
  return [
    `\n── ${place}: ${toOneLine(item, 100)}`,
    formatItemText(state, LONGEST_SHOWN).replace(/^/gm, '│ '),
    question.instructions,
    ...listOptions(question).map(({ key, text }) => `  [${key}] ${text}`),
    '  [s] skip  [u] undo  [q] quit',
  ].join('\n')
}

/** Reads keys from a terminal or a pipe. Ctrl-C and Ctrl-D end it, and keys such as arrows are dropped. */
async function* readKeys(stdin: NodeJS.ReadStream): AsyncGenerator<string> {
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
