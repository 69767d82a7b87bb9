import { readdirSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { batchServer } from '../support/batch-server.ts'
import { batching, ITEMS, YESES } from '../support/batching.ts'
import { createTopicRows } from '../support/topics.ts'
import { workspace } from '../support/workspace.ts'

describe.each(['anthropic', 'openai'])('%s', (provider) => {
  test('one call goes directly, the rest are matched by id, and no copy is left', async () => {
    const { judge, server, listYeses, home } = await batching(provider)
    const { code, json } = await judge()
    expect([code, json.reasoning.answered, await listYeses()]).toEqual([0, ITEMS, YESES])
    expect([server.direct, server.countPaid(), server.countCopies()]).toEqual([1, ITEMS, 0])
    expect(readdirSync(`${home}/batches`)).toEqual([])
    expect((await judge()).json.reasoning.calls).toBe(0)
  })

  test("an expired line or a server's fault is submitted again, and a refused line fails only its item", async () => {
    const faults = { 'note 9 ': ['expired'], 'note 10 ': [500, 500, 500], 'note 11 ': [400] }
    const answer = (prompt, attempt) => Object.entries(faults).find(([text]) => prompt.includes(text))?.[1][attempt - 1]
    const { judge, server, listYeses, sql } = await batching(provider, { answer })
    expect((await judge()).code).toBe(1)
    expect(await listYeses()).toEqual(YESES)
    const failed = await sql('SELECT item FROM latest WHERE reasoning_error IS NOT NULL ORDER BY seq')
    expect([failed, server.countPaid()]).toEqual([[{ item: 'i10' }, { item: 'i11' }], ITEMS + 3])
  })

  test('a submission whose reply is lost is found among other batches, and not submitted twice', async () => {
    let isFirst = true
    function intercept(step, { addBatch, submitted }) {
      if (step !== 'after POST /batches' || !isFirst) return
      isFirst = false
      const foreign = Array.from({ length: submitted[0] }, (_, at) => ({
        custom_id: `x${at}`,
        params: { messages: [at] },
      }))
      for (let made = 0; made < 3; made++) addBatch(foreign)
      submitted.length = 1
      return 'drop'
    }
    const { judge, server, listYeses } = await batching(provider, { intercept })
    expect([(await judge()).code, await listYeses(), server.countPaid()]).toEqual([0, YESES, ITEMS])
    expect([...server.batches.values()].filter(({ results }) => results[0][0].startsWith('x'))).toHaveLength(3)
  })

  test('a batch that is too large is halved, and a failed poll is tried again', async () => {
    const faults = {
      'before POST /batches': [{ status: 413, body: {} }],
      'before GET /batches/ID': ['drop', { status: 503, body: {} }],
    }
    const { judge, server, listYeses } = await batching(provider, { intercept: (step) => faults[step]?.shift() })
    expect([(await judge()).code, await listYeses(), server.countPaid(), server.countCopies()]).toEqual([
      0,
      YESES,
      ITEMS,
      0,
    ])
    expect(Math.max(...server.submitted)).toBeLessThanOrEqual(ITEMS / 2)
  })
})

test("OpenAI's full queue gets smaller batches, and any other refusal of a batch stops the run", async () => {
  const { judge, server, listYeses } = await batching('openai')
  server.refusals.push(
    { code: 'token_limit_exceeded', message: 'full' },
    { code: 'model_not_found', message: 'no batches for it' },
  )
  const refused = await judge()
  expect([refused.code, refused.json.stop_message]).toEqual([1, expect.stringContaining('no batches for it')])
  expect([(await judge()).code, await listYeses(), server.countPaid(), server.countCopies()]).toEqual([
    0,
    YESES,
    ITEMS,
    0,
  ])
})

test('a learning run makes a few batches, and no more direct calls than its first', async () => {
  const rows = createTopicRows(800)
  const answer = (prompt) => ({ answer: rows.find(({ text }) => prompt.includes(text)).topic === 0 })
  const server = await batchServer('anthropic', { answer })
  const { run } = workspace({ 'in.jsonl': rows.map(({ id, text }) => ({ id, text })) })
  const args = ['judge', 'in.jsonl', '--ask', 'Is it?', '--target', '0.9', '--json', ...server.flags]
  const { json } = await run(args, { env: server.env })
  expect([json.guarantee.holds, server.direct, server.countPaid()]).toEqual([true, 1, json.reasoning.calls])
  expect(server.submitted.length).toBeLessThan(12)
  expect(json.reasoning.calls).toBeLessThan(400)
})

test('--batch is refused for a reasoner with no batch API', async () => {
  const { run } = workspace({ 'in.jsonl': [{ text: 'a' }] })
  const { code, stderr } = await run([
    'judge',
    'in.jsonl',
    '--ask',
    'Is it?',
    '--backend',
    'mock',
    '--reasoning',
    'cat',
    '--batch',
  ])
  expect([code, stderr]).toEqual([
    1,
    expect.stringContaining('--batch needs --reasoning anthropic or --reasoning openai'),
  ])
})
