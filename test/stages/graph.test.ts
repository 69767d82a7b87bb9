import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { BackendError } from '../../models/backend.ts'
import { graphOf, SPAM } from '../support/graph.ts'

const KEY = `ghp_${'a1'.repeat(18)}`
const states = (requests) => requests.map(({ state }) => JSON.parse(state))

describe('what the judge sees', () => {
  test('never ids, labels or meta, in any letter case', async () => {
    const { judge, requests } = graphOf({}, { id: 'sku' })
    const row = await judge({ ID: 1, SKU: '007', Label: 'yes', expect: 1, meta: { a: 1 }, NOTE: 'n', text: 'hi' })
    expect(states(requests)).toEqual([{ text: 'hi' }])
    expect(row).toMatchObject({ item: '007', meta: { a: 1 }, labels: { spam: 'yes' } })
  })

  test("a fixture's item alone", async () => {
    const { judge, requests } = graphOf({})
    const row = await judge({ id: 'f', kind: 'item', pair: 'p', item: { text: 'hi' }, expect: { spam: true } })
    expect(states(requests)).toEqual([{ text: 'hi' }])
    expect(row).toMatchObject({ item: 'f', labels: { spam: true } })
  })

  test("the set's fields, capped, and an author's cap leaves the item ok", async () => {
    const { judge, requests } = graphOf({ state: ['title', { body: 5 }, 'user.name'] })
    const row = await judge({ Title: 't', body: 'abcd😀', user: { name: 'n', age: 3 }, other: 1, label: true })
    expect(states(requests)).toEqual([{ title: 't', body: 'abcd', 'user.name': 'n' }])
    expect(row).toMatchObject({ status: 'ok', verdict: 'allow', truncated: false })
  })

  test("a file's path, unless the text alone is wanted", async () => {
    const entry = { kind: 'file', place: 'd/spam/a', fields: { path: 'spam/a', name: 'a', text: 'hi' } }
    expect(await graphOf({}).judgeEntry(entry)).toMatchObject({ item: 'spam/a', state: JSON.stringify(entry.fields) })
    expect(await graphOf({}, { textOnly: true }).judgeEntry(entry)).toMatchObject({
      item: 'spam/a',
      state: '{"text":"hi"}',
    })
  })

  test('no question whose field is empty', async () => {
    const { judge, requests } = graphOf({
      questions: { ...SPAM.questions, fits: { instructions: 'Fits?', needs: 'task' } },
    })
    expect(await judge({ text: 'a', task: ' ' })).toMatchObject({ status: 'ok', verdict: 'allow' })
    await judge({ text: 'a', task: 'b' })
    expect(requests.map(({ questions }) => Object.keys(questions))).toEqual([['spam'], ['spam', 'fits']])
  })

  test('no secret, wherever in the item it is, and none is stored', async () => {
    const { judge, requests } = graphOf({})
    const row = await judge({ id: KEY, meta: [KEY], text: `a ${KEY}`, deep: { [KEY]: [KEY] }, password: 'swordfish' })
    expect(JSON.stringify([requests, row])).not.toMatch(/ghp_|swordfish/)
    expect(row.redacted_kinds).toEqual(['github-token', 'assigned-secret'])
  })

  test('an item that fails before redaction is stored redacted all the same', async () => {
    const failing = { name: 'mine', run: (item) => Promise.reject(new Error(`bad ${item.data.text}`)) }
    const row = await graphOf({}, { stages: ([read, ...rest]) => [read, failing, ...rest] }).judge({ text: KEY })
    expect(row.error.message).toBe('mine: bad [REDACTED:github-token]')
    expect(JSON.stringify(row)).not.toContain(KEY)
  })

  test.each([
    [{}, {}, { id: 1, label: true }, 'has no field to judge'],
    [{ state: ['txet'] }, {}, { text: 'a' }, 'has none of the fields to send (txet); it has text'],
    [{}, { id: 'sku' }, { text: 'a' }, 'has no field "sku" for --id'],
  ])('nothing at all when there is nothing to send: %j %j', async (set, options, fields, message) => {
    const { judge, requests } = graphOf(set, options)
    expect(await judge(fields)).toMatchObject({
      status: 'failed',
      error: { message: expect.stringContaining(message) },
    })
    expect(requests).toEqual([])
  })
})

describe('incomplete evidence', () => {
  const two = { questions: { ...SPAM.questions, rude: { instructions: 'Rude?' } } }

  test.each([undefined, null, 1.2, -0.1, Number.NaN, { p: '0.1' }, {}])('the answer %j never allows', async (bad) => {
    const row = await graphOf(two, { answer: (_, name) => (name === 'rude' ? bad : 0.1) }).judge({ text: 'a' })
    expect(row).toMatchObject({
      status: 'incomplete',
      error: { kind: 'malformed_response', message: expect.stringContaining('"rude"') },
    })
    expect(row.verdict).toBeUndefined()
    expect(Object.keys(row.answers)).toEqual(['spam'])
  })

  test('includes a state that the server cut', async () => {
    const ask = async () => ({ model: 'm', answers: { spam: { p: 0 } }, truncated: { from: 9, to: 5 } })
    const row = await graphOf({}, { backend: { name: 'test', model: 'm', ask } }).judge({ text: 'hi' })
    expect([row.status, row.verdict, row.reason]).toEqual(['incomplete', undefined, { kind: 'truncated' }])
  })

  test('can still stop an item', async () => {
    const row = await graphOf(two, { answer: (_, name) => (name === 'spam' ? 0.9 : undefined) }).judge({ text: 'a' })
    expect(row).toMatchObject({ status: 'incomplete', verdict: 'ask', escalated: true })
  })

  test('does not include a missing probe', async () => {
    const set = { probe_questions: { probe: { instructions: 'Hm?' } } }
    const row = await graphOf(set, { answer: (_, name) => (name === 'spam' ? 0.1 : undefined) }).judge({ text: 'a' })
    expect(row).toMatchObject({ status: 'ok', verdict: 'allow' })
  })

  test.each([
    ['long text', { text: 'word '.repeat(5000) }],
    ['many fields', Object.fromEntries(Array.from({ length: 5000 }, (_, i) => [`f${i}`, i]))],
    ['deep nesting', JSON.parse(`${'{"a":'.repeat(50_000)}1${'}'.repeat(50_000)}`)],
  ])('%s is cut, and never allowed', async (_, fields) => {
    const { judge, requests } = graphOf({})
    const row = await judge(fields)
    expect(row).toMatchObject({ status: 'incomplete', truncated: true, reason: { kind: 'truncated' } })
    expect(row.verdict).toBeUndefined()
    expect(Buffer.byteLength(requests[0].state)).toBeLessThanOrEqual(16_384)
  })
})

describe('long: split', () => {
  const window = { size: 200, measure: (state) => state.length }
  const long = `${'filler '.repeat(200)}NEEDLE${' filler'.repeat(200)}`

  test('keeps the highest answer, and sends short fields with every part', async () => {
    const { judge, requests } = graphOf(
      { long: 'split', questions: { spam: { ...SPAM.questions.spam, parts: 'any' } } },
      { window, answer: (state) => (state.includes('NEEDLE') ? 0.9 : 0.1) },
    )
    const row = await judge({ title: 'T', text: long })
    expect(row).toMatchObject({
      status: 'ok',
      verdict: 'ask',
      answers: { spam: { p: 0.9 } },
      input_tokens: requests.length * 10,
    })
    expect(row.parts).toBeGreaterThan(10)
    expect(states(requests).every(({ title }) => title === 'T')).toBe(true)
  })

  test('parts fit, overlap and leave nothing out, whatever the text', async () => {
    const property = fc.asyncProperty(
      fc.array(fc.string({ unit: 'binary', maxLength: 3 }), { minLength: 60, maxLength: 150 }),
      async (gaps) => {
        const { judge, requests } = graphOf({ long: 'split' }, { window: { ...window, size: 400 } })
        await judge({ text: gaps.map((gap, i) => `${gap}<${i}>`).join(''), more: 'x '.repeat(gaps.length * 2) })
        expect(requests.every(({ state }) => state.length <= 400 && state.isWellFormed())).toBe(true)
        for (const i of gaps.keys()) expect(requests.some(({ state }) => state.includes(`<${i}>`))).toBe(true)
      },
    )
    await fc.assert(property, { seed: 2, numRuns: 40 })
  })

  test('a sure harmless label in one part does not hide a label that the rules stop', async () => {
    const set = {
      long: 'split',
      questions: {
        topic: { type: 'choice', parts: 'any', instructions: 'Which?', criteria: { chat: 'Chat', threat: 'A threat' } },
      },
      rules: [{ when: { topic: { is: 'threat' } }, then: 'deny' }, { default: 'allow' }],
    }
    const answer = (state) => (state.includes('NEEDLE') ? { p: 0.7, choice: 'threat' } : { p: 0.99, choice: 'chat' })
    expect(await graphOf(set, { window, answer }).judge({ text: long })).toMatchObject({
      verdict: 'deny',
      answers: { topic: { choice: 'threat' } },
    })
  })

  test('a failed part never lets the rest allow', async () => {
    const answer = (state) => {
      if (state.includes('NEEDLE')) throw new BackendError('invalid_request', 'item', 'refused')
      return 0.1
    }
    const row = await graphOf({ long: 'split' }, { window, answer }).judge({ text: long })
    expect(row).toMatchObject({
      status: 'incomplete',
      error: { message: expect.stringMatching(/^part \d+ of \d+: refused/) },
    })
    expect(row.verdict).toBeUndefined()
  })
})

describe('escalation', () => {
  test.each([
    [undefined, 0.95, true],
    [undefined, 0.5, false],
    [[{ spam: { p: '0.4..0.7' } }], 0.95, false],
    [[{ spam: { p: '0.4..0.7' } }], 0.5, true],
  ])('with escalate: %j, p %d gives %s', async (escalate, p, escalated) => {
    expect(await graphOf({ escalate }, { answer: () => p }).judge({ text: 'a' })).toMatchObject({ escalated })
  })
})

test('store_state: false keeps every field out of the row', async () => {
  const row = await graphOf({ store_state: false, state: ['text'] }).judge({
    id: 1,
    text: 'private',
    more: 'private',
    note: 'private',
  })
  expect(row.verdict).toBe('allow')
  expect(JSON.stringify(row)).not.toContain('private')
})

test('a field is redacted for its name when its value could be a secret', async () => {
  const fields = { github_token: 'abc123def', SECRET_KEY_BASE: '9f8e7d6c', password: { value: 'x' }, token: 'walking' }
  const gone = '[REDACTED:assigned-secret]'
  const { state } = await graphOf({}).judge(fields)
  expect(JSON.parse(state)).toEqual({
    github_token: gone,
    SECRET_KEY_BASE: gone,
    password: { value: gone },
    token: 'walking',
  })
})

test("a secret in a fault's message is not stored", async () => {
  const answer = () => {
    throw new Error(`refused ${KEY}`)
  }
  const { error } = await graphOf({}, { answer }).judge({ text: 'hi' })
  expect(error.message).toMatch(/refused .*REDACTED/)
  expect(error.message).not.toContain(KEY)
})
