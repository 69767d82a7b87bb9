import { expect, onTestFinished, test } from 'vitest'
import { BackendError, ModelLoadingError } from '../../models/backend.ts'
import { createGovernor } from '../../models/governor.ts'
import { CHAT_COMPATIBLE, LOCAL_CHAT } from '../../models/judges/servers.ts'
import { openJudge, openReasoner } from '../../models/open.ts'
import { retryUngoverned } from '../../models/probe.ts'
import { Stop } from '../../models/stop.ts'
import { chatServer, listing } from '../support/chat-server.ts'

const request = { state: '{}', questions: { spam: { type: 'noul', instructions: 'Spam?' } } }
const NO = listing({ No: 0.9, Yes: 0.1 })

/** A judge whose transport sends nothing. `reply(body)` gives a status and a body, or nothing for a plain "no". */
function judging(address, env = {}, reply = (_body) => undefined, server = CHAT_COMPATIBLE) {
  const sent = []
  async function post({ url, headers, body }) {
    sent.push({ url: url.href, headers, body: JSON.parse(body) })
    const [status, json] = reply(JSON.parse(body)) ?? [200, NO]
    return { status, headers: {}, body: JSON.stringify(json) }
  }
  const backend = server.client({ ...server.endpoint(env, address), model: 'm', transport: { post } }, env)
  return { sent, backend, ask: () => backend.ask(request) }
}

test.each(['https://api.openai.com', 'https://eu.api.openai.com/v1'])('%s is asked as OpenAI', async (address) => {
  const { sent, ask, backend } = judging(address, { OPENAI_API_KEY: 'k' })
  await ask()
  expect(sent[0]).toMatchObject({
    headers: { authorization: 'Bearer k' },
    body: { store: false, max_completion_tokens: 1 },
  })
  expect(sent[0].body).not.toHaveProperty('max_tokens')
  expect(backend.pricedBy).toBe('openai')
})

test.each([
  ['https://r.openai.azure.com', 'https://r.openai.azure.com/openai/v1/chat/completions'],
  ['https://r.openai.azure.com/openai/deployments/d/chat/completions?api-version=2025-01-01-preview', undefined],
])('%s is asked as Azure', async (address, url = address) => {
  const { sent, ask } = judging(address, { BOUNCER_CHAT_API_KEY: 'k' })
  await ask()
  expect(sent[0]).toMatchObject({ url, headers: { 'api-key': 'k' }, body: { max_completion_tokens: 1 } })
})

test.each(['?key=secret', '?api-version=secret', '?key=secret&api-version=2024-10-21', '?key=a?api-version=v1'])(
  'the query %s is refused',
  (query) => {
    expect(() => judging(`https://r.openai.azure.com/openai/v1${query}`)).toThrow('no credentials or query')
  },
)

test('a model that refuses the usual settings is asked with others from then on', async () => {
  const refuse = (message, code = null) => [400, { error: { message, code, type: 'invalid_request_error' } }]
  const { sent, ask } = judging('https://gateway.example', {}, (body) => {
    if (body.max_tokens)
      return refuse(
        "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.",
        'unsupported_parameter',
      )
    if (body.top_logprobs > 5) return refuse("Invalid value for 'top_logprobs': must be less than or equal to 5.")
    if (body.max_completion_tokens < 16)
      return refuse('Could not finish the message because max_tokens or model output limit was reached.')
  })
  expect((await ask()).answers.spam.p).toBeCloseTo(0.1)
  await ask()
  expect(sent).toHaveLength(5)
})

test('a model that takes no top_logprobs at all fails with its own words', async () => {
  const { ask } = judging('https://gateway.example', {}, () => [400, { error: { message: 'top_logprobs is unknown' } }])
  await expect(ask()).rejects.toThrow('top_logprobs is unknown')
})

test.each([
  ['BOUNCER_CHAT_EXTRA_BODY', CHAT_COMPATIBLE],
  ['BOUNCER_LOCAL_EXTRA_BODY', LOCAL_CHAT],
])('%s adds fields, and a null removes one', async (variable, server) => {
  const { sent, ask } = judging(
    'https://gateway.example',
    { [variable]: '{"max_tokens": null, "seed": 1}' },
    undefined,
    server,
  )
  await ask()
  expect(Object.keys(sent[0].body).sort()).toEqual(['logprobs', 'messages', 'model', 'seed', 'top_logprobs'])
})

test("OpenRouter's price and cached tokens are read", async () => {
  const usage = { prompt_tokens: 90, cost: 0.003, prompt_tokens_details: { cached_tokens: 60, cache_write_tokens: 20 } }
  const { ask } = judging('https://openrouter.ai/api/v1', {}, () => [200, { ...NO, usage }])
  expect(await ask()).toMatchObject({ inputTokens: 90, cacheReadTokens: 60, cacheWriteTokens: 20, dollars: 0.003 })
})

async function reasoning(body) {
  const backend = await openReasoner(`chat@${(await chatServer(() => ({ body }))).url}`, { env: {} })
  onTestFinished(() => backend.close())
  return backend.ask(request)
}

test('thinking that is counted only in the total is output', async () => {
  const choices = [{ message: { content: '{"answers": {"spam": true}}' } }]
  const usage = { prompt_tokens: 100, completion_tokens: 10, total_tokens: 2110 }
  expect(await reasoning({ choices, usage })).toMatchObject({ inputTokens: 100, outputTokens: 2010 })
})

test('a refusal is named as one, by the judge and the reasoner', async () => {
  const body = { choices: [{ message: { content: null, refusal: 'No.' }, finish_reason: 'stop' }] }
  await expect(reasoning(body)).rejects.toThrow('refused the item')
  await expect(judging('https://gateway.example', {}, () => [200, body]).ask()).rejects.toThrow('refused the item')
})

/** A call that throws `error` until `untilMs` have passed on a clock that only sleeping moves. */
function failingUntil(untilMs, error) {
  let now = 0
  async function sleep(ms) {
    now += ms
  }
  const clock = { now: () => now, sleep }
  return { clock, attempt: async () => (now < untilMs ? Promise.reject(error) : { model: 'm', answers: {} }) }
}

test.each([
  ['a Retry-After', 40_000, new BackendError('rate_limited', 'retry', 'wait', 40_000)],
  ['a model to load', 200_000, new ModelLoadingError('wait')],
])('a probe waits for %s', async (_, ms, error) => {
  const { clock, attempt } = failingUntil(ms, error)
  await expect(retryUngoverned(attempt, { clock })).resolves.toMatchObject({ model: 'm' })
})

test.each([
  ['a Retry-After of an hour', new BackendError('rate_limited', 'retry', 'wait', 3_600_000)],
  ['a model that never loads', new ModelLoadingError('wait')],
])('a probe gives up on %s', async (_, error) => {
  const { clock, attempt } = failingUntil(3_600_000, error)
  await expect(retryUngoverned(attempt, { clock })).rejects.toBe(error)
})

test("a run's first call waits for a model to load", async () => {
  const { clock, attempt } = failingUntil(100_000, new ModelLoadingError('wait'))
  const govern = createGovernor({ concurrency: 1, clock, stop: new Stop(), backend: { ask: attempt } })
  await expect(govern(request, attempt)).resolves.toMatchObject({ model: 'm' })
})

test('a judge that is loading its model opens, and the user is told', async () => {
  const loading = [{ status: 503, body: { error: { code: 503, message: 'Loading model' } } }]
  const { url } = await chatServer(() => loading.pop())
  const said = []
  const judge = await openJudge('local', { env: { BOUNCER_LOCAL_URL: url }, onProgress: (text) => said.push(text) })
  onTestFinished(() => judge.close())
  expect(said).toEqual([expect.stringContaining('loading its model')])
})
