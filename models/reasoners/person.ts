// A person as the reasoning model. The run puts items in a queue, and the terminal or the review page answers them.
import type { Answer, Question, Questions } from '../../policy/types.ts'
import type { Backend, Reply, Request, StoredItem } from '../backend.ts'
import { ItemError } from '../fault.ts'
import { Stop } from '../stop.ts'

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

/** One answer of the person's, with the stored row that it is about. A label of null takes it back. */
export interface PersonLabel extends Omit<StoredItem, 'content'> {
  state_key: string
  item: string
  question: string
  label: string | null
}

export interface PersonOptions {
  /** The answers of earlier sittings, which are not asked again. */
  earlier: Pick<PersonLabel, 'state_key' | 'question' | 'label'>[]
  digest(content: string): string
  toAnswer(question: Question, label: string): Answer
  /** The answer is safe from a crash when this resolves. */
  store(label: PersonLabel): Promise<void>
  /** A run's next questions depend on the answers so far, as they do under a target. */
  isAdaptive: boolean
  /** The run can be made again, which an answer that is taken back calls for. */
  canRunAgain: boolean
}

interface Asked {
  shown: WaitingItem
  about: Omit<PersonLabel, 'label'>
  resolve(label: string): void
  reject(reason: unknown): void
}

export const PERSON = { name: 'me', model: 'you' }
const QUIT = 'you ended the sitting'
const CHANGED = 'you changed an answer'

const toKey = ({ question, state_key }: Pick<PersonLabel, 'question' | 'state_key'>): string => state_key + question

/** One sitting: the queue, and the backend through which runs ask. It may serve several runs, one after another. */
export class Person implements PersonQueue {
  private waiting: Asked[] = []
  private readonly answered: Asked[] = []
  private readonly labels: Map<string, string | null>
  /** The labels that the present run has been given. */
  private readonly used = new Map<string, string>()
  private readonly listeners = new Set<() => void>()
  private lastChange: Promise<unknown> = Promise.resolve()
  private stop = new Stop()
  private nextId = 1
  private isOver = false

  /** One question at a time, so that none is put which the answer before would have spared. */
  readonly backend: Backend = {
    ...PERSON,
    isPerson: true,
    pricedBy: 'free',
    usesNoTokens: true,
    singly: true,
    concurrency: 1,
    ask: (request) => this.ask(request),
  }

  constructor(private readonly options: PersonOptions) {
    this.labels = new Map(options.earlier.map((given) => [toKey(given), given.label]))
  }

  /** Whether the present run was given an answer that has since been taken back or changed, and nothing else stopped it. */
  get needsAnotherRun(): boolean {
    if (![QUIT, CHANGED].includes(this.stop.cause?.message ?? QUIT)) return false
    return [...this.used].some(([key, label]) => this.labels.get(key) !== label)
  }

  /** Gives the `Stop` of the next run. */
  beginRun(): Stop {
    const stop = new Stop()
    stop.requested.addEventListener('abort', () => this.dropWaiting(stop.requested.reason))
    this.dropWaiting(new ItemError('stopped', QUIT))
    this.used.clear()
    this.stop = stop
    return stop
  }

  list(): WaitingItem[] {
    return this.waiting.map(({ shown }) => shown)
  }

  answer(id: number, labels: PersonLabels): Promise<void> {
    return this.change(async () => {
      const asked = this.waiting.find(({ shown }) => shown.id === id)
      if (!asked) throw new Error('this item is no longer waiting for an answer')
      const name = asked.about.question
      const question = asked.shown.questions[name] as Question
      const label = labels[name] as string
      if (!isLabel(question, label)) throw new Error(`"${label}" is no answer to ${name}`)
      await this.keep(asked, label)
      this.waiting = this.waiting.filter((each) => each !== asked)
      this.answered.push(asked)
      asked.resolve(label)
      const isChanged = (this.used.get(toKey(asked.about)) ?? label) !== label
      if (isChanged && this.options.isAdaptive) this.stop.request('interrupted', CHANGED)
    })
  }

  undo(): Promise<boolean> {
    return this.change(async () => {
      if (!this.status().canUndo) return false
      const asked = this.answered.at(-1) as Asked
      await this.keep(asked, null)
      this.answered.pop()
      this.waiting.unshift({ ...asked, shown: { ...asked.shown, id: this.nextId++ } })
      return true
    })
  }

  quit(): void {
    if (this.waiting.length > 0) this.stopAsking()
    this.close()
  }

  /** Tells the screens that nothing more will be asked. */
  close(): void {
    this.isOver = true
    this.dropWaiting(new ItemError('stopped', QUIT))
  }

  status(): ReturnType<PersonQueue['status']> {
    const { answered, isOver, options } = this
    return { answered: answered.length, canUndo: options.canRunAgain && answered.length > 0 && !isOver, isOver }
  }

  onChange(listener: () => void): () => void {
    this.listeners.add(listener)
    return () => void this.listeners.delete(listener)
  }

  /** Waits for the person's answer, however long it takes. */
  private async ask({ item = '', state, questions, stored }: Request): Promise<Reply> {
    const [name, question] = Object.entries(questions)[0] as [string, Question]
    const { content, ...row } = stored as StoredItem
    const about = { ...row, state_key: this.options.digest(content), item, question: name }
    let label = this.labels.get(toKey(about))
    if (!isLabel(question, label)) {
      if (this.isOver) {
        this.stopAsking()
        throw new ItemError('stopped', QUIT)
      }
      label = await new Promise<string>((resolve, reject) => {
        this.waiting.push({ shown: { id: this.nextId++, item, state, questions }, about, resolve, reject })
        this.notify()
      })
    }
    this.used.set(toKey(about), label)
    return { model: PERSON.model, answers: { [name]: this.options.toAnswer(question, label) } }
  }

  /** Under a target, every item has been read before the first question. Otherwise the judge goes on, so that each gets a row. */
  private stopAsking(): void {
    if (this.options.isAdaptive) this.stop.request('interrupted', QUIT)
    else this.stop.cause ??= { because: 'interrupted', message: QUIT }
  }

  /** Makes one change at a time, since two tabs may answer at once. */
  private change<T>(make: () => Promise<T>): Promise<T> {
    const made = this.lastChange.then(make).finally(() => this.notify())
    this.lastChange = made.catch(() => {})
    return made
  }

  private async keep({ about }: Asked, label: string | null): Promise<void> {
    await this.options.store({ ...about, label })
    this.labels.set(toKey(about), label)
  }

  private dropWaiting(reason: unknown): void {
    for (const { reject } of this.waiting.splice(0)) reject(reason)
    this.notify()
  }

  private notify(): void {
    for (const listener of this.listeners) listener()
  }
}

function isLabel(question: Question, label: string | null | undefined): label is string {
  return (question.type === 'noul' ? ['true', 'false'] : Object.keys(question.criteria)).includes(label as string)
}
