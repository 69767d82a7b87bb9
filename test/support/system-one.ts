// A loopback server that speaks the System One protocol. It is not Jev: its answers follow markers in the state.
import { createServer } from 'node:http'
import { onTestFinished } from 'vitest'

/** `p=0.9` in a state answers every yes/no question so; `spam=0.9` answers that one. A choice picks a label it sees. */
export function answerAll({ state, questions }) {
  const answer = (name, { type, criteria }) => {
    if (type === 'noul') {
      const marker = new RegExp(`${name}=([\\d.]*\\d)`).exec(state) ?? /\bp=([\d.]*\d)/.exec(state)
      return { type, noul: marker ? Number(marker[1]) : 0.05 }
    }
    const options = Object.keys(criteria)
    const chosen = options.find((option) => state.includes(type === 'score' ? `level ${option}` : option)) ?? options[0]
    const rest = 0.2 / (options.length - 1)
    const probabilities = Object.fromEntries(options.map((option) => [option, option === chosen ? 0.8 : rest]))
    if (type === 'choice') return { type, choice: chosen, confidence: 0.6, probabilities }
    const score = options.reduce((sum, option) => sum + Number(option) * probabilities[option], 0)
    return { type, score, confidence: 0.6, legend: { ...criteria }, probabilities }
  }
  const answers = Object.entries(questions).map(([name, question]) => [name, answer(name, question)])
  return { model: 'loopback-1', answers: Object.fromEntries(answers), usage: { input_tokens: 100, output_tokens: 1 } }
}

/** `handle(body, n)` may give `{ status, headers, body }` or `{ drop: true }`; otherwise the request is answered. */
export async function systemOne(handle = (_body, _n) => undefined) {
  const seen = { url: '', backend: '', requests: [], headers: [], connections: 0, inFlight: 0, mostInFlight: 0, handle }
  const server = createServer(async (request, response) => {
    const chunks = await request.toArray().catch(() => undefined)
    if (!chunks) return
    if (request.url !== '/v1/systemone') return response.writeHead(404).end('{"detail":"Not Found"}')
    const body = JSON.parse(Buffer.concat(chunks))
    seen.headers.push(request.headers)
    seen.mostInFlight = Math.max(seen.mostInFlight, ++seen.inFlight)
    const reply = (await seen.handle(body, seen.requests.push(body))) ?? {}
    seen.inFlight--
    if (reply.drop) return request.socket.destroy()
    const content = reply.body ?? answerAll(body)
    const isText = typeof content === 'string'
    response.writeHead(reply.status ?? 200, {
      'content-type': isText ? 'text/html' : 'application/json',
      ...reply.headers,
    })
    response.end(isText ? content : JSON.stringify(content))
  })
  server.on('connection', () => seen.connections++)
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  onTestFinished(() => {
    server.closeAllConnections()
    server.close()
  })
  seen.url = `http://127.0.0.1:${server.address().port}`
  seen.backend = `jev@${seen.url}`
  return seen
}
