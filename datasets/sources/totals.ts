import type { Entry } from '../../stages/item/entry.ts'
import { isBlank } from '../../stages/state/not-text.ts'

export const TOTAL_LABEL = /^(?:(?:Grand )?Total|(?:GRAND )?TOTAL|Subtotal):?$/
const AMOUNT = /^[\s+$€£-]*\d[\d\s.,]*[$€£]?$/
const LONGEST_AMOUNT = 24
/** A sum is shown rounded to cents. */
const ROUNDING = 0.011

type Row = Extract<Entry, { kind: 'record' }>

/** Finds a table's rows of sums. The word `Total` alone is no proof, since a record may say just that. */
export class TotalFinder {
  /** Each column's sum since the table's start, and since its last row of sums. */
  private readonly columns = new Map<string, { whole: number; part: number }>()
  private count = 0

  /** Is given every record of the table, in order. */
  isTotal(row: Row): boolean {
    if (this.count > 1 && this.sumsRowsAbove(row)) {
      for (const sums of this.columns.values()) sums.part = 0
      return true
    }
    this.count++
    for (const name in row.fields) {
      const amount = readAmount(row.fields[name])
      if (!amount) continue
      const { whole = 0, part = 0 } = this.columns.get(name) ?? {}
      this.columns.set(name, { whole: whole + amount, part: part + amount })
    }
    return false
  }

  /** A row of sums has its label first, a blank cell, no other words, and a column's sum or a formula for one. */
  private sumsRowsAbove({ fields, unread }: Row): boolean {
    // An object lists names such as `2024` first, wherever their columns are.
    const first = Object.keys(fields).find((name) => !/^\d+$/.test(name)) ?? ''
    if (typeof fields[first] !== 'string' || !TOTAL_LABEL.test(fields[first])) return false
    const rest = Object.entries(fields).filter(([name]) => name !== first && !unread?.fields.includes(name))
    const filled = rest.filter(([, value]) => !isBlank(value))
    if (filled.length === rest.length || filled.some(([, value]) => /[\p{L}\p{So}]/u.test(String(value)))) return false
    const isSum = ([name, value]: [string, unknown]): boolean =>
      Object.values(this.columns.get(name) ?? {}).some((sum) => Math.abs(sum - readAmount(value)) < ROUNDING)
    return filled.some(isSum) || (unread !== undefined && filled.length === 0)
  }
}

/** NaN for anything but a number. A last comma is a decimal one, unless three digits follow it. */
function readAmount(value: unknown): number {
  if (typeof value === 'number') return value
  if (typeof value !== 'string' || value.length > LONGEST_AMOUNT || !AMOUNT.test(value)) return Number.NaN
  const digits = value.replace(/[^\d.,-]/g, '')
  return Number(/,\d\d?$/.test(digits) ? digits.replaceAll('.', '').replace(',', '.') : digits.replaceAll(',', ''))
}
