import { describe, expect, test } from 'vitest'
import { judge, judgeFiles } from '../../index.ts'
import { cascading, completion, rowsOf } from '../support/cascade.ts'
import { messages, workspace } from '../support/workspace.ts'

/** A call to the loopback judge costs $0.001, and one to the chat reasoner $0.0105. */
const POLICY = `version: 1
extends: default
prices: { judge: { input: 10 }, reasoning: { input: 10, output: 50 } }
`
const doubtful = (n) => rowsOf(...Array.from({ length: n }, (_, at) => `p=0.5 number ${at}`))
const setUp = (rows, policy = POLICY) => cascading({ 'in.jsonl': rows, '.home/bouncer.yaml': policy })

test('the summary, the store and the report show what each model cost', async () => {
  const { run, byChat, sql, read } = await setUp([...doubtful(2), { id: 'plain', text: 'hello' }])
  expect((await run(byChat('judge'))).stdout).toMatch(/Dollars +\$0\.024 \(judge \$0\.003, reasoning model \$0\.021\)/)
  expect(await sql('SELECT dollars, reasoning_dollars FROM judgments ORDER BY seq')).toEqual([
    { dollars: 0.001, reasoning_dollars: 0.0105 },
    { dollars: 0.001, reasoning_dollars: 0.0105 },
    { dollars: 0.001, reasoning_dollars: null },
  ])
  await run(['report', '--out', 'r.html'])
  expect(read('r.html')).toContain('<b>$0.024</b>')
  expect((await run(byChat('judge', '--json'))).json.dollars).toEqual({ judge: 0, reasoning: 0, total: 0 })
})

test('an unknown price is unknown, in the total too', async () => {
  const { run, byChat } = await setUp(doubtful(1), POLICY.replace('reasoning:', 'other:'))
  expect((await run(byChat('judge', '--dry-run', '--json'))).json.estimated_dollars).toMatchObject({
    per_reasoning_call: null,
    most: null,
  })
  expect((await run(byChat('judge', '--json'))).json.dollars).toEqual({ judge: 0.001, reasoning: null, total: null })
})

test('a dry run gives a range for a cascade, and sends nothing', async () => {
  const { run, byChat, chat, server } = await setUp(doubtful(10))
  const dollars = (await run(byChat('judge', '--dry-run', '--json'))).json.estimated_dollars
  expect(dollars.judge).toBeGreaterThan(0.03)
  expect(dollars.least).toBe(dollars.judge)
  expect(dollars.most).toBeCloseTo(dollars.judge + 10 * dollars.per_reasoning_call, 8)
  expect([...chat.requests, ...server.requests]).toEqual([])
})

test("Jev's price is listed", async () => {
  const { run } = workspace({ 'in.jsonl': messages(3) })
  const { json } = await run(['judge', 'in.jsonl', '--ask', 'Is it spam?', '--backend', 'jev', '--dry-run', '--json'])
  expect(json.estimated_dollars.judge).toBeCloseTo((json.estimated_tokens * 0.042) / 1e6, 10)
})

test('measure prices cached answers at the prices of today', async () => {
  const { run, byChat, write } = await setUp(doubtful(2).map((row) => ({ ...row, label: true })))
  const measure = async (args) => Object.values((await run(args)).json.passes).map(({ cost }) => cost)
  const near = (...costs) => costs.map((cost) => expect.closeTo(cost, 10))
  expect(await measure(byChat('measure', '--json'))).toEqual(near(0.002, 0.021, 0.023))
  write('.home/bouncer.yaml', POLICY.replace('input: 10 }', 'input: 20 }'))
  expect(await measure(['measure', '--from', 'last', '--json'])).toEqual(near(0.004, 0.021, 0.025))
  expect(await measure(byChat('measure', '--json'))).toEqual(near(0.004, 0.021, 0.025))
})

describe('--max-cost', () => {
  test('covers both models, and the next run goes on', async () => {
    const { run, byChat, chat, server } = await setUp(doubtful(40))
    const { json, code } = await run(byChat('judge', '--max-cost', '0.2', '--json'))
    expect([code, json.stopped_because]).toEqual([1, 'max_cost'])
    expect(json.dollars.total).toBeCloseTo(server.requests.length * 0.001 + chat.requests.length * 0.0105, 8)
    expect(json.dollars.total).toBeLessThanOrEqual(0.2)
    expect(json.dollars.total).toBeGreaterThan(0.1)
    expect((await run(byChat('judge', '--max-cost', '$5', '--json'))).json.reasoning.answered).toBe(40)
    expect(server.requests).toHaveLength(40)
  })

  test.each(['chat', 'openai'])('is not passed by a first call to %s that writes all that it may', async (name) => {
    function reason(_, { body }) {
      const cap = body.max_completion_tokens ?? body.max_tokens ?? 30_000
      const usage = { prompt_tokens: 100, completion_tokens: cap }
      return { body: { usage, choices: [{ finish_reason: 'length', message: { content: '' } }] } }
    }
    const { run, asking, chat } = await cascading({ 'in.jsonl': doubtful(1), '.home/bouncer.yaml': POLICY }, reason)
    const reasoning = ['--reasoning', `${name}@${chat.url}`, '--reasoning-model', 'm']
    const args = ['judge', 'in.jsonl', ...asking, ...reasoning, '--max-cost', '0.2', '--json']
    const { json } = await run(args, { env: { OPENAI_API_KEY: 'key-a' } })
    expect([json.stopped_because, chat.requests.length]).toEqual(['max_cost', 1])
    expect(json.dollars.total).toBeLessThanOrEqual(0.2)
  })

  test('is not passed by the fillers that test a window', async () => {
    const reason = (prompt) =>
      completion({ answer: true }, { prompt_tokens: prompt.split(' ').length, completion_tokens: 1 })
    const rows = rowsOf(`p=0.5 ${'a '.repeat(4000)}`)
    const { run, byChat } = await cascading({ 'in.jsonl': rows, '.home/bouncer.yaml': POLICY }, reason)
    expect((await run(byChat('judge', '--max-cost', '0.15', '--json'))).json.dollars.total).toBeLessThanOrEqual(0.15)
    expect((await run(byChat('judge', '--json'))).json.dollars.total).toBeGreaterThan(0.15)
  })

  test('refuses a model whose price is unknown before any item is sent', async () => {
    const { run, byChat, chat, server } = await setUp(doubtful(1), POLICY.replace('reasoning:', 'other:'))
    const { code, stderr } = await run(byChat('judge', '--max-cost', '1'))
    expect(code).toBe(1)
    expect(stderr).toMatch(/the price of the reasoning model.* is unknown/)
    expect([...chat.requests, ...server.requests]).toEqual([])
  })

  test("is one limit for all of a command's runs", async () => {
    const { run, asking, server } = await setUp(doubtful(10).map((row) => ({ ...row, label: true })))
    await run(['calibrate', 'in.jsonl', ...asking, '--repeat', '5', '--max-cost', '0.02'])
    expect(server.requests.length).toBeGreaterThan(10)
    expect(server.requests.length).toBeLessThanOrEqual(20)
  })
})

describe('the question before a dear run', () => {
  /** Its calls are estimated at about $0.35 each. */
  function setUpDear(files) {
    const space = workspace(files)
    const seen = { calls: 0, questions: [] }
    async function ask() {
      seen.calls++
      return { model: 'm', answers: { answer: { p: 0 } }, inputTokens: 10, outputTokens: 0 }
    }
    const options = (isWanted) => ({
      ask: 'Is it spam?',
      home: space.home,
      backend: { name: 'own', model: 'm', ask },
      price: { m: { input: 1000 } },
      confirm: async (estimate) => seen.questions.push(estimate) > 0 && isWanted,
    })
    return { ...space, seen, options }
  }
  async function countRows(rows) {
    let count = 0
    for await (const _ of rows) count++
    return count
  }

  test('a no sends nothing', async () => {
    const { seen, options } = setUpDear()
    await expect(countRows(judge(messages(100), options(false)))).rejects.toThrow('nothing was sent')
    expect(seen).toEqual({ calls: 0, questions: [expect.stringMatching(/about \$3\d\.\d\d for 100 items/)] })
  })

  test('a yes runs every item, and the cached rerun is not asked about', async () => {
    const { seen, options } = setUpDear()
    expect(await countRows(judge(messages(100).values(), options(true)))).toBe(100)
    expect(await countRows(judge(messages(100), options(false)))).toBe(100)
    expect([seen.calls, seen.questions.length]).toEqual([100, 1])
  })

  test('the estimate leaves the items as they were', async () => {
    const { options } = setUpDear()
    const items = messages(100).map(({ text }) => ({ note: { text: `${text} password=hunter2hunter2` } }))
    const run = judge(items, options(true))
    await countRows(run)
    expect(run.summary()).toMatchObject({ judged: 100, redacted: 100 })
  })

  test.each([
    ['a cheap run', 10, {}],
    ['a run with a small limit', 100, { limit: 10 }],
    ['a run with maxCost', 100, { maxCost: 1000 }],
  ])('%s is not asked about', async (_, count, more) => {
    const { seen, options } = setUpDear()
    await countRows(judge(messages(count), { ...options(false), ...more }))
    expect(seen.questions).toEqual([])
  })

  test("a large file's size is estimated from its start", async () => {
    const rows = messages(60_000).map(({ text }) => ({ text: text.padEnd(80, '.') }))
    const { seen, options, path } = setUpDear({ 'in.jsonl': rows })
    await expect(countRows(judgeFiles(path('in.jsonl'), options(false)))).rejects.toThrow('nothing was sent')
    const [, estimated] = /for about ([\d,]+) items/.exec(seen.questions[0])
    expect(Number(estimated.replace(',', '')) / 60_000).toBeCloseTo(1, 1)
  })

  test('nothing is asked without a terminal', async () => {
    const { run, byChat } = await setUp(doubtful(2), `${POLICY}confirm_above_dollars: 0\n`)
    expect((await run(byChat('judge', '--json'))).json.judged).toBe(2)
  })
})
