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

test.each([
  ['a.tsv', 'ham\tSee you at six\nspam\tWin a car now\nham\tOk\n'],
  ['a.csv', 'buy it now\nsee you soon\n'],
  ['a.csv', 'Where is my lamp?\nCan I pay later?\n'],
  ['a.csv', 'Where is my lamp?\nIt came too late\n'],
  ['a.csv', 'T-1,broken\nT-2,late\n'],
  ['a.csv', 'Ann,5\nBob,3\n'],
  ['a.csv', 'ann@example.com,broken\nbob@example.com,late\n'],
  ['a.csv', 'Ann,The lamp came broken\nBob,It was very late\n'],
  ['a.csv', 'Ann,2026-01-02\nBob,2026-01-03\n'],
  ['a.csv', 'broken,north\nlate,south\nlost,north\n'],
])('a first row that reads like data is refused, and kept when told: %s %j', async (name, content) => {
  await expect(rowsOf(name, content)).rejects.toThrow('--no-header')
  expect(await rowsOf(name, content, { header: false })).toHaveLength(content.trim().split('\n').length)
})

test('the columns of a table with no header are numbered', async () => {
  expect(await rowsOf('a.csv', '1;a\n1;a\n', { header: false })).toEqual(
    Array(2).fill({ column_1: '1', column_2: 'a' }),
  )
})

test('lines of prose with no header keep their commas', async () => {
  expect(await rowsOf('a.csv', 'Hi, you\nBye, now\n', { header: false })).toEqual([
    { column_1: 'Hi, you' },
    { column_1: 'Bye, now' },
  ])
})

test('a header that only its position marks is named in a warning', async () => {
  expect((await readFiles({ 'a.csv': 'Tier,Stadt\nHund,Bonn\n' })).warnings).toEqual([
    expect.stringContaining('--no-header'),
  ])
})

test.each([
  ['Name:,Comment:\nAnn,Great\nBob,Late\n', { 'Name:': 'Ann', 'Comment:': 'Great' }],
  ['Name:,Comment\nAnn,Great\nBob,Late\n', { 'Name:': 'Ann', Comment: 'Great' }],
  ['name,comment,\nAnn,Great,x\nBob,Late,y\n', { name: 'Ann', comment: 'Great', column_3: 'x' }],
  ['text,\nGreat,x\nLate,y\n', { text: 'Great', column_2: 'x' }],
  ['# of seats,Team\n1,north\n2,south\n', { '# of seats': '1', Team: 'north' }],
  ['country,2025\nPeru,17\nChad,4\n', { country: 'Peru', 2025: '17' }],
  ['text,spam\nWin a car,spam\nSee you,ham\n', { text: 'Win a car', spam: 'spam' }],
  [
    'What went wrong?,Where?\nIt came late,Bonn\nIt broke,Ulm\n',
    { 'What went wrong?': 'It came late', 'Where?': 'Bonn' },
  ],
  ['Reason For Return\nIt came late\nIt broke\n', { 'Reason For Return': 'It came late' }],
  ['text\nHello,you\nBye,now\n', { text: 'Hello,you' }],
  [
    'Q1,Q2\nWhy?,Q2\n"{""ImportId"":""a""}","{""ImportId"":""b""}"\nlate,mail\nlost,phone\n',
    { Q1: 'late', Q2: 'mail' },
  ],
])('the first line of %j is its header', async (content, first) => {
  expect(await rowsOf('a.csv', content)).toEqual([first, expect.any(Object)])
})

test('a heading that stands apart is passed over, whatever the names are', async () => {
  expect(await rowsOf('a.csv', 'Liste der Tiere,\n,\nTier,Stadt\nHund,Bonn\n')).toEqual([
    { Tier: 'Hund', Stadt: 'Bonn' },
  ])
})

test('a record that happens to read like names does not replace a header with a blank name', async () => {
  await expect(rowsOf('a.csv', 'Tier,Stadt,\nHund,Bonn,keine\nKatze,Ulm,3\n')).rejects.toThrow('--header-row')
})

test('a header that could be either of two lines is refused', async () => {
  await expect(rowsOf('a.csv', 'Tier,Stadt,\nHund,Bonn,ja\nKatze,Ulm,nein\n')).rejects.toThrow(
    /line 1 or line 2.*--header-row/,
  )
})

test.each([
  [['"Best lamp ever', 'It is fine', 'Screen is 15"', 'Last']],
  [['"Never closed', 'It is fine']],
  [['"One', '"Two', 'Three"', '"Hi" she said']],
])('the quotes of a TSV are text in %j', async (texts) => {
  const rows = texts.map((text, index) => ({ id: `${index}`, text }))
  expect(await rowsOf('a.tsv', ['id\ttext', ...rows.map(({ id, text }) => `${id}\t${text}`)])).toEqual(rows)
})

test('quotes in two cells of a TSV line do not join them', async () => {
  expect(await rowsOf('a.tsv', 'id\ta\tb\n1\t"Big\t15"\n')).toEqual([{ id: '1', a: '"Big', b: '15"' }])
})

test("a spreadsheet's TSV cell keeps its line break", async () => {
  expect(await rowsOf('a.tsv', 'name\ttext\tteam\nAnn\t"two\nlines"\tnorth\n')).toEqual([
    { name: 'Ann', text: 'two\nlines', team: 'north' },
  ])
})

test('a quote may be escaped by a backslash', async () => {
  expect(await rowsOf('a.csv', 'id,text\n1,"Said \\"no\\", twice"\n')).toEqual([{ id: '1', text: 'Said "no", twice' }])
})

test('a row may leave out its empty last cells, but the rest of a broken line fails', async () => {
  expect(await rowsOf('a.csv', 'id,text,tag\n1,a,x\n2,b\nand more,y\n')).toEqual([
    { id: '1', text: 'a', tag: 'x' },
    { id: '2', text: 'b', tag: '' },
    'a.csv:4 has 2 cells, and the header has 3',
  ])
})

test.each([
  ['a.csv', 'PK\x03\x04rest', 'xlsx'],
  ['a.csv', Buffer.from('id,text\n1,a\n', 'utf16le'), '--encoding utf-16le'],
  ['a.txt', 'id\ttext\n1\ta\n2\tb\n', '--input-format tsv'],
])('a file that is not what its name says is refused: %s, %#', async (name, content, advice) => {
  await expect(rowsOf(name, content)).rejects.toThrow(advice)
})

test('names the columns that have no name, or the same one', async () => {
  expect(await rowsOf('a.csv', ',text,text\n0,a,b\n')).toEqual([{ column_1: '0', text: 'a', text_2: 'b' }])
})

test('a bad row spoils no other', async () => {
  expect(await rowsOf('a.csv', 'id,text\n1,"open\n2,fine\n3,"ok"\n4\n5,a,b\n6,"Hi" she said\n7,"cut')).toEqual([
    'a.csv:2 has a quote that is never closed',
    { id: '2', text: 'fine' },
    { id: '3', text: 'ok' },
    { id: '4', text: '' },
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
