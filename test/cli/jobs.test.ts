import { existsSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { judging } from '../support/workspace.ts'

const FILES = { 'jan.csv': 'id,text\n1,p=0.5 jan\n2,p=0.9\n', 'feb.csv': 'id,text\n1,p=0.1\n2,p=0.5 feb\n' }
const escalated = (path) => JSON.parse(readFileSync(path, 'utf8')).items.map(({ item }) => item)
const REFUSED = { status: 401, body: {} }

test('two inputs with the same ids, or two wordings, keep their own rows and runs', async () => {
  const { judge, run, sql, server } = await judging(FILES)
  await judge('jan.csv')
  await judge('feb.csv')
  await run(['judge', 'jan.csv', '--ask', 'Is it long?', '--backend', server.backend])
  expect(await sql('SELECT count(*) AS n, count(DISTINCT job) AS jobs FROM latest')).toEqual([{ n: 6, jobs: 3 }])
  expect((await run(['prune', '--keep', '1', '--dry-run', '--json'])).json.runs).toEqual([])
  expect((await run(['runs', 'last'])).stderr).toContain('is the first run of the job')
})

test('an input is the same job however its path is written', async () => {
  const { judge, run, path } = await judging(FILES)
  const first = await judge('jan.csv')
  await judge('feb.csv')
  expect((await judge(path('jan.csv'))).json.job).toBe(first.json.job)
  expect((await run(['runs', 'last', '--json'])).json.earlier).toBe(first.json.run_id)
})

test('a name makes one job of a file whose name changes', async () => {
  const { judge, run, sql, home } = await judging(FILES)
  const first = await judge('jan.csv', '--job', '../Monthly export')
  const second = await judge('feb.csv', '--job', '../Monthly export')
  expect(await sql('SELECT DISTINCT run_id, job FROM latest')).toEqual([
    { run_id: second.json.run_id, job: '../Monthly export' },
  ])
  expect(second.json.manifest.startsWith(`${home}/jobs/monthly-export~`)).toBe(true)
  expect((await run(['prune', '--keep', '1', '--json'])).json.runs).toEqual([first.json.run_id])
})

test('a printed manifest outlasts other jobs, refused runs and runs with nothing new', async () => {
  const { judge, server, home } = await judging(FILES)
  const { manifest } = (await judge('jan.csv')).json
  expect(escalated((await judge('feb.csv')).json.manifest)).toEqual(['2'])
  server.handle = () => REFUSED
  expect((await judge('jan.csv', '--fresh')).json.stopped_because).toBe('auth')
  expect(escalated(`${home}/escalations.json`)).toEqual(['2'])
  await judge('jan.csv', '--new')
  await judge('jan.csv', '--new')
  expect(escalated(manifest)).toEqual(['1'])
})

test('a refused run leaves the file that --manifest names', async () => {
  const { judge, server, path } = await judging(FILES)
  await judge('jan.csv', '--manifest', 'm.json')
  server.handle = () => REFUSED
  await judge('feb.csv', '--manifest', 'm.json')
  expect(escalated(path('m.json'))).toEqual(['1'])
})

test('pruning a job removes its manifest and no other', async () => {
  const { judge, run } = await judging(FILES)
  const jan = (await judge('jan.csv')).json
  const feb = (await judge('feb.csv')).json
  await run(['prune', '--job', jan.job])
  expect([existsSync(jan.manifest), existsSync(feb.manifest)]).toEqual([false, true])
})

test('the summary names the fields that were sent and withheld', async () => {
  const { judge } = await judging({ 'a.csv': 'id,Title,body,label\n1,a,b,yes\n' })
  expect((await judge('a.csv', '--fields', 'title')).json.fields).toEqual({
    sent: ['title'],
    withheld: ['id', 'label', 'body'],
  })
})

test("a run with no verdict, or a trial, leaves the job's manifest and its whole run", async () => {
  const { judge, run, server } = await judging(FILES)
  const { manifest } = (await judge('jan.csv')).json
  await judge('jan.csv', '--limit', '1')
  server.handle = () => ({ status: 422, body: {} })
  await judge('jan.csv', '--fresh')
  expect(escalated(manifest)).toEqual(['1'])
  expect((await run(['prune', '--keep', '1', '--dry-run', '--json'])).json.runs).toEqual([])
})

test("a change of backend is reported within a job, and not against another job's run", async () => {
  const { run, server, sql } = await judging(FILES)
  const judge = async (file, backend) => (await run(['judge', file, '--ask', 'Spam?', '--backend', backend])).stderr
  await judge('jan.csv', 'mock')
  expect(await judge('feb.csv', server.backend)).not.toContain('the last run')
  expect(await judge('feb.csv', 'mock')).toContain(`the last run of this job used ${server.backend}`)
  await sql('FROM runs')
  expect(await judge('jan.csv', server.backend)).toContain('the last run of this job used mock')
})
