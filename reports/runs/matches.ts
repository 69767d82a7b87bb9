// What `bouncer grep` prints: the selected items as they were written, and a warning of those that it could not decide.
import { formatCellsAsJson, listOriginalCells } from '../../datasets/export/original-row.ts'
import type { OrderedRow } from '../../engine/run/in-order.ts'
import { UNSURE } from '../../policy/ask-words.ts'
import type { QuestionSet } from '../../policy/types.ts'
import type { Entry, RawText } from '../../stages/item/entry.ts'
import type { Judgment } from '../../stages/item/judgment.ts'
import { isDoubted, toPlainAnswer } from '../../stages/item/plain-answer.ts'
import { findFinalAnswer } from '../../stages/item/tiers.ts'
import { countNoun, formatCount } from '../../util/terminal.ts'

export const QUESTION_NAME = 'answer'

export interface MatchOptions {
  invertMatch?: boolean
  count?: boolean
  lineNumber?: boolean
  withFilename?: boolean
  probability?: boolean
  threshold?: number
  /** Selects the unsure items too. */
  unsure?: boolean
}

interface Printable extends RawText {
  place: string
}

/** The first few undecided items are named. After them, a long run names one now and then. */
const WARNINGS = { first: 5, everyMs: 10_000 }
const PLACE = /^(.*?)(?::(\d+)|\[(\d+)\])?$/s

/** A whole file is printed as its path, and a record with no line of its own as JSON. */
export function keepPrintable(entry: Entry): Printable {
  const { place } = entry
  if (entry.kind !== 'record') return { place, text: place }
  return { place, ...(entry.raw ?? { text: formatCellsAsJson(listOriginalCells(entry)) }) }
}

export class MatchPrinter {
  selected = 0
  private unsure = 0
  private undecided = 0
  private warnedAt = 0
  private header: string | undefined

  constructor(
    private readonly set: QuestionSet,
    private readonly options: MatchOptions,
    private readonly warn: (message: string) => void,
  ) {}

  async *print(batches: AsyncIterable<OrderedRow<Printable>[]>): AsyncGenerator<string> {
    const { count } = this.options
    for await (const rows of batches) {
      const selected = rows.filter(({ row }) => this.select(row))
      this.selected += selected.length
      if (!count) yield selected.map((each) => this.format(each)).join('')
    }
    if (count) yield `${this.selected}\n`
    if (this.unsure > 0) {
      const advice = '--unsure selects such items, and --threshold or --reasoning decides them'
      this.warn(`left out ${countNoun(this.unsure, 'unsure item')}; ${advice}`)
    }
  }

  /** An item that failed or is unsure is neither a yes nor a no, so `-v` does not select it either. Nor is a blank one. */
  private select(row: Judgment): boolean {
    if (row.status === 'empty') return false
    const answer = this.findAnswer(row)
    const error = row.error ?? row.reasoning?.error
    if (answer === undefined) this.warnOf(row, error?.message ?? 'it could not be judged whole')
    else if (error) this.warnOf(row, error.message)
    if (answer !== UNSURE) return answer === (this.options.invertMatch ? 'no' : 'yes')
    if (this.options.unsure) return true
    this.unsure++
    if (!error) this.warnOf(row, `unsure (${row.doubt ?? formatProbability(row)})`)
    return false
  }

  private findAnswer(row: Judgment): string | undefined {
    const { threshold } = this.options
    const answer = toPlainAnswer(row, this.set, QUESTION_NAME)
    if (threshold === undefined || answer === undefined || isDoubted(row, QUESTION_NAME)) return answer
    if ((findFinalAnswer(row, QUESTION_NAME)?.p as number) >= threshold) return 'yes'
    return row.status === 'ok' ? 'no' : UNSURE
  }

  private warnOf({ place }: Judgment, cause: string): void {
    const isLater = ++this.undecided > WARNINGS.first
    if (isLater && performance.now() - this.warnedAt < WARNINGS.everyMs) return
    this.warnedAt = performance.now()
    this.warn(`${place}: ${cause}${isLater ? `; ${formatCount(this.undecided)} are undecided so far` : ''}`)
  }

  private format({ row, kept: { place, text, header } }: OrderedRow<Printable>): string {
    const { withFilename, lineNumber, probability } = this.options
    const [, file, line, index] = PLACE.exec(place) ?? []
    const prefixes = [
      withFilename && file,
      lineNumber && (line ?? (index && Number(index) + 1)),
      probability && formatProbability(row),
    ].filter(Boolean)
    const ended = /[\r\n]/.test(text.slice(-1)) ? text : `${text}\n`
    if (prefixes.length > 0) return `${prefixes.join(':')}:${ended}`
    // A table's header goes before its first match, so that the output is a table too.
    const isNewTable = header !== undefined && header !== this.header
    this.header = header
    return isNewTable ? header + ended : ended
  }
}

function formatProbability(row: Judgment): string | undefined {
  return findFinalAnswer(row, QUESTION_NAME)?.p.toFixed(3)
}
