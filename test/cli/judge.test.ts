import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { tableFromIPC } from 'apache-arrow'
import { expect, test } from 'vitest'
import { systemOne } from '../support/system-one.ts'
import { judging, messages, ROOT, workspace } from '../support/workspace.ts'

const THREE = [
  { id: '007', text: 'fine p=0.1', label: false, votes: 3 },
  { id: 'b', text: '=1+1 p=0.9', label: true, votes: 4 },
  { id: 'c', text: 'unsure p=0.5', label: true, votes: 5 },
]

test('the top items show their fields as text', async () => {
  const { run } = workspace({ 'a.jsonl': [{ subject: 'A "box"', stars: 2, body: 'It broke' }] })
  const { stdout } = await run(['judge', 'a.jsonl', '--ask', 'Is it?', '--backend', 'mock', '--top', '1'])
  expect(stdout).toContain('A "box" | 2 | It broke')
})

test('judges a file into the views, and says what it did', async () => {
  const { judge, sql, server, read } = await judging({ 'a.jsonl': THREE })
  const { code, json } = await judge('a.jsonl', '--fields', 'text', '--top', '2')
  expect(code).toBe(0)
  expect(json).toMatchObject({ judged: 3, escalated: 1, stopped_because: null, calls: 3, input_tokens: 300 })
  expect(json.top.map(({ item }) => item)).toEqual(['b', 'c'])
  expect(server.requests.map(({ state }) => state)).toContain('{"text":"unsure p=0.5"}')
  expect(
    await sql('SELECT item, verdict, p, label FROM judgments JOIN labels USING (run_id, item) ORDER BY item'),
  ).toEqual([
    { item: '007', verdict: 'allow', p: 0.1, label: 'false' },
    { item: 'b', verdict: 'deny', p: 0.9, label: 'true' },
    { item: 'c', verdict: 'ask', p: 0.5, label: 'true' },
  ])
  expect(await sql('SELECT item, p FROM escalations')).toEqual([{ item: 'c', p: 0.5 }])
  expect(await sql('SELECT run_id, status FROM runs')).toEqual([{ run_id: json.run_id, status: 'complete' }])
  expect(await sql(json.next_query)).toHaveLength(3)
  expect(JSON.parse(read('.home/escalations.json'))).toMatchObject({
    itemsJudged: 3,
    items: [{ item: 'c', verdict: 'ask', signals: [{ question: 'answer', p: 0.5, asks: 'Is it spam?' }] }],
  })
})

test('sends only the text of a folder, and lists what it passed over', async () => {
  const { judge, sql, server } = await judging({ 'd/spam/a.txt': 'hello', 'd/b.bin': '\0' })
  expect((await judge('d')).json).toMatchObject({ judged: 1, skipped: 1 })
  expect(server.requests.map(({ state }) => state)).toEqual(['{"text":"hello"}'])
  expect(await sql('SELECT place, reason FROM skipped')).toEqual([{ place: 'd/b.bin', reason: 'binary' }])
})

test.each([
  ['JSONL', '{"id":"a","text":"x"}\n'],
  ['a JSON array', '[{"id":"a","text":"x"}]'],
  ['gzipped CSV', gzipSync('id;text\na;x\n')],
])('reads %s from standard input', async (_, input) => {
  const { run, sql } = workspace()
  expect((await run(['judge', '-', '--ask', 'Spam?', '--backend', 'mock'], { input })).code).toBe(0)
  expect(await sql('SELECT item, state FROM judgments')).toEqual([{ item: 'a', state: '{"text":"x"}' }])
})

test('repeats, reruns and new thresholds cost no call; a new question costs only itself', async () => {
  const policy = (cut, more = {}) => ({
    version: 1,
    policies: {
      s: {
        questions: { a: { instructions: 'A?' }, ...more },
        rules: [{ when: { a: { p: cut } }, then: 'ask' }, { default: 'allow' }],
      },
    },
  })
  const { run, write } = workspace({ 'a.jsonl': [...THREE, ...THREE].map(({ text }) => ({ text })) })
  const server = await systemOne()
  async function under(content) {
    write('p.yaml', JSON.stringify(content))
    return (await run(['judge', 'a.jsonl', '--policy', 'p.yaml', '--backend', server.backend, '--json'])).json
  }
  expect(await under(policy('>0.8'))).toMatchObject({ calls: 3, cache_hits: 3, verdicts: { ask: 2 } })
  expect(await under(policy('>0.3'))).toMatchObject({ calls: 0, cache_hits: 6, verdicts: { ask: 4 } })
  await under(policy('>0.3', { b: { instructions: 'B?' } }))
  expect(server.requests.map(({ questions }) => Object.keys(questions).join()).join('')).toBe('aaabbb')
})

test('repeated items share a call however far apart they are', async () => {
  const { run } = workspace({ 'a.jsonl': [...messages(20_000), ...messages(20_000)] })
  const { json } = await run(['judge', 'a.jsonl', '--ask', 'Spam?', '--backend', 'mock', '--json'])
  expect(json).toMatchObject({ judged: 40_000, calls: 20_000, repeated_ids: { count: 20_000 } })
})

test('--out writes each format, with the answers beside the fields', async () => {
  const { judge, read, path, sql } = await judging({ 'a.jsonl': THREE })
  for (const format of ['jsonl', 'csv', 'parquet', 'arrow'])
    await judge('a.jsonl', '--fields', 'text', '--out', `o.${format}`)
  const rows = THREE.map((row, at) => ({ ...row, item: row.id, answer: [0.1, 0.9, 0.5][at], status: 'ok' }))
  expect(await sql(`FROM '${path('o.parquet')}'`)).toMatchObject(rows)
  expect(
    tableFromIPC(readFileSync(path('o.arrow')))
      .toArray()
      .map((row) => ({ ...row.toJSON(), votes: Number(row.votes) })),
  ).toMatchObject(rows)
  expect(read('o.csv').split('\n')[2]).toBe("b,ok,deny,false,The answer is yes.,,0.9,yes,b,'=1+1 p=0.9,true,4")
  expect(JSON.parse(read('o.jsonl').split('\n')[0])).toMatchObject({
    consumer: 'judge',
    item: '007',
    verdict: 'allow',
    answers: { answer: 0.1 },
  })
})

test.each([
  [['--out', 'a.jsonl'], /already reads/],
  [['--out', 'o.xls'], /format of o.xls/],
  [['--out', 'no/o.csv'], /no folder/],
  [['--limit', '0'], /whole number/],
  [['--policy', 'none.yaml'], /none.yaml/],
  [['none.csv'], /none.csv/],
])('refuses %j before it pays', async (flags, message) => {
  const { judge, server } = await judging({ 'a.jsonl': THREE })
  expect(await judge('a.jsonl', ...flags)).toMatchObject({
    code: 1,
    json: { judged: 0, error: expect.stringMatching(message) },
  })
  expect(server.requests).toEqual([])
})

test('--dry-run shows exactly what would be sent, with no key', async () => {
  const { judge, run, sql, server } = await judging({
    'a.jsonl': [{ text: 'password=hunter22' }, { text: 'password=hunter22' }],
  })
  expect((await run(['judge', 'a.jsonl', '--ask', 'Spam?', '--backend', 'jev', '--dry-run'])).code).toBe(0)
  const { json } = await judge('a.jsonl', '--dry-run')
  expect(json).toMatchObject({ items: 2, calls: 1, estimated_tokens: expect.any(Number) })
  expect([server.requests, await sql('FROM runs')]).toEqual([[], []])
  await judge('a.jsonl')
  expect(server.requests).toEqual(json.sample)
})

test('--limit and --max-tokens stop cleanly', async () => {
  const { judge, server, path } = await judging({ 'a.jsonl': messages(100) })
  expect(await judge('a.jsonl', '--limit', '5')).toMatchObject({
    code: 0,
    json: { judged: 5, stopped_because: 'limit' },
  })
  const { json } = await judge('a.jsonl', '--max-tokens', '2000', '--out', 'o.csv')
  expect(json.stopped_because).toBe('max_tokens')
  expect(json.input_tokens + json.output_tokens).toBeLessThanOrEqual(2000)
  expect(json.calls).toBeGreaterThan(10)
  expect(existsSync(path('o.csv'))).toBe(false)
  expect((await judge('a.jsonl', '--limit', '100')).code).toBe(0)
  expect(server.requests).toHaveLength(100)
})

test('no file holds a secret, nor any text under store_state: false', async () => {
  const policy = 'version: 1\nextends: default\nstore_state: false\n'
  const secret = `ghp_${'a1B2'.repeat(9)}`
  const { run, home } = workspace({
    'p.yaml': policy,
    'a.jsonl': [{ id: secret, text: 'zebra-crossing insult' }],
    'b.jsonl': [{ text: secret, meta: secret }, `{"${secret}`],
  })
  await run(['judge', 'a.jsonl', '--policy', 'p.yaml', '--set', 'content', '--backend', 'mock'])
  await run(['judge', 'b.jsonl', '--set', 'content', '--backend', 'mock'])
  const stored = readdirSync(home, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())
  const bytes = stored.map((entry) => readFileSync(join(entry.parentPath, entry.name), 'latin1')).join()
  expect(bytes).toContain('[REDACTED:github-token]')
  expect(bytes).not.toMatch(/a1B2a1B2|zebra-crossing/)
})

test('says so when an alias starts to answer as another version', async () => {
  const { judge, server } = await judging({ 'a.jsonl': messages(2) })
  await judge('a.jsonl', '--limit', '1')
  server.handle = () => ({ body: { model: 'loopback-2', answers: { answer: { noul: 0 } } } })
  expect((await judge('a.jsonl')).stderr).toMatch(/several versions \(loopback-1, loopback-2\)/)
})

test('the starter policy and the shipped set work as they come', async () => {
  const { run, sql } = workspace({ 'a.jsonl': [{ text: 'billing level 2' }] })
  const { backend } = await systemOne()
  expect((await run(['init'])).code).toBe(0)
  expect((await run(['init'])).stderr).toMatch(/exists/)
  expect(await run(['judge', 'a.jsonl', '--backend', backend, '--json'])).toMatchObject({
    json: { verdicts: { warn: 1 } },
  })
  expect(await sql("SELECT choice FROM answers WHERE question = 'team'")).toEqual([{ choice: 'billing' }])
  const content = await run([
    'judge',
    join(ROOT, 'fixtures/content.jsonl'),
    '--set',
    'content',
    '--backend',
    backend,
    '--json',
  ])
  expect(content.json.judged).toBe(28)
})

test("an item's text cannot drive the terminal", async () => {
  const { run } = workspace({ 'a.jsonl': [{ id: '\x1b[2Ja', text: '\x1b]0;x\x07' }] })
  const judged = await run(['judge', 'a.jsonl', '--ask', 'Spam?', '--backend', 'mock', '--top', '1'])
  const queried = await run(['sql', 'SELECT item FROM judgments'])
  expect(judged.stdout + queried.stdout).toContain('\\u001b[2Ja')
  expect(judged.stdout + queried.stdout).not.toContain('\x1b')
})

test('--out never replaces an input, but may replace its own earlier output among them', async () => {
  const { judge, read } = await judging({ 'in/jan.csv': 'text\na\n', 'in/feb.csv': 'text\nb\n' })
  for (const input of [['in', '--records'], ['in/*.csv']]) {
    expect((await judge(...input, '--out', 'in/jan.csv')).json.error).toContain('one of the inputs')
    expect((await judge(...input, '--out', 'in/all.csv')).json.judged).toBe(2)
  }
  expect(read('in/jan.csv')).toBe('text\na\n')
})

test("a repository's broken policy does not leave a batch to the wrong questions", async () => {
  const { run } = await judging({ '.bouncer.yaml': 'version: [', 'in.jsonl': messages(1) })
  const { code, stderr } = await run(['judge', 'in.jsonl', '--backend', 'mock'])
  expect([code, stderr]).toEqual([1, expect.stringContaining('policy is broken')])
  expect((await run(['judge', 'in.jsonl', '--backend', 'mock', '--set', 'content'])).code).toBe(0)
})

test('the answer that --fresh paid for replaces the older one in the cache', async () => {
  const answer = (noul) => ({ body: { model: 'm', answers: { answer: { type: 'noul', noul } } } })
  const { judge, server, sql } = await judging({ 'in.jsonl': messages(1) }, () => answer(0.1))
  await judge('in.jsonl')
  server.handle = () => answer(0.9)
  await judge('in.jsonl', '--fresh')
  expect((await judge('in.jsonl')).json).toMatchObject({ calls: 0, cache_hits: 1 })
  expect(await sql('SELECT p FROM answers ORDER BY run_id')).toEqual([{ p: 0.1 }, { p: 0.9 }, { p: 0.9 }])
})

test('items that a stop caught before their call are left for the next run, not failed', async () => {
  const { judge, sql, server } = await judging({ 'in.jsonl': messages(40) })
  const { json } = await judge('in.jsonl', '--max-tokens', '1500', '--concurrency', '1')
  expect(json).toMatchObject({ stopped_because: expect.any(String), failed: 0 })
  expect(await sql('SELECT status, count(*) AS n FROM judgments GROUP BY ALL')).toEqual([
    { status: 'ok', n: server.requests.length },
  ])
})
