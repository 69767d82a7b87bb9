import type { Entry } from '../../stages/item/entry.ts'
import { isFields } from '../../util/fields.ts'
import { decodeText, type InputFile, LARGEST_RECORD, type ReaderOptions } from './input.ts'
import { findRecords } from './json-table.ts'
import { parseJsonEntry } from './jsonl.ts'

/** Reads the elements of an array, or objects one after another. A string stands for `{ text }`. */
export async function* readJson(input: InputFile, options: ReaderOptions): AsyncGenerator<Entry> {
  let index = 0
  let last: Entry | undefined
  const splitter = new ValueSplitter()
  const toEntry = (text: string | undefined): Entry =>
    parseJsonEntry(text?.startsWith('"') ? `{"text":${text}}` : text, `${input.name}[${index++}]`)

  for await (const chunk of decodeText(input, options)) {
    for (const text of splitter.push(chunk)) {
      last = toEntry(text)
      const mayHoldTable = !splitter.sawArray && !options.asOneItem
      const records = mayHoldTable && last.kind === 'record' ? findRecords(last.fields) : undefined
      if (!records) {
        yield last
        continue
      }
      last = undefined
      index--
      for (const fields of records) yield { kind: 'record', place: `${input.name}[${index++}]`, fields }
    }
  }
  if (splitter.isUnfinished) {
    const cause = 'the file ends before its JSON does: it is cut off, or a quote or bracket is not closed'
    yield { kind: 'broken', place: `${input.name}[${index}]`, cause }
  }
  const fields = index === 1 && !splitter.sawArray && last?.kind === 'record' ? last.fields : {}
  const list = Object.keys(fields).find((key) => Array.isArray(fields[key]) && isFields(fields[key][0]))
  if (list) options.warn?.(`${input.name} is one object, so it is one item; its list "${list}" is not taken apart`)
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
    return this.inArray || this.held?.trim() !== ''
  }

  *push(chunk: string): Generator<string | undefined> {
    const structure = /["[\]{},]/g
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
      else if (mark === '"') this.inString = !this.inString
      else if (mark === '{' || (mark === '[' && (nested || this.inArray))) this.depth++
      else if (!nested || (mark !== ',' && --this.depth === 0)) {
        // A nested value's closing bracket is part of it. The outer array's own brackets and commas are not.
        this.hold(chunk.slice(start, nested ? at : at - 1))
        if (!nested && (mark === '[' || mark === ']')) this.inArray = mark === '['
        this.sawArray ||= this.inArray
        const value = this.held?.trim()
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
