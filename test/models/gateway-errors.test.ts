import { expect, onTestFinished, test } from 'vitest'
import { openJudge } from '../../models/open.ts'
import { createChatReasoner } from '../../models/reasoners/chat.ts'
import { chatServer } from '../support/chat-server.ts'
import { systemOne } from '../support/system-one.ts'

const request = { state: '{}', questions: { spam: { type: 'noul', instructions: 'Spam?' } } }
const failure = (code, message, metadata) => ({ error: { code, message, metadata } })
const held = failure(402, 'wait', { limit_source: 'openrouter_in_flight_budget' })

async function judged(reply, env = {}) {
  const backend = await openJudge((await systemOne(() => reply)).backend, { env })
  onTestFinished(() => backend.close())
  return backend.ask(request)
}

async function reasoned(choice) {
  const message = { content: '{"answers": {"spam": false}}' }
  const body = { usage: { prompt_tokens: 9, completion_tokens: 4 }, choices: [{ message, ...choice }] }
  const { url } = await chatServer(() => ({ body }))
  const backend = createChatReasoner({ address: url, timeoutMs: 5000, env: {} })
  onTestFinished(() => backend.close())
  return backend.ask(request)
}

test.each([
  [200, failure(429, 'slow down'), 'rate_limited', 'retry'],
  [200, failure(502, 'down'), 'unavailable', 'retry'],
  [200, failure(402, 'no credit'), 'billing', 'run'],
  [200, failure(403, 'no', { error_type: 'refusal' }), 'invalid_request', 'item'],
  [200, { error: 'odd' }, 'malformed_response', 'item'],
  [402, held, 'billing', 'run'],
  [403, failure(403, 'flagged', { reasons: ['x'], flagged_input: 'y' }), 'invalid_request', 'item'],
  [403, failure(403, 'no', { patterns: ['x'] }), 'invalid_request', 'item'],
  [403, failure(403, 'Request blocked: a filter'), 'invalid_request', 'item'],
  [403, failure(403, 'no', { error_type: 'content_policy_violation' }), 'invalid_request', 'item'],
  [403, failure(403, 'no', { error_type: 'permission_denied' }), 'auth', 'run'],
  [400, failure(400, 'typesafe/jav is not a valid model ID'), 'invalid_request', 'run'],
  [400, failure(400, "model 'local' not found"), 'invalid_request', 'run'],
  [400, failure(400, 'questions.team: too many options (60)'), 'invalid_request', 'run'],
  [400, failure(400, 'something else'), 'invalid_request', 'item'],
  [500, failure(500, 'input (992 tokens) is too large to process.'), 'invalid_request', 'item'],
  [501, failure(501, 'not supported'), 'invalid_request', 'run'],
])('HTTP %i with %j is %s, of scope %s', async (status, body, kind, scope) => {
  await expect(judged({ status, body })).rejects.toMatchObject({ kind, scope })
})

test('credit that is only held is waited for', async () => {
  await expect(judged({ status: 402, body: held, headers: { 'retry-after': '3' } })).rejects.toMatchObject({
    kind: 'rate_limited',
    scope: 'retry',
    retryAfterMs: 3000,
  })
})

test('a failure inside a 200 does not repeat the key', async () => {
  const reply = { body: failure(401, 'own-key is wrong') }
  await expect(judged(reply, { BOUNCER_JEV_COMPAT_API_KEY: 'own-key' })).rejects.toThrow('([REDACTED:key] is wrong)')
})

test.each([
  [{ finish_reason: 'error', ...failure(502, 'gone') }, 'retry'],
  [{ finish_reason: 'error' }, 'retry'],
  [{ finish_reason: 'content_filter' }, 'item'],
])('a reply that ends with %j is no answer, and is billed', async (choice, scope) => {
  await expect(reasoned(choice)).rejects.toMatchObject({ scope, billed: { inputTokens: 9, outputTokens: 4 } })
})

test('a null error is none', async () => {
  expect((await reasoned({ finish_reason: 'stop', error: null })).answers).toEqual({ spam: { p: 0 } })
})
