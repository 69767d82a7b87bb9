// A loopback server with the batch APIs of Anthropic and OpenAI, written from their documentation. It is no model.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { onTestFinished } from 'vitest'

const PAGE = 2

/**
 * `answer(prompt, attempt)` gives the answers, 'expired', or an HTTP status. `intercept(step, server)` runs before and
 * after a call is carried out, as in 'before POST /batches', and may give `{ status, body }` or 'drop'. `countOutput(prompt)` is
 * the length of a reply that no cap cuts off.
 */
export async function batchServer(provider, { answer, intercept = () => {}, countOutput = () => 10 }) {
  const isAnthropic = provider === 'anthropic'
  const attempts = new Map()
  let named = 0
  const state = { batches: new Map(), files: new Map(), submitted: [], direct: 0, isHolding: false, refusals: [] }

  function complete({ messages, max_tokens, max_completion_tokens }) {
    const prompt = JSON.stringify(messages)
    attempts.set(prompt, (attempts.get(prompt) ?? 0) + 1)
    const answers = answer(prompt, attempts.get(prompt))
    if (answers === 'expired') return undefined
    if (typeof answers === 'number') {
      const type = answers === 400 ? 'invalid_request_error' : 'api_error'
      return { status: answers, body: { type: 'error', error: { type, message: 'it went wrong' } } }
    }
    const text = JSON.stringify({ reason: 'It says so.', answers })
    const written = Math.min(countOutput(prompt), max_tokens ?? max_completion_tokens ?? Infinity)
    const isCut = written < countOutput(prompt)
    const body = isAnthropic
      ? {
          model: 'big-1',
          stop_reason: isCut ? 'max_tokens' : 'end_turn',
          content: [{ type: 'text', text }],
          usage: { input_tokens: 1000, output_tokens: written },
        }
      : {
          model: 'big-1',
          choices: [{ finish_reason: isCut ? 'length' : 'stop', message: { content: text } }],
          usage: { prompt_tokens: 1000, completion_tokens: written },
        }
    return { status: 200, body }
  }

  function addFile(filename, lines) {
    const id = `file-${named++}`
    state.files.set(id, { id, filename, lines })
    return id
  }

  /** Results come back in reverse, so that only ids can match them. */
  function addBatch(lines, more) {
    const id = `batch_${named++}`
    const refusal = state.refusals.shift()
    const results = refusal ? [] : lines.map((line) => [line.custom_id, complete(line.params ?? line.body)]).reverse()
    if (!refusal) state.submitted.push(lines.length)
    state.batches.set(id, { id, size: lines.length, results, refusal, created: Date.now(), ...more })
    return describe(state.batches.get(id))
  }

  function describe(batch) {
    const { id, size, created, results, refusal } = batch
    if (isAnthropic) {
      const processing_status = state.isHolding ? 'in_progress' : 'ended'
      const request_counts = { processing: state.isHolding ? size : 0, succeeded: state.isHolding ? 0 : size }
      return { id, processing_status, request_counts, created_at: new Date(created).toISOString() }
    }
    const head = {
      id,
      created_at: Math.floor(created / 1000),
      metadata: batch.metadata,
      input_file_id: batch.input_file_id,
    }
    if (refusal) return { ...head, status: 'failed', errors: { data: [refusal] } }
    if (state.isHolding) return { ...head, status: 'in_progress' }
    const toLine = ([custom_id, result]) =>
      result
        ? { custom_id, response: { status_code: result.status, body: result.body } }
        : { custom_id, response: null, error: { code: 'batch_expired' } }
    const isGood = ([, result]) => result?.status === 200
    batch.output_file_id ??= addFile('output', results.filter(isGood).map(toLine))
    batch.error_file_id ??= addFile('errors', results.filter((each) => !isGood(each)).map(toLine))
    return { ...head, status: 'completed', output_file_id: batch.output_file_id, error_file_id: batch.error_file_id }
  }

  function toAnthropicLine([custom_id, result]) {
    if (!result) return { custom_id, result: { type: 'expired' } }
    const isGood = result.status === 200
    return {
      custom_id,
      result: isGood ? { type: 'succeeded', message: result.body } : { type: 'errored', error: result.body },
    }
  }

  function toPage(entries, query) {
    const start = entries.findIndex(({ id }) => id === (query.get('after') ?? query.get('after_id'))) + 1
    return { data: entries.slice(start, start + PAGE), has_more: start + PAGE < entries.length }
  }

  const toLines = (lines) => lines?.map((line) => `${JSON.stringify(line)}\n`).join('')

  async function carryOut(route, id, request, bytes, query) {
    const batch = state.batches.get(id)
    const routes = {
      'POST /batches'() {
        const { requests, input_file_id, metadata } = JSON.parse(bytes)
        return addBatch(requests ?? state.files.get(input_file_id).lines, { input_file_id, metadata })
      },
      'GET /batches': () => toPage([...state.batches.values()].reverse().map(describe), query),
      'GET /batches/ID': () => batch && describe(batch),
      'GET /batches/ID/results': () => toLines(batch?.results.map(toAnthropicLine)),
      'DELETE /batches/ID': () => isAnthropic && state.batches.delete(id) && { id },
      async 'POST /files'() {
        const file = (await new Response(bytes, { headers: request.headers }).formData()).get('file')
        return { id: addFile(file.name, (await file.text()).trim().split('\n').map(JSON.parse)) }
      },
      'GET /files': () => toPage([...state.files.values()].reverse(), query),
      'GET /files/ID/content': () => toLines(state.files.get(id)?.lines),
      'DELETE /files/ID': () => state.files.delete(id) && { id },
    }
    if (!routes[route]) {
      state.direct++
      return complete(JSON.parse(bytes))
    }
    const body = await routes[route]()
    return body || body === '' ? { status: 200, body } : { status: 404, body: { error: { message: 'not found' } } }
  }

  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://host')
    const [id] = /batch_\d+|file-\d+/.exec(pathname) ?? []
    const route = `${request.method} ${pathname.replace(/^\/v1(\/messages(?=\/))?/, '').replace(id, 'ID')}`
    const bytes = await request.toArray().then(Buffer.concat, () => undefined)
    let reply = bytes ? await intercept(`before ${route}`, state) : 'drop'
    if (!reply) {
      reply = await carryOut(route, id, request, bytes, searchParams)
      reply = (await intercept(`after ${route}`, state)) ?? reply
    }
    if (reply === 'drop') request.socket.destroy()
    else
      response
        .writeHead(reply.status, reply.headers)
        .end(typeof reply.body === 'string' ? reply.body : JSON.stringify(reply.body))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const close = () => server.close().closeAllConnections()
  onTestFinished(close)
  const url = `http://127.0.0.1:${server.address().port}`
  return Object.assign(state, {
    url,
    close,
    addBatch,
    flags: ['--reasoning', `${provider}@${url}`, '--reasoning-model', 'big-1', '--batch'],
    env: { ANTHROPIC_API_KEY: 'key-a', OPENAI_API_KEY: 'key-a' },
    /** What the provider still holds. OpenAI's batches cannot be deleted, but hold no text. */
    countCopies: () => (isAnthropic ? state.batches.size : state.files.size),
    countPaid: () => state.direct + state.submitted.reduce((sum, size) => sum + size, 0),
  })
}
