import { expect, onTestFinished, test } from 'vitest'
import { chatEndpoint } from '../../models/http/endpoints.ts'
import { OPENROUTER_JEV } from '../../models/judges/servers.ts'
import { openJudge } from '../../models/open.ts'
import { chatServer, listing } from '../support/chat-server.ts'
import { gated } from '../support/gate.ts'
import { systemOne } from '../support/system-one.ts'
import { workspace } from '../support/workspace.ts'

async function open(name, env = {}, options = {}) {
  const backend = await openJudge(name, { env, ...options })
  onTestFinished(() => backend.close())
  return backend
}
const noul = { type: 'noul', instructions: 'Is it?' }

test.each([
  [noul, { Yes: 0.3, ' yes': 0.1, YES: 0.05, No: 0.15, Maybe: 0.4 }, { p: 0.75 }],
  [
    { type: 'choice', instructions: 'Which?', criteria: { a: null, b: 'Bees' } },
    { ' B': 0.6, A: 0.2, a: 0.2 },
    { p: 0.75, choice: 'b' },
  ],
  [
    { type: 'score', instructions: 'How?', criteria: ['low', 'mid', 'high'] },
    { 2: 0.5, 1: 0.25, 0: 0.25 },
    { p: 0.5, choice: '2', score: 1.25 },
  ],
])("a label's spellings are summed and rescaled: %j", async (question, tokens, { choice, ...numbers }) => {
  const { url, requests } = await chatServer((prompt) =>
    prompt.includes('ITEM') ? { body: listing(tokens) } : undefined,
  )
  const backend = await open(`chat@${url}`, { BOUNCER_CHAT_MODEL: 'm', BOUNCER_CHAT_EXTRA_BODY: '{"seed":1}' })
  const { answers } = await backend.ask({ state: 'ITEM', questions: { q: question } })
  expect(answers.q.choice).toBe(choice)
  for (const [key, value] of Object.entries(numbers)) expect(answers.q[key]).toBeCloseTo(value, 12)
  expect(requests).toHaveLength(3)
  expect(requests[2]).toMatchObject({
    path: '/v1/chat/completions',
    body: { model: 'm', max_tokens: 1, logprobs: true, seed: 1 },
  })
})

test.each([
  [{ choices: [{ message: { content: 'yes' }, logprobs: null }] }, /no log-probabilities/],
  [{ choices: [{ logprobs: { content: [{ top_probs: [] }] } }] }, /after sampling/],
  [listing({ yes: 1 }), /all the probability to one token/],
  [listing({ '<think>': 0.9, yes: 0.1 }), /began with "<think>"/],
])('a server that answers %j is refused', async (body, reason) => {
  const { url } = await chatServer(() => ({ body }))
  await expect(open(`chat@${url}`)).rejects.toThrow(reason)
  await expect(open('local', { BOUNCER_LOCAL_URL: url })).rejects.toThrow(reason)
})

test('with a key set, a server that does not need it is refused', async () => {
  const { path } = workspace({ key: 'sesame\n' })
  const [careless, careful] = [
    await chatServer(),
    await chatServer((_, { key }) => (key ? undefined : { status: 401 })),
  ]
  const env = ({ url }) => ({ BOUNCER_LOCAL_URL: url, BOUNCER_LOCAL_API_KEY_FILE: path('key') })
  await expect(open('local', env(careless))).rejects.toThrow(/answers without a key/)
  await open('local', env(careful))
  expect(careful.requests.map(({ key }) => key)).toEqual([undefined, 'Bearer sesame', 'Bearer sesame'])

  const { backend } = await systemOne()
  await open(backend, { BOUNCER_JEV_COMPAT_API_KEY: 'k' })
  await expect(open(backend, { BOUNCER_JEV_COMPAT_API_KEY: 'k' }, { strict: true })).rejects.toThrow(
    /answers without a key/,
  )
})

test.each([
  ['https://api.openai.com', 'openai'],
  ['http://api.openai.com/v1', undefined],
  ['https://api.openai.com.example/v1', undefined],
])('at %s the key is %s', (url, key) => {
  expect(chatEndpoint(url, { OPENAI_API_KEY: 'openai', TYPESAFE_API_KEY: 'jev' }).key).toBe(key)
})

test('openrouter needs its own key, describes both sides of a question, and leaves a refusal unanswered', async () => {
  await expect(open('openrouter', { TYPESAFE_API_KEY: 'jev' })).rejects.toThrow(/needs OPENROUTER_API_KEY/)
  const sent = []
  const body = JSON.stringify({ model: 'm', answers: { a: { type: 'noul', noul: 0.2 }, b: { type: 'refusal' } } })
  const transport = { post: async (request) => sent.push(request) && { status: 200, headers: {}, body } }
  const { endpoint, client } = OPENROUTER_JEV
  const backend = client({ ...endpoint({ OPENROUTER_API_KEY: 'k' }), transport }, {})
  const { answers } = await backend.ask({
    state: '{}',
    questions: { a: { ...noul, criteria: { true: 'So.' } }, b: noul },
  })
  expect(answers).toEqual({ a: { p: 0.2 } })
  expect([sent[0].url.href, sent[0].headers.authorization]).toEqual([
    'https://openrouter.ai/api/v1/systemone',
    'Bearer k',
  ])
  expect(Object.keys(JSON.parse(sent[0].body).questions.a.criteria)).toEqual(['true', 'false'])
})

test('one failed question loses no other answer, and another model behind the same URL is asked afresh', async () => {
  let [model, rambling] = ['one', true]
  const { url, requests } = await chatServer((prompt) => ({
    body: {
      ...listing(rambling && prompt.includes('Second') ? { The: 0.99, no: 0.01 } : { No: 0.9, Yes: 0.1 }),
      model,
    },
  }))
  const { run } = workspace({ 'a.jsonl': [{ text: 'a' }] })
  async function judge() {
    const args = ['judge', 'a.jsonl', '--ask', 'First?', '--ask', 'Second?', '--backend', 'local', '--json']
    const { json } = await run(args, { env: { BOUNCER_LOCAL_URL: url } })
    return [json.judged, requests.splice(0).length - 2]
  }
  expect(await judge()).toEqual([0, 2])
  rambling = false
  expect(await judge()).toEqual([1, 1])
  model = 'two'
  expect(await judge()).toEqual([1, 2])
})

test('the hook can use a chat server', async () => {
  const { url } = await chatServer((prompt) =>
    prompt.includes('permanently') ? { body: listing({ yes: 0.9, no: 0.1 }) } : undefined,
  )
  const { hook } = await gated('mode: guard\ntimeout_ms: 30000')
  const { reason, stderr } = await hook('make', {}, { env: { BOUNCER_BACKEND: `chat@${url}` } })
  expect([reason, stderr]).toEqual([expect.stringContaining('destructive 0.90'), ''])
})
