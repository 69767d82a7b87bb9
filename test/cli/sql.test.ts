import { readFileSync } from 'node:fs'
import { tableFromIPC } from 'apache-arrow'
import { expect, test } from 'vitest'
import { messages, workspace } from '../support/workspace.ts'

test('JSON has numbers as numbers, and nested values as they are', async () => {
  const query = `SELECT count(*) AS n, sum(2) AS s, 1.5 AS d, [1] AS l, MAP {'a': 1} AS m, '{"k":1}'::JSON AS j, NULL AS z`
  expect(await workspace().sql(query)).toEqual([{ n: 1, s: 2, d: 1.5, l: [1], m: { a: 1 }, j: { k: 1 }, z: null }])
})

test('CSV keeps text from running as a formula', async () => {
  const { stdout } = await workspace().run(['sql', "SELECT '=A1' AS a, -2 AS b, '@x' AS c", '--format', 'csv'])
  expect(stdout).toBe("a,b,c\n'=A1,-2,'@x\n")
})

test.each([
  ['csv', 'a;=1+1'],
  ['csv', 'a\t @b'],
  ['tsv', 'a;+1'],
  ['tsv', 'a,-b'],
])('%s quotes %j, in a cell and in the header', async (format, text) => {
  const { stdout } = await workspace().run(['sql', `SELECT '${text}' AS "${text}"`, '--format', format])
  expect(stdout).toBe(`"${text}"\n"${text}"\n`)
})

test('with no query it lists the views', async () => {
  expect((await workspace().run(['sql'])).stdout).toMatch(/judgments[\s\S]*Recent runs[\s\S]*bouncer sql "/)
})

test.each([
  ['SELECT nothing FROM runs', /nothing/],
  ['DELETE FROM store.judgment', /read-only/],
  ["SELECT CASE WHEN range < 900000 THEN range ELSE error('late') END FROM range(1000000)", /late/],
])('fails clearly: %s', async (query, message) => {
  const { code, stderr } = await workspace().run(['sql', query, '--out', 'o.csv'])
  expect([code, stderr]).toEqual([1, expect.stringMatching(message)])
})

test('Arrow keeps 19-digit numbers exact, and --out spares the store', async () => {
  const { run, path, home } = workspace()
  const n = 1234567890123456789n
  await run(['sql', `SELECT ${n}::UBIGINT AS u, ${n}::DECIMAL(38,0) AS d, ${n}::HUGEINT AS h`, '--out', 'o.arrow'])
  expect(
    tableFromIPC(readFileSync(path('o.arrow')))
      .get(0)
      .toJSON(),
  ).toEqual({ u: n, d: n, h: n })
  expect((await run(['sql', 'SELECT 1', '--format', 'csv', '--out', `${home}/bouncer.duckdb`])).code).toBe(1)
})

test('a limit holds over rows that have no correction', async () => {
  const { run, sql } = workspace({ 'a.jsonl': messages(30) })
  const { json } = await run(['judge', 'a.jsonl', '--ask', 'Is it?', '--backend', 'mock', '--json'])
  const rows = `store.corrected WHERE run_id = '${json.run_id}' AND status = 'ok'`
  expect(await sql(`SELECT seq FROM ${rows} ORDER BY seq LIMIT 2`)).toHaveLength(2)
})

test('a table lines up wide characters, and puts numbers on the right', async () => {
  const query = "FROM (VALUES ('漢字', 5, NULL), ('a' || chr(10) || chr(27), 120, NULL)) t(text, n, none)"
  expect((await workspace().run(['sql', query])).stdout).toBe(
    `┌──────────┬─────┬──────┐
│ text     │   n │ none │
├──────────┼─────┼──────┤
│ 漢字     │   5 │      │
│ a \\u001b │ 120 │      │
└──────────┴─────┴──────┘
`,
  )
})
