import { describe, expect, onTestFinished, test } from 'vitest'
import { TooLongError } from '../../models/backend.ts'
import { createTruncationCheck } from '../../models/http/truncation.ts'
import { openReasoner } from '../../models/open.ts'
import { chatServer, listing } from '../support/chat-server.ts'
import { workspace } from '../support/workspace.ts'

const countWords = (text) => text.split(' ').length

/** Each gives the count that a server with this window reports for a prompt of so many tokens. */
const CUTTERS = {
  'to its window': (window) => (tokens) => Math.min(tokens, window),
  'to half its window': (window) => (tokens) => (tokens > window ? window / 2 + 2 : tokens),
  'in blocks': (window) => (tokens) => (tokens >= window ? window / 2 + (tokens % (window / 2)) : tokens),
}

function checking(report, clock = undefined) {
  const check = createTruncationCheck(clock)
  const fillers = []
  async function countTokens(text) {
    fillers.push(countWords(text))
    return report(countWords(text))
  }
  const isCut = (tokens, bytesPerToken = 4) =>
    check({ tokens: report(tokens), bytes: tokens * bytesPerToken }, countTokens)
  return { fillers, isCut }
}

describe.each(Object.keys(CUTTERS))('a server that cuts %s', (name) => {
  test.each([2048, 3000, 4096, 8192])('is caught past a window of %i, in any script', async (window) => {
    for (const bytesPerToken of [1, 4, 9])
      for (const tokens of [window + 1, window + 333, window * 20 + 7])
        expect(await checking(CUTTERS[name](window)).isCut(tokens, bytesPerToken)).toBe(true)
  })

  test('is caught after it has read longer prompts whole than it leaves of a cut one', async () => {
    const { isCut } = checking(CUTTERS[name](4096))
    for (const tokens of [300, 1000, 1300, 4000]) await isCut(tokens)
    expect([await isCut(4100), await isCut(1000)]).toEqual([true, false])
  })
})

describe.each(['to its window', 'to half its window'])('a server that always cuts %s', (name) => {
  test.each([512, 32_768, 131_072])('is caught one token past a window of %i', async (window) => {
    expect(await checking(CUTTERS[name](window)).isCut(window + 1, 1)).toBe(true)
  })

  test('is believed about what fits', async () => {
    const { isCut } = checking(CUTTERS[name](4096))
    expect([await isCut(3000), await isCut(5000), await isCut(4080)]).toEqual([false, true, false])
  })
})

test('a window that has changed is measured again', async () => {
  let window = 2048
  let now = 0
  const { isCut } = checking((tokens) => Math.min(tokens, window), { now: () => now })
  await isCut(9000)
  window = 8192
  now = 3_600_000
  expect(await isCut(9000)).toBe(true)
})

test('a server that reads everything is sent one filler for many prompts at once', async () => {
  const { isCut, fillers } = checking((tokens) => tokens)
  const cuts = await Promise.all([4096, 2048, 1000, 5000].map((tokens) => isCut(tokens, 12)))
  expect(cuts).not.toContain(true)
  expect(fillers).toHaveLength(1)
})

test('a short prompt costs no filler', async () => {
  const { isCut, fillers } = checking(CUTTERS['to its window'](4096))
  expect([await isCut(400), fillers]).toEqual([false, []])
})

test('a server that leaves cached tokens out of its count is not taken to cut', async () => {
  const check = createTruncationCheck()
  for (const tokens of [0, 5, 300, 1024])
    expect(await check({ tokens, bytes: 40_000 }, async (text) => countWords(text))).toBe(false)
})

test('a server that reports one count for every prompt is not taken to cut', async () => {
  expect(await checking(() => 1000).isCut(3000)).toBe(false)
})

const questions = { spam: { type: 'noul', instructions: 'Spam?' } }
const LONG = 'word '.repeat(2500)

/** `reply(tokens)` gives the count to report, or a whole reply. */
function countingServer(reply) {
  return chatServer((_, { body }) => {
    const given = reply(countWords(body.messages.map(({ content }) => content).join(' ')))
    if (typeof given !== 'number') return given
    const { choices } = listing({ No: 0.99, Yes: 0.01 })
    const message = { content: '{"answers": {"spam": false}}' }
    return { body: { choices: [{ ...choices[0], message }], usage: { prompt_tokens: given, completion_tokens: 1 } } }
  })
}

async function reason(reply) {
  const backend = await openReasoner(`chat@${(await countingServer(reply)).url}`, { env: {} })
  onTestFinished(() => backend.close())
  return backend.ask({ state: LONG, questions })
}

test("a reasoner's cut prompt is too long, and its tokens are counted", async () => {
  const error = await reason(CUTTERS['to its window'](2048)).catch((thrown) => thrown)
  expect(error).toBeInstanceOf(TooLongError)
  expect(error.billed.inputTokens).toBeGreaterThan(3 * 2048)
})

test.each([400, 500])('a server that refuses the filler with a %i is believed', async (status) => {
  const reply = await reason((tokens) => (tokens > 4096 ? { status, body: {} } : tokens))
  expect(reply.answers).toEqual({ spam: { p: 0 } })
})

test('an item that the judge read in part is incomplete until the window grows', async () => {
  let window = 2048
  const { url } = await countingServer((tokens) => Math.min(tokens, window))
  const { run, sql } = workspace({ 'a.jsonl': [{ text: 'short' }, { text: LONG }] })
  async function judge() {
    const args = ['judge', 'a.jsonl', '--ask', 'Spam?', '--backend', 'local', '--json']
    const { json } = await run(args, { env: { BOUNCER_LOCAL_URL: url } })
    expect(JSON.stringify(json.failures).includes('a larger window')).toBe(window < 2500)
    return sql(`SELECT status, verdict FROM judgments WHERE run_id = '${json.run_id}' ORDER BY seq`)
  }
  const allowed = { status: 'ok', verdict: 'allow' }
  expect(await judge()).toEqual([allowed, { status: 'incomplete', verdict: null }])
  window = 4096
  expect(await judge()).toEqual([allowed, allowed])
})
