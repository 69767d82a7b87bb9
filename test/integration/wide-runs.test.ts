// Runs with many questions, many fields or a few very large items, whose results must still come out whole.
import { expect, test } from 'vitest'
import { findStoredRun } from '../../datasets/store/recording.ts'
import { Store } from '../../datasets/store/store.ts'
import { readRunData } from '../../reports/html/data.ts'
import { messages, workspace } from '../support/workspace.ts'

const MOCK = ['--backend', 'mock', '--json']
const asking = (count) => Array.from({ length: count }, (_, at) => ['--ask', `Is it about topic ${at}?`]).flat()

test("the memory that a report's queries need is not quadratic in the questions", async () => {
  const { run, home } = workspace({ 'a.jsonl': messages(50) })
  await run(['judge', 'a.jsonl', ...asking(100), ...MOCK])
  const store = new Store(home)
  const data = await store
    .read(async (db) => readRunData(db, await findStoredRun(db, 'last'), () => ({})), {
      settings: { memory_limit: '192MB' },
    })
    .finally(() => store.close())
  expect(data.cells.map(({ items }) => items)).toEqual([50])
})

test('Parquet holds 100 items of 1 MB among 20,000, in input order', async () => {
  const rows = messages(20_000)
  for (let at = 9000; at < 9100; at++) rows[at].meta = `word ${at} `.repeat(100_000)
  const { run, sql } = workspace({ 'a.jsonl': rows })
  expect((await run(['judge', 'a.jsonl', ...asking(1), ...MOCK, '--out', 'o.parquet'])).code).toBe(0)
  const query = `SELECT count_if(item = 'm' || file_row_number) AS placed, count_if(length(meta) = 1000000) AS large
    FROM read_parquet('o.parquet', file_row_number = true)`
  expect(await sql(query)).toEqual([{ placed: 20_000, large: 100 }])
})

test('--out keeps every field, in a column of its own or in other_fields', async () => {
  const fields = Object.fromEntries(Array.from({ length: 2100 }, (_, at) => [`f${at}`, `v${at}`]))
  const { run, read } = workspace({ 'a.jsonl': [{ id: 'a', ...fields }] })
  await run(['judge', 'a.jsonl', ...asking(1), ...MOCK, '--out', 'o.json'])
  const [row] = JSON.parse(read('o.json'))
  expect(row.f1500).toBe('v1500')
  expect({ ...row, ...JSON.parse(row.other_fields) }).toMatchObject(fields)
})
