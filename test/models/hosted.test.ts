import { createServer } from 'node:http'
import { LLMock } from '@copilotkit/aimock'
import { describe, expect, onTestFinished, test } from 'vitest'
import { openHookJudge } from '../../hook/backend.ts'
import { TooLongError } from '../../models/backend.ts'
import { ANTHROPIC } from '../../models/hosted/anthropic.ts'
import { AZURE } from '../../models/hosted/azure.ts'
import { openConnection } from '../../models/hosted/connection.ts'
import { GEMINI } from '../../models/hosted/gemini.ts'
import { OLLAMA } from '../../models/hosted/ollama.ts'
import { OPENAI } from '../../models/hosted/openai.ts'
import { OPENROUTER } from '../../models/hosted/openrouter.ts'
import { parseJudgeAnswers } from '../../models/hosted/self-report.ts'
import { openJudge, openReasoner } from '../../models/open.ts'
import { rowsOf } from '../support/cascade.ts'
import { systemOne } from '../support/system-one.ts'
import { messages, workspace } from '../support/workspace.ts'

const DIALECTS = [ANTHROPIC, OPENAI, GEMINI, OPENROUTER, AZURE, OLLAMA]
const KEYS = Object.fromEntries(DIALECTS.map(({ name, keyVariables }) => [keyVariables[0], `key-of-${name}`]))
const QUESTIONS = { spam: { type: 'noul', instructions: 'Is it spam?' } }
const REQUEST = { state: '{"text":"ITEM"}', questions: QUESTIONS }
const LONG_REQUEST = { ...REQUEST, questions: { spam: { type: 'noul', instructions: 'Is it spam? '.repeat(400) } } }
const YES = '{"reason": "It sells pills.", "answers": {"spam": true}}'

const connect = (dialect, { env = {}, address = '', model = 'm' } = {}) =>
  openConnection(dialect, { address, model, timeoutMs: 1000, env: { ...KEYS, ...env } })

async function startAimock(options = {}) {
  const mock = new LLMock({ port: 0, host: '127.0.0.1', ...options })
  await mock.start()
  onTestFinished(() => mock.stop())
  return mock
}

/** A server that keeps each request as it came, which aimock's journal does not. */
async function startRecorder(handle) {
  const requests = []
  const server = createServer(async (request, response) => {
    const sent = { path: request.url, headers: request.headers, body: JSON.parse((await request.toArray()).join('')) }
    requests.push(sent)
    const { status = 200, body } = await handle(sent)
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body))
  })
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  onTestFinished(() => server.close().closeAllConnections())
  return { url: `http://127.0.0.1:${server.address().port}`, requests }
}

async function openWithKeys(name, env = {}) {
  const backend = await openReasoner(name, { model: 'm', env: { ...KEYS, ...env } })
  onTestFinished(() => backend.close())
  return backend
}

describe.each(DIALECTS.map(({ name }) => name))('%s against aimock', (name) => {
  const startWithKey = () => startAimock({ auth: { apiKeys: [`key-of-${name}`] } })

  test('answers the escalated items', async () => {
    const mock = await startWithKey()
    mock.onMessage('pills', {
      content: '{"reason": "Pills.", "answers": {"answer": true}}',
      reasoning: '{"answer": 7}',
    })
    mock.onMessage('lunch', { content: '{"reason": "Lunch.", "answers": {"answer": false}}' })
    const { run, sql } = workspace({ 'in.jsonl': rowsOf('pills p=0.5', 'lunch p=0.5', 'sure p=0.99') })
    const judge = ['judge', 'in.jsonl', '--ask', 'Is it spam?', '--backend', (await systemOne()).backend]
    const reasoning = ['--reasoning', `${name}@${mock.url}`, '--reasoning-model', 'm']
    expect(await run([...judge, ...reasoning], { env: KEYS })).toMatchObject({ code: 0 })
    expect(await sql('SELECT final_p FROM answers ORDER BY item')).toEqual([
      { final_p: 1 },
      { final_p: 0 },
      { final_p: 0.99 },
    ])
  })

  test('gives no answer from a reply that was cut off', async () => {
    const mock = await startWithKey()
    // aimock's Ollama ignores `finishReason`, so that case is among the replies below.
    mock.onMessage('ITEM', { content: name === 'ollama' ? '{"answers": {"sp' : YES, finishReason: 'length' })
    const backend = await openWithKeys(`${name}@${mock.url}`)
    await expect(backend.ask(REQUEST)).rejects.toMatchObject({ kind: 'malformed_response', scope: 'item' })
  })

  test('stops the run for a wrong key, and names its variable', async () => {
    const mock = await startAimock({ auth: { apiKeys: ['another'] } })
    const backend = await openWithKeys(`${name}@${mock.url}`)
    const message = expect.stringMatching(new RegExp(`check ${name.toUpperCase()}\\w*_API_KEY`))
    await expect(backend.ask(REQUEST)).rejects.toMatchObject({ kind: 'auth', scope: 'run', message })
  })

  test('waits after a rate limit', async () => {
    const mock = await startWithKey()
    mock.onMessage('ITEM', { error: { message: 'Slow down', type: 'rate_limit_error' }, status: 429 })
    const backend = await openWithKeys(`${name}@${mock.url}`)
    await expect(backend.ask(REQUEST)).rejects.toMatchObject({ kind: 'rate_limited', scope: 'retry' })
  })

  // As a judge, `openrouter` is Jev.
  if (name === 'openrouter') return
  test('judges, and says that its confidence is self-reported', async () => {
    const mock = await startWithKey()
    mock.onMessage('lunch', { content: '{"answers": {"answer": {"answer": false, "confidence": 0.9}}}' })
    const { run, sql } = workspace({ 'in.jsonl': rowsOf('lunch') })
    const args = ['judge', 'in.jsonl', '--ask', 'Is it spam?', '--backend', `${name}@${mock.url}`, '--model', 'm']
    const { stdout, stderr } = await run(args, { env: KEYS })
    expect(stdout + stderr).toContain('self-reported')
    expect(await sql('SELECT p FROM answers')).toEqual([{ p: 0.1 }])
  })
})

describe('addresses', () => {
  test.each([
    [ANTHROPIC, 'https://api.anthropic.com/v1/messages'],
    [OPENAI, 'https://api.openai.com/v1/chat/completions'],
    [GEMINI, 'https://generativelanguage.googleapis.com/v1beta/models/m:generateContent'],
    [OPENROUTER, 'https://openrouter.ai/api/v1/chat/completions'],
    [OLLAMA, 'http://127.0.0.1:11434/api/chat'],
  ])('the default of $name is the maker’s own', (dialect, url) => {
    const { client } = connect(dialect)
    expect(client.url.href).toBe(url)
    expect(client.name).toBe(dialect.name)
  })

  test.each([
    [ANTHROPIC, 'https://g.test/claude/', 'https://g.test/claude/v1'],
    [ANTHROPIC, 'https://g.test/v1/messages', 'https://g.test/v1'],
    [OPENAI, 'https://g.test', 'https://g.test/v1'],
    [OPENAI, 'https://g.test/a/openai/chat/completions', 'https://g.test/a/openai'],
    [GEMINI, 'https://g.test/v1', 'https://g.test/v1'],
    [OPENROUTER, 'https://g.test/api', 'https://g.test/api/v1'],
    [AZURE, 'https://g.test/', 'https://g.test/openai/v1'],
    [AZURE, 'https://g.test/openai/v1/', 'https://g.test/openai/v1'],
    [
      AZURE,
      'https://g.test/openai/deployments/d/chat/completions?api-version=2025-01-01-preview',
      'https://g.test/openai/v1',
    ],
    [OLLAMA, '0.0.0.0', 'http://127.0.0.1:11434/api'],
    [OLLAMA, ':8000', 'http://127.0.0.1:8000/api'],
    [OLLAMA, 'gpu.test', 'http://gpu.test:11434/api'],
    [OLLAMA, '[::1]:8000', 'http://[::1]:8000/api'],
    [OLLAMA, 'https://gpu.test/v1', 'https://gpu.test/api'],
  ])('$name reads $1', (dialect, address, root) => {
    expect(connect(dialect, { address }).root).toBe(root)
    expect(connect(dialect, { env: { [dialect.addressVariable]: address } }).root).toBe(root)
  })

  test('the address in the name wins over the variable', () => {
    const { client } = connect(OPENAI, { address: 'https://a.test', env: { OPENAI_BASE_URL: 'https://b.test' } })
    expect(client.name).toBe('openai@https://a.test/v1')
  })

  test('an address that holds a secret is refused without being repeated', () => {
    expect(() => connect(GEMINI, { address: 'https://g.test/?key=hunter2' })).toThrow(/^(?!.*hunter2).*GEMINI_API_KEY/)
  })
})

describe('keys', () => {
  test.each([
    ['anthropic', 'x-api-key'],
    ['openai', 'authorization'],
    ['gemini', 'x-goog-api-key'],
    ['openrouter', 'authorization'],
    ['azure', 'api-key'],
    ['ollama', 'authorization'],
  ])('%s sends its own key, in %s, and no other', async (name, header) => {
    const { url, requests } = await startRecorder(() => ({ body: {} }))
    const backend = await openWithKeys(`${name}@${url}`, { BOUNCER_REASONING_API_KEY: 'key-of-chat' })
    await expect(backend.ask(REQUEST)).rejects.toThrow('no JSON object')
    expect(requests.at(-1).headers[header]).toContain(`key-of-${name}`)
    expect(JSON.stringify(requests.at(-1)).match(/key-of-/g)).toHaveLength(1)
  })

  test('keys and addresses in the environment alone send nothing', async () => {
    const { url, requests } = await startRecorder(() => ({ body: {} }))
    const env = { ...KEYS, ...Object.fromEntries(DIALECTS.map(({ addressVariable }) => [addressVariable, url])) }
    const { run } = workspace({ 'in.jsonl': rowsOf('a p=0.5') })
    const args = ['judge', 'in.jsonl', '--ask', 'Is it spam?', '--backend', (await systemOne()).backend]
    expect(await run(args, { env })).toMatchObject({ code: 0 })
    expect(requests).toEqual([])
  })

  test('a policy cannot choose where a key goes', async () => {
    const { url, requests } = await startRecorder(() => ({ body: {} }))
    const policy = `version: 1\nextends: default\nbackend: openai@${url}\nmodel: m\n`
    const { run } = workspace({ 'in.jsonl': rowsOf('a'), 'p.yaml': policy })
    const { stderr } = await run(['judge', 'in.jsonl', '--ask', 'Is it spam?', '--policy', 'p.yaml'], { env: KEYS })
    expect(stderr).toContain('a policy cannot name openai@<url>')
    expect(requests).toEqual([])
  })

  test.each([
    [
      'anthropic',
      {},
      '--reasoning anthropic needs a key in ANTHROPIC_API_KEY, and a model, named with --reasoning-model',
    ],
    ['gemini', { model: 'm' }, '--reasoning gemini needs a key in GEMINI_API_KEY or GOOGLE_API_KEY'],
    ['ollama', {}, '--reasoning ollama needs a model, named with --reasoning-model'],
    ['azure', { model: 'm' }, '--reasoning azure needs an address, in AZURE_OPENAI_ENDPOINT or as azure@<url>'],
  ])('%s says what it lacks', async (name, options, message) => {
    await expect(openReasoner(name, { ...options, env: {} })).rejects.toThrow(message)
  })
})

describe('requests', () => {
  test.each(DIALECTS)('$name puts the questions before the item', (dialect) => {
    expect(JSON.stringify(dialect.buildBody(REQUEST, 'm'))).toMatch(/Is it spam\?.*ITEM/)
  })

  test.each([
    [ANTHROPIC, 'm', 'cache_control'],
    [OPENAI, 'gpt-5.6', 'prompt_cache_breakpoint'],
    [OPENAI, 'gpt-6-mini', 'prompt_cache_breakpoint'],
    [OPENROUTER, 'anthropic/m', 'cache_control'],
  ])('$name marks only a long prefix for $1', (dialect, model, marker) => {
    const [shared, item] = dialect.buildBody(LONG_REQUEST, model).messages.at(-1).content
    expect(shared[marker]).toBeDefined()
    expect(shared.text).not.toContain('ITEM')
    expect(item[marker]).toBeUndefined()
    expect(JSON.stringify(dialect.buildBody(REQUEST, model))).not.toContain(marker)
  })

  test('a GPT model that takes no cache options is sent none', () => {
    expect(JSON.stringify(OPENAI.buildBody(LONG_REQUEST, 'gpt-5.5'))).not.toContain('prompt_cache')
  })

  test.each([OPENAI, AZURE])('$name is told not to store the item', (dialect) => {
    expect(dialect.buildBody(REQUEST, 'm').store).toBe(false)
  })

  test('the extra body is merged at every depth, and a null removes a field', () => {
    const env = { BOUNCER_REASONING_EXTRA_BODY: '{"output_config": {"effort": "low"}, "system": null}' }
    const body = connect(ANTHROPIC, { env }).buildBody(REQUEST)
    expect(body.output_config).toMatchObject({ effort: 'low', format: { type: 'json_schema' } })
    expect(body).not.toHaveProperty('system')
  })

  test('a run has more than four calls in flight', async () => {
    let open = 0
    let most = 0
    const { url } = await startRecorder(async () => {
      most = Math.max(most, ++open)
      await new Promise((resolve) => setTimeout(resolve, 50))
      open--
      return { body: { content: [{ type: 'text', text: '{"answers": {"answer": true}}' }] } }
    })
    const { run } = workspace({ 'in.jsonl': messages(100).map(({ id, text }) => ({ id, text: `${text} p=0.5` })) })
    const judge = ['judge', 'in.jsonl', '--ask', 'Is it spam?', '--backend', (await systemOne()).backend]
    await run([...judge, '--reasoning', `anthropic@${url}`, '--reasoning-model', 'm'], { env: KEYS })
    expect(most).toBeGreaterThan(4)
  })
})

describe('replies', () => {
  const claude = (stop_reason) => ({
    stop_reason,
    content: [{ type: 'text', text: YES }],
    usage: { input_tokens: 10, cache_read_input_tokens: 80, cache_creation_input_tokens: 10, output_tokens: 30 },
  })
  const chat = (finish_reason, message = {}, usage = {}) => ({
    choices: [{ finish_reason, message: { content: YES, ...message } }],
    usage: {
      prompt_tokens: 100,
      completion_tokens: 30,
      prompt_tokens_details: { cached_tokens: 80, cache_write_tokens: 10 },
      ...usage,
    },
  })
  const gemini = (finishReason) => ({
    candidates: [{ finishReason, content: { parts: [{ text: YES }, { thought: true, text: '{"spam": false}' }] } }],
    usageMetadata: {
      promptTokenCount: 100,
      cachedContentTokenCount: 80,
      candidatesTokenCount: 5,
      thoughtsTokenCount: 25,
    },
  })
  const ollama = (done_reason) => ({ done_reason, message: { content: YES }, prompt_eval_count: 100, eval_count: 30 })
  const TOKENS = { inputTokens: 100, outputTokens: 30 }

  test.each([
    [ANTHROPIC, claude('end_turn'), { cacheReadTokens: 80, cacheWriteTokens: 10 }],
    [OPENAI, chat('stop'), { cacheReadTokens: 80, cacheWriteTokens: 10 }],
    [GEMINI, gemini('STOP'), { cacheReadTokens: 80 }],
    [OPENROUTER, chat('stop', {}, { cost: 0.25 }), { dollars: 0.25 }],
    [
      OPENROUTER,
      chat('stop', {}, { cost: 0.25, is_byok: true, cost_details: { upstream_inference_cost: 5 } }),
      { dollars: 5.25 },
    ],
    [OLLAMA, ollama('stop'), {}],
  ])('$name gives the answer, the reason and the usage', (dialect, json, usage) => {
    const written = { answers: { spam: { p: 1 } }, reason: 'It sells pills.' }
    expect(dialect.readReply(json, REQUEST, 'm')).toMatchObject({ ...written, ...TOKENS, ...usage })
  })

  test.each([
    [ANTHROPIC, claude('refusal'), 'refused'],
    [ANTHROPIC, claude('max_tokens'), 'ran out of tokens'],
    [ANTHROPIC, claude('model_context_window_exceeded'), 'no room'],
    [ANTHROPIC, claude('schema_enforcement_failed'), 'schema_enforcement_failed'],
    [OPENAI, chat('stop', { refusal: 'No.' }), 'refused'],
    [AZURE, chat('content_filter'), 'refused'],
    [GEMINI, gemini('SAFETY'), 'refused'],
    [GEMINI, { ...gemini('STOP'), promptFeedback: { blockReason: 'OTHER' } }, 'refused'],
    [GEMINI, gemini('OTHER'), 'OTHER'],
    [OLLAMA, ollama('length'), 'ran out of tokens'],
  ])('$name takes no answer, but counts the tokens, when it says $2', (dialect, json, words) => {
    const fault = { scope: 'item', message: expect.stringContaining(words), billed: expect.objectContaining(TOKENS) }
    expect(() => dialect.readReply(json, REQUEST, 'm')).toThrow(expect.objectContaining(fault))
  })

  test.each(DIALECTS)('$name fails the item for JSON of another shape', (dialect) => {
    for (const json of [null, [], 'text', { content: 1, choices: [null], candidates: [{ content: null }], message: 2 }])
      expect(() => dialect.readReply(json, REQUEST, 'm')).toThrow(
        expect.objectContaining({ kind: 'malformed_response' }),
      )
  })
})

describe('Ollama’s window', () => {
  const answered = (read) => ({
    body: { done_reason: 'stop', message: { content: YES }, prompt_eval_count: read, eval_count: 9 },
  })
  const TOO_LONG = { status: 400, body: { error: 'the input length exceeds the context length' } }

  async function startOllama(modelWindow, chat, env) {
    const windows = []
    const { url } = await startRecorder(({ path, body }) => {
      if (path === '/api/show') return { body: { model_info: { 'llama.context_length': modelWindow } } }
      windows.push(body.options.num_ctx)
      return chat(body.options.num_ctx)
    })
    return { backend: await openWithKeys(`ollama@${url}`, env), windows }
  }

  test('grows until the prompt fits, and keeps its size', async () => {
    const { backend, windows } = await startOllama(131_072, (size) => (size > 10_000 ? answered(10_000) : TOO_LONG))
    await backend.ask(REQUEST)
    await backend.ask(REQUEST)
    expect(windows).toEqual([8192, 16_384, 16_384])
  })

  test('keeps the size that the user fixed', async () => {
    const env = { BOUNCER_REASONING_EXTRA_BODY: '{"options": {"num_ctx": 100000}}' }
    const { backend, windows } = await startOllama(131_072, () => TOO_LONG, env)
    await expect(backend.ask(REQUEST)).rejects.toThrow(TooLongError)
    expect(windows).toEqual([100_000])
  })

  test('takes no answer from an older server that cut the prompt to the model’s own window', async () => {
    const { backend } = await startOllama(2048, () => answered(2048))
    await expect(backend.ask(REQUEST)).rejects.toThrow(TooLongError)
  })
})

describe('as a judge', () => {
  const TEAM = { type: 'choice', instructions: 'Which team?', criteria: { sales: null, support: null } }

  test.each([
    [QUESTIONS.spam, { answer: true, confidence: 0.8 }, { p: 0.8 }],
    [QUESTIONS.spam, { answer: false, confidence: 0.8 }, { p: 0.2 }],
    [QUESTIONS.spam, { answer: false, confidence: 0.1 }, { p: 0.49 }],
    [QUESTIONS.spam, { answer: false }, { p: undefined }],
    [QUESTIONS.spam, { answer: false, confidence: 90 }, { p: 90 }],
    [TEAM, { answer: 'sales', confidence: 0.7 }, { p: 0.7, choice: 'sales' }],
  ])('$1 reads as $2', (question, given, answer) => {
    expect(parseJudgeAnswers(JSON.stringify({ answers: { q: given } }), { q: question }).answers.q).toEqual(answer)
  })

  test('openrouter is still Jev', async () => {
    expect(await openJudge('openrouter', { env: {}, dryRun: true })).toMatchObject({ model: '~typesafe/jev-latest' })
  })

  test('openrouter takes no address, which Jev’s client would ignore', async () => {
    const backend = 'openrouter@http://127.0.0.1:1'
    await expect(openJudge(backend, { env: KEYS })).rejects.toThrow('use jev@<url>')
    expect(openHookJudge({ backend, timeoutMs: 1 }, KEYS).lack).toContain('use jev@<url>')
  })

  test('a hook keeps to its rules', () => {
    const judge = openHookJudge({ backend: 'anthropic', model: 'm', timeoutMs: 1 }, KEYS)
    expect(judge).toMatchObject({ name: 'rules', lack: expect.stringContaining('self-reported') })
  })
})

describe('a name that no provider has', () => {
  test.each([
    ['antropic', 'did you mean "anthropic"?'],
    ['OpenAI', 'did you mean "openai"?'],
    ['olama@http://localhost:1', 'did you mean "ollama"?'],
    ['claude', '"anthropic", with an API key, or "claude-code"'],
    ['claude_code', 'did you mean "claude-code"?'],
    ['gpt-5.6', '"openai", with the model in --reasoning-model'],
    ['ollama:qwen3', '"ollama", with the model in --reasoning-model'],
    ['bedrock@https://b.test', 'known: openrouter'],
    ['anthropic@', 'needs a URL'],
  ])('%s gets a suggestion', async (name, words) => {
    await expect(openReasoner(name, { env: {} })).rejects.toThrow(words)
  })

  test.each(['claude -p', 'ollama run m', './openai', 'cat', 'llama', 'ssh me@host ask'])(
    '%s is a command',
    async (line) => {
      const { dir } = workspace({ llama: '', cat: '' })
      expect(await openReasoner(line, { env: { PATH: dir } })).toMatchObject({ identity: line })
    },
  )
})

test.each([
  [ANTHROPIC, (cap) => ({ max_tokens: cap })],
  [OPENAI, (cap) => ({ max_completion_tokens: cap })],
  [AZURE, (cap) => ({ max_tokens: cap })],
  [OPENROUTER, (cap) => ({ max_tokens: cap })],
  [GEMINI, (cap) => ({ generationConfig: { maxOutputTokens: cap } })],
  [OLLAMA, (cap) => ({ options: { num_predict: cap } })],
])("the extra body's output cap is found, and a request can lower it (%#)", async (dialect, writeCap) => {
  const env = { BOUNCER_REASONING_EXTRA_BODY: JSON.stringify(writeCap(60_000)) }
  const address = 'http://127.0.0.1:1'
  expect((await openWithKeys(`${dialect.name}@${address}`, env)).maxOutputTokens).toBe(60_000)
  expect(connect(dialect, { env, address }).buildBody({ ...REQUEST, maxOutputTokens: 700 })).toMatchObject(
    writeCap(700),
  )
})

test('a hint about a question that is not asked, as when its answer is cached, is left out', () => {
  const signals = ['spam', 'cached'].map((question) => ({ question, p: 0.5, asks: 'Is it?' }))
  const body = JSON.stringify(connect(OPENAI).buildBody({ ...REQUEST, signals }))
  expect([body.includes('probability 0.50'), body.includes('cached')]).toEqual([true, false])
})
