import { execFileSync } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { statSync } from 'node:fs'
import { expect, test } from 'vitest'
import { judging, messages } from '../support/workspace.ts'

test('--new passes on what lacks a finished answer, and --limit counts that', async () => {
  const { judge, run, write, sql, server } = await judging({ 'in.jsonl': messages(5) }, ({ state }) =>
    state.includes('message 1') ? { status: 422, body: {} } : undefined,
  )
  const items = async ({ json }) =>
    (await sql(`SELECT item FROM judgments WHERE run_id = '${json.run_id}' ORDER BY seq`)).map(({ item }) => item)
  await judge('in.jsonl')
  server.handle = () => {}
  write('in.jsonl', [...messages(8).with(3, { id: 'm3', text: 'edited' }), { id: 'copy', text: 'message 0' }])
  const first = await judge('in.jsonl', '--new', '--limit', '3')
  expect([await items(first), first.json.stopped_because]).toEqual([['m1', 'm3', 'm5'], 'limit'])
  expect(await items(await judge('in.jsonl', '--new', '--limit', '3'))).toEqual(['m6', 'm7', 'copy'])
  expect(await judge('in.jsonl', '--new')).toMatchObject({ code: 0, json: { items: 0, unchanged: 9 } })
  expect(
    (await run(['judge', 'in.jsonl', '--ask', 'Is it long?', '--backend', 'mock', '--new', '--json'])).json.items,
  ).toBe(9)
})

test("--changed keeps a folder's files that differ from the merge base", async () => {
  const { judge, write, sql, dir } = await judging({
    'src/same.txt': 'a',
    'src/é b.txt': 'b',
    'src/gone.txt': 'c',
    'src/theirs.txt': 'd',
  })
  const git = (line) =>
    execFileSync('sh', ['-c', line.replaceAll('git ', 'git -c user.name=t -c user.email=t@example.com ')], { cwd: dir })
  git(
    'git init -qb main && git add src && git commit -qm 1 && git branch work && echo x >> src/theirs.txt && git commit -qam 2 && git checkout -q work',
  )
  expect(await judge('src', '--changed', 'main')).toMatchObject({ code: 0, json: { items: 0 } })
  git('echo x >> "src/é b.txt" && git rm -q src/gone.txt && git commit -qam 3')
  write('src/deep/new.txt', 'e')
  await judge('src', '--changed', 'main')
  expect(await sql('SELECT item FROM judgments ORDER BY seq')).toEqual([{ item: 'deep/new.txt' }, { item: 'é b.txt' }])
  expect(await judge('src', '--changed', 'nowhere')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('nowhere'),
  })
})

test.each([
  [[], 1],
  [['--max-failed', '25%'], 0],
  [['--max-failed', '0.2', '--fail-on', 'ask'], 1],
  [['--max-failed', '0.25', '--fail-on', 'warn'], 3],
  [['--max-failed', '0.25', '--fail-on', 'deny'], 0],
])('with one bad item in four and one ask, %j exits %i', async (flags, code) => {
  const { judge } = await judging({ 'in.jsonl': [...messages(2), { text: 'p=0.5' }, '{broken'] })
  expect((await judge('in.jsonl', ...flags)).code).toBe(code)
})

test('runs lists runs, and says why each verdict changed', async () => {
  const policy = (at) =>
    `version: 1\npolicies: { s: { questions: { q: { instructions: Is it } }, rules: [{ when: { q: { p: ">=${at}" } }, then: deny }] } }`
  const rows = (...texts) => texts.map(([id, text]) => ({ id, text }))
  const { run, write, server } = await judging({
    'p.yaml': policy(0.8),
    'in.jsonl': rows(['a', 'p=0.7'], ['b', 'p=0.1'], ['c', 'p=0.2'], ['d', 'x']),
  })
  const judge = () => run(['judge', 'in.jsonl', '--policy', 'p.yaml', '--backend', server.backend])
  await judge()
  write('p.yaml', policy(0.6))
  write('in.jsonl', rows(['c', 'p=0.2'], ['b', 'p=0.9'], ['a', 'p=0.7'], ['e', 'y'], ['f', 'z']))
  await judge()
  const [later, earlier] = (await run(['runs', '--json'])).json
  expect([earlier.items, later.items, later.calls]).toEqual([4, 5, 3])
  expect((await run(['runs', earlier.run_id, later.run_id, '--json'])).json).toMatchObject({
    ...{ in_both: 3, only_earlier: 1, only_later: 2, changed: 2 },
    changes: [
      { item: 'b', from: 'allow', to: 'deny', cause: 'item', after: 'q 0.9 (rule 1)' },
      { item: 'a', from: 'allow', to: 'deny', cause: 'rules' },
    ],
  })
  expect((await run(['runs', 'last'])).stdout).toMatch(/allow → deny │ the rules changed/)
})

test('a rerun stores no text again, and prune frees the disk and keeps the rest whole', async () => {
  const items = Array.from({ length: 1000 }, (_, at) => ({ id: at, text: randomBytes(4000).toString('hex') }))
  const { judge, run, sql, home, read, server } = await judging({ 'in.jsonl': items })
  const size = () => statSync(`${home}/bouncer.duckdb`).size
  await judge('in.jsonl')
  const once = size()
  await judge('in.jsonl', '--out', 'out.json')
  await judge('in.jsonl')
  expect(size()).toBeLessThan(1.4 * once)
  expect(JSON.parse(read('out.json')).map(({ text }) => text)).toEqual(items.map(({ text }) => text))

  const texts = 'SELECT count(*) AS n, count(DISTINCT state) AS states, count(unsent) AS ids FROM judgments'
  expect((await run(['prune', '--keep', '0', '--dry-run', '--json'])).json.runs).toHaveLength(3)
  expect((await run(['prune', '--keep', '2', '--json'])).json.runs).toHaveLength(1)
  expect([await sql(texts), size() < 1.4 * once]).toEqual([[{ n: 2000, states: 1000, ids: 2000 }], true])
  await run(['prune', '--older-than', '0d'])
  expect([size() < once / 4, statSync(`${home}/bouncer.duckdb`).mode & 0o777]).toEqual([true, 0o600])
  await judge('in.jsonl', '--limit', '1')
  expect((await run(['prune', '--cache-older-than', '0d', '--json'])).json).toMatchObject({ runs: [], answers: 1000 })
  await judge('in.jsonl', '--limit', '1')
  expect(server.requests).toHaveLength(1001)
})

test('a night with nothing new does not push the last results out of --keep', async () => {
  const { judge, run } = await judging({ 'in.jsonl': messages(2) })
  await judge('in.jsonl')
  await judge('in.jsonl', '--new')
  expect((await run(['prune', '--keep', '1', '--dry-run', '--json'])).json).toMatchObject({ runs: [], newest_rows: 0 })
})

test('a rerun with the same text keeps its own unsent fields', async () => {
  const { judge, write, sql } = await judging({ 'in.jsonl': [{ text: 'hi', meta: 'first' }] })
  await judge('in.jsonl')
  write('in.jsonl', [{ text: 'hi', meta: 'second' }])
  await judge('in.jsonl')
  expect(await sql("SELECT unsent->>'meta' AS note FROM store.with_text ORDER BY run_id")).toEqual([
    { note: 'first' },
    { note: 'second' },
  ])
})
