import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { tableFromJSON, tableToIPC } from 'apache-arrow'
import { expect, test } from 'vitest'
import { cascading } from '../support/cascade.ts'
import { xlsx } from '../support/office.ts'
import { judging, messages } from '../support/workspace.ts'

const SECRET = `ghp_${'a1B2c3D4e5'.repeat(4).slice(0, 36)}`
const parseLines = (text) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line))
/** Each line of a CSV up to its appended `item`. */
const ownPart = (text) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => line.replace(/,(?:item|in\.csv:\d+),.*/, ''))

test('a CSV comes back with its header and cells as they were typed', async () => {
  const lines = [
    'text,2024,10,,text, note ',
    'is p=0.9,1.0,007,a,b,+44 20 7946 0958',
    ',,,,,',
    'is p=0.1,2.0,008,c,d,-5',
  ]
  const { judge, read } = await judging({ 'in.csv': `${lines.join('\n')}\n` })
  await judge('in.csv', '--keep-columns', '--out', 'out.csv')
  expect(ownPart(read('out.csv'))).toEqual(lines)
  expect(read('out.csv')).toMatch(/,item,status,verdict,escalated,because,error,answer.*\n.*,ok,deny,false,.*0\.9/)
})

test("an appended column gives way to the input's column of the same name", async () => {
  const { judge, read } = await judging({ 'in.csv': 'text,Status,answer,bouncer_answer\np=0.9,open,a,b\n' })
  await judge('in.csv', '--keep-columns', '--out', 'out.jsonl')
  expect(JSON.parse(read('out.jsonl'))).toMatchObject({
    Status: 'open',
    answer: 'a',
    bouncer_answer: 'b',
    bouncer_status: 'ok',
    bouncer_bouncer_answer: 0.9,
  })
})

test('a secret is in the table and nowhere in the data folder', async () => {
  const { judge, read, home } = await judging({ 'in.csv': `id,text\n1,my token is ${SECRET}\n` })
  await judge('in.csv', '--keep-columns', '--out', 'out.csv')
  expect(read('out.csv')).toContain(SECRET)
  const files = readdirSync(home, { recursive: true, withFileTypes: true }).filter((file) => file.isFile())
  expect(files.filter((file) => readFileSync(join(file.parentPath, file.name)).includes(SECRET))).toEqual([])
})

test('a broken row keeps its place and its text', async () => {
  const { judge, read } = await judging({
    'a.csv': 'id,text\n1,p=0.9\n2,one,two,three\n3,"open\n4,p=0.1\n',
    'b.jsonl': ['{broken', { text: 'p=0.8', extra: true }],
  })
  await judge('a.csv', 'b.jsonl', '--keep-columns', '--out', 'out.json')
  expect(JSON.parse(read('out.json'))).toMatchObject([
    { id: '1', answer: 0.9 },
    { id: '2', text: 'one', status: 'failed', unread_text: 'two,three' },
    { status: 'failed', unread_text: '3,"open' },
    { id: '4', answer: 0.1 },
    { status: 'failed', unread_text: '{broken' },
    { extra: true, answer: 0.8 },
  ])
})

test("JSON from a pipe keeps its names' order and its numbers' spelling", async () => {
  const record = '{"text":"p=0.9","2024":1.0,"10":12345678901234567890,"deep":{"b":[1.50,"}"],"1":null}'
  const { run, args, read } = await judging()
  await run(args('-', '--keep-columns', '--out', 'out.jsonl'), { input: `${record}}\n` })
  expect(read('out.jsonl').split(',"item":')[0]).toBe(record)
})

test('a formula in a CSV is marked as text, with a warning', async () => {
  const { judge, read } = await judging({ 'in.csv': 'id,text\n1,=1+1\n' })
  const { stderr } = await judge('in.csv', '--keep-columns', '--out', 'out.csv')
  expect(ownPart(read('out.csv'))[1]).toMatch(/^1,'=1\+1/)
  expect(stderr).toContain('1 cell that a spreadsheet would run as a formula')
})

test('--limit and --new give the rows of their own run', async () => {
  const rows = [0.1, 0.2, 0.3, 0.4].map((p, id) => ({ id, text: `p=${p}` }))
  const { judge, read, write } = await judging({ 'in.jsonl': [rows[0], rows[2], rows[3]] })
  const keep = async (...flags) => {
    await judge('in.jsonl', '--keep-columns', '--out', 'out.jsonl', ...flags)
    return parseLines(read('out.jsonl')).map(({ text, answer }) => `${text} ${answer}`)
  }
  expect(await keep('--limit', '2')).toEqual(['p=0.1 0.1', 'p=0.3 0.3'])
  write('in.jsonl', rows)
  expect(await keep('--new')).toEqual(['p=0.2 0.2', 'p=0.4 0.4'])
})

test('under a target, every row stands in input order beside its own answers', async () => {
  const rows = messages(200).map((row, at) => ({ ...row, text: `${row.text} ${at % 3 ? 'p=0.1' : 'YES p=0.9'}` }))
  const { run, read, chat, server } = await cascading({ 'in.jsonl': rows })
  const tiers = ['--backend', server.backend, '--reasoning', `chat@${chat.url}`, '--target', '0.9']
  await run(['judge', 'in.jsonl', '--ask', 'A refund?', ...tiers, '--keep-columns', '--out', 'out.jsonl'])
  expect(parseLines(read('out.jsonl'))).toMatchObject(
    rows.map((row, at) => ({ ...row, item: row.id, verdict: at % 3 ? 'allow' : 'deny' })),
  )
})

test('a file that is replaced during the run comes back as it was read', async () => {
  const space = await judging({ 'in.csv': 'id,text\n1,p=0.9\n2,p=0.1\n' }, () => {
    space.write('in.csv', 'id,text\n2,p=0.1\n')
  })
  await space.judge('in.csv', '--keep-columns', '--out', 'out.jsonl')
  expect(parseLines(space.read('out.jsonl'))).toMatchObject([
    { id: '1', answer: 0.9 },
    { id: '2', answer: 0.1 },
  ])
})

test('a run that stops early leaves the earlier table', async () => {
  const { judge, read } = await judging({ 'in.jsonl': messages(50), 'out.csv': 'earlier' })
  const { json } = await judge('in.jsonl', '--keep-columns', '--out', 'out.csv', '--max-tokens', '300')
  expect(json.stopped_because).toBe('max_tokens')
  expect(read('out.csv')).toBe('earlier')
})

test.each([
  [[], '--keep-columns needs --out'],
  [['--out', './in.csv'], 'already reads or writes it'],
])('--keep-columns %j is refused before any call', async (flags, message) => {
  const { judge, server } = await judging({ 'in.csv': 'id,text\n1,a\n' })
  expect((await judge('in.csv', '--keep-columns', ...flags)).json.error).toContain(message)
  expect(server.requests).toEqual([])
})

test("a cell past Excel's limit is refused, and the answers are kept", async () => {
  const { judge, path } = await judging({ 'in.jsonl': [{ text: 'p=0.9', meta: 'word '.repeat(7000) }] })
  const refused = await judge('in.jsonl', '--keep-columns', '--out', 'out.xlsx')
  expect(refused.code).toBe(1)
  expect(refused.json.error).toContain('column "meta" of row 2 has over 32,767 characters')
  expect(existsSync(path('out.xlsx'))).toBe(false)
  expect((await judge('in.jsonl', '--keep-columns', '--out', 'out.csv')).json).toMatchObject({ calls: 0, judged: 1 })
})

test.each([
  ['in.csv', 'text,2024,10,id\na a,1.0,2,x\nb b,2.0,3,y\n'],
  ['in.jsonl', '{"text":"a a","2024":1.0,"10":2,"id":"x"}\n{"text":"b b","2024":2.0,"10":3,"id":"y"}\n'],
])("the ordinary --out has %s's fields in their order, and 1.0 as a fraction", async (name, content) => {
  const { judge, read } = await judging({ [name]: content })
  await judge(name, '--out', 'out.csv')
  expect(read('out.csv')).toMatch(/,text,2024,10,id\n.*,a a,1\.0,2,x\n.*,b b,2\.0,3,y\n$/)
})

test("the ordinary --out keeps a secret out of a nested column's type", async () => {
  const { judge, path } = await judging({ 'in.jsonl': [{ text: 'a', owners: { [SECRET]: 1 } }] })
  await judge('in.jsonl', '--out', 'out.arrow')
  expect(readFileSync(path('out.arrow'), 'latin1')).toContain('REDACTED')
  expect(readFileSync(path('out.arrow'), 'latin1')).not.toContain(SECRET)
})

test("Arrow's 1.0 stays a fraction in records that are printed as they come", async () => {
  const { run, args } = await judging()
  const input = Buffer.from(tableToIPC(tableFromJSON([{ text: 'p=0.9', size: 1 }])))
  expect(
    (
      await run(
        args('-', '--keep-columns', '--out', '-').filter((each) => each !== '--json'),
        { input },
      )
    ).stdout,
  ).toContain('"size":1.0,')
})

test('the line breaks in the cells of a CSV come back as they were written', async () => {
  const rows = [
    { text: 'one\r\ntwo\n\r\nthree', note: 'a\rb' },
    { text: 'four\nfive', note: 'c\r\n' },
  ]
  const lines = ['text,note', ...rows.map(({ text, note }) => `"${text}","${note}"`)]
  const { judge, read } = await judging({ 'in.csv': lines.join('\r\n') })
  await judge('in.csv', '--keep-columns', '--out', 'out.json')
  expect(JSON.parse(read('out.json'))).toMatchObject(rows)
})

test("records in an API's wrapper keep their names' order and their numbers' spelling", async () => {
  const records = ['{"text":"p=0.9","2024":1.0,"ref":12345678901234567890', '{"text":"p=0.1 ],","7":[1.50,{}]']
  const page = `{"meta": {"page": 1}, "response": {"items": [${records.join('}, ')}}], "next_page": null}}`
  const { judge, read } = await judging({ 'in.json': page })
  await judge('in.json', '--keep-columns', '--out', 'out.jsonl')
  expect(
    read('out.jsonl')
      .trimEnd()
      .split('\n')
      .map((line) => line.split(',"item":')[0]),
  ).toEqual(records)
})

test.each([
  [
    'a blank column',
    [
      ['id', 'text', null, 'note'],
      ['a1', 'it is p=0.9', null, 'x'],
    ],
    ['id,text,,note', 'a1,it is p=0.9,,x'],
  ],
  [
    "a survey's second header row",
    [
      ['Respondent ID', 'What matters?', null],
      [null, 'Price', 'Speed'],
      [1, 'it is p=0.9', 'very much'],
    ],
    ['Respondent ID,What matters?,What matters? - Speed', '1,it is p=0.9,very much'],
  ],
])('a sheet with %s comes back as its CSV would', async (_, rows, lines) => {
  const { judge, read } = await judging({ 'in.xlsx': await xlsx({ Sheet: rows }) })
  await judge('in.xlsx', '--keep-columns', '--out', 'out.csv')
  const [header, row] = read('out.csv').split('\n')
  expect([header.split(',item,')[0], row.replace(/,[^,]*,ok,.*/, '')]).toEqual(lines)
})

test('an infinity or NaN reaches the judge and the results, at any depth', async () => {
  const sizes = [Infinity, -Infinity, Number.NaN, 1.5]
  const spelled = ['Infinity', '-Infinity', 'NaN', 1.5]
  const rows = sizes.map((size) => ({ text: 'a', size, all: [size] }))
  const { judge, read, sql, path, run } = await judging({
    'in.arrow': tableToIPC(tableFromJSON(rows), 'file'),
    'in.jsonl': '{"text": "a", "size": 1e999}',
  })
  const query = "SELECT 'a' AS text, size, [size] AS all FROM unnest(['inf', '-inf', 'nan', '1.5']::DOUBLE[]) t(size)"
  await run(['sql', query, '--out', 'in.parquet'])
  const expected = spelled.map((size) => ({ text: 'a', size, all: [size] }))
  for (const input of ['in.arrow', 'in.parquet']) {
    for (const flags of [[], ['--keep-columns']]) {
      await judge(input, ...flags, '--out', 'out.json')
      expect(JSON.parse(read('out.json'))).toMatchObject(expected)
    }
  }
  expect(await sql('SELECT state::JSON AS s FROM judgments ORDER BY run_id, seq LIMIT 4')).toEqual(
    expected.map((s) => ({ s })),
  )
  await judge('in.parquet', '--out', 'out.parquet')
  expect(await sql(`SELECT size::VARCHAR AS size, "all"::VARCHAR AS all FROM '${path('out.parquet')}'`)).toEqual(
    ['inf', '-inf', 'nan', '1.5'].map((size) => ({ size, all: `[${size}]` })),
  )
  expect((await judge('in.parquet', '--fields', 'size', '--out', 'out.csv')).json.empty).toBe(1)
  expect(read('out.csv')).toContain(',a,-Infinity,')
  await judge('in.jsonl', '--out', 'out.json')
  expect(JSON.parse(read('out.json'))[0].size).toBe('1e999')
})
