// Reads one answer from the keys of a terminal or a pipe.
import { on } from 'node:events'
import { emitKeypressEvents, type Key } from 'node:readline'
import type { Question } from '../../policy/types.ts'
import { formatCount, toOneLine } from '../../util/terminal.ts'
import { escapeForTerminal } from '../../util/terminal-escape.ts'
import type { Context } from '../command.ts'

interface AnswerOption {
  key: string
  label: string
  text: string
}

export type Action = 'skip' | 'undo' | 'quit'

/** The keys q, s and u are left out, since they mean quit, skip and undo. A choice with more labels is searched. */
const CHOICE_KEYS = [...'123456789abcdefghijklmnoprtvwxyzABCDEFGHIJKLMNOPRTVWXYZ']
const MOST_MATCHES_SHOWN = 20
const CLEAR_LINE = '\r\u001b[K'

export class AnswerKeys {
  /** False until a key has come. */
  hasBeenUsed = false
  private readonly presses: AsyncIterableIterator<unknown[]>
  private readonly stdin: NodeJS.ReadStream

  constructor(private readonly context: Pick<Context, 'openStdin' | 'say' | 'stderr'>) {
    this.stdin = context.openStdin()
    emitKeypressEvents(this.stdin)
    if (this.stdin.isTTY) this.stdin.setRawMode(true)
    this.presses = on(this.stdin, 'keypress', { close: ['end'] })
  }

  /** Shows a question's options, and gives the label or the action that is chosen. The end of the keys is `quit`. */
  async read(question: Question, actions: Action[]): Promise<{ label: string } | Action> {
    const options = listOptions(question)
    const isSearched = options.length > CHOICE_KEYS.length
    const lines = isSearched
      ? [`  Type part of one of the ${formatCount(options.length)} labels and Enter, or ? to list them all.`]
      : options.map(({ key, text }) => `  [${key}] ${text}`)
    const commands = actions.map((action) => `  [${action[0]}] ${action}`).join('')
    this.context.say([...lines, isSearched ? `${commands}, each with Enter` : commands].join('\n'))
    const chosen = await (isSearched ? this.search(options, actions) : this.pick(options, actions))
    if (typeof chosen !== 'string') this.context.say(`  = ${chosen.text}`)
    return chosen
  }

  /** A `read` that is waiting gives `quit`. */
  close(): void {
    this.presses.return?.()
    if (this.stdin.isTTY) this.stdin.setRawMode(false)
    this.stdin.pause()
  }

  private async pick(options: AnswerOption[], actions: Action[]): Promise<AnswerOption | Action> {
    for (;;) {
      const pressed = await this.readKey()
      if (pressed === undefined) return 'quit'
      const chosen =
        actions.find((action) => action[0] === pressed) ??
        options.find(({ key }) => key === pressed) ??
        options.find(({ key }) => key === pressed.toLowerCase())
      if (chosen) return chosen
    }
  }

  /** A search that fits several labels lists them, and a number then picks one. */
  private async search(options: AnswerOption[], actions: Action[]): Promise<AnswerOption | Action> {
    let listed: AnswerOption[] = []
    for (;;) {
      const typed = await this.readLine(options)
      if (typed === undefined) return 'quit'
      if (typed === '') continue
      const matches = typed === '?' ? options : findMatches(options, typed)
      const chosen =
        listed[Number(typed) - 1] ??
        options.find(({ label }) => label === typed) ??
        actions.find((action) => action[0] === typed) ??
        (matches.length === 1 ? matches[0] : undefined)
      if (chosen) return chosen
      listed = typed === '?' ? matches : matches.slice(0, MOST_MATCHES_SHOWN)
      const hint = `  ${formatCount(matches.length)} labels fit "${typed}". Type ${listed.length > 0 ? 'a number, or ' : ''}another search.`
      this.context.say([...listed.map(({ text }, at) => `  [${at + 1}] ${text}`), hint].join('\n'))
    }
  }

  /** On a terminal, the labels that fit are shown beside what has been typed. */
  private async readLine(options: AnswerOption[]): Promise<string | undefined> {
    const { stderr } = this.context
    let typed = ''
    for (;;) {
      if (stderr.isTTY) {
        const fitting =
          typed &&
          `   → ${findMatches(options, typed)
            .map(({ label }) => label)
            .join(', ')}`
        stderr.write(CLEAR_LINE + escapeForTerminal(`> ${toOneLine(typed + fitting, (stderr.columns || 80) - 4)}`))
      }
      const pressed = await this.readKey()
      if (pressed === undefined || pressed === '\r' || pressed === '\n') {
        if (stderr.isTTY) stderr.write(CLEAR_LINE)
        return pressed && typed.trim()
      }
      typed = ['\u007f', '\b'].includes(pressed) ? [...typed].slice(0, -1).join('') : typed + pressed
    }
  }

  /** Ctrl-C and Ctrl-D end the keys, and keys such as arrows are dropped. */
  private async readKey(): Promise<string | undefined> {
    for (;;) {
      const { done, value } = await this.presses.next()
      if (done) return undefined
      this.hasBeenUsed = true
      const [text, key] = value as [string | undefined, Key]
      if (key.ctrl && (key.name === 'c' || key.name === 'd')) return undefined
      if (text) return text
    }
  }
}

function listOptions(question: Question): AnswerOption[] {
  if (question.type === 'noul') {
    const explain = (text?: string): string => (text ? ` (${text})` : '')
    return [
      { key: 'y', label: 'true', text: `yes${explain(question.criteria?.true)}` },
      { key: 'n', label: 'false', text: `no${explain(question.criteria?.false)}` },
    ]
  }
  return Object.entries(question.criteria).map(([label, text], index) =>
    question.type === 'score'
      ? { key: label, label, text: String(text) }
      : { key: CHOICE_KEYS[index] ?? '', label, text: text ? `${label} (${text})` : label },
  )
}

/** The label that is the search, or else those that hold each of its words. */
function findMatches(options: AnswerOption[], typed: string): AnswerOption[] {
  const simplify = (text: string): string => text.toLowerCase().replace(/[\s_-]+/g, ' ')
  const search = simplify(typed)
  const same = options.filter(({ label }) => simplify(label) === search)
  if (same.length > 0) return same
  return options.filter(({ text }) => search.split(' ').every((word) => simplify(text).includes(word)))
}
