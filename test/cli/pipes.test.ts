// `judge` in a pipe: lines in, and rows out.
import { tableFromIPC } from 'apache-arrow'
import { expect, test } from 'vitest'
import { cascading } from '../support/cascade.ts'
import { systemOne } from '../support/system-one.ts'
import { messages, until, workspace } from '../support/workspace.ts'

const KEY = 'sk-ant-api03-abcdefghijklmnopqrstuvwxyz0123'
const parseLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))

async function piping(files = {}, handle = undefined) {
  const space = workspace(files)
  const server = await systemOne(handle)
  const args = (...rest) => ['judge', ...rest, '--ask', 'Is it spam?', '--backend', server.backend, '--out', '-']
  return { ...space, server, args, pipe: (...rest) => space.run(args(...rest)) }
}

test('lines go in, and rows come out in their order, with the summary on standard error', async () => {
  const { run, args, server } = await piping({}, async ({ state }) => {
    if (state.includes('first')) await until(() => server.requests.length >= 2 && server.inFlight === 1)
  })
  const input = `first, "a" p=0.9\r\n\n${KEY} p=0.1`
  const { code, stdout, stderr } = await run(args('-', '--input-format', 'lines'), { input })
  expect(code).toBe(0)
  expect(parseLines(stdout)).toMatchObject([
    { item: 'stdin:1', verdict: 'deny', state: JSON.stringify({ text: 'first, "a" p=0.9' }) },
    { item: 'stdin:2', status: 'empty' },
    { item: 'stdin:3', verdict: 'allow' },
  ])
  expect(stdout).not.toContain(KEY)
  expect(stderr).toMatch(/^Answers +yes 1, no 1$/m)
})

test('a CSV has a row for a broken record, and keeps formulas as text', async () => {
  const { pipe } = await piping({ 'a.jsonl': ['nonsense', { id: 'a', text: '=1+1 p=0.9' }] })
  const { code, stdout } = await pipe('a.jsonl', '--out-format', 'csv')
  expect(code).toBe(1)
  expect(stdout.split('\n')).toEqual([
    'item,status,verdict,escalated,because,error,answer,answer_label,id,text,other_fields',
    expect.stringMatching(/^a\.jsonl:1,failed,/),
    "a,ok,deny,false,The answer is yes.,,0.9,yes,a,'=1+1 p=0.9,",
    '',
  ])
})

test('Arrow is written while the input is open, and loses no value that comes after its columns are fixed', async () => {
  const { start, args } = await piping()
  const running = start(args('-', '--out-format', 'arrow'), { keepStdin: true })
  const chunks = []
  running.child.stdout.setEncoding('latin1').on('data', (text) => chunks.push(Buffer.from(text, 'latin1')))
  running.child.stdin.write('{"text":"p=0.9","n":1}\n')
  await until(() => running.stdout.includes('p=0.9'))
  running.child.stdin.end('{"text":"p=0.1","n":2.5}\n{"text":"p=0.5","n":"many","late":true}\n')
  expect((await running.done).code).toBe(0)
  expect(
    tableFromIPC(Buffer.concat(chunks))
      .toArray()
      .map((row) => row.toJSON()),
  ).toMatchObject([
    { answer: 0.9, answer_label: 'yes', n: 1, other_fields: null },
    { answer: 0.1, answer_label: 'no', n: 2.5, other_fields: null },
    { answer: 0.5, answer_label: 'unsure', n: null, other_fields: '{"n":"many","late":true}' },
  ])
})

test.each(['jsonl', 'csv'])('--keep-columns prints the same %s as it writes to a file', async (format) => {
  const rows = `{"text":"${KEY} p=0.9","2024":1.0,"status":"open"}\n{"text":"p=0.1","2024":2.50}\n`
  const { pipe, run, args, read } = await piping({ 'a.jsonl': rows })
  const { stdout } = await pipe('a.jsonl', '--keep-columns', '--out-format', format)
  await run([...args('a.jsonl', '--keep-columns', '--out-format', format), '--out', 'results'])
  expect(stdout).toContain(KEY)
  expect(stdout).toBe(read('results'))
})

test('under --new, the items that are passed over hold up no row', async () => {
  const { pipe, write } = await piping({ 'a.jsonl': messages(3) })
  await pipe('a.jsonl')
  write('a.jsonl', messages(5))
  expect(parseLines((await pipe('a.jsonl', '--new')).stdout).map(({ item }) => item)).toEqual(['m3', 'm4'])
})

test('a run that stops early has printed the start of its rows, and fails', async () => {
  const { pipe } = await piping({ 'a.jsonl': messages(50) })
  const { code, stdout } = await pipe('a.jsonl', '--max-tokens', '2000', '--concurrency', '1')
  const items = parseLines(stdout).map(({ item }) => item)
  expect(code).toBe(1)
  expect(items.length).toBeLessThan(50)
  expect(items).toEqual(messages(items.length).map(({ id }) => id))
})

test("a target's rows come in order, though they outnumber a batch", async () => {
  const rows = messages(2500).map(({ id }, at) => ({ id, text: at % 2 ? 'YES' : 'lunch' }))
  const { run, chat } = await cascading({ 'in.jsonl': rows })
  const tiers = ['--backend', 'learned', '--reasoning', `chat@${chat.url}`, '--target', '0.9']
  const { stdout } = await run(['judge', 'in.jsonl', '--ask', 'Is it spam?', ...tiers, '--out', '-'])
  expect(parseLines(stdout).map(({ item }) => item)).toEqual(rows.map(({ id }) => id))
})

test('a closed pipe ends the run quietly, and --new does not take its rows as delivered', async () => {
  const { start, args, pipe } = await piping({ 'a.jsonl': messages(3) })
  const running = start(args('a.jsonl', '--out-format', 'csv'))
  running.child.stdout.destroy()
  const { code, stderr } = await running.done
  expect(code).toBe(0)
  expect(stderr).not.toMatch(/error|EPIPE/i)
  expect(parseLines((await pipe('a.jsonl', '--new')).stdout)).toHaveLength(3)
})

test('--json does not go with --out -', async () => {
  const { pipe, server } = await piping({ 'a.jsonl': messages(1) })
  expect((await pipe('a.jsonl', '--json')).json.error).toContain('both need standard output')
  expect(server.requests).toEqual([])
})
