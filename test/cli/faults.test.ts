import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { DuckDBInstance } from '@duckdb/node-api'
import { expect, test } from 'vitest'
import { judging, messages } from '../support/workspace.ts'

const _never = () => new Promise(() => {})

test('a bad line, page or answer gets a row, is never allowed, and is tried again', async () => {
  const replies = {
    html: '<html>Sign in</html>',
    missing: { answers: {} },
    range: { answers: { answer: { noul: -1 } } },
  }
  const lines = ['{broken', ...['html', 'missing', 'range', 'good'].map((text) => ({ text }))]
  const { judge, sql, server } = await judging({ 'a.jsonl': lines }, ({ state }) => ({
    body: replies[JSON.parse(state).text],
  }))
  expect(await judge('a.jsonl')).toMatchObject({ code: 1, json: { items: 5, judged: 1, stopped_because: null } })
  expect(await sql('SELECT place, verdict, error FROM judgments ORDER BY seq')).toEqual(
    [/not valid JSON/, /HTML/, /no answer/, /outside 0..1/, null].map((cause, at) => ({
      place: `a.jsonl:${at + 1}`,
      verdict: cause ? null : 'allow',
      error: cause && expect.stringMatching(cause),
    })),
  )
  server.handle = () => {}
  expect((await judge('a.jsonl')).json).toMatchObject({ judged: 4, calls: 3 })
})

test.each([
  [401, 'auth'],
  [402, 'billing'],
])('HTTP %i stops the run at once, and the same command resumes', async (status, because) => {
  const { judge, server } = await judging({ 'a.jsonl': messages(200) }, (_, n) => (n > 20 ? { status, body: {} } : {}))
  expect(await judge('a.jsonl')).toMatchObject({ code: 1, json: { judged: 20, stopped_because: because } })
  expect(server.requests.length).toBeLessThan(60)
  server.handle = () => {}
  expect(await judge('a.jsonl')).toMatchObject({ code: 0, json: { judged: 200, calls: 180 } })
})

test('a store from a later release is refused untouched', async () => {
  const { judge, home } = await judging({ 'a.jsonl': messages(1) })
  await judge('a.jsonl')
  const file = join(home, 'bouncer.duckdb')
  const later = await DuckDBInstance.create(file)
  const db = await later.connect()
  await db.run("INSERT INTO store.migration VALUES ('999-later', NULL)")
  db.closeSync()
  later.closeSync()
  const before = readFileSync(file)
  expect(await judge('a.jsonl')).toMatchObject({ code: 1, stderr: expect.stringMatching(/newer Bouncer/) })
  expect(readFileSync(file).equals(before)).toBe(true)
})
