import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { cascading, rowsOf } from '../support/cascade.ts'

const KEY = 'sk-ant-api03-abcdefghijklmnopqrstuvwxyz0123'

function setUp(reason, files = {}) {
  const content = JSON.stringify({ reason, answers: { answer: true } })
  const reply = { body: { model: 'big-1', choices: [{ message: { content } }] } }
  return cascading({ 'in.jsonl': rowsOf('p=0.5'), ...files }, () => reply)
}

const listFilesWith = (folder, text) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile() && readFileSync(path).includes(text))

test('a reason survives the cache, and reaches the store, each output and the report as text', async () => {
  const reason = '=1+1 <script>alert(1)</script>'
  const { run, byChat, sql, read, chat } = await setUp(reason)
  for (const name of ['o.csv', 'o.jsonl', 'o.json', 'o.parquet']) await run(byChat('judge', '--out', name))
  expect(chat.requests.filter(({ body }) => JSON.stringify(body).includes('p=0.5'))).toHaveLength(1)
  expect(await sql('SELECT reasoning_reason FROM latest')).toEqual([{ reasoning_reason: reason }])
  expect(read('o.csv')).toContain(`'${reason}`)
  expect(JSON.parse(read('o.jsonl')).reasoning.reason).toBe(reason)
  expect(JSON.parse(read('o.json'))[0].reasoning_reason).toBe(reason)
  expect(await sql("SELECT reasoning_reason FROM 'o.parquet'")).toEqual([{ reasoning_reason: reason }])
  await run(['report', '--out', 'r.html'])
  expect(read('r.html')).toMatch(/Reason: =1\+1 &(?:lt|#60);script/)
})

test('a reason is redacted before it is cut to one short line', async () => {
  const { run, byChat, sql, home } = await setUp(`It\u0000has\n${'a '.repeat(135)}${KEY} ${'more '.repeat(500)}`)
  await run(byChat('judge'))
  const [{ reasoning_reason: reason }] = await sql('FROM judgments')
  expect(reason).toMatch(/^It has a a .*\[REDACTED.*…$/)
  expect(reason).toHaveLength(300)
  expect(listFilesWith(home, KEY.slice(0, 18))).toEqual([])
})

test('under store_state: false, no reason is kept or taken from the cache', async () => {
  const policy = 'version: 1\nextends: default\nstore_state: false\n'
  const { run, byChat, sql, dir } = await setUp('It quotes private words', { 'p.yaml': policy })
  await run(byChat('judge', '--policy', 'p.yaml', '--out', 'o.jsonl'))
  expect(listFilesWith(dir, 'private words')).toEqual([])
  await run(byChat('judge', '--fresh'))
  await run(byChat('judge', '--policy', 'p.yaml'))
  const rows = await sql('SELECT reasoning_reason FROM judgments ORDER BY run_id')
  expect(rows.map((row) => row.reasoning_reason)).toEqual([null, 'It quotes private words', null])
})

test.each([
  ['"It asks for money."', 'It asks for money.'],
  ['{"not": "text"}', null],
])('a command that gives the reason %s', async (written, kept) => {
  const script = `echo '{"answers": {"answer": true}, "reason": ${written}}'`
  const { run, byCommand, sql } = await setUp('', { 'reason.sh': script })
  await run(byCommand('judge'))
  expect(await sql('SELECT verdict_by, reasoning_reason FROM judgments')).toEqual([
    { verdict_by: 'reasoning', reasoning_reason: kept },
  ])
})
