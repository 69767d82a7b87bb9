// A loopback server with Anthropic's streaming shape. It is no model: `reply(request)` says what it does.
import { once } from 'node:events'
import { createServer } from 'node:http'

function* events(model, id, { tool, input, text, usage = { input_tokens: 1, output_tokens: 1 } }) {
  yield {
    type: 'message_start',
    message: { id: `msg_${id}`, type: 'message', role: 'assistant', model, content: [], usage },
  }
  const [content_block, delta] = tool
    ? [
        { type: 'tool_use', id: `toolu_${id}`, name: tool, input: {} },
        { type: 'input_json_delta', partial_json: JSON.stringify(input) },
      ]
    : [
        { type: 'text', text: '' },
        { type: 'text_delta', text },
      ]
  yield { type: 'content_block_start', index: 0, content_block }
  yield { type: 'content_block_delta', index: 0, delta }
  yield { type: 'content_block_stop', index: 0 }
  yield { type: 'message_delta', delta: { stop_reason: tool ? 'tool_use' : 'end_turn' }, usage }
  yield { type: 'message_stop' }
}

/** `reply` gives `{ tool, input }`, `{ text, usage }` or `{ status }`. */
export async function messagesServer(reply) {
  const requests = []
  const server = createServer(async (request, response) => {
    const bytes = Buffer.concat(await request.toArray())
    if (!request.url.startsWith('/v1/messages?')) return response.writeHead(404).end()
    const body = JSON.parse(bytes)
    const [id, said] = [`${Date.now()}_${requests.push(body)}`, reply(body)]
    if (said.status) return response.writeHead(said.status).end('{"type":"error","error":{"message":"refused"}}')
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    for (const event of events(body.model, id, said))
      response.write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`)
    response.end()
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  return { server, requests, url: `http://127.0.0.1:${server.address().port}` }
}
