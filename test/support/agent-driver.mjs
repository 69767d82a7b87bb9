// Runs an agent's real client against a scripted model on loopback, and prints what happened as JSON.
// It is a process of its own so that both can share a network namespace that has nothing but loopback.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:http'

const job = JSON.parse(process.argv[2])
const requests = []

/** By API, the events of a streamed reply that makes one call, or that ends the turn. */
const REPLIES = {
  '/responses'(call, id) {
    const toolCall = () =>
      typeof call.input === 'string'
        ? { type: 'custom_tool_call', call_id: id, name: call.name, input: call.input }
        : { type: 'function_call', call_id: id, name: call.name, arguments: JSON.stringify(call.input) }
    const item = call
      ? toolCall()
      : { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: 'Done.' }] }
    return [
      { type: 'response.created', response: { id } },
      { type: 'response.output_item.done', item },
      { type: 'response.completed', response: { id } },
    ]
  },
  ':streamGenerateContent'(call) {
    const part = call ? { functionCall: { name: call.name, args: call.input } } : { text: 'Done.' }
    return [{ candidates: [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }] }]
  },
  '/chat/completions'(call, id) {
    const toolCall = call && {
      index: 0,
      id,
      type: 'function',
      function: { name: call.name, arguments: JSON.stringify(call.input) },
    }
    const delta = { role: 'assistant', ...(call ? { tool_calls: [toolCall] } : { content: 'Done.' }) }
    return [{ id, choices: [{ index: 0, delta, finish_reason: call ? 'tool_calls' : 'stop' }] }]
  },
}

const server = createServer(async (request, response) => {
  const body = Buffer.concat(await request.toArray()).toString()
  const api = Object.keys(REPLIES).find((path) => request.url.includes(path))
  if (!api) return response.writeHead(404).end()
  const events = REPLIES[api](job.calls[requests.length], `call_${requests.length}`)
  requests.push(body)
  response.writeHead(200, { 'content-type': 'text/event-stream' })
  response.end(events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(''))
}).listen(0, '127.0.0.1')
await once(server, 'listening')

const url = `http://127.0.0.1:${server.address().port}`
const { command, args, env } = JSON.parse(JSON.stringify(job.client).replaceAll('MODEL_URL', url))
const client = spawn(command, args, { cwd: job.cwd, env, stdio: ['ignore', 'pipe', 'pipe'], timeout: 100_000 })
const [stdout, stderr, [code]] = await Promise.all([
  client.stdout.toArray(),
  client.stderr.toArray(),
  once(client, 'close'),
])
server.close().closeAllConnections()
console.log(JSON.stringify({ code, output: [...stdout, ...stderr].join(''), heard: requests.at(-1) }))
