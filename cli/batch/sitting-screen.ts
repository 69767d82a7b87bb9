// Puts a sitting's questions to the user, at the terminal or in the review page.
import type { Key } from 'node:readline'
import type { Store } from '../../datasets/store/store.ts'
import type { WatchedRun } from '../../engine/session.ts'
import type { PersonQueue, WaitingItem } from '../../models/reasoners/person.ts'
import type { Question } from '../../policy/types.ts'
import { formatCount } from '../../util/terminal.ts'
import type { Context } from '../command.ts'
import { AnswerKeys } from '../results/label-keys.ts'
import { renderTask } from '../results/label-prompt.ts'

export interface ScreenOptions {
  page?: boolean
  port?: number
  open?: boolean
  store: Store
  watcher: RunWatcher
}

/** Follows a sitting's runs. Their progress is shown only until the first question, which it would overwrite. */
export class RunWatcher {
  run: WatchedRun | undefined
  private unwatch: (() => void) | undefined
  private isQuiet = false

  constructor(private readonly context: Context) {}

  readonly watch = (run: WatchedRun): (() => void) => {
    this.run = run
    this.unwatch = this.context.watch?.(this.isQuiet ? { id: run.id, stop: run.stop } : run)
    return () => this.unwatch?.()
  }

  hideProgress(): void {
    this.isQuiet = true
    this.unwatch?.()
    this.watch(this.run as WatchedRun)
  }
}

/** Opens a screen when the first question comes. Gives the function that waits for it to close, once the queue is over. */
export function showQuestions(context: Context, queue: PersonQueue, options: ScreenOptions): () => Promise<void> {
  const { watcher } = options
  async function show(): Promise<void> {
    if (!(await waitForItem(queue))) return
    watcher.hideProgress()
    const isSomeoneThere = !options.page && (await askAtTerminal(context, queue, watcher))
    if (!isSomeoneThere) await askInPage(context, queue, options)
  }
  const shown = show().catch((error: Error) => watcher.run?.stop.request('reasoning', error.message))
  return () => shown
}

/** Gives false if standard input ends before its first key, as it does where nobody is at it. */
async function askAtTerminal(context: Context, queue: PersonQueue, watcher: RunWatcher): Promise<boolean> {
  const keys = new AnswerKeys(context)
  const stdin = context.openStdin()
  // A terminal that gives single keys sends no signal, and keys are read only while a question is shown.
  function interrupt(_: string, { ctrl, name }: Key): void {
    if (ctrl && name === 'c') watcher.run?.stop.request('interrupted', 'interrupted by Ctrl-C')
  }
  stdin.on('keypress', interrupt)
  const unsubscribe = queue.onChange(() => queue.status().isOver && keys.close())
  try {
    for (let item = await waitForItem(queue); item; item = await waitForItem(queue)) {
      const [name, question] = Object.entries(item.questions)[0] as [string, Question]
      const { answered, canUndo } = queue.status()
      const phase = /^\w+(?=:)/.exec(watcher.run?.progress?.().phase ?? '')?.[0]
      context.say(renderTask(item, question, `${phase ?? 'Question'} ${formatCount(answered + 1)}`))
      const chosen = await keys.read(question, canUndo ? ['undo', 'quit'] : ['quit'])
      if (queue.status().isOver) break
      if (chosen === 'quit' && !keys.hasBeenUsed && !stdin.isTTY) return false
      if (chosen === 'undo') await queue.undo()
      else if (typeof chosen === 'string') queue.quit()
      else await queue.answer(item.id, { [name]: chosen.label })
    }
    return true
  } finally {
    unsubscribe()
    stdin.off('keypress', interrupt)
    keys.close()
  }
}

async function askInPage({ say }: Context, queue: PersonQueue, { store, port, open }: ScreenOptions): Promise<void> {
  const { startReview } = await import('../../reports/review/server.ts')
  const review = await startReview({ store, port, open, asking: queue })
  say(`Answer in your browser, at ${review.url}\nCtrl-C stops the run, and keeps your answers.`)
  await waitUntil(queue, () => queue.status().isOver)
  await review.close()
}

/** Gives nothing once the queue is over. */
async function waitForItem(queue: PersonQueue): Promise<WaitingItem | undefined> {
  await waitUntil(queue, () => queue.status().isOver || queue.list().length > 0)
  return queue.list()[0]
}

async function waitUntil(queue: PersonQueue, isMet: () => boolean): Promise<void> {
  while (!isMet()) {
    const changed = new Promise<void>((resolve) => {
      const unsubscribe = queue.onChange(() => {
        unsubscribe()
        resolve()
      })
    })
    await changed
  }
}
