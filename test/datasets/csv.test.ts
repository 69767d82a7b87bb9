import { gzipSync } from 'node:zlib'
import { stringify } from 'csv-stringify/sync'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readFiles, rowsOf } from '../support/sources.ts'

const ROWS = [
  { key: '007', body: 'Hello, "world"; bye' },
  { key: '1234567890123456789', body: 'two\nlines, café' },
  { key: '3', body: 'plain' },
]
const table = (options = {}) => stringify(ROWS, { header: true, ...options })
const CLEAN = table()

test.each([
  ['clean', CLEAN],
  ['a byte-order mark', `\ufeff${CLEAN}`],
  ['UTF-16 with tabs', Buffer.from(`\ufeff${table({ delimiter: '\t' })}`, 'utf16le')],
  ['semicolons', table({ delimiter: ';' })],
  ['a space after each comma', table({ delimiter: ', ', quoted_match: /[,\n]/ })],
  ['pipes', table({ delimiter: '|' })],
  ['a sep= line', `sep=;\n${table({ delimiter: ';' })}`],
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['CR', CLEAN.replaceAll('\n', '\r')],
  ['no last line end', CLEAN.trimEnd()],
  ['every cell quoted', table({ quoted: true })],
  ['blank rows', `\n,\n${CLEAN.replace('\n3,', '\n\n,\n  \n3,')}\n,\n`],
  ['a title', `Support export\n\n${CLEAN}`],
  ['a padded title', `Support export,\n${CLEAN}`],
  ['a title with a comma', `Support export, March\n${CLEAN}`],
  ['a title and a date', `Support export,2026-03-01\n${CLEAN}`],
  ['a label and a date', `Exported:,2026-03-01\n${CLEAN}`],
  ['a title with commas over semicolons', `Export, March, 2026\r\n\r\n${table({ delimiter: ';' })}`],
  ['a separator at the end of each row', table({ record_delimiter: ',\n', quoted: true })],
  ['a repeated header', CLEAN.replace('\n3,', '\nkey,body\n3,')],
  ['gzip', gzipSync(CLEAN)],
])('reads as the clean file does: %s', async (_, content) => {
  expect(await rowsOf('a.CSV', content)).toEqual(ROWS)
})

test('says when it passed over a title, and places rows by their first line', async () => {
  const { places, warnings } = await readFiles({ 'a.csv': `Title\n${CLEAN}` })
  expect(places).toEqual(['a.csv:3', 'a.csv:4', 'a.csv:6'])
  expect(warnings).toEqual([expect.stringContaining('line 2 was taken as the header')])
})

test('one column keeps its commas', async () => {
  expect(await rowsOf('a.csv', 'text\nHello, you\nBye, now\n"a,b"\n')).toEqual(
    ['Hello, you', 'Bye, now', 'a,b'].map((text) => ({ text })),
  )
})

test('a title above one column is passed over', async () => {
  expect(await rowsOf('a.csv', 'Support export\n\ntext\nhi\nbye\n')).toEqual([{ text: 'hi' }, { text: 'bye' }])
})

test('a value that reads "id" is not taken for the header', async () => {
  expect(await rowsOf('a.csv', 'state,note\nCA,a\nID,b\nTX,c\n')).toHaveLength(3)
  expect(await rowsOf('a.csv', 'lang\nen\nid\nfr\n')).toEqual(['en', 'id', 'fr'].map((lang) => ({ lang })))
})

test('a first row that reads like data is refused, or warned of', async () => {
  await expect(rowsOf('a.tsv', 'ham\tSee you at six\nspam\tWin a car now\nham\tOk\n')).rejects.toThrow('--header-row')
  const { warnings } = await readFiles({ 'a.csv': 'buy it now\nsee you soon\n' })
  expect(warnings).toEqual([expect.stringContaining('is not judged')])
})

test('names the columns that have no name, or the same one', async () => {
  expect(await rowsOf('a.csv', ',text,text\n0,a,b\n')).toEqual([{ column_1: '0', text: 'a', text_2: 'b' }])
})

test('a bad row spoils no other', async () => {
  expect(await rowsOf('a.csv', 'id,text\n1,"open\n2,fine\n3,"ok"\n4\n5,a,b\n6,"Hi" she said\n7,"cut')).toEqual([
    'a.csv:2 has a quote that is never closed',
    { id: '2', text: 'fine' },
    { id: '3', text: 'ok' },
    'a.csv:5 has 1 cell, and the header has 2',
    'a.csv:6 has 3 cells, and the header has 2; a cell that holds the separator needs quotes',
    { id: '6', text: '"Hi" she said' },
    'a.csv:8 has a quote that is never closed',
  ])
})

test('refuses a table with no header, unless it is told', async () => {
  await expect(rowsOf('a.csv', '1,a\n2,b\n')).rejects.toThrow(/line 1 does not look like a header.*--header-row/)
  expect(await rowsOf('a.csv', 'x\n2025:2026\na:b\n', { headerRow: 2, delimiter: ':' })).toEqual([
    { 2025: 'a', 2026: 'b' },
  ])
})

test('text in another encoding is refused, and can be named', async () => {
  const files = { 'a.csv': Buffer.from('id,text\n1,café\n', 'latin1') }
  await expect(readFiles(files)).rejects.toThrow('--encoding')
  expect((await readFiles(files, { encoding: 'windows-1252' })).rows).toEqual([{ id: '1', text: 'café' }])
})

test('any table that a CSV writer saves comes back', async () => {
  const cell = fc.string({ unit: fc.constantFrom(...'a é"\n,;\t|😀'), maxLength: 12 })
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(cell, cell), { minLength: 1 }),
      fc.constantFrom(...',;\t'),
      async (cells, delimiter) => {
        const rows = cells.map(([a, b], index) => ({ id: `r${index}`, a, b }))
        expect(await rowsOf('a.csv', stringify(rows, { header: true, delimiter }))).toEqual(rows)
      },
    ),
    { seed: 1, numRuns: 150 },
  )
})
