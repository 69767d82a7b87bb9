import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { judging, messages, until } from '../support/workspace.ts'

const UNSHARE = ['unshare', '--map-root-user']
const OWN_PIDS = [...UNSHARE, '--pid', '--fork', '--mount-proc']
const OWN_HOSTNAME = [...UNSHARE, '--uts', 'sh', '-c', 'hostname elsewhere && exec "$@"', '-']

test('a query from another PID namespace leaves a live run its journal and scratch files', async () => {
  let resume
  const paused = new Promise((resolve) => {
    resume = resolve
  })
  const { start, args, run, sql, server, read } = await judging({ 'a.jsonl': messages(60) }, (_, n) => n > 30 && paused)
  const running = start(args('a.jsonl', '--concurrency', '4', '--out', 'o.parquet', '--manifest', 'm.json'))
  await until(() => server.requests.length === 34)
  const seen = await run(['sql', 'SELECT status FROM runs', '--json'], { prefix: OWN_PIDS })
  resume()
  expect(seen.json).toEqual([{ status: 'running' }])
  expect(await running.done).toMatchObject({ code: 0, json: { judged: 60 } })
  expect(JSON.parse(read('m.json')).itemsJudged).toBe(60)
  expect(await sql('SELECT count(*) AS n FROM judgments')).toEqual([{ n: 60 }])
})

test('a run that was killed under another hostname can be pruned', async () => {
  const never = new Promise(() => {})
  const { start, args, run, sql, server, home } = await judging({ 'a.jsonl': messages(60) }, (_, n) => n > 30 && never)
  const running = start(args('a.jsonl', '--concurrency', '4'), { prefix: OWN_HOSTNAME })
  await until(() => server.requests.length === 34)
  running.child.kill('SIGKILL')
  await running.done
  expect(await sql('SELECT status FROM runs')).toEqual([{ status: 'killed' }])
  expect((await run(['prune', 'last', '--json'])).json.runs).toHaveLength(1)
  expect(['journal', 'tmp', 'locks'].flatMap((folder) => readdirSync(join(home, folder)))).toEqual([])
})
