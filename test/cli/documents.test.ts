import { existsSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { xlsx } from '../support/office.ts'
import { judging } from '../support/workspace.ts'

const PDF = '%PDF-1.4\0'
const textsOf = (server) => server.requests.map(({ state }) => JSON.parse(state).text).sort()

describe('--extract', () => {
  test('judges what the converter prints, redacted, and other files as they are', async () => {
    const { judge, server, sql } = await judging({
      'in/a.PDF': `${PDF}lease sk-ant-api03-abcdefghijklmnopqrstuvwxyz0123`,
      'in/b.txt': 'note',
    })
    expect(await judge('in', '--extract', '.pdf=tail -c +10')).toMatchObject({ code: 0, json: { judged: 2 } })
    expect(textsOf(server)).toEqual(['lease [REDACTED:anthropic-key]', 'note'])
    expect(await sql('SELECT item FROM judgments ORDER BY item')).toEqual([{ item: 'a.PDF' }, { item: 'b.txt' }])
  })

  test.each(['{}', '"{}"', "'{}'"])("a file's name reaches %s as text", async (slot) => {
    const { judge, server, path } = await judging({ 'in/-n $(touch ran) "é\' x.pdf': `${PDF}lease` })
    await judge('in', '--extract', `pdf=tail -c +10 ${slot}`)
    expect([textsOf(server), existsSync(path('ran'))]).toEqual([['lease'], false])
  })

  test('a file that fails, hangs or gives no text gets a failed row, and the rest go on', async () => {
    const { judge, sql } = await judging({
      ...Object.fromEntries(['bad', 'empty', 'good', 'slow'].map((name) => [`in/${name}.pdf`, name])),
      'convert.sh': 'case $(cat) in bad) echo torn >&2; exit 1;; slow) sleep 60;; good) echo text;; esac',
    })
    const ended = await judge('in', '--extract', '.pdf=sh convert.sh', '--extract-timeout', '1500')
    expect(ended).toMatchObject({ code: 1, json: { judged: 1, stopped_because: null } })
    expect((await sql('SELECT error FROM judgments ORDER BY seq')).map(({ error }) => error)).toEqual([
      expect.stringContaining('torn'),
      expect.stringContaining('no text'),
      null,
      expect.stringContaining('could not be converted'),
    ])
  })

  test('judges the end of an output of over 1 MiB', async () => {
    const { judge, server } = await judging({ 'in/a.pdf': `${'word '.repeat(220_000)}finale` })
    expect(await judge('in', '--extract', '.pdf=cat')).toMatchObject({ code: 0, json: { judged: 1 } })
    expect(server.requests.some(({ state }) => state.includes('finale'))).toBe(true)
  })

  test('a converter that is not installed stops the run', async () => {
    const { judge } = await judging({ 'in/a.pdf': PDF })
    expect(await judge('in', '--extract', '.pdf=no-such-converter {}')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('no-such-converter'),
    })
  })

  test('runs several converters at once, and keeps the order of the files', async () => {
    // The first file's converter ends only after the last one's has started.
    const { judge, sql } = await judging({
      'in/a.odt': 'first',
      'in/b.txt': 'note',
      'in/c.odt': 'last',
      'convert.sh': 'case $(cat) in first) until [ -e last ]; do sleep 0.05; done;; last) touch last;; esac; echo text',
    })
    expect(await judge('in', '--extract', '.odt=sh convert.sh')).toMatchObject({ code: 0 })
    expect((await sql('SELECT item FROM judgments ORDER BY seq')).map(({ item }) => item)).toEqual([
      'a.odt',
      'b.txt',
      'c.odt',
    ])
  })

  test('--extract-concurrency 1 runs one converter at a time', async () => {
    const { judge } = await judging({ 'in/a.odt': 'a', 'in/b.odt': 'b', 'in/c.odt': 'c' })
    const converter = '.odt=mkdir busy && sleep 0.1 && rmdir busy && cat'
    expect(await judge('in', '--extract', converter, '--extract-concurrency', '1')).toMatchObject({
      json: { judged: 3 },
    })
  })

  test('is suggested when a document is skipped', async () => {
    const { run } = await judging({ 'in/a.odt': 'PK\x03\x04\0\0', 'in/b.txt': 'note' })
    expect((await run(['judge', 'in', '--ask', 'Is it?', '--backend', 'mock'])).stdout).toContain('--extract')
  })
})

test('each sheet of a workbook is a job of its own', async () => {
  const rows = [
    ['id', 'text'],
    [1, 'Refund me'],
  ]
  const { judge, sql } = await judging({ 'a.xlsx': await xlsx({ March: rows, April: rows }) })
  for (const sheet of ['March', 'April']) await judge('a.xlsx', '--sheet', sheet)
  expect(await sql('SELECT count(DISTINCT job)::INT AS jobs FROM runs')).toEqual([{ jobs: 2 }])
})

test('paths may have spaces, accents in either form, and backslashes', async () => {
  const { run, read } = await judging({
    'Équipe 1/déc [2].csv': 'id,text\na,café\n',
    'Équipe 1/p.yaml': 'version: 1\npolicies: { t: { questions: { q: { instructions: Is it? } }, rules: [] } }',
  })
  const [input, policy, out] = ['déc [2].csv'.normalize('NFD'), 'p.yaml', 'out.csv'].map((name) => `Équipe 1\\${name}`)
  const flags = ['--policy', policy, '--backend', 'mock']
  expect((await run(['judge', input.normalize('NFD'), ...flags, '--out', out])).code).toBe(0)
  expect(read('Équipe 1/out.csv')).toMatch(/^item,.*café/s)
  expect((await run(['check', 'Équipe 1\\déc [2].csv', ...flags, '--explain'])).stdout).toContain('café')
})

test("a model's folder may have backslashes", async () => {
  const { run } = await judging({ 'a.csv': 'text\nhello\n', 'Mes modèles/un/README': '' })
  const { stderr } = await run([
    'judge',
    'a.csv',
    '--ask',
    'Is it?',
    '--backend',
    'embedded',
    '--model',
    'Mes modèles\\un',
  ])
  expect(stderr).toContain('Mes modèles/un')
})

test('check refuses a missing file whose path has spaces, and takes a sentence that ends in a path', async () => {
  const { run } = await judging({ 'My drafts/a.md': 'hello' })
  const check = (item) => run(['check', item, '--set', 'content', '--backend', 'mock'])
  expect(await check('My drafts\\b.md')).toMatchObject({ code: 1, stderr: expect.stringContaining('no such file') })
  expect((await check('See My drafts/b.md')).code).toBe(0)
})

test('--bom marks a CSV for Excel, and no other format', async () => {
  const { judge, run, read } = await judging({ 'a.csv': 'id,text\na,café\n' })
  await judge('a.csv', '--out', 'o.csv', '--bom')
  expect(read('o.csv')).toMatch(/^\ufeffitem,/)
  expect((await run(['sql', 'SELECT 1 AS a', '--format', 'csv', '--bom'])).stdout).toBe('\ufeffa\n1\n')
  expect((await judge('a.csv', '--out', 'o.json', '--bom')).stderr).toContain('CSV or TSV')
})

test("the data folder's own name means nothing to DuckDB", async () => {
  const { judge, sql, env, path } = await judging({ 'a.csv': 'id,text\na,café\n' })
  env.BOUNCER_HOME = path('judgment=1/[a]*')
  await judge('a.csv')
  expect(await sql('SELECT item FROM judgments')).toEqual([{ item: 'a' }])
  env.BOUNCER_HOME = path('what?')
  expect((await judge('a.csv')).stderr).toContain('cannot have "?"')
})

describe('the fields that are sent', () => {
  async function sentState(name, content, ...flags) {
    const { judge, server } = await judging({ [name]: content })
    await judge(name, ...flags)
    return JSON.parse(server.requests[0].state)
  }

  test('a note is part of an ordinary record', async () => {
    expect(await sentState('a.csv', 'id,customer,Note,label\n1,Ann,Refund me,yes\n')).toEqual({
      customer: 'Ann',
      Note: 'Refund me',
    })
  })

  test("a fixture's note is withheld", async () => {
    expect(await sentState('a.jsonl', [{ text: 'hi', note: 'harmless', expect: {} }])).toEqual({ text: 'hi' })
  })

  test("a wrapped fixture sends its item's note, and not its own", async () => {
    const fixture = { kind: 'item', item: { note: 'Refund me' }, note: 'a plain yes', expect: {} }
    expect(await sentState('a.jsonl', [fixture])).toEqual({ note: 'Refund me' })
  })

  test('--fields sends a withheld field, or just the named part of one', async () => {
    const record = { id: 'a', label: 'fragile', meta: { shop: 'north', truth: 'yes' }, text: 'hi' }
    expect(await sentState('a.jsonl', [record], '--fields', 'id,label,meta.shop')).toEqual({
      id: 'a',
      label: 'fragile',
      'meta.shop': 'north',
    })
  })
})
