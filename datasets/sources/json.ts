import type { Entry } from '../../stages/item/entry.ts'
import { isFields } from '../../util/fields.ts'
import { isConversation } from './conversation.ts'
import { decodeText, type InputFile, LARGEST_RECORD, type ReaderOptions, TOO_LARGE } from './input.ts'
import { mayBeColumn } from './json-table.ts'
import { Unwrapper } from './json-unwrap.ts'
import { parseJsonEntry } from './jsonl.ts'

const LARGE_OBJECT = `${TOO_LARGE}; save a table as a list of records or as JSON lines, which have no limit`

/** Reads the elements of an array, or objects one after another. A string stands for `{ text }`. */
export async function* readJson(input: InputFile, options: ReaderOptions): AsyncGenerator<Entry> {
  let index = 0
  let last: Entry | undefined
  const splitter = new ValueSplitter()
  const unwrapper = new Unwrapper(true)
  function place(entry: Entry): Entry {
    entry.place = `${input.name}[${index++}]`
    return entry
  }

  for await (const chunk of decodeText(input, options)) {
    for (const text of splitter.push(chunk)) {
      last = parseJsonEntry(text?.startsWith('"') ? `{"text":${text}}` : text, '')
      if (text === undefined && !splitter.sawArray) last = { kind: 'broken', place: '', cause: LARGE_OBJECT }
      for (const entry of splitter.sawArray || options.asOneItem ? [last] : unwrapper.push(last)) yield place(entry)
    }
  }
  yield* unwrapper.end().map(place)
  if (splitter.isUnfinished) {
    const cause = 'the file ends before its JSON does: it is cut off, or a quote or bracket is not closed'
    yield { kind: 'broken', place: `${input.name}[${index}]`, cause }
  }
  // An object that was taken apart has been given no place.
  const fields = index === 1 && !splitter.sawArray && last?.place && last.kind === 'record' ? last.fields : {}
  const list = Object.keys(fields).find((key) => Array.isArray(fields[key]) && isFields(fields[key][0]))
  if (list && !isConversation(fields[list]))
    options.warn?.(
      `${input.name} is one object, so it is one item; to judge the records of its list "${list}", save that list alone`,
    )
  if (!options.asOneItem && mayBeColumn(fields))
    options.warn?.(
      `${input.name} is one object, so it is one item; if each text in it is a row, save it as pandas does with orient="records"`,
    )
}

function findLineEnd(text: string, from: number): number {
  const end = text.indexOf('\n', from)
  return end === -1 ? text.length : end
}

/** Finds where values end without parsing them, so that one invalid value spoils no other. */
class ValueSplitter {
  sawArray = false
  private inArray = false
  private inString = false
  private depth = 0
  /** Characters at the start of the next chunk that are escaped. */
  private escaped = 0
  /** The current value's text so far. Undefined once it is over the limit for a record. */
  private held: string | undefined = ''

  get isUnfinished(): boolean {
    return this.inArray || this.value !== ''
  }

  /** The current value's text, without the `//` lines or Markdown fence above it. */
  private get value(): string | undefined {
    let text = this.held?.trim()
    while (text && /^(?:\/\/|```\w*[ \r]*(?:\n|$))/.test(text)) text = text.replace(/^.*\s*/, '')
    return text
  }

  *push(chunk: string): Generator<string | undefined> {
    const structure = /["[\]{},]|\/\//g
    const stringEnd = /["\\]/g
    let start = 0
    let at = this.escaped
    for (;;) {
      const pattern = this.inString ? stringEnd : structure
      pattern.lastIndex = at
      if (!pattern.test(chunk)) break
      at = pattern.lastIndex
      const mark = chunk[at - 1]
      const nested = this.depth > 0
      if (mark === '\\') at++
      else if (mark === '/') at = nested ? at : findLineEnd(chunk, at)
      else if (mark === '"') this.inString = !this.inString
      else if (mark === '{' || (mark === '[' && (nested || this.inArray))) this.depth++
      else if (!nested || (mark !== ',' && --this.depth === 0)) {
        // A nested value's closing bracket is part of it. The outer array's own brackets and commas are not.
        this.hold(chunk.slice(start, nested ? at : at - 1))
        if (!nested && (mark === '[' || mark === ']')) this.inArray = mark === '['
        this.sawArray ||= this.inArray
        const { value } = this
        if (value !== '') yield value
        this.held = ''
        start = at
      }
    }
    this.escaped = Math.max(0, at - chunk.length)
    this.hold(chunk.slice(start))
  }

  private hold(text: string): void {
    this.held =
      this.held === undefined || this.held.length + text.length > LARGEST_RECORD ? undefined : this.held + text
  }
}
