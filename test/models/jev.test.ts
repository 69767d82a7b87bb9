import { createServer } from 'node:http'
import { connect } from 'node:net'
import { describe, expect, onTestFinished, test } from 'vitest'
import { typesafeEndpoint } from '../../models/http/endpoints.ts'
import { jev } from '../../models/judges/jev.ts'
import { openJudge } from '../../models/open.ts'
import { systemOne } from '../support/system-one.ts'

const request = { state: '{"text":"p=0.9"}', questions: { spam: { type: 'noul', instructions: 'Spam?' } } }
const detail = (error_type) => ({ detail: { error_type } })

async function client(server, env = {}, options = {}) {
  const backend = await openJudge(server.backend, { env, ...options })
  onTestFinished(() => backend.close())
  return backend
}

describe("Jev's client", () => {
  test('speaks the wire format for all three kinds of question', async () => {
    const server = await systemOne()
    const questions = {
      ...request.questions,
      team: { type: 'choice', instructions: 'Team?', criteria: { sales: null, billing: 'money' } },
      heat: { type: 'score', instructions: 'Heat?', criteria: ['low', 'high'] },
    }
    const state = 'p=0.9 billing level 1'
    expect(await (await client(server)).ask({ state, questions })).toEqual({
      model: 'loopback-1',
      inputTokens: 100,
      outputTokens: 1,
      answers: {
        spam: { p: 0.9 },
        team: { p: 0.8, choice: 'billing', probabilities: { sales: 0.2, billing: 0.8 } },
        heat: { p: 0.8, choice: '1', score: 0.8, probabilities: { 0: 0.2, 1: 0.8 } },
      },
    })
    expect(server.requests).toEqual([{ model: 'jev-latest', state, questions }])
  })

  test("recovers a choice's probability from its confidence, and takes null token counts", async () => {
    const answers = { team: { type: 'choice', choice: 'a', confidence: 0.6 } }
    const server = await systemOne(() => ({ body: { model: 'm', answers, usage: { input_tokens: null } } }))
    const questions = { team: { type: 'choice', instructions: '?', criteria: { a: null, b: null } } }
    const reply = await (await client(server)).ask({ state: '', questions })
    expect(reply).toEqual({ model: 'm', answers: { team: { p: 0.8, choice: 'a' } } })
  })

  test.each([
    [2, 0.6, 0.8],
    [5, 2 / 3, 0.6],
    [10, 0.84, 0.6],
    [10, 0, 0.1],
  ])('a score of %i levels with only a confidence of %d has a p of %d', async (levels, confidence, p) => {
    const server = await systemOne(() => ({ body: { answers: { heat: { type: 'score', score: 1, confidence } } } }))
    const questions = { heat: { type: 'score', instructions: '?', criteria: [...'abcdefghij'].slice(0, levels) } }
    expect((await (await client(server)).ask({ state: '', questions })).answers.heat.p).toBeCloseTo(p)
  })

  test.each([
    [400, detail('max_tokens_exceeded'), 'invalid_request', 'item'],
    [400, detail('api_usage_error'), 'invalid_request', 'run'],
    [400, { detail: 'too many options' }, 'invalid_request', 'run'],
    [401, detail('authentication_error'), 'auth', 'run'],
    [403, detail('authentication_error'), 'auth', 'run'],
    [403, '<html>Blocked</html>', 'invalid_request', 'item'],
    [402, detail('billing_error'), 'billing', 'run'],
    [404, { detail: 'Not Found' }, 'invalid_request', 'run'],
    [302, '<html>Moved</html>', 'invalid_request', 'item'],
    [413, {}, 'invalid_request', 'item'],
    [422, { detail: [{ loc: ['body', 'state'], msg: 'bad', type: 'x' }] }, 'invalid_request', 'item'],
    [429, '', 'rate_limited', 'retry'],
    [451, { title: 'region', status: 451 }, 'auth', 'run'],
    [502, '<html>Bad gateway</html>', 'unavailable', 'retry'],
    [529, detail('system_overloaded'), 'unavailable', 'retry'],
    [200, '<html>Sign in</html>', 'malformed_response', 'item'],
    [200, { model: 'm' }, 'malformed_response', 'item'],
  ])('HTTP %i with %j is %s, of scope %s', async (status, body, kind, scope) => {
    const backend = await client(await systemOne(() => ({ status, body })))
    await expect(backend.ask(request)).rejects.toMatchObject({ kind, scope })
  })

  test.each([
    [{ 'retry-after': '2' }, 2000],
    [{ 'retry-after': '2', 'retry-after-ms': '150' }, 150],
    [{ 'retry-after': 'soon' }, undefined],
  ])('reads %j as a wait of %s ms', async (headers, retryAfterMs) => {
    const backend = await client(await systemOne(() => ({ status: 429, body: {}, headers })))
    await expect(backend.ask(request)).rejects.toMatchObject({ retryAfterMs })
  })

  test('a dropped connection and a silent server are worth retrying, and a flood is not', async () => {
    const server = await systemOne(() => ({ drop: true }))
    await expect((await client(server)).ask(request)).rejects.toMatchObject({ kind: 'unavailable', scope: 'retry' })
    server.handle = () => ({ body: 'x'.repeat(9 << 20) })
    await expect((await client(server)).ask(request)).rejects.toThrow('over 8 MiB')
    server.handle = () => new Promise(() => {})
    await expect((await client(server, {}, { timeoutMs: 50 })).ask(request)).rejects.toMatchObject({
      kind: 'timeout',
      scope: 'retry',
    })
  })
})

describe('keys', () => {
  const env = { TYPESAFE_API_KEY: 'typesafe-key', OPENAI_API_KEY: 'openai-key' }

  test("jev@ gets its own key and never TypeSafe's", async () => {
    const server = await systemOne()
    await (await client(server, env)).ask(request)
    await (await client(server, { ...env, BOUNCER_JEV_COMPAT_API_KEY: 'own-key\n' })).ask(request)
    expect(server.headers.map(({ authorization }) => authorization)).toEqual([undefined, 'Bearer own-key'])
  })

  test("TypeSafe's key goes to TypeSafe, whatever else is set", async () => {
    const posts = []
    const transport = { post: async (post) => posts.push(post) && { status: 200, headers: {}, body: '{"answers":{}}' } }
    await jev({ ...typesafeEndpoint({ ...env, TYPESAFE_BASE_URL: 'http://127.0.0.1:1' }), transport }).ask(request)
    expect(posts[0].url.href).toBe('https://api.typesafe.ai/v1/systemone')
    expect(posts[0].headers.authorization).toBe('Bearer typesafe-key')
  })

  test('a key is in no message, even when the server repeats it', async () => {
    const server = await systemOne(() => ({ status: 401, body: { detail: { message: 'own-key is wrong' } } }))
    const backend = await client(server, { BOUNCER_JEV_COMPAT_API_KEY: 'own-key' })
    await expect(backend.ask(request)).rejects.toThrow('([REDACTED:key] is wrong)')
    await expect(client(server, { BOUNCER_JEV_COMPAT_API_KEY: 'own\nkey' })).rejects.toThrow(
      /^BOUNCER_JEV_COMPAT_API_KEY holds a space/,
    )
    await expect(openJudge('jev@http://me:pw@127.0.0.1')).rejects.toThrow('takes no credentials')
  })

  test('auto is jev with a TypeSafe key, and embedded with any other', async () => {
    expect((await openJudge('auto', { env })).name).toBe('jev')
    expect((await openJudge('auto', { env: { OPENAI_API_KEY: 'k', OPENROUTER_API_KEY: 'k' } })).name).toBe('embedded')
  })
})

test('requests go through the proxy that the environment names', async () => {
  const server = await systemOne()
  const tunnels = []
  // The proxy never dials the name it is asked for.
  const proxy = createServer().on('connect', ({ url }, socket) => {
    tunnels.push(url)
    if (url.endsWith(':443')) return socket.end('HTTP/1.1 502 No\r\n\r\n')
    socket.write('HTTP/1.1 200 OK\r\n\r\n')
    socket.pipe(connect(new URL(server.url).port, '127.0.0.1').on('error', () => {})).pipe(socket.on('error', () => {}))
  })
  await new Promise((resolve) => proxy.listen(0, '127.0.0.1', resolve))
  onTestFinished(() => void proxy.close())
  const address = `http://127.0.0.1:${proxy.address().port}`

  await expect(
    (await client({ backend: 'jev@https://judge.test' }, { HTTPS_PROXY: address })).ask(request),
  ).rejects.toThrow('502')
  const reply = await (await client({ backend: 'jev@http://judge.test' }, { HTTP_PROXY: address })).ask(request)
  await (await client(server, { HTTP_PROXY: address })).ask(request)
  expect(reply.answers).toEqual({ spam: { p: 0.9 } })
  expect(tunnels).toEqual(['judge.test:443', 'judge.test:80'])
})
