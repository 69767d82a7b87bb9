// A loopback server with Jev's protocol, in a process of its own. It is no model: an answer follows the request's length.
import { createServer } from 'node:http'

const { latency = 0, limit = Infinity, strays = 0, refusalMs = 0, readsQuestions = false } = JSON.parse(process.argv[2])
const seen = { requests: 0, refused: 0, first: 0, last: 0 }
let [tokens, filled] = [limit, Date.now()]

/** A bucket that holds one second's requests. */
function admits(now) {
  if (limit === Infinity) return true
  tokens = Math.min(limit, tokens + ((now - filled) * limit) / 1000)
  filled = now
  return tokens >= 1 && tokens-- > 0
}

const server = createServer((request, response) => {
  const now = Date.now()
  seen.first ||= now
  seen.requests++
  const admitted = Math.random() < strays ? 529 : 200
  const status = admits(now) ? admitted : 429
  if (status === 429) seen.refused++
  const p = ((seen.requests * Math.SQRT2) % 1) ** 4
  const chunks = []
  // Parsing a request slows the server, so most benchmarks ask one question of a known name.
  if (readsQuestions) request.on('data', (chunk) => chunks.push(chunk))
  function reply() {
    seen.last = Date.now()
    const names = readsQuestions ? Object.keys(JSON.parse(Buffer.concat(chunks)).questions) : ['answer']
    const answers = names.map((name) => `"${name}":{"type":"noul","noul":${p.toFixed(2)}}`)
    const body = `{"model":"loopback","answers":{${answers}},"usage":{"input_tokens":470,"output_tokens":1}}`
    response.writeHead(status, { 'content-type': 'application/json' }).end(status === 200 ? body : '{}')
  }
  const delay = status === 200 ? latency : refusalMs
  request.resume().on('end', () => (delay ? setTimeout(reply, delay) : reply()))
})
server.listen({ port: 0, host: '127.0.0.1', backlog: 2048 }, () =>
  process.send(`http://127.0.0.1:${server.address().port}`),
)
process.on('message', () => process.send(seen))
process.on('disconnect', () => process.exit())
