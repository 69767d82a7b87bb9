import { describe, expect, test } from 'vitest'
import { graphOf, SPAM, setOf } from '../support/graph.ts'

const DOUBT = 'the text is not in English'
const DENY_SPAM = [{ when: { spam: { p: '>=0.6' } }, then: 'deny' }, { default: 'allow' }]

const backendOf = (p, doubt) => ({
  name: 'test',
  model: 'test',
  ask: async () => ({ model: 'test', answers: { spam: { p } }, doubt }),
})

describe("a backend's doubt", () => {
  test.each([0.01, 0.99])('turns an answer of %s into an escalated ask', async (p) => {
    const { judge } = graphOf({ rules: DENY_SPAM }, { backend: backendOf(p, DOUBT) })
    expect(await judge({ text: 'a' })).toMatchObject({
      status: 'ok',
      verdict: 'ask',
      reason: { kind: 'doubt', because: DOUBT },
      doubt: DOUBT,
      escalated: true,
    })
  })

  test("escalates whatever the set's own conditions say", async () => {
    const { judge } = graphOf({ escalate: [{ spam: { p: '0.4..0.6' } }] }, { backend: backendOf(0.01, DOUBT) })
    expect(await judge({ text: 'a' })).toMatchObject({ escalated: true })
  })

  test('leaves a deny that no answer could change', async () => {
    const rules = [{ when: { spam: { p: '>=0.6' } }, then: 'deny' }, { default: 'deny' }]
    const { judge } = graphOf({ rules }, { backend: backendOf(0.01, DOUBT) })
    expect(await judge({ text: 'a' })).toMatchObject({ verdict: 'deny' })
  })

  test('withdraws a default deny that another answer would have avoided', async () => {
    const rules = [{ when: { spam: { p: '<0.2' } }, then: 'allow' }, { default: 'deny' }]
    const { judge } = graphOf({ rules }, { backend: backendOf(0.9, DOUBT) })
    expect(await judge({ text: 'a' })).toMatchObject({ verdict: 'ask' })
  })

  test('is kept with a cached answer', async () => {
    const kept = new Map()
    const cache = {
      makeKey: (state) => state,
      get: (key) => kept.get(key) ?? {},
      put: (...entry) => void kept.set(...entry),
    }
    const { judge } = graphOf({}, { backend: backendOf(0.01, DOUBT), cache })
    await judge({ text: 'a' })
    expect(await judge({ text: 'a' })).toMatchObject({ calls: 0, verdict: 'ask', doubt: DOUBT })
  })

  test('about a state applies to an answer that was cached without it', async () => {
    const cache = { makeKey: (state) => state, get: () => ({ spam: { p: 0.01, model: 'test' } }) }
    const { judge } = graphOf({}, { backend: { ...backendOf(0.01), findDoubt: async () => DOUBT }, cache })
    expect(await judge({ text: 'a' })).toMatchObject({ calls: 0, verdict: 'ask', doubt: DOUBT, escalated: true })
  })

  test('about one part is about the whole text', async () => {
    const ask = async ({ state }) => backendOf(0.01, state.includes('bonjour') ? DOUBT : undefined).ask()
    const { judge } = graphOf({ long: 'split' }, { backend: { name: 'test', model: 'test', ask } })
    expect(await judge({ text: `${'word '.repeat(9000)}bonjour` })).toMatchObject({ verdict: 'ask', doubt: DOUBT })
  })

  test("gives way to the reasoning model's answer", async () => {
    const reask = { set: setOf(SPAM), backend: backendOf(0.01) }
    const { judge } = graphOf({}, { backend: backendOf(0.01, DOUBT), reask })
    expect(await judge({ text: 'a' })).toMatchObject({ verdict: 'allow', reasoning: { judge_verdict: 'ask' } })
  })
})
