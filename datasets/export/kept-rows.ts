import { join } from 'node:path'
import type { Entry } from '../../stages/item/entry.ts'
import type { Judgment } from '../../stages/item/judgment.ts'
import type { Original } from '../../stages/item/original.ts'
import { makeUniqueName } from '../../util/owner.ts'
import { isFloatType } from './column-types.ts'
import type { JudgmentColumn } from './columns.ts'
import { InputColumns } from './input-columns.ts'
import { OrderedLines } from './ordered-lines.ts'
import { listOriginalCells } from './original-row.ts'
import { FormattedNumber, JsonText, spellAsFraction, toExactJson } from './values.ts'

export interface KeptRow {
  /** Pairs of a column's index and a value. */
  cells: [number, unknown][]
  unread?: string
  position?: Original['position']
  answers: unknown[]
  /** Roughly the characters that the row holds. */
  weight: number
}

/** A value that JSON alone would not give back is spilled as its text. */
type SpilledValue = string | number | boolean | null | { json: string } | FormattedNumber
type SpilledRow = [cells: [number, SpilledValue][], unread: string | null, position: Original['position'] | null]

/**
 * Holds each record as it was read and its answers as they arrive, on disk, and pairs them by `seq`. The input is not read
 * again, so a pipe works, and a file that changes cannot put a row beside another's answers.
 */
export class KeptRows {
  readonly columns = new InputColumns()
  hasUnread = false
  private readonly records: OrderedLines
  private readonly answers: OrderedLines

  constructor(scratch: string) {
    this.records = new OrderedLines(join(scratch, makeUniqueName('records')))
    this.answers = new OrderedLines(join(scratch, makeUniqueName('answers')))
  }

  addEntry(entry: Entry, seq: number): void {
    const row: SpilledRow = [[], null, entry.original?.().position ?? null]
    for (const cell of listOriginalCells(entry)) {
      if (cell.isUnread) {
        row[1] = cell.value as string
        this.hasUnread = true
        continue
      }
      const { index } = this.columns.add(cell)
      const value = isFloatType(cell.type) ? spellAsFraction(cell.value) : cell.value
      if (value !== undefined) row[0].push([index, toSpilled(value)])
    }
    this.records.add(seq, JSON.stringify(row))
  }

  addAnswers(judgment: Judgment, columns: JudgmentColumn[]): void {
    this.answers.add(judgment.seq, JSON.stringify(columns.map((column) => column.of(judgment))))
  }

  /** Yields the rows in input order. A record that got no row in the run, as under `--new`, is left out. */
  *read(): Generator<KeptRow> {
    const records = this.records.lines()
    for (const [seq, answers] of this.answers.lines()) {
      let record = records.next()
      while (!record.done && record.value[0] !== seq) record = records.next()
      if (record.done) throw new Error(`row ${seq} of the input was not kept`)
      const [, line] = record.value
      const [cells, unread, position]: SpilledRow = JSON.parse(String(line))
      yield {
        cells: cells.map(([index, value]) => [index, fromSpilled(value)]),
        unread: unread ?? undefined,
        position: position ?? undefined,
        answers: JSON.parse(String(answers)),
        weight: line.length + answers.length,
      }
    }
  }

  close(): void {
    this.records.close()
    this.answers.close()
  }
}

function toSpilled(value: unknown): SpilledValue {
  if (value instanceof FormattedNumber) return value
  const isPlain = value === null || (typeof value !== 'object' && typeof value !== 'bigint')
  return isPlain ? (value as SpilledValue) : { json: toExactJson(value) }
}

function fromSpilled(value: SpilledValue): unknown {
  if (value === null || typeof value !== 'object') return value
  return 'json' in value ? new JsonText(value.json) : new FormattedNumber(value.plain, value.stored)
}
