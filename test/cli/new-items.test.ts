import { mkdirSync, rmSync } from 'node:fs'
import { expect, test } from 'vitest'
import { answerAll } from '../support/system-one.ts'
import { judging, messages } from '../support/workspace.ts'

const DENIED = { id: 'bad', text: 'p=0.9' }
const REJECTED = { status: 422, body: {} }
const policy = (rules) =>
  `version: 1\npolicies: { s: { state: [text], facts: { total: { field: total } }, questions: { q: { instructions: Is it } }, rules: [${rules}] } }`

test('what a stopped run found is delivered by the run that completes, at no cost', async () => {
  const { judge, read, server } = await judging({ 'in.jsonl': [DENIED, ...messages(9)] })
  const flags = ['--new', '--out', 'out.json', '--concurrency', '1']
  expect((await judge('in.jsonl', ...flags, '--max-tokens', '700')).json.stopped_because).toBe('max_tokens')
  expect((await judge('in.jsonl', ...flags)).json.verdicts).toMatchObject({ deny: 1, allow: 9 })
  expect(JSON.parse(read('out.json'))).toHaveLength(10)
  expect(server.requests).toHaveLength(10)
})

test('rows whose --out could not be written are delivered again', async () => {
  const { judge, path, server } = await judging({ 'in.jsonl': [DENIED] })
  mkdirSync(path('out'))
  server.handle = () => rmSync(path('out'), { recursive: true })
  expect((await judge('in.jsonl', '--new', '--out', 'out/o.csv')).code).toBe(1)
  expect((await judge('in.jsonl', '--new')).json).toMatchObject({ items: 1, calls: 0 })
})

test('--fail-on fails while a denied item is in the input, even past --limit', async () => {
  const { judge, write } = await judging({ 'in.jsonl': [DENIED] })
  const status = async () => (await judge('in.jsonl', '--new', '--limit', '1', '--fail-on', 'deny')).code
  expect(await status()).toBe(3)
  write('in.jsonl', [...messages(3000), DENIED])
  expect(await status()).toBe(3)
  write('in.jsonl', messages(3))
  expect(await status()).toBe(0)
})

test('text that changes back gets its own verdict back', async () => {
  const { judge, write, sql } = await judging()
  for (const text of ['p=0.9', 'p=0.1', 'p=0.9']) {
    write('in.jsonl', [{ id: 'a', text }])
    await judge('in.jsonl', '--new')
  }
  expect(await sql('SELECT verdict FROM latest')).toEqual([{ verdict: 'deny' }])
})

test('items that share an id are told apart', async () => {
  const { judge, write } = await judging({ 'in.jsonl': [DENIED, { id: 'bad', text: 'one' }] })
  await judge('in.jsonl')
  write('in.jsonl', [DENIED, { id: 'bad', text: 'two' }])
  expect((await judge('in.jsonl', '--new')).json).toMatchObject({ items: 1, unchanged: 1 })
  expect((await judge('in.jsonl', '--new')).json).toMatchObject({ items: 0, unchanged: 2 })
})

test("another backend's answers do not finish an item", async () => {
  const { judge, run } = await judging({ 'in.jsonl': [DENIED] })
  await run(['judge', 'in.jsonl', '--ask', 'Is it spam?', '--backend', 'mock'])
  expect((await judge('in.jsonl', '--new')).json.verdicts.deny).toBe(1)
})

test('a changed rule or fact is applied', async () => {
  const { run, write, server } = await judging({ 'in.jsonl': [{ id: 'a', text: 'x', total: 50 }] })
  async function verdictsUnder(most) {
    write('p.yaml', policy(`{ when: { total: { value: ">${most}" } }, then: warn }`))
    return (await run(['judge', 'in.jsonl', '--policy', 'p.yaml', '--backend', server.backend, '--new', '--json'])).json
      .verdicts
  }
  expect(await verdictsUnder(100)).toMatchObject({ allow: 1 })
  expect(await verdictsUnder(10)).toMatchObject({ warn: 1 })
  expect(await verdictsUnder(10)).toMatchObject({ allow: 0, warn: 0 })
  write('in.jsonl', [{ id: 'a', text: 'x', total: 5 }])
  expect(await verdictsUnder(10)).toMatchObject({ allow: 1 })
})

test('rows that fail again do not use up --limit', async () => {
  const { judge } = await judging({ 'in.jsonl': messages(9) }, ({ state }) =>
    /message [01]/.test(state) ? REJECTED : undefined,
  )
  await judge('in.jsonl', '--new', '--limit', '2')
  expect((await judge('in.jsonl', '--new', '--limit', '2')).json).toMatchObject({ failed: 2, judged: 2 })
})

test('prune --keep spares the runs that a --new run left its items to', async () => {
  const { judge, run, write, sql } = await judging({ 'in.jsonl': messages(2) })
  const first = await judge('in.jsonl')
  await judge('in.jsonl')
  write('in.jsonl', messages(3))
  await judge('in.jsonl', '--new')
  expect((await run(['prune', '--keep', '1', '--json'])).json.runs).toEqual([first.json.run_id])
  expect(await sql('SELECT count(*) AS n FROM latest')).toEqual([{ n: 3 }])
})

test('a field that a question needs makes an item new, although it is not sent', async () => {
  const set =
    '{ state: [text], questions: { q: { instructions: Is it }, leak: { instructions: Leak, needs: [external] } }, rules: [{ when: { any: { p: ">0.5" } }, then: deny }] }'
  const { run, write, server } = await judging({ 'p.yaml': `version: 1\npolicies: { s: ${set} }` })
  async function statusWith(external) {
    write('in.jsonl', [{ id: 'a', text: 'leak=0.9', external }])
    return (
      await run(['judge', 'in.jsonl', '--policy', 'p.yaml', '--backend', server.backend, '--new', '--fail-on', 'deny'])
    ).code
  }
  expect([await statusWith(''), await statusWith('yes')]).toEqual([0, 3])
})

test("another model's verdicts do not stand for the items past --limit", async () => {
  const { judge, server } = await judging({ 'in.jsonl': messages(3) }, (body) => ({
    body: answerAll({ ...body, state: 'p=0.9' }),
  }))
  await judge('in.jsonl', '--model', 'old')
  server.handle = () => {}
  expect((await judge('in.jsonl', '--new', '--limit', '1', '--fail-on', 'deny')).code).toBe(0)
})
