import { expect, test } from 'vitest'
import { xlsx } from '../support/office.ts'
import { judging, workspace } from '../support/workspace.ts'

const SURVEY = 'id,team,comment,label\n1,north,p=0.9,yes\n2,south,,no\n3,north," ",no\n4,south,p=0.1,no\n'
const SAYS_YES = `echo '{"answers": {"answer": true}}'`
const MOCK = ['--ask', 'Is it spam?', '--backend', 'mock', '--fields', 'comment', '--json']

test('a blank answer costs no call, and has a row with no verdict', async () => {
  const { judge, sql, read } = await judging({ 'a.csv': SURVEY })
  const { code, json } = await judge('a.csv', '--fields', 'comment', '--manifest', 'm.json')
  expect(code).toBe(0)
  expect(json).toMatchObject({ items: 4, judged: 2, empty: 2, failed: 0, unfinished: 0, calls: 2, failures: [] })
  expect(await sql("SELECT item, verdict FROM judgments WHERE status = 'empty' ORDER BY seq")).toEqual([
    { item: '2', verdict: null },
    { item: '3', verdict: null },
  ])
  expect(JSON.parse(read('m.json'))).toMatchObject({ unjudged: [], incomplete: [] })
  expect(await sql('SELECT health FROM ledger')).toEqual([{ health: 'ok' }])
})

test('an empty file is empty, but a number is something to judge', async () => {
  const { judge } = await judging({
    'in/a.txt': '\n',
    'b.jsonl': [
      { text: null, tags: [] },
      { text: '', stars: 0 },
    ],
  })
  expect((await judge('in', 'b.jsonl')).json).toMatchObject({ judged: 1, empty: 2, calls: 1 })
})

test('the sums under a table are empty', async () => {
  const { judge } = await judging({ 'a.csv': 'id,text,stars\n1,Total,1\n2,late,2\nTotal,,3\n' })
  expect((await judge('a.csv')).json).toMatchObject({ judged: 2, empty: 1 })
})

test('units and sums are passed over alike in a CSV and a workbook', async () => {
  const rows = [
    ['id', 'text', '2024'],
    [null, null, 'kg'],
    [1, 'it is late', 2],
    [2, 'it is fine', 3],
    ['Total', null, 5],
  ]
  const { judge } = await judging({ 'a.csv': rows.join('\n'), 'a.xlsx': await xlsx({ rows }) })
  expect((await judge('a.csv', 'a.xlsx')).json).toMatchObject({ items: 6, judged: 4, empty: 2 })
})

test('a record that says Total and sums nothing is judged', async () => {
  const { judge } = await judging({
    'a.csv': 'text,stars,reply\nvery good,5,\ntoo slow,2,sorry\nTotal,1,\n',
    'b.jsonl': [{ text: 'Total', id: 7, tag: null }],
  })
  expect((await judge('a.csv', 'b.jsonl')).json).toMatchObject({ judged: 4, empty: 0 })
})

test('--new passes over an empty item that has been delivered', async () => {
  const { run } = workspace({ 'a.csv': SURVEY })
  await run(['judge', 'a.csv', ...MOCK, '--new'])
  expect((await run(['judge', 'a.csv', ...MOCK, '--new'])).json).toMatchObject({ items: 0, unchanged: 4 })
})

test('a target neither asks about empty items nor counts them', async () => {
  const { run } = workspace({ 'a.csv': SURVEY })
  const { code, json } = await run(['judge', 'a.csv', ...MOCK, '--reasoning', SAYS_YES, '--target', '0.9'])
  expect(code).toBe(0)
  expect(json).toMatchObject({ empty: 2, guarantee: { items: 2, holds: true }, reasoning: { asked: 2 } })
})

test('the summary and the page count empty items', async () => {
  const { run, read } = workspace({ 'a.csv': SURVEY })
  expect((await run(['judge', 'a.csv', ...MOCK.slice(0, -1)])).stdout).toMatch(/Empty +2 items with no text/)
  await run(['report', '--out', 'page.html'])
  expect(read('page.html')).toContain('<b>2</b><small>with no text to judge')
})

test.each([[['calibrate']], [['measure', '--reasoning', SAYS_YES]]])('%j leaves empty items out', async (command) => {
  const { run, sql } = workspace({ 'a.csv': SURVEY })
  const { code, json } = await run([...command, 'a.csv', ...MOCK, '--label', 'label'])
  expect(json.error).toBeUndefined()
  expect(code).toBe(0)
  expect(await sql("SELECT item, calls FROM judgments WHERE status = 'empty' ORDER BY seq")).toEqual([
    { item: '2', calls: 0 },
    { item: '3', calls: 0 },
  ])
})

test('embeddings and encoded images are not sent unless they are named', async () => {
  const vector = Array.from({ length: 384 }, (_, at) => at / 1000)
  const photo = `data:image/png;base64,${'AAAA'.repeat(100)}`
  const { judge, sql } = await judging({
    'a.jsonl': [
      { text: 'hi', vector, cell: JSON.stringify(vector), post: { photo }, sizes: [1, 2] },
      { text: '', vector },
    ],
  })
  expect((await judge('a.jsonl')).json).toMatchObject({ empty: 1, fields: { withheld: ['vector', 'cell'] } })
  const [{ state }] = await sql('SELECT state FROM judgments WHERE seq = 1')
  expect(JSON.parse(state)).toEqual({ text: 'hi', post: { photo: '[not text: 300 bytes]' }, sizes: [1, 2] })
  expect((await judge('a.jsonl', '--fields', 'vector')).json).toMatchObject({ empty: 0, fields: { sent: ['vector'] } })
})

test("a row's ids and dates are nothing to judge beside a blank answer, unless they are all it has or are asked for", async () => {
  const survey = 'Respondent ID,Timestamp,Answer\nR1,2026/03/04 9:30:00 AM GMT+1,\nR2,2026-03-05,Fine\nR3,4.3.2026, \n'
  const { judge } = await judging({ 'a.csv': survey, 'b.jsonl': [{ due: '2026-03-04' }, { paid: 'no', note: '' }] })
  expect((await judge('a.csv')).json).toMatchObject({ judged: 1, empty: 2, calls: 1 })
  expect((await judge('a.csv', '--fields', 'Timestamp,Answer')).json).toMatchObject({ judged: 3, empty: 0 })
  expect((await judge('b.jsonl')).json).toMatchObject({ judged: 2, empty: 0 })
})
