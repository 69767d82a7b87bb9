import { format, getFormatFromId, getFormatInfo } from 'numfmt'
import type { StoredNumber } from '../../../stages/item/entry.ts'
import { parseDecimal } from '../decimal.ts'
import { readXml } from './xml.ts'

export interface CellFormat {
  /** The workbook's own code, such as `d-mmm-yy`. */
  code: string
  /** `digits` is a code with leading zeros, such as a postcode. */
  kind: 'date' | 'time' | 'duration' | 'digits' | 'number'
}

export interface CellValue {
  value: string | number | boolean
  stored?: StoredNumber
}

/** The days from the start of the 1900 date system to that of the 1904 system. */
const DAYS_TO_1904 = 1462
/** Excel's own limit. */
const LONGEST_CODE = 255

/** The number format of each of a workbook's styles. Undefined stands for `General`. */
export async function readCellFormats(xml: AsyncIterable<Buffer>): Promise<(CellFormat | undefined)[]> {
  const codes = new Map<number, string>()
  const ids: number[] = []
  let section = ''
  await readXml(xml, {
    open(name, { numFmtId = '0', formatCode = '' }) {
      if (name === 'numFmts' || name === 'cellXfs') section = name
      if (section === 'numFmts' && name === 'numFmt') codes.set(Number(numFmtId), formatCode)
      if (section === 'cellXfs' && name === 'xf') ids.push(Number(numFmtId))
    },
    close(name) {
      if (name === section) section = ''
    },
  })
  const formats = new Map([...new Set(ids)].map((id) => [id, classifyCode(codes.get(id) ?? getFormatFromId(id))]))
  return ids.map((id) => formats.get(id))
}

function classifyCode(code: string | undefined): CellFormat | undefined {
  if (!code || code.length > LONGEST_CODE || /^general$/i.test(code)) return undefined
  const { type, isDate } = getFormatInfo(code)
  if (isDate && /\[(?:h+|m+|s+)\]/i.test(code)) return { code, kind: 'duration' }
  if (isDate) return { code, kind: type === 'time' ? 'time' : 'date' }
  return { code, kind: /^00[0\\ -]*$/.test(code) ? 'digits' : 'number' }
}

/** A workbook stores dates and times as numbers of days. They become ISO 8601 text, whatever the cell's language. */
export function readNumber(text: string, cellFormat: CellFormat | undefined, startsIn1904: boolean): CellValue {
  let number = Number(text)
  if (!Number.isFinite(number)) return { value: text }
  // Excel writes 0.1 as 0.10000000000000001, so only a whole number's digits are all meant.
  const plain = /^-?\d+$/.test(text) ? parseDecimal(text) : number
  if (!cellFormat) return { value: plain }
  const { code, kind } = cellFormat
  if (startsIn1904 && (kind === 'date' || (kind === 'time' && number >= 1))) number += DAYS_TO_1904
  const value = kind === 'number' ? plain : format(chooseCode(cellFormat, number), number, { nbsp: false })
  return { value, stored: { number, format: code } }
}

function chooseCode({ code, kind }: CellFormat, days: number): string {
  if (kind === 'digits') return code
  if (kind === 'duration') return '[h]:mm:ss'
  if (kind === 'time' && days < 1) return 'hh:mm:ss'
  return Number.isInteger(days) ? 'yyyy-mm-dd' : 'yyyy-mm-dd hh:mm:ss'
}

/** A cell of the rare type `d` holds ISO 8601 text. Its date becomes a number of days, like any other. */
export function readIsoDate(text: string, cellFormat: CellFormat | undefined): CellValue {
  const elapsed = Date.parse(/T[\d:.]+$/.test(text) ? `${text}Z` : text) - Date.UTC(1899, 11, 30)
  if (!/^\d{4}-/.test(text) || !(elapsed > 0)) return { value: text }
  return readNumber(String(elapsed / 86_400_000), { code: cellFormat?.code ?? 'yyyy-mm-dd', kind: 'date' }, false)
}
