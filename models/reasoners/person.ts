// A person as the reasoning model. The run puts items in a queue, and the terminal or the review page answers them.
import type { Answer, Answers, Question, Questions } from '../../policy/types.ts'
import type { Request } from '../backend.ts'

/** An answer to each question, by its name: `true` or `false`, a choice's label, or a level's index. */
export type PersonLabels = Record<string, string>

export interface WaitingItem {
  /** Names the item to `answer`. No two items of a queue share one. */
  id: number
  /** The item's id in the input. */
  item: string
  /** Redacted JSON text, as `formatItemText` takes it. */
  state: string
  questions: Questions
}

/** What a screen needs in order to put a run's questions to the user. */
export interface PersonQueue {
  /** The items that want an answer, with the one to show first. It is empty while the run works out what to ask next. */
  list(): WaitingItem[]
  /** Resolves once the answer is stored. Rejects for an item that is not waiting, or a label that its question lacks. */
  answer(id: number, labels: PersonLabels): Promise<void>
  /** Takes the last answer back, and puts its item first in the list. Gives false if there is none to take back. */
  undo(): Promise<boolean>
  /** Ends the sitting. The run stops, and the same command later asks only what is left. */
  quit(): void
  /** `isOver` is set once the run will ask nothing more. */
  status(): { answered: number; canUndo: boolean; isOver: boolean }
  /** Calls `listener` after each change to the list or the status. Gives the function that ends the calls. */
  onChange(listener: () => void): () => void
}

/** Keeps a person's labels for an item, safe from a crash when it resolves. Null takes them back. */
export type StoreLabels = (item: WaitingItem, labels: PersonLabels | null) => Promise<void>

interface Asked extends WaitingItem {
  resolve(answers: Answers): void
}

/** The queue with its other end, at which the run asks. */
export class Person implements PersonQueue {
  private waiting: Asked[] = []
  private readonly answered: Asked[] = []
  private readonly listeners = new Set<() => void>()
  private nextId = 1
  private isOver = false

  constructor(
    private readonly store: StoreLabels = async () => {},
    private readonly onQuit: () => void = () => {},
  ) {}

  /** Waits for the person's answers, however long they take. */
  ask({ item = '', state, questions }: Request): Promise<Answers> {
    return new Promise((resolve) => {
      this.waiting.push({ id: this.nextId++, item, state, questions, resolve })
      this.notify()
    })
  }

  list(): WaitingItem[] {
    return this.waiting.map(({ id, item, state, questions }) => ({ id, item, state, questions }))
  }

  async answer(id: number, labels: PersonLabels): Promise<void> {
    const asked = this.waiting.find((waiting) => waiting.id === id)
    if (!asked) throw new Error('this item is no longer waiting for an answer')
    const answers = Object.entries(asked.questions).map(([name, question]) => [name, toAnswer(question, labels[name])])
    await this.store(asked, labels)
    this.waiting = this.waiting.filter((waiting) => waiting !== asked)
    this.answered.push(asked)
    asked.resolve(Object.fromEntries(answers))
    this.notify()
  }

  async undo(): Promise<boolean> {
    const asked = this.answered.pop()
    if (!asked) return false
    await this.store(asked, null)
    this.waiting.unshift(asked)
    this.notify()
    return true
  }

  quit(): void {
    this.close()
    this.onQuit()
  }

  /** Tells the screens that nothing more will be asked. */
  close(): void {
    this.isOver = true
    this.waiting = []
    this.notify()
  }

  status(): ReturnType<PersonQueue['status']> {
    return { answered: this.answered.length, canUndo: this.answered.length > 0, isOver: this.isOver }
  }

  onChange(listener: () => void): () => void {
    this.listeners.add(listener)
    return () => void this.listeners.delete(listener)
  }

  private notify(): void {
    for (const listener of this.listeners) listener()
  }
}

/** A person's label as an answer, which is certain. */
function toAnswer(question: Question, label = ''): Answer {
  const labels = question.type === 'noul' ? ['true', 'false'] : Object.keys(question.criteria)
  if (!labels.includes(label)) throw new Error(`"${label}" is no answer to "${question.instructions}"`)
  if (question.type === 'noul') return { p: label === 'true' ? 1 : 0 }
  return { p: 1, choice: label, score: question.type === 'score' ? Number(label) : undefined }
}
