// Runs the real Claude Code client once against a scripted loopback model, and prints what happened as JSON.
// It is a program of its own so that it can run inside a network namespace.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:http'

const { binary, args, calls, options } = JSON.parse(process.argv[2])
const requests = []

function* events({ model, messages }) {
  const results = messages.flatMap(({ content }) => content).filter(({ type }) => type === 'tool_result')
  const call = calls[results.length]
  const usage = { input_tokens: 1, output_tokens: 1 }
  const id = `${Date.now()}_${requests.length}`
  yield {
    type: 'message_start',
    message: { id: `msg_${id}`, type: 'message', role: 'assistant', model, content: [], usage },
  }
  const [content_block, delta] = call
    ? [
        { type: 'tool_use', id: `toolu_${id}`, name: call.tool, input: {} },
        { type: 'input_json_delta', partial_json: JSON.stringify(call.input) },
      ]
    : [
        { type: 'text', text: '' },
        { type: 'text_delta', text: 'Done.' },
      ]
  yield { type: 'content_block_start', index: 0, content_block }
  yield { type: 'content_block_delta', index: 0, delta }
  yield { type: 'content_block_stop', index: 0 }
  yield { type: 'message_delta', delta: { stop_reason: call ? 'tool_use' : 'end_turn' }, usage }
  yield { type: 'message_stop' }
}

const server = createServer(async (request, response) => {
  const body = Buffer.concat(await request.toArray())
  if (!request.url.startsWith('/v1/messages?')) return response.writeHead(404).end()
  requests.push(JSON.parse(body))
  response.writeHead(200, { 'content-type': 'text/event-stream' })
  for (const event of events(requests.at(-1)))
    response.write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`)
  response.end()
}).listen(0, '127.0.0.1')
await once(server, 'listening')

const env = { ...options.env, ANTHROPIC_BASE_URL: `http://127.0.0.1:${server.address().port}` }
const child = spawn(binary, args, { ...options, env, stdio: ['ignore', 'pipe', 'inherit'], timeout: 120_000 })
const [output, [code]] = await Promise.all([child.stdout.toArray(), once(child, 'close')])
server.closeAllConnections()
server.close()
const heard = JSON.stringify(requests.at(-1)?.messages ?? [])
console.log(JSON.stringify({ code, stdout: Buffer.concat(output).toString(), heard }))
