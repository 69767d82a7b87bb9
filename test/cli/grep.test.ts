import { gzipSync } from 'node:zlib'
import { tableFromJSON, tableToIPC } from 'apache-arrow'
import { expect, test } from 'vitest'
import { cascading } from '../support/cascade.ts'
import { systemOne } from '../support/system-one.ts'
import { until, workspace } from '../support/workspace.ts'

const KEY = 'sk-ant-api03-abcdefghijklmnopqrstuvwxyz0123'
const LOG = 'one p=0.9\ntwo p=0.1\nthree p=0.5\nfour p=0.7\n'

async function grepping(files = {}, handle = undefined) {
  const space = workspace({ 'a.log': LOG, ...files })
  const server = await systemOne(handle)
  const args = (...rest) => ['grep', 'Is it spam?', ...rest, '--backend', server.backend]
  return { ...space, server, args, grep: (...rest) => space.run(args(...rest)) }
}

test('prints the matching lines of standard input unchanged, and sends and stores them redacted', async () => {
  const { run, args, server, sql } = await grepping()
  const match = `\ufeff  key ${KEY}\t\x1b[1m p=0.9 \r\n`
  const { code, stdout, stderr } = await run(args(), { input: `${match}no p=0.1\n{"a": "p=0.8"}` })
  expect({ code, stdout, stderr }).toEqual({ code: 0, stdout: `${match}{"a": "p=0.8"}\n`, stderr: '' })
  expect(JSON.stringify([server.requests, await sql('FROM judgments')])).not.toContain(KEY)
})

test.each([
  [[], 'one p=0.9\nfour p=0.7\n', 0],
  [['-v'], 'two p=0.1\n', 0],
  [['-c'], '2\n', 0],
  [['-vc'], '1\n', 0],
  [['-np'], '1:0.900:one p=0.9\n4:0.700:four p=0.7\n', 0],
  [['-vH'], 'a.log:two p=0.1\n', 0],
  [['-v', '--unsure'], 'two p=0.1\nthree p=0.5\n', 0],
  [['--threshold', '0.5'], 'one p=0.9\nthree p=0.5\nfour p=0.7\n', 0],
  [['-v', '--threshold', '0.8'], 'two p=0.1\nthree p=0.5\nfour p=0.7\n', 0],
  [['--threshold', '0.95'], '', 3],
  [['-c', '--threshold', '0.95'], '0\n', 3],
])('grep %j', async (flags, stdout, code) => {
  const { grep } = await grepping()
  expect(await grep('a.log', ...flags)).toMatchObject({ stdout, code })
})

test('an empty input has no match', async () => {
  const { run, args } = await grepping()
  expect(await run(args(), { input: '' })).toMatchObject({ code: 3, stdout: '', stderr: '' })
})

test('a blank line costs no call, keeps its number, and is neither a yes nor a no', async () => {
  const { run, args, server } = await grepping()
  const ended = await run(args('-vn'), { input: '\n  \r\nno p=0.1\n' })
  expect(ended).toMatchObject({ code: 0, stdout: '3:no p=0.1\n', stderr: '' })
  expect(server.requests).toHaveLength(1)
})

test('an unsure line is named on standard error', async () => {
  const { grep } = await grepping()
  expect((await grep('a.log')).stderr).toMatch(/a\.log:3: unsure \(0\.500\)\n.*left out 1 unsure item/)
})

test.each([[[]], [['-v']]])('a line that fails is never selected, and makes an error: %j', async (flags) => {
  const bytes = Buffer.from('yes p=0.9\ncaf\xe9 p=0.9\nno p=0.1\n', 'latin1')
  const { grep } = await grepping({ 'b.log': bytes })
  const { code, stdout, stderr } = await grep('b.log', ...flags)
  expect({ code, stdout }).toEqual({ code: 1, stdout: flags.length > 0 ? 'no p=0.1\n' : 'yes p=0.9\n' })
  expect(stderr).toMatch(/b\.log:2: .*not UTF-8/)
  expect((await grep('b.log', '--max-failed', '50%')).code).toBe(0)
})

test('a judge that refuses the run is an error, and no count of none', async () => {
  const { grep } = await grepping({}, () => ({ status: 401, body: { detail: 'bad key' } }))
  expect(await grep('a.log', '-vc')).toMatchObject({ code: 1, stderr: expect.stringContaining('error:') })
})

test.each([
  [
    't.csv',
    'id,text\r\n1,"two\r\n""lines"" p=0.9"\r\n\r\n2,p=0.1\r\n3, p=0.9',
    'id,text\r\n1,"two\r\n""lines"" p=0.9"\r\n3, p=0.9\n',
  ],
  ['t.tsv', 'id\ttext\n1\tp=0.1\n2\t=1+1 p=0.9\n', 'id\ttext\n2\t=1+1 p=0.9\n'],
  [
    't.jsonl',
    '{"b": 1.0,  "2": "p=0.9"}\n\n{"t":"p=0.1"}\n{"t":"\\u00e9} p=0.9"}\n',
    '{"b": 1.0,  "2": "p=0.9"}\n{"t":"\\u00e9} p=0.9"}\n',
  ],
  ['wide.csv', Buffer.from('\ufeffid,text\n1,é p=0.9\n2,p=0.1\n', 'utf16le'), 'id,text\n1,é p=0.9\n'],
  ['wide.log', Buffer.from('\ufeffé p=0.9\np=0.1\n', 'utf16le'), 'é p=0.9\n'],
  ['t.log.gz', gzipSync(LOG), 'one p=0.9\nfour p=0.7\n'],
  ['t.arrow', Buffer.from(tableToIPC(tableFromJSON([{ text: 'p=0.9' }, { text: 'p=0.1' }]))), '{"text":"p=0.9"}\n'],
])('prints the records of %s as they were written', async (name, content, stdout) => {
  const { grep } = await grepping({ [name]: content })
  expect(await grep(name)).toMatchObject({ code: 0, stdout })
})

test('a table of many chunks keeps each record with its own text', async () => {
  const rows = Array.from({ length: 900 }, (_, at) => `${at},"${'é'.repeat(100)}\r\n p=0.${at % 2 ? 9 : 1}"\r\n`)
  const { grep } = await grepping({ 't.csv': `id,text\r\n${rows.join('')}` })
  expect((await grep('t.csv')).stdout).toBe(`id,text\r\n${rows.filter((_, at) => at % 2).join('')}`)
})

test("a folder's matches are its files' paths", async () => {
  const { grep } = await grepping({ 'mail/a.txt': 'p=0.1', 'mail/b.txt': 'Hello\n p=0.9' })
  expect((await grep('mail')).stdout).toBe('mail/b.txt\n')
})

test('a binary file and a question with no yes or no are errors', async () => {
  const { grep, run } = await grepping({ 'a.bin': Buffer.from([1, 0, 2, 0, 0, 3, 0, 255, 10]) })
  expect(await grep('a.bin')).toMatchObject({ code: 1, stderr: expect.stringContaining('not lines of text') })
  expect(await run(['grep', 'Which team?', 'a.log'])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/reword/),
  })
})

test('matches keep the order of the input when the first answer comes last', async () => {
  const { grep, server } = await grepping({}, async ({ state }) => {
    if (state.includes('one')) await until(() => server.requests.length >= 4 && server.inFlight === 1)
  })
  expect((await grep('a.log')).stdout).toBe('one p=0.9\nfour p=0.7\n')
})

test('the reasoning model decides the unsure lines, and a target prints its promise', async () => {
  const { run, server, chat } = await cascading({ 'a.log': 'YES p=0.5\nno p=0.5\nYES p=0.9\n' })
  const args = ['grep', 'Is it spam?', 'a.log', '--backend', server.backend, '--reasoning', `chat@${chat.url}`]
  expect(await run(args)).toMatchObject({ code: 0, stdout: 'YES p=0.5\nYES p=0.9\n' })
  const targeted = await run([...args, '--target', '0.9', '-v'])
  expect(targeted).toMatchObject({ code: 0, stdout: 'no p=0.5\n', stderr: expect.stringContaining('at least 90%') })
})

test('a match is printed while the input is still open, and a closed output ends the run quietly', async () => {
  const { start, args } = await grepping()
  const running = start(args(), { keepStdin: true })
  running.child.stdin.write('p=0.9\n')
  await until(() => running.stdout === 'p=0.9\n')
  running.child.stdout.destroy()
  running.child.stdin.write('again p=0.9\n')
  expect(await running.done).toMatchObject({ code: 0, stderr: '' })
})

test.each([
  ['a.json', (record) => `[${record}]`],
  ['a.jsonl', (record) => record.replaceAll(',', ',\n')],
])(
  "a record of %s that has no line of its own keeps its names' order and its numbers' spelling",
  async (name, wrap) => {
    const record = '{"text":"p=0.9","2024":1.0,"id":12345678901234567890}'
    const { grep } = await grepping({ [name]: wrap(record) })
    expect((await grep(name)).stdout).toBe(`${record}\n`)
  },
)
