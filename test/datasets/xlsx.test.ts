import { gzipSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { openSource } from '../../datasets/sources/index.ts'
import { declareSize, xlsx, zip } from '../support/office.ts'
import { readFiles, rowsOf } from '../support/sources.ts'
import { workspace } from '../support/workspace.ts'

const TABLE = [
  ['id', 'text'],
  [1, 'Refund the lamp'],
  [2, 'It works'],
]
const RECORDS = [
  { id: 1, text: 'Refund the lamp' },
  { id: 2, text: 'It works' },
]
const styled = (number) => `<c s="1"><v>${number}</v></c>`

async function readCell(cell, options = {}) {
  const rows = [
    ['id', 'cell'],
    [1, cell],
  ]
  return (await rowsOf('a.xlsx', await xlsx({ Sheet: rows }, options)))[0].cell
}

describe('a cell', () => {
  test.each([
    [14, 45355, '2024-03-04'],
    ['d. mmmm yyyy', 45355.395833333, '2024-03-04 09:30:00'],
    [31, 45355, '2024-03-04'],
    ['h:mm AM/PM', 0.75, '18:00:00'],
    ['[h]:mm', 1.5, '36:00:00'],
    ['00000', 1234, '01234'],
    ['00000\\-0000', 12345678, '01234-5678'],
    ['0.0 &quot;days&quot;', 2.5, 2.5],
    ['0%', 0.15, 0.15],
  ])('with the format %s and the number %s is %s', async (format, number, value) => {
    expect(await readCell(styled(number), { formats: [format] })).toBe(value)
  })

  test.each([
    ['<c><v>0.10000000000000001</v></c>', 0.1],
    ['<c><v>1234567890123456789</v></c>', '1234567890123456789'],
    ['<c t="b"><v>0</v></c>', false],
    ['<c t="e"><f>1/0</f><v>#DIV/0!</v></c>', '#DIV/0!'],
    ['<c><f>A2*3</f><v>3</v></c>', 3],
    ['<c t="str"><f>UPPER(D1)</f><v>LAMP</v></c>', 'LAMP'],
    ['<c t="d"><v>2024-03-04T09:30:00</v></c>', '2024-03-04 09:30:00'],
    ['Caf&#233; &amp; &#128512;_x000D_\n_x005F_x0041_', 'Café & 😀\n_x0041_'],
    [null, null],
  ])('stored as %s is %s', async (cell, value) => {
    expect(await readCell(cell)).toBe(value)
  })

  test('counts its days from 1904 where the workbook says so', async () => {
    expect(await readCell(styled(43893), { formats: [14], properties: 'date1904="1"' })).toBe('2024-03-04')
  })

  test('joins the runs of a shared text, without its phonetic guide', async () => {
    const shared = ['<t/>', '<r><t>東</t></r><r><t>京</t></r><rPh><t>トウキョウ</t></rPh>']
    expect(await readCell('<c t="s"><v>1</v></c>', { shared })).toBe('東京')
  })

  test('finds its shared text in a table that is too large to hold', async () => {
    const shared = ['a', 'é', 'c'].map((letter) => `<t>${letter.repeat(700_000)}</t>`)
    expect(await readCell('<c t="s"><v>1</v></c>', { shared })).toBe('é'.repeat(700_000))
  })

  test('with a formula that was never calculated is empty, with a warning', async () => {
    const read = await readFiles({ 'a.xlsx': await xlsx({ Sheet: [TABLE[0], [1, '<c><f>A2</f><v/></c>']] }) })
    expect(read).toMatchObject({ rows: [{ id: 1, text: null }], warnings: [expect.stringContaining('no saved value')] })
  })

  test('tells a date from text that looks like one', async () => {
    const rows = [
      ['id', 'date', 'text'],
      [1, styled(45355), '2024-03-04'],
    ]
    const { path } = workspace({ 'a.xlsx': await xlsx({ Sheet: rows }, { formats: [15] }) })
    const { value } = await openSource([path('a.xlsx')])
      [Symbol.asyncIterator]()
      .next()
    expect([...value.storedNumbers]).toEqual([['date', { number: 45355, format: 'd-mmm-yy' }]])
  })
})

describe('a table', () => {
  test('may have a title, empty rows, a repeated header and an empty first column', async () => {
    const [header, first, second] = TABLE.map((cells) => [null, ...cells])
    const rows = [['Tickets of March'], [], header, first, [null, ' '], header, second]
    const read = await readFiles({ 'a.xlsx': await xlsx({ Sheet: rows }) })
    expect(read).toMatchObject({ rows: RECORDS, places: ['a.xlsx:4', 'a.xlsx:7'] })
  })

  test("keeps a cell beyond the header's end", async () => {
    const rows = [...TABLE, [3, 'Late', '<c r="AA4"><v>7</v></c>']]
    expect(await rowsOf('a.xlsx', await xlsx({ Sheet: rows }))).toEqual([
      ...RECORDS,
      { id: 3, text: 'Late', column_27: 7 },
    ])
  })

  test('with no header is refused until a flag says so', async () => {
    const file = await xlsx({ Sheet: TABLE.slice(1) })
    await expect(rowsOf('a.xlsx', file)).rejects.toThrow('--no-header')
    expect((await rowsOf('a.xlsx', file, { header: false }))[0]).toEqual({ column_1: 1, column_2: 'Refund the lamp' })
  })

  test('under a row of merged cells is not read with that row as its header', async () => {
    const rows = [
      ['Ticket', null, 'Money'],
      ['Code', 'Message', 'Amount'],
      ['T-1', 'Refund the lamp', 15],
    ]
    await expect(rowsOf('a.xlsx', await xlsx({ Sheet: rows }))).rejects.toThrow('line 1 or line 2')
  })

  test('starts at --header-row', async () => {
    expect(await rowsOf('a.xlsx', await xlsx({ Sheet: [['id', 'old'], ...TABLE] }), { headerRow: 2 })).toEqual(RECORDS)
  })

  test('may be compressed', async () => {
    expect(await rowsOf('a.xlsx.gz', gzipSync(await xlsx({ Sheet: TABLE })))).toEqual(RECORDS)
  })
})

describe('of several sheets', () => {
  const NOTES = [['Exported on Monday']]

  test('the first visible one with cells is read, and the others are named', async () => {
    const file = await xlsx({ Old: NOTES, Empty: [], Tickets: TABLE, Notes: NOTES }, { hidden: ['Old'] })
    expect(await readFiles({ 'a.xlsx': file })).toMatchObject({
      rows: RECORDS,
      skips: ['a.xlsx#Notes: another sheet'],
      warnings: [expect.stringContaining('--sheet')],
    })
  })

  test('a cover page is not taken for the table', async () => {
    await expect(rowsOf('a.xlsx', await xlsx({ Notes: NOTES, Tickets: TABLE }))).rejects.toThrow(/"Tickets".*--sheet/)
  })

  test.each(['Tickets', 'tickets', '2'])('--sheet %s chooses one', async (sheet) => {
    expect(await rowsOf('a.xlsx', await xlsx({ Notes: NOTES, Tickets: TABLE }), { sheet })).toEqual(RECORDS)
  })

  test('a wrong name is refused with the right ones', async () => {
    await expect(rowsOf('a.xlsx', await xlsx({ Tickets: TABLE }), { sheet: 'Orders' })).rejects.toThrow('"Tickets"')
  })
})

test.each([
  ['encrypted', async () => Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  ['not in the xlsx format', async () => 'id,text\n'],
  ['not an xlsx workbook', () => zip({ 'a.csv': 'id,text\n' })],
  ['damaged', async () => (await xlsx({ Sheet: TABLE })).subarray(0, 500)],
  ['unpacks to over 256 MiB', async () => declareSize(await xlsx({ Sheet: TABLE }), 2 ** 30)],
  ['too many bytes', async () => declareSize(await xlsx({ Sheet: TABLE }), 10)],
  ['nested over 64', () => xlsx({ Sheet: [['<c>'.repeat(100)]] })],
  ['16,384 columns', () => xlsx({ Sheet: [['<c r="ZZZZZZ1"><v>1</v></c>']] })],
])('a workbook is refused: %s', async (cause, make) => {
  await expect(rowsOf('a.xlsx', await make())).rejects.toThrow(cause)
})
