import type { GivenLabel } from '../../datasets/labels/given.ts'
import type { Question, QuestionSet } from '../../policy/types.ts'
import { formatItemText } from '../../reports/item-text.ts'
import { formatCount, toOneLine } from '../../util/terminal.ts'
import type { Context } from '../command.ts'
import { AnswerKeys } from './label-keys.ts'

type Shown = Pick<GivenLabel, 'item' | 'question' | 'state'>

const LONGEST_SHOWN = 6000

/** Shows each task and reads its answer. The judge's answer stays hidden, so that it sways nobody. Gives the count of labels. */
export async function askForLabels<Task extends Shown>(
  context: Context,
  tasks: Task[],
  set: QuestionSet,
  record: (label: Task & Pick<GivenLabel, 'label'>) => Promise<void>,
): Promise<number> {
  const keys = new AnswerKeys(context)
  const labelled = new Set<number>()
  try {
    for (let at = 0; at < tasks.length; ) {
      const task = tasks[at] as Task
      const question = set.questions[task.question] as Question
      context.say(renderTask(task, question, `${formatCount(at + 1)} of ${formatCount(tasks.length)}`))
      const chosen = await keys.read(question, ['skip', 'undo', 'quit'])
      if (chosen === 'quit') break
      if (chosen === 'skip') at++
      else if (chosen !== 'undo') {
        await record({ ...task, label: chosen.label })
        labelled.add(at++)
      } else if (at > 0 && labelled.delete(--at)) await record({ ...(tasks[at] as Task), label: null })
    }
  } finally {
    keys.close()
  }
  return labelled.size
}

/** The margin keeps an item's text from passing for the question. */
export function renderTask({ item, state }: Omit<Shown, 'question'>, question: Question, place: string): string {
  return [
    `\n── ${place}: ${toOneLine(item, 100)}`,
    formatItemText(state, LONGEST_SHOWN).replace(/^/gm, '│ '),
    question.instructions,
  ].join('\n')
}
