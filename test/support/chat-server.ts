// A loopback server with OpenAI's chat shape. It is no model: a test says which tokens it lists.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { onTestFinished } from 'vitest'

export const listing = (tokens) => ({
  model: 'served-1',
  usage: { prompt_tokens: 50, completion_tokens: 1 },
  choices: [
    {
      logprobs: {
        content: [{ top_logprobs: Object.entries(tokens).map(([token, p]) => ({ token, logprob: Math.log(p) })) }],
      },
    },
  ],
})

/** `handle(prompt, request)` gives `{ status, body }`, or nothing for a plain "no". */
export async function chatServer(handle = (_prompt, _request) => undefined) {
  const requests = []
  const server = createServer(async (request, response) => {
    const body = JSON.parse(Buffer.concat(await request.toArray()))
    requests.push({ path: request.url, key: request.headers.authorization, body })
    const reply = (await handle(body.messages.at(-1).content, requests.at(-1))) ?? {}
    response.writeHead(reply.status ?? 200).end(JSON.stringify(reply.body ?? listing({ No: 0.9, Yes: 0.1 })))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => {
    server.closeAllConnections()
    server.close()
  })
  return { requests, url: `http://127.0.0.1:${server.address().port}` }
}
