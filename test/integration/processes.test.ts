import { appendFileSync, existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { DuckDBInstance } from '@duckdb/node-api'
import { expect, test } from 'vitest'
import { judging, messages, until } from '../support/workspace.ts'

const never = () => new Promise(() => {})

test.each([
  ['SIGINT', 'stopped'],
  ['SIGKILL', 'killed'],
])('after %s only the calls in flight are paid again', async (signal, status) => {
  const { start, args, judge, sql, server, path } = await judging(
    { 'a.jsonl': messages(500) },
    (_, n) => n > 200 && never(),
  )
  const running = start(args('a.jsonl', '--concurrency', '8', '--out', 'o.csv'))
  await until(() => server.requests.length === 208)
  running.child.kill(signal)
  await running.done
  expect(existsSync(path('o.csv'))).toBe(false)
  server.handle = () => {}
  expect(await judge('a.jsonl')).toMatchObject({ code: 0, json: { judged: 500, calls: 300 } })
  expect(await sql('SELECT status FROM runs ORDER BY started_at')).toEqual([{ status }, { status: 'complete' }])
})

test('sql and a second run work while a run is going, and a torn line is ignored', async () => {
  const { start, args, judge, sql, server, home } = await judging(
    { 'a.jsonl': messages(20), 'b.jsonl': messages(10) },
    ({ state }) => state.includes('message 19') && never(),
  )
  const running = start(args('a.jsonl'))
  await until(async () => server.requests.length === 20 && (await sql('FROM judgments')).length === 19)
  expect(await sql('SELECT status FROM runs')).toEqual([{ status: 'running' }])
  expect(await judge('b.jsonl')).toMatchObject({ code: 0, json: { judged: 10, calls: 0 } })
  running.child.kill('SIGKILL')
  await running.done
  appendFileSync(join(home, 'journal', readdirSync(join(home, 'journal'))[0]), '{"judgment":{"run_id":"x","se')
  expect(await sql('SELECT count(*) AS n FROM judgments')).toEqual([{ n: 29 }])
  expect(readdirSync(join(home, 'journal'))).toEqual([])
})

test('runs that start together on a new store each keep their rows', async () => {
  const { judge, sql } = await judging({ 'a.jsonl': messages(50) })
  const runs = await Promise.all([1, 2, 3].map(() => judge('a.jsonl')))
  expect(runs.map(({ code }) => code)).toEqual([0, 0, 0])
  expect(await sql('SELECT count(*) AS n FROM judgments GROUP BY run_id')).toEqual([{ n: 50 }, { n: 50 }, { n: 50 }])
})

test('while another program holds the database, a run goes on and sql waits', async () => {
  const { judge, start, home, read } = await judging({ 'a.jsonl': messages(10) })
  await judge('a.jsonl', '--limit', '4')
  const holder = await DuckDBInstance.create(join(home, 'bouncer.duckdb'))
  expect(await judge('a.jsonl', '--out', 'o.csv')).toMatchObject({ code: 0, json: { judged: 10, calls: 6 } })
  expect(read('o.csv').trim().split('\n')).toHaveLength(11)
  const query = start(['sql', 'SELECT count(*) AS n FROM judgments', '--json'])
  await until(() => query.stderr.includes(`(PID ${process.pid}) is holding`))
  holder.closeSync()
  expect((await query.done).json).toEqual([{ n: 14 }])
})

test('a full disk stops the run, and loses nothing that was written', async () => {
  const rows = messages(3000).map((row) => ({ ...row, more: 'x'.repeat(3000) }))
  const { judge, run, args } = await judging({ 'a.jsonl': rows })
  await judge('a.jsonl', '--limit', '1')
  // A limit on the size of files fails a write as a full disk does.
  const full = await run(args('a.jsonl', '--concurrency', '4'), {
    prefix: ['bash', '-c', 'ulimit -f 4096; exec "$@"', '-'],
  })
  expect(full).toMatchObject({
    code: 1,
    json: { stopped_because: 'disk_full' },
    stderr: expect.stringMatching(/disk is full/),
  })
  const { json } = await judge('a.jsonl')
  expect(json.judged).toBe(3000)
  expect(json.calls + full.json.calls).toBeLessThanOrEqual(3000 + 8)
})
