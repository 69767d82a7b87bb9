import { readRows } from './rows.ts'
import type { Sheet, Workbook } from './workbook.ts'

/** A first sheet with this many rows is no cover page, however long the others are. */
const ROWS_OF_A_TABLE = 50

/**
 * Chooses the sheet that is `wanted`, or else the first visible one that holds something. `others` are the sheets that
 * the user may have meant too. Throws when a short first sheet has a longer one after it.
 */
export async function chooseSheet(workbook: Workbook, wanted?: string): Promise<{ sheet?: Sheet; others: Sheet[] }> {
  if (wanted !== undefined) return { sheet: findSheet(workbook.sheets, wanted), others: [] }
  const visible = workbook.sheets.filter(({ isHidden }) => !isHidden)
  if (visible.length === 1) return { sheet: visible[0], others: [] }
  const lengths = new Map<Sheet, number>()
  for (const sheet of visible) lengths.set(sheet, await countFirstRows(workbook, sheet))
  const filled = visible.filter((sheet) => lengths.get(sheet))
  const [sheet, ...others] = filled
  if (sheet && lengths.get(sheet) !== Math.max(...lengths.values())) {
    throw new Error(`it has the sheets ${listNames(filled)}, and the first is not the longest; name one with --sheet`)
  }
  return { sheet, others }
}

export function listNames(sheets: Sheet[]): string {
  return sheets.map(({ name }) => JSON.stringify(name)).join(', ')
}

/** A name comes before a position, since a sheet may be named `2024`. */
export function findSheet(sheets: Sheet[], wanted: string): Sheet {
  const simplify = (name: string): string => name.trim().normalize().toLowerCase()
  const sheet =
    sheets.find(({ name }) => name === wanted) ??
    sheets.find(({ name }) => simplify(name) === simplify(wanted)) ??
    sheets.filter(({ isHidden }) => !isHidden)[Number(wanted) - 1]
  if (!sheet) throw new Error(`it has no sheet "${wanted}"; --sheet takes one of ${listNames(sheets)}`)
  return sheet
}

async function countFirstRows(workbook: Workbook, sheet: Sheet): Promise<number> {
  let count = 0
  for await (const _ of readRows(workbook, sheet)) if (++count === ROWS_OF_A_TABLE) break
  return count
}
