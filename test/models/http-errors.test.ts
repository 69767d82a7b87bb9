import { describe, expect, test } from 'vitest'
import { ModelLoadingError, TooLongError } from '../../models/backend.ts'
import { classifyHttpError } from '../../models/http/http-errors.ts'

const classify = (status, json, headers = {}) => classifyHttpError({ status, headers, body: '' }, json, 'KEY', 'chat')

const anthropic = (type, message = 'x', details = undefined) => ({ type: 'error', error: { type, message, details } })
const openai = (code, message = 'x', type = 'invalid_request_error') => ({
  error: { message, type, param: null, code },
})
const gemini = (status, message = 'x', ...details) => ({ error: { code: 400, message, status, details } })
const relayed = (raw) => ({ error: { code: 400, message: 'Provider returned error', metadata: { raw } } })

const QUOTA = 'You exceeded your current quota, please check your plan and billing details.'
const passed = (...ids) =>
  gemini('RESOURCE_EXHAUSTED', QUOTA, { violations: ids.map((quotaId) => ({ quotaId })) }, { retryDelay: '20.5s' })
const [BY_MINUTE, BY_DAY] = ['Minute', 'Day'].map((span) => `GenerateRequestsPer${span}PerProjectPerModel-FreeTier`)

describe('the run stops', () => {
  test.each([
    [
      400,
      anthropic('invalid_request_error', 'You have reached your specified API usage limits. You will regain access'),
    ],
    [400, anthropic('invalid_request_error', 'You have reached your specified workspace API usage limits.')],
    [400, anthropic('invalid_request_error', 'Your credit balance is too low to access the Anthropic API.')],
    [402, anthropic('billing_error')],
    [429, anthropic('rate_limit_error', 'x', { error_code: 'enforced_spend_limit_reached' })],
    [429, openai('credit_balance_exhausted')],
    [429, openai('insufficient_quota')],
    [429, openai('project_spend_limit_exceeded')],
    [429, openai('organization_usage_limit_exceeded')],
    [429, passed(BY_MINUTE, BY_DAY)],
    [429, [passed(BY_DAY)]],
  ])('for want of money at HTTP %i with %j', (status, body) => {
    expect(classify(status, body, { 'retry-after': '1' })).toMatchObject({ kind: 'billing', scope: 'run' })
  })

  test.each([
    [401, anthropic('authentication_error')],
    [403, anthropic('permission_error')],
    [401, openai('invalid_api_key')],
    [401, { error: { code: '401', message: 'Access denied due to invalid subscription key' } }],
    [400, gemini('INVALID_ARGUMENT', 'x', { reason: 'API_KEY_INVALID' })],
    [400, [gemini('INVALID_ARGUMENT', 'API key not valid. Please pass a valid API key.')]],
    [403, gemini('PERMISSION_DENIED')],
  ])('and names the key at HTTP %i with %j', (status, body) => {
    expect(classify(status, body)).toMatchObject({
      kind: 'auth',
      scope: 'run',
      message: expect.stringContaining('KEY'),
    })
  })

  test.each([
    [404, anthropic('not_found_error', 'model: claude-hiaku')],
    [404, openai('model_not_found')],
    [403, openai('model_not_found', 'Project `p` does not have access to model `m`')],
    [404, { error: { code: 'DeploymentNotFound', message: 'x' } }],
    [404, gemini('NOT_FOUND', 'models/gemnii is not found for API version v1beta')],
    [400, { error: { code: 400, message: 'a/b is not a valid model ID' } }],
    [404, { error: { code: 404, message: 'No endpoints found for a/b.' } }],
    [404, { error: "model 'lama' not found" }],
    [404, openai(null, 'model "lama" not found, try pulling it first', 'api_error')],
    [404, { object: 'error', message: 'The model `m` does not exist.', type: 'NotFoundError', code: 404 }],
  ])('and names the model at HTTP %i with %j', (status, body) => {
    expect(classify(status, body)).toMatchObject({ scope: 'run', message: expect.stringContaining('no such model') })
  })

  test.each([
    [404, anthropic('not_found_error', 'Not Found'), 'check the URL'],
    [400, openai('unsupported_parameter'), 'a setting'],
    [400, gemini('FAILED_PRECONDITION', 'User location is not supported for the API use.'), 'User location'],
  ])('at HTTP %i with %j', (status, body, words) => {
    expect(classify(status, body)).toMatchObject({ scope: 'run', message: expect.stringContaining(words) })
  })
})

describe('the item waits', () => {
  test.each([
    [429, anthropic('rate_limit_error'), 'rate_limited'],
    [529, anthropic('overloaded_error'), 'unavailable'],
    [500, anthropic('api_error'), 'unavailable'],
    [429, openai('rate_limit_exceeded', 'Rate limit reached for m on tokens per min (TPM)', 'tokens'), 'rate_limited'],
    [429, gemini('RESOURCE_EXHAUSTED', QUOTA), 'rate_limited'],
    [503, gemini('UNAVAILABLE'), 'unavailable'],
    [429, relayed(JSON.stringify(openai('insufficient_quota', QUOTA))), 'rate_limited'],
  ])('at HTTP %i with %j', (status, body, kind) => {
    expect(classify(status, body)).toMatchObject({ kind, scope: 'retry' })
  })

  test.each([[passed(BY_MINUTE)], [[passed(BY_MINUTE)]]])("for Gemini's retryDelay in %j", (body) => {
    expect(classify(429, body)).toMatchObject({ kind: 'rate_limited', scope: 'retry', retryAfterMs: 20_500 })
  })

  test('for a model that is loading', () => {
    const body = { error: { code: 503, message: 'Loading model', type: 'unavailable_error' } }
    expect(classify(503, body)).toBeInstanceOf(ModelLoadingError)
  })
})

describe('the item fails', () => {
  test.each([
    [413, anthropic('request_too_large')],
    [400, anthropic('invalid_request_error', 'prompt is too long: 250000 tokens > 200000 maximum')],
    [400, openai('context_length_exceeded')],
    [
      429,
      openai('rate_limit_exceeded', 'Request too large for m in organization o on tokens per min (TPM): Limit 30000'),
    ],
    [400, gemini('INVALID_ARGUMENT', 'The input token count (1200000) exceeds the maximum number of tokens allowed')],
    [400, { error: 'the input length exceeds the context length' }],
    [400, relayed(JSON.stringify(openai('context_length_exceeded')))],
    [400, relayed(anthropic('invalid_request_error', 'prompt is too long'))],
  ])('as too long at HTTP %i with %j', (status, body) => {
    expect(classify(status, body)).toBeInstanceOf(TooLongError)
  })

  test.each([
    [400, openai('content_filter', 'x', null), 'a content filter'],
    [400, anthropic('invalid_request_error', 'messages: text is empty'), 'text is empty'],
    [400, [gemini('INVALID_ARGUMENT', 'odd')], '(INVALID_ARGUMENT: odd)'],
    [400, relayed('the upstream said no'), 'Provider returned error: the upstream said no'],
    [400, [], 'the request was refused'],
  ])('at HTTP %i with %j', (status, body, words) => {
    expect(classify(status, body)).toMatchObject({ scope: 'item', message: expect.stringContaining(words) })
  })
})
