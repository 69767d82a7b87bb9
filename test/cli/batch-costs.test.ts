import { expect, test } from 'vitest'
import { batchServer } from '../support/batch-server.ts'
import { systemOne } from '../support/system-one.ts'
import { workspace } from '../support/workspace.ts'

/** An ordinary call with a short reply costs $0.0011, and a batched one half of that. */
const POLICY = `version: 1
extends: default
prices: { judge: { input: 0 }, reasoning: { input: 1, output: 10, batch: 0.5 } }
`

async function setUp(count, options = {}) {
  const rows = Array.from({ length: count }, (_, at) => ({ id: `i${at}`, text: `p=0.5 note ${at} of many` }))
  const space = workspace({ 'in.jsonl': rows, '.home/bouncer.yaml': POLICY })
  const { backend } = await systemOne()
  const server = await batchServer('anthropic', { answer: () => ({ answer: true }), ...options })
  const args = ['judge', 'in.jsonl', '--ask', 'Is it?', '--backend', backend, '--json']
  const judge = (...more) => space.run([...args, ...server.flags, ...more], { env: server.env })
  return { ...space, server, args, judge }
}

/** Gives an `intercept` under which the first run stops and leaves its batch at the provider. */
function leaveFirstBatch() {
  const refusals = [{ status: 401, body: {} }]
  return (step) => (step === 'before GET /batches/ID' ? refusals.shift() : undefined)
}

test('the estimate and the summary have the batch price, and the first call the full one', async () => {
  const { judge, run, args, server } = await setUp(11)
  const perCall = ({ json }) => json.estimated_dollars.per_reasoning_call
  const full = perCall(await run([...args, ...server.flags.slice(0, -1), '--dry-run']))
  expect(perCall(await judge('--dry-run'))).toBeCloseTo(full / 2, 8)
  expect((await judge()).json.dollars.total).toBeCloseTo(0.0011 + 10 * 0.00055, 8)
})

const growingReplies = (prompt) => (Number(/note (\d+)/.exec(prompt)[1]) < 40 ? 10 : 15_000)

test('--max-cost holds when the replies of later batches are far longer', async () => {
  const { judge } = await setUp(150, { countOutput: growingReplies })
  const { json } = await judge('--max-cost', '2')
  expect(json.stopped_because).toBe('max_cost')
  expect(json.dollars.total).toBeLessThanOrEqual(2)
})

test('a reply that the limit cut off is asked again with more room', async () => {
  const { judge, server } = await setUp(81, { countOutput: (prompt) => (prompt.includes('note 80 ') ? 1500 : 10) })
  const { code, json } = await judge('--max-cost', '2')
  expect([code, json.reasoning.answered, server.countPaid()]).toEqual([0, 81, 82])
})

test('a paid batch is picked up under a limit that has no room for it', async () => {
  const { judge, server } = await setUp(12, { intercept: leaveFirstBatch() })
  expect((await judge()).code).toBe(1)
  const { code, json } = await judge('--max-cost', '0.001')
  expect([code, json.reasoning.answered, server.countPaid()]).toEqual([0, 12, 12])
})

test('the expired requests of a batch that is picked up are not submitted again past the limit', async () => {
  const answer = (prompt) => (prompt.includes('note 11 ') ? 'expired' : { answer: true })
  const { judge, server } = await setUp(12, { answer, intercept: leaveFirstBatch() })
  await judge()
  const { json } = await judge('--max-cost', '0.001')
  expect([json.stopped_because, json.reasoning.answered, server.countPaid()]).toEqual(['max_cost', 11, 12])
})

test('a fetched answer is kept although the cache has another question about its item', async () => {
  const { run, write, args, server } = await setUp(12, {
    answer: () => ({ first: true, second: true }),
    intercept: (step) => (isLeaving ? leave(step) : undefined),
  })
  const leave = leaveFirstBatch()
  let isLeaving = false
  const judge = (names, ...more) => {
    const questions = Object.fromEntries(names.map((name) => [name, { type: 'noul', instructions: `Is it ${name}?` }]))
    const set = { questions, rules: [{ default: 'allow' }], escalate: [{ first: { p: '0.4..0.6' } }] }
    write('own.yaml', JSON.stringify({ version: 1, policies: { own: set } }))
    const asking = ['--policy', 'own.yaml', '--set', 'own']
    return run([...args.toSpliced(2, 2, ...asking), ...server.flags, ...more], { env: server.env })
  }
  expect((await judge(['first'])).stderr).toContain('Waiting for the batch')
  isLeaving = true
  await judge(['first', 'second'])
  await judge(['first', 'second'], '--limit', '3')
  expect([(await judge(['first', 'second'])).code, server.countPaid()]).toEqual([0, 24])
})

test('an address that cannot be reached stops the run, and leaves no batch to pick up', async () => {
  const { run, args, server } = await setUp(3)
  const flags = ['--reasoning', `anthropic@${server.url}`, '--reasoning-model', 'm', '--batch']
  server.close()
  const { json, stderr } = await run([...args, ...flags], { env: server.env })
  expect(json.stopped_because).toBe('unavailable')
  expect(stderr).not.toContain('picks it up')
})
