import { describe, expect, test } from 'vitest'
import { classifyHttpError } from '../../models/http/http-errors.ts'
import { loadPolicy } from '../../policy/load.ts'
import { LARGEST_REASONING_STATE } from '../../stages/reask.ts'
import { graphOf, SPAM, setOf } from '../support/graph.ts'

const DISAGREE = 'the parts of a long text disagree'

describe('the parts of a long text', () => {
  const window = { size: 200, measure: (state) => state.length }
  const text = `${'filler '.repeat(100)}NEEDLE${' filler'.repeat(100)}`
  const ALLOW_CLEAN = [{ when: { q: { p: '>=0.8' } }, then: 'allow' }, { default: 'deny' }]

  /** The part with the needle gets `odd`, and the others `usual`. */
  function judgeParts(question, { odd, usual, rules = ALLOW_CLEAN }) {
    const set = { long: 'split', questions: { q: { instructions: 'Is this free of insults?', ...question } }, rules }
    const { judge, requests } = graphOf(set, { window, answer: (state) => (state.includes('NEEDLE') ? odd : usual) })
    return judge({ text }).then((row) => ({ ...row, requests }))
  }

  test('escalate when one says no and another yes', async () => {
    expect(await judgeParts({}, { odd: 0.02, usual: 0.98 })).toMatchObject({
      verdict: 'ask',
      doubt: DISAGREE,
      escalated: true,
    })
  })

  test('escalate when all say yes but a rule tells them apart', async () => {
    expect(await judgeParts({}, { odd: 0.6, usual: 0.98 })).toMatchObject({ verdict: 'ask', doubt: DISAGREE })
  })

  test('raise no doubt when they agree', async () => {
    expect(await judgeParts({}, { odd: 0.9, usual: 0.98 })).toMatchObject({ verdict: 'allow', doubt: undefined })
  })

  test.each([
    ['all', 0.02, 'deny'],
    ['any', 0.98, 'allow'],
  ])('combine as "parts: %s" says', async (parts, p, verdict) => {
    const row = await judgeParts({ parts }, { odd: 0.02, usual: 0.98 })
    expect(row).toMatchObject({ verdict, doubt: undefined, answers: { q: { p } } })
  })

  test('are asked in the same words whatever "parts" says', async () => {
    const answers = { odd: 0.1, usual: 0.1 }
    expect((await judgeParts({ parts: 'all' }, answers)).requests).toEqual((await judgeParts({}, answers)).requests)
  })

  test('escalate when they choose different labels', async () => {
    const answers = { odd: { p: 0.9, choice: 'a' }, usual: { p: 0.9, choice: 'b' }, rules: [{ default: 'allow' }] }
    const row = await judgeParts({ type: 'choice', criteria: ['a', 'b'] }, answers)
    expect(row).toMatchObject({ verdict: 'ask', doubt: DISAGREE })
  })

  const LEVELS = { type: 'score', criteria: ['rude', 'plain', 'kind'] }
  const SCORES = {
    odd: { p: 1, choice: '0', score: 0 },
    usual: { p: 1, choice: '2', score: 2 },
    rules: [{ default: 'allow' }],
  }

  test('escalate when they give different levels', async () => {
    expect(await judgeParts(LEVELS, SCORES)).toMatchObject({ verdict: 'ask', doubt: DISAGREE })
  })

  test('keep the lowest level under "parts: all"', async () => {
    expect(await judgeParts({ ...LEVELS, parts: 'all' }, SCORES)).toMatchObject({ answers: { q: { score: 0 } } })
  })

  test('keep a deny that rests on a question on which they agree', async () => {
    const questions = { spam: { instructions: 'Spam?' }, rude: { instructions: 'Rude?' } }
    const rules = [{ when: { any: { p: '>0.6' } }, then: 'deny' }, { default: 'allow' }]
    const answer = (state, name) => (name === 'spam' || state.includes('NEEDLE') ? 0.9 : 0.1)
    const row = await graphOf({ long: 'split', questions, rules }, { window, answer }).judge({ text })
    expect(row).toMatchObject({ verdict: 'deny', reason: { question: 'spam' }, escalated: true })
  })

  test('combine as --parts says for every question of --ask', () => {
    const { sets } = loadPolicy({ ask: ['a=Polite?', 'b=Clean?'], parts: 'all' })
    expect(sets.ask.parts).toEqual({ a: 'all', b: 'all' })
  })

  test('cannot all be asked to give one label', () => {
    const q = { type: 'choice', instructions: 'Which?', criteria: ['a', 'b'], parts: 'all' }
    expect(() => setOf({ questions: { q } })).toThrow('must be "any" for a choice')
  })
})

describe('long: cut', () => {
  const textOf = (bytes) => `${'word '.repeat(bytes / 5)}THE END`

  /** A cascade whose reasoning model says no to whatever it reads, and refuses a state over `takes` bytes. */
  function cascade({ set = {}, p = 0.1, takes = Infinity, ...own } = {}) {
    const states = []
    async function answer({ state }) {
      const error = { type: 'invalid_request_error', message: "This model's maximum context length is 8192 tokens." }
      if (state.length > takes)
        throw classifyHttpError({ status: 400, headers: {}, body: '' }, { error }, 'KEY', 'chat')
      states.push(state)
      return { model: 'big', answers: { spam: { p: 0 } } }
    }
    const reask = {
      set: setOf({ ...SPAM, ...set }),
      backend: { name: 'r', model: 'big', ask: answer, ...own },
    }
    return { states, ...graphOf(set, { answer: () => p, reask }) }
  }

  test.each([
    ['one field', { text: textOf(17_000) }],
    ['two fields', { a: textOf(17_000), b: textOf(40_000), title: 'T' }],
    ['wide characters', { text: '😀'.repeat(9000) }],
  ])('fills the limit with %s', async (_, fields) => {
    const { judge, requests } = graphOf({})
    await judge(fields)
    expect(Buffer.byteLength(requests[0].state)).toBeGreaterThan(16_370)
    expect(Buffer.byteLength(requests[0].state)).toBeLessThanOrEqual(16_384)
  })

  test.each([0.1, 0.9])('is cleared by a reasoning model that read the whole, after an answer of %s', async (p) => {
    const { judge, states } = cascade({ p })
    const text = textOf(17_000)
    expect(await judge({ text })).toMatchObject({ status: 'ok', verdict: 'allow', escalated: true })
    expect(states).toEqual([JSON.stringify({ text })])
  })

  test('keeps the uncut text from the row under store_state: false', async () => {
    const row = await cascade({ set: { store_state: false } }).judge({ text: textOf(17_000) })
    expect(JSON.stringify(row)).not.toContain('word')
  })

  test('redacts the part that only the reasoning model reads', async () => {
    const { judge, states } = cascade()
    await judge({ text: `${textOf(17_000)} ghp_${'a1'.repeat(18)}` })
    expect(states[0]).toContain('[REDACTED:github-token]')
  })

  test('never allows text beyond the limit of a reasoning model', async () => {
    const { judge, states } = cascade()
    expect(await judge({ text: textOf(1_100_000) })).toMatchObject({ status: 'incomplete', verdict: undefined })
    expect(LARGEST_REASONING_STATE - states[0].length).toBeOneOf([0, 1])
  })

  test("keeps to a reasoning model's own window", async () => {
    const { judge, states } = cascade({ window: async () => ({ size: 20_000, measure: (state) => state.length }) })
    expect(await judge({ text: textOf(30_000) })).toMatchObject({ status: 'incomplete', verdict: undefined })
    expect(states[0].length).toBeOneOf([19_999, 20_000])
  })

  test("offers less to a model that refuses the length, and keeps the judge's stop", async () => {
    const { judge, states } = cascade({ p: 0.9, takes: 30_000 })
    expect(await judge({ text: textOf(100_000) })).toMatchObject({ status: 'incomplete', verdict: 'ask' })
    expect(states[0].length).toBeGreaterThan(15_000)
  })

  test('never allows an item that also lacks what was nested too deep', async () => {
    const deep = JSON.parse(`${'{"a":'.repeat(70)}1${'}'.repeat(70)}`)
    const row = await cascade({ p: 0.9 }).judge({ deep, text: textOf(17_000) })
    expect(row).toMatchObject({ status: 'incomplete', verdict: 'ask' })
  })
})
