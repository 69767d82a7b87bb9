import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { tableFromJSON, tableToIPC } from 'apache-arrow'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createEngine } from '../../datasets/store/engine.ts'
import { readFiles, rowsOf } from '../support/sources.ts'
import { jsonl, messages } from '../support/workspace.ts'

const ROWS = messages(3000)

test.each([
  ['a.jsonl', jsonl(ROWS)],
  ['a.ndjson.gz', gzipSync(jsonl(ROWS))],
  ['windows.jsonl', `\ufeff// a comment\r\n\r\n${jsonl(ROWS).replaceAll('\n', '\r\n')}`],
  ['a.log', jsonl(ROWS)],
  ['a.json', JSON.stringify(ROWS, null, 2)],
  ['a.json.gz', gzipSync(JSON.stringify(ROWS))],
  ['array.jsonl', JSON.stringify(ROWS)],
  ['lines.json', jsonl(ROWS)],
  ['a.arrow', tableToIPC(tableFromJSON(ROWS), 'file')],
  ['a.arrow.gz', gzipSync(tableToIPC(tableFromJSON(ROWS), 'file'))],
  ['a.arrows', tableToIPC(tableFromJSON(ROWS), 'stream')],
])('reads %s', async (name, content) => {
  expect(await readFiles({ [name]: content })).toMatchObject({ rows: ROWS, progress: 1 })
})

test('reads Parquet, whatever its name holds', async () => {
  async function prepare({ path, write }) {
    const db = await (await createEngine()).connect()
    await db.run(`COPY (SELECT 1234567890123456789 AS id, 1.5 AS n, [{'a': 1}] AS list, DATE '2026-01-02' AS day)
      TO '${path('made')}' (FORMAT parquet)`)
    write('k=v/a[1].parquet', readFileSync(path('made')))
    write('b.parquet.gz', gzipSync(readFileSync(path('made'))))
  }
  const row = { id: 1234567890123456789n, n: 1.5, list: [{ a: 1 }], day: '2026-01-02' }
  const paths = ['k=v/a[1].parquet', 'b.parquet.gz', 'made']
  expect((await readFiles({}, { prepare, paths })).rows).toEqual([row, row, row])
})

test('a long whole number stays as typed', async () => {
  const line = '{"id": 1234567890123456789, "n": 0.5, "n": 1e3}'
  expect(await rowsOf('a.jsonl', line)).toEqual([{ id: '1234567890123456789', n: 1000 }])
  expect(await rowsOf('a.json', `[${line}]`)).toEqual([{ id: '1234567890123456789', n: 1000 }])
})

test('a broken line has a place and a cause that does not quote it', async () => {
  const long = JSON.stringify({ text: 'x'.repeat(17 * 1024 * 1024) })
  expect(await rowsOf('a.jsonl', ['{"a": hunter2}', '[1]', long, '{"a":1}'])).toEqual([
    'a.jsonl:1 is not valid JSON',
    'a.jsonl:2 is not an object',
    'a.jsonl:3 is over the limit of 16 MiB for one record',
    { a: 1 },
  ])
})

test('a broken element spoils no other, and a cut array says so', async () => {
  expect(await rowsOf('a.json', '[{"a":1}, {"a":oops}, 7, "hi", [1], {"a":2}, {"a":')).toEqual([
    { a: 1 },
    'a.json[1] is not valid JSON',
    'a.json[2] is not an object',
    { text: 'hi' },
    'a.json[4] is not an object',
    { a: 2 },
    expect.stringMatching(/^a.json\[6\] .*cut off/),
  ])
})

test('warns of a list inside an object that is a record itself', async () => {
  const { warnings } = await readFiles({ 'a.json': '{"shop": "north", "data": [{"a": 1}]}' })
  expect(warnings).toEqual([expect.stringContaining('"data"')])
})

test.each([
  ['a.json', '{"tickets": [{"a": 1}, {"a": 2}], "next_page": null, "count": 2}'],
  ['a.json', '{"a": {"0": 1, "1": 2}}'],
  ['a.jsonl', '{\n  "a": 1\n}\n{\n  "a": 2\n}\n'],
])('finds the records in %s: %j', async (name, content) => {
  expect(await rowsOf(name, content)).toEqual([{ a: 1 }, { a: 2 }])
})

test('a list of chat messages on a line is one item', async () => {
  const chat = [
    { role: 'user', content: 'Hi' },
    { role: 'assistant', content: 'Hello' },
  ]
  expect(await rowsOf('a.jsonl', jsonl([chat, chat]))).toEqual([{ messages: chat }, { messages: chat }])
})

test("Python's NaN is a missing value", async () => {
  expect(await rowsOf('a.jsonl', '{"a": NaN, "b": "a \\" NaN"}')).toEqual([{ a: null, b: 'a " NaN' }])
})

test('a Parquet folder gives its partitions, its text bytes and every digit', async () => {
  async function prepare({ path }) {
    const db = await (await createEngine()).connect()
    await db.run(`COPY (SELECT 'a b' AS region, encode('café') AS text, 12345678901234567.1 AS total, 0.50 AS tax)
      TO '${path('t.parquet')}' (FORMAT parquet, PARTITION_BY region)`)
  }
  expect((await readFiles({}, { prepare, paths: ['t.parquet'] })).rows).toEqual([
    { region: 'a b', text: 'café', total: '12345678901234567.1', tax: 0.5 },
  ])
})

test('reads a Zstandard file', async () => {
  async function prepare({ path }) {
    const db = await (await createEngine()).connect()
    await db.run(`COPY (SELECT 'a' AS text) TO '${path('a.csv.zst')}'`)
  }
  expect((await readFiles({}, { prepare, paths: ['a.csv.zst'] })).rows).toEqual([{ text: 'a' }])
})

test('any array of objects comes back, wherever a chunk ends', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'a"\\[]{},é') })
  await fc.assert(
    fc.asyncProperty(fc.array(fc.record({ a: text, b: fc.array(text) })), fc.nat(60), async (rows, shift) => {
      expect(await rowsOf('a.json', ' '.repeat(65_536 - shift) + JSON.stringify(rows))).toEqual(rows)
    }),
    { seed: 2 },
  )
})

test('a file that cannot be read gets a row, and the others go on', async () => {
  const cut = gzipSync(jsonl(ROWS)).subarray(0, 9000)
  const { rows } = await readFiles({
    'a.parquet': 'not so',
    'b.arrow': 'nor this',
    'c.jsonl.gz': cut,
    'd.jsonl': [{ a: 1 }],
  })
  expect(rows.filter((row) => typeof row === 'string')).toEqual([
    expect.stringMatching(/^a.parquet cannot be read: /),
    'b.arrow cannot be read: it is not Arrow IPC',
    expect.stringMatching(/^c.jsonl.gz cannot be read.*unexpected end of file/),
  ])
  expect(rows.at(-1)).toEqual({ a: 1 })
})

test.each([
  [{ paths: ['none.csv'] }, /no such file/],
  [{ paths: ['*.none'] }, /no file matches/],
  [{ format: 'cvs' }, /unknown input format "cvs".*csv/],
  [{ delimiter: '::' }, /one character/],
  [{ encoding: 'klingon' }, /klingon/],
])('refuses %o', async (options, message) => {
  await expect(rowsOf('a.csv', 'id,text\n', options)).rejects.toThrow(message)
})
